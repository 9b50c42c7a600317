// How games end, and the columns that src/batch/outcomes.ts describes.
import {
  atCap,
  faceDown,
  LAST_CARD,
  MAX_CARDS,
  MOST_CARDS_AT_CAP,
  ROUND_CAP,
  SHORT_IN_WAR,
  SHORT_IS_DRAW,
  whenShort,
} from './job';
import { roundsOf, Slot } from './slot';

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
  store<i32>(4 * row, roundsOf(slot), ROUNDS);
  store<f64>(8 * row, slot.wars as f64, WARS);
}

export function recordWars(slot: Slot, depth: i32): void {
  slot.wars += depth;
  store<f64>(8 * depth, load<f64>(8 * depth, ROUNDS_BY_DEPTH) + 1, ROUNDS_BY_DEPTH);
}

/** Which of two players has more cards, or 0, if the first has so many more. */
export function leaderOf(slot: Slot, cardLead: i32): i32 {
  return select<i32>(slot.player1, select<i32>(slot.player2, 0, cardLead), cardLead > 0);
}

export function recordCap(slot: Slot, leader: i32): void {
  recordEnd(slot, atCap == MOST_CARDS_AT_CAP ? leader : 0, ROUND_CAP);
}

/** Whether two players with so many cards left can fight a war. */
export function canFight(cards1: i32, cards2: i32): bool {
  return min(cards1, cards2) > (whenShort == LAST_CARD ? 0 : faceDown);
}

/** Ends the game in a war that cannot be fought. */
export function breakOff(slot: Slot, depth: i32, cardLead: i32): void {
  slot.origin--;
  recordWars(slot, depth);
  recordEnd(slot, whenShort == SHORT_IS_DRAW ? 0 : leaderOf(slot, cardLead), SHORT_IN_WAR);
}
