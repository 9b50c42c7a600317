// The orders in which a pot is picked up: the named ones, and a function of the user's.
import { plural, shown } from '@campus/input';
import { mixSeed } from '@campus/random';
import { formatCard, type Card } from '../cards/card';
import { checker } from '../errors';

/** The orders in which a round's winner may pick up the pot. */
export const PICKUPS = Object.freeze([
  'winner-first',
  'loser-first',
  'player1-first',
  'latest-first',
  'high-first',
  'shuffled',
  'won-pile',
  'as-laid',
  'low-first',
] as const);
/** One of {@link PICKUPS}. */
export type Pickup = (typeof PICKUPS)[number];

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

/** The pickups that sort the pot: 1 by rising rank, and -1 by falling. */
export const SORT_SIGNS: Partial<Record<Pickup, number>> = { 'high-first': -1, 'low-first': 1 };

function sorted(pickup: Pickup): Order {
  const sign = SORT_SIGNS[pickup]!;
  return (piles, winner, powerOf) =>
    winnerFirst(piles, winner, powerOf).sort((a, b) => sign * (powerOf(a) - powerOf(b)));
}

/** The order of each pickup, before any shuffle. */
export const ORDERS: Readonly<Record<Pickup, Order>> = {
  'winner-first': winnerFirst,
  'loser-first': (piles, winner) => joined(piles, [], winner).concat(piles[winner]!),
  'player1-first': (piles) => joined(piles),
  'latest-first': (piles, winner) =>
    byTurns([piles[winner]!, ...piles.toSpliced(winner, 1)].map((pile) => pile.toReversed())),
  'high-first': /* @__PURE__ */ sorted('high-first'),
  shuffled: (piles) => joined(piles),
  'won-pile': winnerFirst,
  'as-laid': byTurns,
  'low-first': /* @__PURE__ */ sorted('low-first'),
};

/** From the starts of some lists by turns, passing over those that are used up. */
export function byTurns<Item>(lists: Piles<Item>): Item[] {
  const items: Item[] = [];
  for (let turn = 0; lists.some((list) => turn < list.length); turn++) {
    for (const list of lists) if (turn < list.length) items.push(list[turn]!);
  }
  return items;
}

/** Whether the pickup involves chance. If not, the deal decides the whole game. */
export const isRandomPickup = (pickup: Pickup): boolean => pickup === 'shuffled' || pickup === 'won-pile';

/** What the winner of a round has to pick up. */
export interface Pot {
  /** The player who won it. */
  readonly winner: number;
  /** All its cards: the winner's pile, then the others in seat order. The list is the function's to change. */
  readonly cards: Card[];
  /** Each player's pile in seat order, with its cards in the order laid. */
  readonly piles: readonly (readonly Card[])[];
}

/** A pickup of your own. It returns all the cards of the pot, in the order in which they go under the hand. */
export type PickupFunction = (pot: Pot) => readonly Card[];

/** A function may keep state or toss coins of its own, so nothing is proved under one. */
export const isFixedPickup = (pickup: Pickup | PickupFunction): boolean =>
  typeof pickup === 'string' && !isRandomPickup(pickup);

const check = checker('invalid-rule');

/** What JSON keeps of a function: a digest of its source, so that stored results of different ones do not merge. */
const DIGEST = /^function [\da-f]{1,8}$/;

export const isOwnPickup = (value: unknown): value is PickupFunction | string =>
  typeof value === 'function' || (typeof value === 'string' && DIGEST.test(value));

/** Gives a function its digest, without which JSON would drop it unnoticed. A digest alone can be stored, but not played. */
export function readOwnPickup(value: PickupFunction | string): PickupFunction {
  if (typeof value === 'function' && 'toJSON' in value) return value;
  const pickup: PickupFunction = (pot) =>
    typeof value === 'function'
      ? value(pot)
      : check.fail(`Player ${pot.winner}'s pickup was a function, which JSON does not keep. Put it back in pickups.`);
  const toJSON = (): string =>
    typeof value === 'function' ? `function ${mixSeed(String(value))[0].toString(16)}` : value;
  return Object.assign(pickup, { toJSON });
}

/** Asks a function for its order of these cards, and refuses anything else. It sees only copies. */
export function askPickup(pickup: PickupFunction, pot: Pot): Card[] {
  const copies = new Map(pot.cards.map((card) => [card, { ...card }]));
  const copy = (cards: readonly Card[]): Card[] => cards.map((card) => copies.get(card)!);
  const answer: unknown = pickup({ winner: pot.winner, cards: copy(pot.cards), piles: pot.piles.map(copy) });

  const refuse = (fault: string): never =>
    check.fail(`Player ${pot.winner}'s pickup must return each card of the pot once, but it ${fault}.`);
  const left = [...pot.cards];
  const order = (Array.isArray(answer) ? [...(answer as unknown[])] : refuse(`returned ${shown(answer)}`)).map(
    (item, i) => {
      const { rank, suit = null } = (item ?? {}) as Partial<Card>;
      const place = left.findIndex((card) => card.rank === rank && card.suit === suit);
      return place >= 0
        ? left.splice(place, 1)[0]!
        : refuse(`returned something else as card ${i + 1}, for a pot of ${plural(pot.cards.length, 'card')}`);
    },
  );
  return left[0] ? refuse(`left out the ${formatCard(left[0])}`) : order;
}
