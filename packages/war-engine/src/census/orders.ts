// The distinct orders of a deck's ranks, numbered as a dictionary would list them.
import type { Card } from '../card';
import type { Deck } from '../deck';

/** The copies of each rank. A deck is by rising rank, so they are too. */
function groupsOf(deck: Deck): Card[][] {
  return [...new Set(deck.map((card) => card.rank))].map((rank) => deck.filter((card) => card.rank === rank));
}

export function countOrders(deck: Deck): bigint {
  let orders = 1n;
  let cards = 0n;
  for (const group of groupsOf(deck)) {
    for (let copies = 1n; copies <= group.length; copies++) orders = (orders * ++cards) / copies;
  }
  return orders;
}

export function nthOrder(deck: Deck, index: number): Card[] {
  const groups = groupsOf(deck);
  let orders = countOrders(deck);
  let skip = BigInt(index);
  return deck.map((_, place) => {
    const ordersFrom = (group: Card[]): bigint => (orders * BigInt(group.length)) / BigInt(deck.length - place);
    let chosen = 0;
    while (skip >= ordersFrom(groups[chosen]!)) skip -= ordersFrom(groups[chosen++]!);
    orders = ordersFrom(groups[chosen]!);
    return groups[chosen]!.shift()!;
  });
}
