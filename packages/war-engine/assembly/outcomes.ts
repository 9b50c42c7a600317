// How games end, and the columns that src/batch/engine.ts describes.
import { AtCap, BLOCK_GAMES, EndReason, MAX_CARDS, WhenShort } from './codes.generated';
import { atCap, whenShort } from './job';
import { Slot } from './slot';

// A cache line between columns keeps the cells of one row from competing for one cache set.
const COLUMN = 4 * BLOCK_GAMES + 64;

export const WINNERS = memory.data(COLUMN, 64);
export const REASONS = memory.data(COLUMN, 64);
export const ROUNDS = memory.data(COLUMN, 64);
export const ENDLESS = memory.data(COLUMN, 64);
export const ACES = memory.data(COLUMN, 64);
export const STRENGTHS = memory.data(COLUMN, 64);
export const WARS = memory.data(2 * COLUMN, 64);
export const ROUNDS_BY_DEPTH = memory.data(8 * (MAX_CARDS + 1), 64);

// @inline
function record(slot: Slot, winner: i32, reason: i32): void {
  const row = slot.row;
  store<i32>(4 * row, winner, WINNERS);
  store<i32>(4 * row, reason, REASONS);
  store<i32>(4 * row, slot.rounds, ROUNDS);
  store<f64>(8 * row, slot.wars as f64, WARS);
}

/** Counts so many rounds of so many wars each. */
// @inline
export function countRounds(depth: i32, rounds: i32): void {
  store<f64>(8 * depth, load<f64>(8 * depth, ROUNDS_BY_DEPTH) + (rounds as f64), ROUNDS_BY_DEPTH);
}

/**
 * Ends a game for want of cards: between rounds if `depth` is 0, and else in a round that breaks off at that war.
 * `leader` has the most cards, or is 0.
 */
// @inline
export function recordEnd(slot: Slot, leader: i32, depth: i32): void {
  const isInWar = i32(depth > 0);
  slot.rounds += isInWar;
  slot.wars += depth;
  countRounds(depth, isInWar);
  const winner = select<i32>(0, leader, isInWar & i32(whenShort == WhenShort.Draw));
  record(slot, winner, select<i32>(EndReason.ShortInWar, EndReason.OutOfCards, isInWar));
}

export function recordCap(slot: Slot, leader: i32): void {
  record(slot, atCap == AtCap.MostCards ? leader : 0, EndReason.RoundCap);
}
