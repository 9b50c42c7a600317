// A slot holds one game: a header, then two tapes with a byte for each card: its strength.
//
//            top           end1
//   tape 1   [ player 1's cards )  ->  pots are appended here
//   tape 2   [ player 2's cards        )
//            top + TAPE                end2 + TAPE
//
// Both players lay cards in step, so one `top` serves both, and hands only ever move right: any 16 cards are one
// load, with no wrapping. Bytes past an end are junk, so a store may overshoot. Tops and ends are addresses on tape 1.
import { MAX_CARDS, pickup1, pickup2, WON_PILE } from './job';

const HEADER = 192;
/** How far `top` may run before the hands are moved back. */
export const RUN_UP = 960;
/** Where that is, from the start of a slot. */
export const RUN_UP_END = HEADER + RUN_UP;
/** Past the run-up, a war may lay every card, and the pot then follows. */
export const TAPE = RUN_UP + 2 * MAX_CARDS + 96;
/** An odd number of cache lines, so that slots spread over all cache sets. */
export const SLOT_SIZE = HEADER + 2 * TAPE;

/** The `handEnd` of a player who has no discard pile. */
export const NEVER = 1 << 30;

// Only ever laid over memory with `changetype`, never allocated.
export class Slot {
  top: i32;
  end1: i32;
  end2: i32;
  /** `top - origin` is the rounds played, so plain rounds need no counter. */
  origin: i32;
  /** The round at which the referee must look in. */
  alarm: i32;
  wars: i64;
  /** Under won-pile, the hand ends here and the discard pile runs on to `end1`. */
  handEnd1: i32;
  handEnd2: i32;
  row: i32;
  /** The numbers of the two players. */
  player1: i32;
  player2: i32;
  /** Whether the cards are with the crowd, and not on these tapes. */
  isCrowd: bool;
  chance0: v128;
  chance1: v128;
  chance2: v128;
  chance3: v128;
  coins: v128;
}

export function tapeStart(slot: Slot): i32 {
  return changetype<i32>(slot) + HEADER;
}

export function roundsOf(slot: Slot): i32 {
  return slot.top - slot.origin;
}

/** Sets the ends, for so many cards from the top of each tape, of which so many are discards. */
export function seatDuel(slot: Slot, cards1: i32, discards1: i32, cards2: i32, discards2: i32): void {
  slot.end1 = slot.top + cards1;
  slot.end2 = slot.top + cards2;
  slot.handEnd1 = pickup1 == WON_PILE ? slot.end1 - discards1 : NEVER;
  slot.handEnd2 = pickup2 == WON_PILE ? slot.end2 - discards2 : NEVER;
  slot.isCrowd = false;
}

/** Copies whole vectors, so up to 15 bytes of junk follow. `count` is at least 1. */
export function copyCards(to: i32, from: i32, count: i32): void {
  let done = 0;
  do {
    v128.store(to + done, v128.load(from + done));
    done += 16;
  } while (done < count);
}

export function rewind(slot: Slot): void {
  const start = tapeStart(slot);
  const distance = slot.top - start;
  memory.copy(start, slot.top, slot.end1 - slot.top);
  memory.copy(start + TAPE, slot.top + TAPE, slot.end2 - slot.top);
  slot.top = start;
  slot.end1 -= distance;
  slot.end2 -= distance;
  if (slot.handEnd1 != NEVER) slot.handEnd1 -= distance;
  if (slot.handEnd2 != NEVER) slot.handEnd2 -= distance;
  slot.origin -= distance;
}
