import type { Card } from '../cards/card';
import type { Player } from '../cards/hands';
import type { EndReason } from '../rules/decisions';

/** The proof that a game never ends: a position that comes round again. */
export interface Cycle {
  /** The rounds played before the first position that recurs. */
  readonly start: number;
  /** The rounds between its visits. */
  readonly period: number;
}

/** How a game ended. */
export interface Result<out N extends number = 2> {
  /** Null for a draw. */
  readonly winner: Player<N> | null;
  /** Why it ended. */
  readonly reason: EndReason;
  /** A round is one pot, its wars included. A last round that breaks off counts. */
  readonly rounds: number;
  /** Every tie is a war, whether or not it could be fought. */
  readonly wars: number;
  /** Set if a position had come round again by the cap. */
  readonly cycle: Cycle | null;
}

/**
 * Something that happened in a round.
 *
 * - `play`: a player turns up the card that opens the round.
 * - `war`: the face-up cards tie, for the `depth`th time in this round.
 * - `lay`: a player lays a card of a war.
 * - `reshuffle`: a player's discard pile is shuffled into `cards`, which go under what is left of the hand.
 * - `take`: a player takes the pot, in the order of `cards`, after `wars` wars.
 * - `short`: these players have too few cards for the war.
 * - `out`: of three or more players, one has no cards left, and the game goes on.
 * - `end`: the game is over.
 */
export type WarEvent<N extends number = 2> =
  | { readonly type: 'play'; readonly player: Player<N>; readonly card: Card }
  | { readonly type: 'war'; readonly depth: number }
  | { readonly type: 'lay'; readonly player: Player<N>; readonly card: Card; readonly faceUp: boolean }
  | { readonly type: 'reshuffle'; readonly player: Player<N>; readonly cards: readonly Card[] }
  | { readonly type: 'take'; readonly player: Player<N>; readonly cards: readonly Card[]; readonly wars: number }
  | { readonly type: 'short'; readonly players: readonly Player<N>[] }
  | (N extends 2 ? never : { readonly type: 'out'; readonly player: number })
  | { readonly type: 'end'; readonly result: Result<N> };
