import type { Card } from './card';
import { COINS_PER_ROLL, isHeads, roll } from './chance';
import { shuffle } from './shuffle';
import type { Seat, Table } from './table';

/** The cards of both piles, in the order in which the winner picks them up. */
export function orderPot(table: Table, winner: Seat, loser: Seat): Card[] {
  const [first, second] = table.seats;
  switch (table.rules.pickup) {
    case 'winner-first':
    case 'won-pile':
      return [...winner.pile, ...loser.pile];
    case 'loser-first':
      return [...loser.pile, ...winner.pile];
    case 'player1-first':
      return [...first.pile, ...second.pile];
    case 'latest-first':
      return alternate(winner.pile.toReversed(), loser.pile.toReversed());
    case 'high-first':
      return [...winner.pile, ...loser.pile].sort((a, b) => b.rank - a.rank);
    case 'shuffled':
      return shufflePot(table, [...first.pile, ...second.pile]);
  }
}

/** From two lists by turns; when one is used up, the rest of the other. */
export function alternate<Item>(a: readonly Item[], b: readonly Item[]): Item[] {
  const longer = a.length > b.length ? a : b;
  return longer.flatMap((_, i) => [...a.slice(i, i + 1), ...b.slice(i, i + 1)]);
}

/** Two cards need only a coin toss. One roll holds the tosses of many rounds, which the kernel applies at once. */
export function tossCoins(table: Table): void {
  if (table.rules.pickup === 'shuffled' && table.rounds % COINS_PER_ROLL === 0) table.coins = roll(table.chance);
}

function shufflePot(table: Table, pot: Card[]): Card[] {
  if (pot.length > 2) shuffle(pot, table.chance);
  else if (isHeads(table.coins, table.rounds % COINS_PER_ROLL)) pot.reverse();
  return pot;
}
