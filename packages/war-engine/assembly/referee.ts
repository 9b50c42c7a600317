// Everything rare that happens between rounds, kept out of the hot loops.
import { refillHands } from './discards';
import { endIfOver, playAlone } from './endless';
import { deckSize, maxRounds, pickup, SHUFFLED, WON_PILE } from './job';
import { roll } from './chance';
import { rewind, RUN_UP, Slot, tapeStart } from './slot';

/** Where the alarm rings or the run-up ends. */
export function limitOf(slot: Slot): i32 {
  return min(slot.origin + slot.alarm, tapeStart(slot) + RUN_UP);
}

export function placeStop(slot: Slot): void {
  let stop = inline.always(limitOf(slot));
  if (pickup == WON_PILE) stop = min(stop, min(slot.handEnd1, slot.handEnd2));
  slot.stop = max(stop, slot.top);
}

/** Readies a game for its next round. Returns false if it is over instead. */
export function referee(slot: Slot): bool {
  if (inline.always(endIfOver(slot))) return false;
  if (slot.top >= tapeStart(slot) + RUN_UP) rewind(slot);

  const rounds = slot.top - slot.origin;
  if (pickup == WON_PILE) {
    slot.alarm = maxRounds;
    refillHands(slot, slot.top + 1, slot.top + 1);
  } else if (rounds == slot.alarm) {
    if (pickup == SHUFFLED) {
      slot.coins = roll(slot);
      slot.alarm = min(rounds + 128, maxRounds);
    } else if (rounds == 0) {
      // Games last about a fifteenth of the deck's size squared, so few that end get this far.
      slot.alarm = min(32 + (deckSize * deckSize) / 2, maxRounds);
    } else {
      playAlone(slot);
      return false;
    }
  }
  inline.always(placeStop(slot));
  return true;
}
