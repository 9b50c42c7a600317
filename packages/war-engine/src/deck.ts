import { ACE, JOKER, SUITS, type Card } from './card';
import type { Chance } from './chance';
import { shuffle } from './shuffle';
import type { Hand } from './hand';
import type { Rules } from './rules';

/** All the cards of a game, before they are dealt. */
export type Deck = readonly Card[];

/** The highest rank below the jokers: the Ace, unless the deck is one of numbers. */
export const topRank = ({ ranks }: Rules): number => Math.max(ACE, ranks + 1);

/** A new deck by rising rank, jokers last. */
export function createDeck(rules: Rules): Deck {
  const top = topRank(rules);
  const deck: Card[] = [];
  for (let rank = top - rules.ranks + 1; rank <= top; rank++) {
    for (let copy = 0; copy < rules.suits; copy++) {
      deck.push({ rank, suit: top === ACE ? SUITS[copy % SUITS.length]! : null });
    }
  }
  for (let copy = 0; copy < rules.jokers; copy++) deck.push({ rank: JOKER, suit: null });
  return deck;
}

/** Shuffles a copy of the deck and halves it. Player 1 gets the odd card. */
export function deal(deck: Deck, chance: Chance): [Hand, Hand] {
  const cards = [...deck];
  shuffle(cards, chance);
  const half = Math.ceil(cards.length / 2);
  return [cards.slice(0, half), cards.slice(half)];
}
