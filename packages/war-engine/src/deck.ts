import { ACE, formatCard, JOKER, SUITS, type Card } from './card';
import type { Chance } from './chance';
import { shuffle } from './shuffle';
import { checker } from './errors';
import type { Hand, Hands } from './hand';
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

/** Shuffles a copy of the deck and halves it. */
export function deal(deck: Deck, chance: Chance): [Hand, Hand] {
  const cards = [...deck];
  shuffle(cards, chance);
  return halve(cards);
}

/** Player 1 gets the odd card. */
export function halve(cards: Deck): [Hand, Hand] {
  const half = Math.ceil(cards.length / 2);
  return [cards.slice(0, half), cards.slice(half)];
}

/** Parts the deck into just these cards and the rest, both in the deck's order. A bare rank is any one copy. */
export function setAside(deck: Deck, wanted: readonly Card[]): Hands {
  const check = checker('invalid-deal');
  const taken = new Set<Card>();
  // Named suits first, so that a bare rank does not take one of them.
  for (const card of [...wanted.filter(({ suit }) => suit), ...wanted.filter(({ suit }) => !suit)]) {
    const copies = deck.filter(({ rank, suit }) => rank === card.rank && (!card.suit || suit === card.suit));
    const free = copies.find((copy) => !taken.has(copy));
    taken.add(
      free ??
        check.fail(
          `Player 1 cannot hold ${copies.length ? 'another' : 'the'} ${formatCard(card)}: the deck has ${copies.length || 'none'}.`,
        ),
    );
  }
  if (taken.size === 0 || taken.size === deck.length) check.fail('Each player needs at least one card of the deck.');
  return [deck.filter((card) => taken.has(card)), deck.filter((card) => !taken.has(card))];
}

export function shuffleEach(hands: Hands, chance: Chance): [Hand, Hand] {
  const [first, second] = [[...hands[0]], [...hands[1]]];
  shuffle(first, chance);
  shuffle(second, chance);
  return [first, second];
}
