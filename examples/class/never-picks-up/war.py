"""A wrong program. It never picks up the cards that it has won, and so stops after 26 cards each."""
import random

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()

deck = random.sample([rank + suit for rank in RANKS for suit in "CDHS"], 52)
hands = [deck[:26], deck[26:]]
won = [0, 0]
pot = 0

while hands[0]:
    cards = [hand.pop() for hand in hands]
    pot += 2
    print(f"Player 1 flips {cards[0]}, Player 2 flips {cards[1]}")
    first, second = (RANKS.index(card[:-1]) for card in cards)
    if first == second:
        print("WAR!")
        hands = [hand[:-3] for hand in hands]
        pot += 6
    else:
        winner = int(second > first)
        won[winner] += pot
        pot = 0
        print(f"Player {winner + 1} wins the hand")

print(f"Player {1 if won[0] >= won[1] else 2} wins the game")
