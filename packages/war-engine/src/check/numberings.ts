// Which card of the game a written one is. Programs number their ranks from 0, 1 or 2, and some leave out the suits.
import { ACE, canHaveSuit, JOKER, type Card } from '../card';
import type { Dealing } from '../dealing';
import type { WrittenCard } from './reader/notations';
import type { Numbering } from './reader/read-facts';

export interface NotedNumbering {
  readonly numbering: Numbering;
  /** What it assumes that is not plain. */
  readonly notes: string[];
}

const hasSuits = (cards: readonly Card[]): boolean => cards.some(({ suit }) => suit);

/** Suits are compared only if both the text and the game have them. */
export const comparesSuits = (played: readonly WrittenCard[], { cards }: Dealing): boolean =>
  hasSuits(cards) &&
  (played.every(({ suit }) => suit) || (hasSuits(played) && cards.some(({ rank, suit }) => !suit && rank !== JOKER)));

export const withoutSuits = (dealing: Dealing): Dealing => ({
  ...dealing,
  cards: dealing.cards.map(({ rank }) => ({ rank, suit: null })),
});

/** The numberings that the played cards allow, the likeliest first. */
export function numberingsOf(played: readonly WrittenCard[], dealing: Dealing): NotedNumbering[] {
  const keepsSuits = comparesSuits(played, dealing);
  const suitNotes =
    hasSuits(dealing.cards) && !keepsSuits ? ['No suits are read, so a card is checked by its rank.'] : [];
  const by = (rankOf: (written: number) => number, ...notes: string[]): NotedNumbering => ({
    numbering: ({ rank: written, suit }) => {
      const rank = written === JOKER ? JOKER : rankOf(written);
      return rank < 1 ? null : { rank, suit: keepsSuits && canHaveSuit(rank) ? suit : null };
    },
    notes: [...suitNotes, ...notes],
  });
  if (played.some(({ rank }) => rank === ACE) || dealing.cards.some(({ rank }) => rank === 1)) {
    return [by((rank) => rank)];
  }

  const lowest = Math.min(...played.map(({ rank }) => rank));
  const asAce = by((rank) => (rank === 1 ? ACE : rank), ...(lowest === 1 ? ['A rank of 1 is read as the Ace.'] : []));
  if (lowest > 1 || played.some(({ isPicture }) => isPicture)) return [asAce];
  const shifted = by((rank) => rank + 2 - lowest, `The ranks are read as counting from ${lowest} for the 2.`);
  return lowest === 1 ? [asAce, shifted] : [shifted];
}
