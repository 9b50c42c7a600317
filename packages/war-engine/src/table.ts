import type { Card } from './card';
import type { Chance } from './chance';
import type { DiscardPile } from './discard-pile';
import type { EndReason, Player } from './events';
import { haveSameRanks, type Hand, type Hands } from './hand';
import type { Rules } from './rules';

export interface Seat {
  readonly player: Player;
  readonly hand: Hand;
  readonly discards: DiscardPile;
  /** The cards laid in this round, in the order laid. */
  readonly pile: Card[];
}

/** A game while it is played. It changes in place and never leaves the library: callers see a `Game`. */
export interface Table {
  readonly rules: Rules;
  readonly dealt: Hands;
  readonly seats: readonly [Seat, Seat];
  readonly chance: Chance;
  /** Under `shuffled`, the coin tosses of the current 128 rounds. */
  coins: readonly number[];
  rounds: number;
  wars: number;
  /** How many rounds had 0, 1, 2, ... wars. */
  readonly roundsByDepth: number[];
  ending: { readonly winner: Player | null; readonly reason: EndReason } | null;
}

export function createTable(rules: Rules, dealt: Hands, chance: Chance, hands = dealt): Table {
  const seat = (player: Player, hand: readonly Card[]): Seat => ({ player, hand: [...hand], discards: [], pile: [] });
  const seats = [seat(1, hands[0]), seat(2, hands[1])] as const;
  return { rules, dealt, seats, chance, coins: [], rounds: 0, wars: 0, roundsByDepth: [], ending: null };
}

export const cardsHeld = (seat: Seat): number => seat.hand.length + seat.discards.length;

export const handsOf = ({ seats }: Table): Hands => [seats[0].hand, seats[1].hand];

export const isAtPosition = ({ seats }: Table, hands: Hands): boolean =>
  haveSameRanks(seats[0].hand, hands[0]) && haveSameRanks(seats[1].hand, hands[1]);
