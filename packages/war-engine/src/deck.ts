import { ACE, formatCard, JOKER, SUITS, type Card } from './card';
import { checker } from './errors';
import type { AnyRules } from './rules/rules';

type DeckRules = Pick<AnyRules, 'ranks' | 'suits' | 'jokers'>;

/** All the cards of a game, before they are dealt. */
export type Deck = readonly Card[];

/** The highest rank below the jokers: the Ace, unless the deck is one of numbers. */
export const topRank = ({ ranks }: DeckRules): number => Math.max(ACE, ranks + 1);

/** A new deck by rising rank, jokers last. */
export function createDeck(rules: DeckRules): Deck {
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

/** Parts the deck into just these cards and the rest, both in the deck's order. A bare rank is any one copy. */
export function setAside(deck: Deck, wanted: readonly Card[]): [held: Deck, rest: Deck] {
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
  return [deck.filter((card) => taken.has(card)), deck.filter((card) => !taken.has(card))];
}
