import type { Card } from './card';
import { COINS_PER_ROLL, isHeads, roll } from './chance';
import { askPickup } from './rules/own-pickup';
import type { Pickup } from './rules/rule-table';
import { shuffle } from './shuffle';
import type { Seat, Table } from './table';

type Piles<Item> = readonly (readonly Item[])[];

/** Orders the piles of all seats. `winner` is an index into them. */
type Order = <Item>(piles: Piles<Item>, winner: number, powerOf: (item: Item) => number) => Item[];

function joined<Item>(piles: Piles<Item>, items: Item[] = [], except?: number): Item[] {
  for (let seat = 0; seat < piles.length; seat++) {
    if (seat !== except) for (const item of piles[seat]!) items.push(item);
  }
  return items;
}

const winnerFirst: Order = (piles, winner) => joined(piles, piles[winner]!.slice(), winner);

/** The order of each pickup, before any shuffle. */
export const ORDERS: Readonly<Record<Pickup, Order>> = {
  'winner-first': winnerFirst,
  'loser-first': (piles, winner) => joined(piles, [], winner).concat(piles[winner]!),
  'player1-first': (piles) => joined(piles),
  'latest-first': (piles, winner) =>
    byTurns([piles[winner]!, ...piles.toSpliced(winner, 1)].map((pile) => pile.toReversed())),
  'high-first': (piles, winner, powerOf) => winnerFirst(piles, winner, powerOf).sort((a, b) => powerOf(b) - powerOf(a)),
  shuffled: (piles) => joined(piles),
  'won-pile': winnerFirst,
  'as-laid': byTurns,
  'low-first': (piles, winner, powerOf) => winnerFirst(piles, winner, powerOf).sort((a, b) => powerOf(a) - powerOf(b)),
};

/** From the starts of some lists by turns, passing over those that are used up. */
export function byTurns<Item>(lists: Piles<Item>): Item[] {
  const items: Item[] = [];
  for (let turn = 0; lists.some((list) => turn < list.length); turn++) {
    for (const list of lists) if (turn < list.length) items.push(list[turn]!);
  }
  return items;
}

/** The cards of all the piles, in the order in which the winner picks them up. */
export function orderPot(table: Table, { player, pickup }: Seat): Card[] {
  const piles = table.seats.map((seat) => seat.pile);
  const cards = ORDERS[typeof pickup === 'string' ? pickup : 'winner-first'](piles, player - 1, table.ranking.powerOf);
  if (typeof pickup === 'function') return askPickup(pickup, { winner: player, cards, piles });
  return pickup === 'shuffled' ? shufflePot(table, cards) : cards;
}

/** Two cards need only a coin toss. One roll holds the tosses of many rounds, which the kernel applies at once. */
export function tossCoins(table: Table): void {
  if (table.rounds % COINS_PER_ROLL === 0 && table.seats.some((seat) => seat.pickup === 'shuffled')) {
    table.coins = roll(table.chance);
  }
}

function shufflePot(table: Table, pot: Card[]): Card[] {
  if (pot.length > 2) shuffle(pot, table.chance);
  else if (isHeads(table.coins, table.rounds % COINS_PER_ROLL)) pot.reverse();
  return pot;
}
