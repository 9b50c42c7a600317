import { plural, shown } from '@campus/input';
import { mixSeed } from '@campus/random';
import { formatCard, type Card } from '../card';
import { checker } from '../errors';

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

const check = checker('invalid-rule');

/** What JSON keeps of a function: a digest of its source, so that stored results of different ones do not merge. */
const TRACE = /^function [\da-f]{1,8}$/;

export const isOwnPickup = (value: unknown): value is PickupFunction | string =>
  typeof value === 'function' || (typeof value === 'string' && TRACE.test(value));

/** Gives a function its trace, without which JSON would drop it unnoticed. A trace alone can be stored, but not played. */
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
