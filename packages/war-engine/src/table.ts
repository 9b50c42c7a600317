import type { Card } from './card';
import type { Chance } from './chance';
import type { DiscardPile } from './discard-pile';
import type { EndReason } from './events';
import { allCards, haveSameRanks, type Hand, type Hands } from './hand';
import { rankingOf, type Ranking } from './ranking';
import type { PickupFunction } from './rules/own-pickup';
import type { Pickup } from './rules/rule-table';
import { pickupsOf, type AnyRules } from './rules/rules';

export interface Seat {
  readonly player: number;
  readonly pickup: Pickup | PickupFunction;
  readonly hand: Hand;
  readonly discards: DiscardPile;
  /** The cards laid in this round, in the order laid. */
  readonly pile: Card[];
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
  ending: { readonly winner: number | null; readonly reason: EndReason } | null;
}

const holdings = ({ hands, discards }: Position): Hands<number> =>
  hands.map((hand, i) => hand.concat(discards?.[i] ?? []));

export function createTable(rules: AnyRules, position: Position, chance: Chance, dealt = holdings(position)): Table {
  const seats = pickupsOf(rules).map((pickup, i) => ({
    player: i + 1,
    pickup,
    hand: [...position.hands[i]!],
    discards: [...(position.discards?.[i] ?? [])],
    pile: [],
  }));
  const ranking = rankingOf(rules, allCards(dealt));
  return {
    rules,
    ranking,
    dealt,
    seats,
    playing: seats.filter(hasCards),
    chance,
    coins: [],
    rounds: 0,
    wars: 0,
    roundsByDepth: [],
    ending: null,
  };
}

export const cardsHeld = (seat: Seat): number => seat.hand.length + seat.discards.length;

export const hasCards = (seat: Seat): boolean => cardsHeld(seat) > 0;

export const handsOf = ({ seats }: Table): Hands<number> => seats.map((seat) => seat.hand);

export const isAtPosition = ({ seats }: Table, hands: Hands<number>): boolean =>
  seats.every((seat, i) => haveSameRanks(seat.hand, hands[i]!));
