// Under won-pile, a discard pile lies behind its hand on the tape, and is shuffled where it lies.
import { finishShuffles, startShuffle } from './shuffle';
import { Slot, TAPE } from './slot';

/** Adds one player's discard pile to the hand, without a branch on whose. `finishShuffles` must follow. */
export function startRefill(slot: Slot, isFirst: bool): void {
  const handEnd1 = slot.handEnd1;
  const handEnd2 = slot.handEnd2;
  const first = -i32(isFirst);
  const count1 = (slot.end1 - handEnd1) & first;
  const count2 = (slot.end2 - handEnd2) & ~first;
  slot.handEnd1 = handEnd1 + count1;
  slot.handEnd2 = handEnd2 + count2;
  inline.always(startShuffle(slot, select<i32>(handEnd1, handEnd2 + TAPE, isFirst), count1 + count2));
}

/** Makes the hands reach these places. */
export function refillHands(slot: Slot, reach1: i32, reach2: i32): void {
  while (min(slot.handEnd1 - reach1, slot.handEnd2 - reach2) < 0) {
    startRefill(slot, slot.handEnd1 < reach1);
    finishShuffles();
  }
}
