// The columns that src/batch/outcomes.ts describes.
import { MAX_CARDS } from './job';
import { Slot } from './slot';

const BLOCK_GAMES = 4096;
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

export function recordEnd(slot: Slot, winner: i32, reason: i32): void {
  const row = slot.row;
  store<i32>(4 * row, winner, WINNERS);
  store<i32>(4 * row, reason, REASONS);
  store<i32>(4 * row, slot.top - slot.origin, ROUNDS);
  store<f64>(8 * row, slot.wars as f64, WARS);
}

export function recordWars(slot: Slot, depth: i32): void {
  slot.wars += depth;
  store<f64>(8 * depth, load<f64>(8 * depth, ROUNDS_BY_DEPTH) + 1, ROUNDS_BY_DEPTH);
}
