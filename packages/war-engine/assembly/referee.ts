// Everything rare that happens between rounds, kept out of the hot loops.
import { refillHands } from './discards';
import { endIfOver, playAlone, suspiciousLength } from './endless';
import { isFixed, isInUse, maxRounds, SHUFFLED, WON_PILE } from './job';
import { roll } from './chance';
import { playCrowdRound, startDuel } from './crowd';
import { rewind, roundsOf, RUN_UP, Slot, tapeStart } from './slot';

/** Readies a game of two for its next round. Returns false if it is over instead. */
export function referee(slot: Slot): bool {
  if (inline.always(endIfOver(slot))) return false;
  if (slot.top >= tapeStart(slot) + RUN_UP) rewind(slot);

  if (roundsOf(slot) >= slot.alarm) {
    if (isFixed()) {
      playAlone(slot);
      return false;
    }
    slot.coins = roll(slot);
    slot.alarm = min(slot.alarm + 128, maxRounds);
  }
  if (isInUse(WON_PILE)) refillHands(slot, slot.top + 1, slot.top + 1);
  return true;
}

/** Takes a game that has been dealt as far as the passes. Returns false if it is over before that. */
export function openGame(slot: Slot): bool {
  while (slot.isCrowd && !startDuel(slot)) {
    if (inline.always(endIfOver(slot))) return false;
    if (isFixed() && roundsOf(slot) >= suspiciousLength()) {
      playAlone(slot);
      return false;
    }
    if (!playCrowdRound(slot)) return false;
  }
  if (isInUse(SHUFFLED)) slot.alarm = min((roundsOf(slot) + 127) & -128, maxRounds);
  else slot.alarm = isInUse(WON_PILE) ? maxRounds : min(suspiciousLength(), maxRounds);
  // Whatever else is due, the referee sees to after the first pass.
  return true;
}
