// Under won-pile, a discard pile lies behind its hand on the tape, and is shuffled where it lies.
import { faceDown } from './job';
import { HALTED_LIST, REFILL_LIST } from './lists';
import { finishShuffles, startShuffle } from './shuffle';
import { limitOf, Slot, TAPE } from './slot';

/** Adds one player's discard pile to the hand, without a branch on whose. `finishShuffles` must follow. */
function startRefill(slot: Slot, isFirst: bool): void {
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

/** Added to a slot in REFILL_LIST: it is short of cards for a war, and so among the halted already. */
export const AT_WAR = 1;

/** Refills one hand of each listed game, if that is what it lacks. Any other joins the halted, whose size is returned. */
export function refillPass(stops: i32, halted: i32): i32 {
  const cardsForWar = faceDown + 1;
  for (let i = 0; i < stops; i += 4) {
    const entry = load<i32>(i, REFILL_LIST);
    const slot = changetype<Slot>(entry & ~AT_WAR);
    const top = slot.top;
    const last = top + (cardsForWar & -(entry & AT_WAR));
    const limit = inline.always(limitOf(slot));
    const isFirst = slot.handEnd1 <= last;
    // Four comparisons, as signs.
    const signs =
      (top - limit) & (last - slot.end1) & (last - slot.end2) & (min(slot.handEnd1, slot.handEnd2) - last - 1);
    if (signs < 0) {
      inline.always(startRefill(slot, isFirst));
      slot.stop = min(limit, min(slot.handEnd1, slot.handEnd2));
    } else {
      store<Slot>(halted, slot, HALTED_LIST);
      halted += 4 - 4 * (entry & AT_WAR);
    }
  }
  finishShuffles();
  return halted;
}
