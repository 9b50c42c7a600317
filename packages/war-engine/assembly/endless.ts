// A game that has lasted suspiciously long is played out alone, watching for a position to come round (Brent).
import { deal } from './deal';
import { deckSize, MAX_CARDS, maxRounds, OUT_OF_CARDS, ROUND_CAP } from './job';
import { ENDLESS, recordEnd, ROUNDS_BY_DEPTH } from './outcomes';
import { AT_WAR, playPlainRounds } from './plain-rounds';
import { rewind, RUN_UP, Slot, TAPE, tapeStart } from './slot';
import { fightWars } from './war';

const LANDMARK = memory.data(MAX_CARDS + 16, 16) as i32;
const LANDMARK_DEPTHS = memory.data(8 * (MAX_CARDS + 1), 16);
let landmarkSize1 = 0;
let landmarkRounds = 0;
let landmarkWars: i64 = 0;

function setLandmark(slot: Slot): void {
  landmarkSize1 = slot.end1 - slot.top;
  landmarkRounds = slot.top - slot.origin;
  landmarkWars = slot.wars;
  memory.copy(LANDMARK, slot.top, landmarkSize1);
  memory.copy(LANDMARK + landmarkSize1, slot.top + TAPE, deckSize - landmarkSize1);
  memory.copy(LANDMARK_DEPTHS, ROUNDS_BY_DEPTH, 8 * (deckSize + 1));
}

function haveSameRanks(a: i32, b: i32, count: i32): bool {
  for (let done = 0; done < count; done += 16) {
    const differences = i8x16.bitmask(i8x16.ne(v128.load(a + done), v128.load(b + done)));
    if (differences != 0) return done + ctz(differences) >= count;
  }
  return true;
}

function isAtLandmark(slot: Slot): bool {
  return (
    slot.end1 - slot.top == landmarkSize1 &&
    haveSameRanks(slot.top, LANDMARK, landmarkSize1) &&
    haveSameRanks(slot.top + TAPE, LANDMARK + landmarkSize1, deckSize - landmarkSize1)
  );
}

/** Counts every further whole lap that fits under the cap, without playing it. */
function skipLaps(slot: Slot): void {
  store<i32>(4 * slot.row, 1, ENDLESS);
  const rounds = slot.top - slot.origin;
  const laps = (maxRounds - rounds) / (rounds - landmarkRounds);
  slot.origin -= laps * (rounds - landmarkRounds);
  slot.wars += (laps as i64) * (slot.wars - landmarkWars);
  for (let cell = 8; cell <= 8 * deckSize; cell += 8) {
    const count = load<f64>(cell, ROUNDS_BY_DEPTH);
    store<f64>(cell, count + (laps as f64) * (count - load<f64>(cell, LANDMARK_DEPTHS)), ROUNDS_BY_DEPTH);
  }
  setLandmark(slot);
}

/** Records the end of the game if it is over between rounds. */
export function endIfOver(slot: Slot): bool {
  if (slot.top == min(slot.end1, slot.end2)) recordEnd(slot, select<i32>(1, 2, slot.top == slot.end2), OUT_OF_CARDS);
  else if (slot.top - slot.origin == maxRounds) recordEnd(slot, 0, ROUND_CAP);
  else return false;
  return true;
}

/** Plays some plain rounds and any war that follows, but not past this round. Returns false if the game broke off. */
function stride(slot: Slot, lastRound: i32): bool {
  if (slot.top + 16 > tapeStart(slot) + RUN_UP) rewind(slot);
  slot.stop = slot.origin + lastRound;
  return inline.always(playPlainRounds(slot, false, true)) != AT_WAR || fightWars(slot);
}

/** Short of the cap, a stride depends on the position alone, so strides repeat when positions do. */
export function playAlone(slot: Slot): void {
  setLandmark(slot);
  while (!inline.always(endIfOver(slot))) {
    if (!inline.always(stride(slot, maxRounds))) return;
    if (isAtLandmark(slot)) skipLaps(slot);
    else if (slot.top - slot.origin >= 2 * landmarkRounds) setLandmark(slot);
  }
}

/** The rounds until the landmark comes round, if that is within the cap; else 0. */
function measurePeriod(slot: Slot): i32 {
  slot.origin = slot.top;
  for (let rounds = 1; rounds <= maxRounds; rounds++) {
    if (!stride(slot, rounds) || slot.top == min(slot.end1, slot.end2)) break;
    if (isAtLandmark(slot)) return rounds;
  }
  return 0;
}

/** Settles, for a game that has met the cap unproved, whether it had been at its last position a period earlier. */
export function examineCapped(slot: Slot, index: u64): void {
  setLandmark(slot);
  const period = measurePeriod(slot);
  if (period > 0) {
    deal(slot, index);
    while (slot.top - slot.origin < maxRounds - period) stride(slot, maxRounds - period);
    store<i32>(4 * slot.row, i32(isAtLandmark(slot)), ENDLESS);
  }
  // The extra play must leave no trace.
  memory.copy(ROUNDS_BY_DEPTH, LANDMARK_DEPTHS, 8 * (deckSize + 1));
  slot.origin = slot.top - maxRounds;
  slot.wars = landmarkWars;
  recordEnd(slot, 0, ROUND_CAP);
}
