// The distinct orders of a deck's ranks, numbered as a dictionary would list them.
import type { Card } from '../cards/card';
import { rankingOf } from '../rules/decisions';
import type { AnyRules } from '../rules/rule-table';
import { playersOf } from '../rules/rules';
import { createDeck, evenDealing, type Dealing, type Deck } from './dealing';

/** Deal 0, which has the cards from the weakest up. So a low Ace comes first. */
export function firstDealing(rules: AnyRules): Dealing {
  const deck = createDeck(rules);
  const { powerOf } = rankingOf(rules, deck);
  const cards = deck.toSorted((a, b) => powerOf(a) - powerOf(b));
  return { ...evenDealing(cards, playersOf(rules)), shuffles: [] };
}

/** The copies of each rank. They are in the deck's order. */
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
