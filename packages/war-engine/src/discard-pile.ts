import type { Card } from './card';
import type { Chance } from './chance';
import { shuffle } from './shuffle';

/** Under `won-pile`, the cards that a player has won and not yet shuffled into the hand, oldest first. */
export type DiscardPile = Card[];

export function discard(pile: DiscardPile, cards: readonly Card[]): void {
  pile.push(...cards);
}

/** Empties the pile, and returns its cards shuffled. */
export function recycle(pile: DiscardPile, chance: Chance): Card[] {
  const cards = pile.splice(0);
  shuffle(cards, chance);
  return cards;
}
