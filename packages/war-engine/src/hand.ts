import type { Card } from './card';
import type { PerPlayer } from './players';

/** The cards that a player plays from, top card first. */
export type Hand = Card[];

/** Each player's hand, top card first. */
export type Hands<N extends number = 2> = PerPlayer<readonly Card[], N>;

export function takeFromTop(hand: Hand, count: number): Card[] {
  return hand.splice(0, count);
}

export function putAtBottom(hand: Hand, cards: readonly Card[]): void {
  hand.push(...cards);
}

export function haveSameRanks(a: readonly Card[], b: readonly Card[]): boolean {
  return a.length === b.length && a.every((card, i) => card.rank === b[i]!.rank);
}
