import type { Card } from './card';
import type { PerPlayer } from './players';

/** The cards that a player plays from, top card first. */
export type Hand = Card[];

/** Each player's hand, top card first. */
export type Hands<N extends number = 2> = PerPlayer<readonly Card[], N>;

/** Many times quicker than `flat`. */
export const allCards = (hands: Hands<number>): Card[] => ([] as Card[]).concat(...hands);

export const takeTop = (hand: Hand): Card => hand.shift()!;

export function putAtBottom(hand: Hand, cards: readonly Card[]): void {
  for (const card of cards) hand.push(card);
}

export function haveSameRanks(a: readonly Card[], b: readonly Card[]): boolean {
  return a.length === b.length && a.every((card, i) => card.rank === b[i]!.rank);
}
