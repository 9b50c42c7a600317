import type { Card } from '../cards/card';
import { allCards, type Hands } from '../cards/hands';
import { rankingOf, stillIn, type Ending, type Ranking } from '../rules/decisions';
import type { Pickup, PickupFunction } from '../rules/pickups';
import type { AnyRules } from '../rules/rule-table';
import { pickupsOf } from '../rules/rules';
import type { Chance } from './chance';

/** The cards that a player plays from, top card first. */
type Hand = Card[];

/** Under `won-pile`, the cards that a player has won and not yet shuffled into the hand, oldest first. */
type DiscardPile = Card[];

export class Seat {
  readonly player: number;
  readonly pickup: Pickup | PickupFunction;
  readonly hand: Hand;
  readonly discards: DiscardPile;
  /** The cards laid in this round, in the order laid. */
  readonly pile: Card[] = [];

  constructor(player: number, pickup: Pickup | PickupFunction, hand: Hand, discards: DiscardPile) {
    this.player = player;
    this.pickup = pickup;
    this.hand = hand;
    this.discards = discards;
  }

  get held(): number {
    return this.hand.length + this.discards.length;
  }
}

/** Where the cards are between rounds. */
export interface Position {
  readonly hands: Hands<number>;
  readonly discards?: Hands<number>;
}

/** A game while it is played. It changes in place and never leaves the library: callers see a `Game`. */
export interface Table {
  readonly rules: AnyRules;
  readonly ranking: Ranking;
  readonly dealt: Hands<number>;
  readonly seats: readonly Seat[];
  /** Those who have cards. */
  playing: readonly Seat[];
  readonly chance: Chance;
  /** Under `shuffled`, the coin tosses of the current 128 rounds. */
  coins: readonly number[];
  rounds: number;
  wars: number;
  /** How many rounds had 0, 1, 2, ... wars. */
  readonly roundsByDepth: number[];
  ending: Ending | null;
}

const holdings = ({ hands, discards }: Position): Hands<number> =>
  hands.map((hand, i) => hand.concat(discards?.[i] ?? []));

export function createTable(rules: AnyRules, position: Position, chance: Chance, dealt = holdings(position)): Table {
  const seats = pickupsOf(rules).map(
    (pickup, i) => new Seat(i + 1, pickup, [...position.hands[i]!], [...(position.discards?.[i] ?? [])]),
  );
  const ranking = rankingOf(rules, allCards(dealt));
  return {
    rules,
    ranking,
    dealt,
    seats,
    playing: stillIn(seats),
    chance,
    coins: [],
    rounds: 0,
    wars: 0,
    roundsByDepth: [],
    ending: null,
  };
}

export const handsOf = ({ seats }: Table): Hands<number> => seats.map((seat) => seat.hand);
