import type { Card } from '../../card';
import { cut, type Dealing } from '../../dealing';
import { ORDERS } from '../../pickup';
import type { Ranking } from '../../ranking';
import type { Pickup } from '../../rules/rule-table';
import { isSameCard, Pool } from './pool';
import { SortedPot } from './sorted-pot';

/** The place of one card. */
export interface Place {
  /** The card, or the pool that it is one of. */
  holds: Card | Pool;
  /** The line in which it was last won. Null while it lies as dealt. */
  wonAt: number | null;
}

export interface TrackedSeat {
  readonly pickup: Pickup;
  readonly hand: Place[];
  readonly discards: Place[];
  pile: Place[];
}

const SORT_SIGNS: Partial<Record<Pickup, number>> = { 'high-first': -1, 'low-first': 1 };

const contents = (places: readonly Place[]): (Card | Pool)[] => places.map(({ holds }) => holds);

function mix(places: Place[], pool = new Pool(contents(places))): Place[] {
  for (const place of places) place.holds = pool;
  return places;
}

/** What is known of where the cards are, if the players pick up in these ways. */
export class Tracker {
  readonly seats: readonly TrackedSeat[];
  readonly #ranking: Ranking;

  constructor({ cards, shuffles, holds }: Dealing, pickups: readonly Pickup[], ranking: Ranking) {
    const places = cards.map((card): Place => ({ holds: card, wonAt: null }));
    for (const run of cut(places, shuffles)) mix(run);
    this.seats = cut(places, holds).map((hand, i) => ({ pickup: pickups[i]!, hand, discards: [], pile: [] }));
    this.#ranking = ranking;
  }

  hide(player: number): void {
    const place = this.#lay(player);
    if (place.holds instanceof SortedPot) place.holds = place.holds.layFaceDown();
  }

  /** False if the player's next card cannot be this one. Its place is then the last of the pile, and still unknown. */
  show(player: number, card: Card): boolean {
    const place = this.#lay(player);
    const { holds } = place;
    if (!(holds instanceof Pool)) return isSameCard(holds, card);
    if (!holds.reveal(card) || (holds instanceof SortedPot && !holds.sortAround(card))) return false;
    place.holds = card;
    return true;
  }

  take(player: number, line: number): void {
    const { pickup, hand, discards } = this.seats[player - 1]!;
    const pot = this.#orderPot(pickup, player - 1);
    for (const place of pot) place.wonAt = line;
    (pickup === 'won-pile' ? discards : hand).push(...pot);
    for (const seat of this.seats) seat.pile = [];
  }

  #lay(player: number): Place {
    const { hand, discards, pile } = this.seats[player - 1]!;
    if (hand.length === 0) hand.push(...mix(discards.splice(0)));
    const place = hand.shift()!;
    pile.push(place);
    return place;
  }

  #orderPot(pickup: Pickup, winner: number): Place[] {
    const { powerOf } = this.#ranking;
    const piles = this.seats.map(({ pile }) => pile);
    const inOrder = (way: Pickup): Place[] => ORDERS[way](piles, winner, ({ holds }) => powerOf(holds as Card));
    const sign = SORT_SIGNS[pickup];
    if (sign && piles.some((pile) => pile.some(({ holds }) => holds instanceof Pool))) {
      const pot = inOrder('winner-first');
      return mix(pot, new SortedPot(contents(pot), (card) => sign * powerOf(card)));
    }
    return pickup === 'shuffled' ? mix(inOrder(pickup)) : inOrder(pickup);
  }
}
