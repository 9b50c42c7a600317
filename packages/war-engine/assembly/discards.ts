// Under won-pile, a discard pile lies behind its hand on the tape, and is shuffled where it lies.
import { faceDown, hasUpsets } from './job';
import {
  ALARMS,
  ENDS1,
  ENDS2,
  firstOf,
  firstPlaces,
  HAND_ENDS1,
  HAND_ENDS2,
  PLACES,
  slotAt,
  SLOTS,
  STOPS,
  TIES,
  TOPS,
} from './places';
import { finishShuffles, shuffle, startShuffle } from './shuffle';
import { RUN_UP_END, Slot, TAPE } from './slot';

// Columns: the discard pile that a game is to shuffle.
const STARTS = memory.data(4 * PLACES, 16);
const COUNTS = memory.data(4 * PLACES, 16);

/** Makes the hands reach so far. */
export function refillHands(slot: Slot, reach1: i32, reach2: i32): void {
  if (slot.handEnd1 < reach1) {
    shuffle(slot, slot.handEnd1, slot.end1 - slot.handEnd1);
    slot.handEnd1 = slot.end1;
  }
  if (slot.handEnd2 < reach2) {
    shuffle(slot, slot.handEnd2 + TAPE, slot.end2 - slot.handEnd2);
    slot.handEnd2 = slot.end2;
  }
}

/** Refills one hand of each game whose next round, or war, needs that. Returns their places. */
export function refillPass(size: i32): i32 {
  // An upset counts as a tie, but needs no more cards.
  const cardsForWar = i32x4.splat(hasUpsets() ? 0 : faceDown + 1);
  const runUp = i32x4.splat(RUN_UP_END);
  const tape = i32x4.splat(TAPE);
  let refilled = 0;
  let place = (size + 15) & -16;
  do {
    place -= 16;
    const tops = v128.load(place, TOPS);
    const ends1 = v128.load(place, ENDS1);
    const ends2 = v128.load(place, ENDS2);
    let handEnds1 = v128.load(place, HAND_ENDS1);
    let handEnds2 = v128.load(place, HAND_ENDS2);
    const runUpEnds = i32x4.add(v128.load(place, SLOTS), runUp);
    const lasts = i32x4.add(tops, v128.and(v128.load(place, TIES), cardsForWar));
    const isUndisturbed = i32x4.lt_s(tops, i32x4.min_s(runUpEnds, v128.load(place, ALARMS)));
    const isOn = v128.and(isUndisturbed, i32x4.lt_s(lasts, i32x4.min_s(ends1, ends2)));
    const hasHand1 = i32x4.gt_s(handEnds1, lasts);
    const isFirst = v128.andnot(isOn, hasHand1);
    const isSecond = v128.andnot(v128.and(isOn, hasHand1), i32x4.gt_s(handEnds2, lasts));
    const counts1 = v128.and(i32x4.sub(ends1, handEnds1), isFirst);
    const counts2 = v128.and(i32x4.sub(ends2, handEnds2), isSecond);
    v128.store(place, v128.bitselect(handEnds1, i32x4.add(handEnds2, tape), isFirst), STARTS);
    v128.store(place, i32x4.add(counts1, counts2), COUNTS);
    handEnds1 = i32x4.add(handEnds1, counts1);
    handEnds2 = i32x4.add(handEnds2, counts2);
    v128.store(place, handEnds1, HAND_ENDS1);
    v128.store(place, handEnds2, HAND_ENDS2);
    v128.store(place, i32x4.max_s(i32x4.min_s(i32x4.min_s(handEnds1, handEnds2), runUpEnds), tops), STOPS);
    refilled = (refilled << 4) | i32x4.bitmask(v128.or(isFirst, isSecond));
  } while (place > 0);
  refilled &= firstPlaces(size);

  for (let left = refilled; left != 0; left &= left - 1) {
    const place = firstOf(left);
    inline.always(startShuffle(slotAt(place), load<i32>(place, STARTS), load<i32>(place, COUNTS)));
  }
  finishShuffles();
  return refilled;
}
