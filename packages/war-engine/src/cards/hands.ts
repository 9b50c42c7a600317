// The players and their hands. `N` is the number of players wherever a type takes it: 2 if left out, and `number` for any.
import { grouped, shown } from '@campus/input';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import { readCard, type Card } from './card';
import { parseCards } from './parse-cards';

/** A player's number, from 1. */
export type Player<N extends number = 2> = N extends 2 ? 1 | 2 : number;

/** Something for each player, in seat order. */
export type PerPlayer<Item, N extends number = 2> = N extends 2 ? readonly [Item, Item] : readonly Item[];

/** Each player's hand, top card first. */
export type Hands<N extends number = 2> = PerPlayer<readonly Card[], N>;

/** Many times quicker than `flat`. */
export const allCards = (hands: Hands<number>): Card[] => ([] as Card[]).concat(...hands);

const check = checker('invalid-deal');

export function readCards(name: string, value: unknown): Card[] {
  if (typeof value === 'string') return parseCards(value);
  const cards = check.list(name, value);
  if (cards.some((card) => typeof card === 'string' || typeof card === 'number')) {
    check.fail(`Give ${name} as one text, such as "AS 10h 7", or as a list of { rank, suit }.`);
  }
  return cards.map((card, i) => readCard(() => `card ${i + 1} of ${name}`, card));
}

/** Reads the cards of each player, who may have none. */
export function readHoldings(value: unknown): Hands<number> {
  const given = check.list('hands', value);
  if (given.length < 2 || given.length > LIMITS.players) {
    check.fail(`hands must be a list of 2 to ${LIMITS.players}, one for each player, not ${shown(value)}.`);
  }
  const hands = given.map((hand, i) => readCards(`player ${i + 1}'s hand`, hand));
  const cards = hands.reduce((sum, hand) => sum + hand.length, 0);
  if (cards > LIMITS.cards) {
    check.fail(`The hands hold ${grouped(cards)} cards, but the limit is ${grouped(LIMITS.cards)}.`);
  }
  return hands;
}

export function readHands(value: unknown): Hands<number> {
  const hands = readHoldings(value);
  const empty = hands.findIndex((hand) => hand.length === 0);
  if (empty >= 0) check.fail(`Player ${empty + 1}'s hand is empty: each player needs at least one card.`);
  return hands;
}
