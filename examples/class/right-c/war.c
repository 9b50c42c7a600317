/* A right program. It seeds its shuffle from the clock's seconds, so runs within one second play the same game. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { DECK = 52, MAX_ROUNDS = 10000 };

typedef struct {
  const char *name;
  int cards[DECK], first, count;
} Player;

static const char *RANKS[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
static int pot[DECK], pot_size;

static void give(Player *player, int card) { player->cards[(player->first + player->count++) % DECK] = card; }

/* Returns the card's rank. */
static int lay(Player *player, int face_up) {
  int card = pot[pot_size++] = player->cards[player->first];
  player->first = (player->first + 1) % DECK;
  player->count--;
  if (face_up) printf("%s: %s%c\n", player->name, RANKS[card / 4], "CDHS"[card % 4]);
  return card / 4;
}

int main(void) {
  Player north = {.name = "North"}, south = {.name = "South"};
  int deck[DECK] = {0};
  srand(time(NULL));
  for (int i = 0; i < DECK; i++) {
    int j = rand() % (i + 1);
    deck[i] = deck[j];
    deck[j] = i;
  }
  for (int i = 0; i < DECK; i++) give(i % 2 ? &south : &north, deck[i]);

  for (int round = 1; north.count > 0 && south.count > 0; round++) {
    if (round > MAX_ROUNDS) {
      puts("Round limit reached. The game ends in a draw.");
      return 0;
    }
    pot_size = 0;
    int a = lay(&north, 1), b = lay(&south, 1);
    while (a == b && north.count >= 4 && south.count >= 4) {
      puts("*** WAR ***");
      for (int i = 0; i < 3; i++) lay(&north, 0), lay(&south, 0);
      a = lay(&north, 1), b = lay(&south, 1);
    }
    if (a == b) {
      puts("Not enough cards for a war.");
      break;
    }
    Player *winner = a > b ? &north : &south;
    printf("%s takes %d cards\n", winner->name, pot_size);
    while (pot_size > 0) {
      int i = rand() % pot_size;
      give(winner, pot[i]);
      pot[i] = pot[--pot_size];
    }
  }

  if (north.count == south.count) puts("The game ends in a draw.");
  else printf("%s wins the game!\n", north.count > south.count ? north.name : south.name);
  return 0;
}
