"""A right program. Won cards go to a pile, which is shuffled when the hand is empty."""
import random

RANKS = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split()
SUITS = "Clubs Diamonds Hearts Spades".split()


class Player:
    def __init__(self, name, hand):
        self.name, self.hand, self.won = name, hand, []

    def count(self):
        return len(self.hand) + len(self.won)

    def lay(self, pot, face_up=True):
        if not self.hand:
            self.hand, self.won = random.sample(self.won, len(self.won)), []
        rank, suit = self.hand.pop()
        pot.append((rank, suit))
        print(f"{self.name} draws the {rank} of {suit}" if face_up else f"{self.name} puts a card face down")
        return RANKS.index(rank)


def play_round(red, blue):
    """Returns whether the game goes on."""
    pot = []
    while (first := red.lay(pot)) == (second := blue.lay(pot)):
        print("It's a tie. This means war!")
        if min(red.count(), blue.count()) < 4:
            return False
        for player in (red, blue) * 3:
            player.lay(pot, face_up=False)
    winner = red if first > second else blue
    winner.won += pot
    print(f"{winner.name} wins this round.\n")
    return red.count() > 0 and blue.count() > 0


deck = random.sample([(rank, suit) for rank in RANKS for suit in SUITS], 52)
red, blue = Player("Red", deck[:26]), Player("Blue", deck[26:])
print("Welcome to War!\n")
while play_round(red, blue):
    pass
if red.count() == blue.count():
    print("Game over. It's a draw.")
else:
    print(f"Game over. {max(red, blue, key=Player.count).name} is the winner!")
