import { ACE, JOKER, type Card } from '../card';
import { topRank, type Deck } from '../deck';
import type { AnyRules } from '../rules/rules';

/** What the cards of a game add to a hand's strength. */
interface Strengths {
  /** It rises with a card's rank and fits a byte, so the kernel plays with it. */
  readonly strengthOf: (card: Card) => number;
  /** That of the rank which `byAces` counts. */
  readonly ofAce: number;
}

/** A card counts its rank, a joker one more than the highest, and a low Ace 1: or 0, if there are cards of rank 1. */
export function strengthsOf(rules: AnyRules, cards: Deck): Strengths {
  const top = topRank(rules);
  const joker = cards.reduce((most, { rank }) => (rank === JOKER ? most : Math.max(most, rank)), top) + 1;
  const ace = rules.aceLow ? Number(cards.every(({ rank }) => rank > 1)) : ACE;
  return {
    strengthOf: ({ rank }) => (rank === ACE ? ace : Math.min(rank, joker)),
    ofAce: top === ACE ? ace : top,
  };
}
