// A slot holds one game: its counts and generators, and two tapes with a byte for each card: its strength.
//
//            top           end1
//   tape 1   [ player 1's cards )  ->  pots are appended here
//   tape 2   [ player 2's cards        )
//            top + TAPE                end2 + TAPE
//
// Two players lay cards in step, so one `top` serves both, and hands only ever move right: any 16 cards are one load,
// with no wrapping. Bytes past an end are junk, so a store may overshoot. Under won-pile, a discard pile lies behind
// its hand, and is shuffled there. All first tapes lie in the lowest 64 KiB, so a top or an end fits 16 bits.
import { MAX_CARDS } from './codes.generated';
import { deckSize } from './job';

export const SLOT_COUNT = 40;
/** An odd number of cache lines, so that tapes spread over all cache sets. */
const TAPE_LENGTH = 25 * 64;
export const TAPE = SLOT_COUNT * TAPE_LENGTH;
if (TAPE > 1 << 16 || ASC_MEMORY_BASE < 2 * TAPE) ERROR('The tapes do not fit below --memoryBase.');
if (TAPE_LENGTH <= MAX_CARDS + 64) ERROR('A tape has no room for the largest deck.');

// Only ever laid over memory with `changetype`, never allocated.
export class Slot {
  chance0: v128;
  chance1: v128;
  chance2: v128;
  chance3: v128;
  coins: v128;
  wars: i64;
  rounds: i32;
  /** The round before which the game needs a look: for new coins, for a watch on cycles, or at the cap. */
  alarm: i32;
  /** In the passes, the alarm, but no further off than a run-up, so that it fits a column. */
  lastRound: i32;
  /** The game's row in the outcomes. */
  row: i32;
  /** Where the first tape starts. */
  tape: i32;
  /** In the passes, the numbers of the two players. */
  player1: i32;
  player2: i32;
}

/** An odd number of cache lines too. */
const SLOT_SIZE = 3 * 64;
const SLOTS = memory.data(SLOT_COUNT * SLOT_SIZE, 64) as i32;

/** How far a top may run before the hands are moved back. Past that there is room for every card, and for junk. */
// @inline
export function runUp(): i32 {
  return TAPE_LENGTH - deckSize - 64;
}

export function nthSlot(index: i32): Slot {
  const slot = changetype<Slot>(SLOTS + index * SLOT_SIZE);
  slot.tape = index * TAPE_LENGTH;
  return slot;
}

/** Copies whole vectors, so up to 15 bytes of junk follow. `count` is at least 1. `to` may lie just before `from`. */
// @inline
export function copyCards(to: i32, from: i32, count: i32): void {
  let done = 0;
  do {
    v128.store(to + done, v128.load(from + done));
    done += 16;
  } while (done < count);
}
