// A game that has lasted suspiciously long is played out alone, watching for a position to come round (Brent).
import { playCrowdRound, recordCrowdsEnd, seated } from './crowd';
import { dealAgain } from './deal';
import { deckSize, MAX_CARDS, maxRounds, OUT_OF_CARDS, ROUND_CAP } from './job';
import { isAtLandmark, markPosition } from './landmark';
import { ENDLESS, leaderOf, recordCap, recordEnd, ROUNDS_BY_DEPTH, WINNERS } from './outcomes';
import { playPlainRounds } from './plain-rounds';
import { rewind, roundsOf, RUN_UP, Slot, tapeStart } from './slot';
import { fightWars } from './war';

const LANDMARK_DEPTHS = memory.data(8 * (MAX_CARDS + 1), 16);
let landmarkRounds = 0;
let landmarkWars: i64 = 0;

/** Games last about a fifteenth of the deck's size squared, so few that end get this far. */
export function suspiciousLength(): i32 {
  return 32 + (deckSize * deckSize) / 2;
}

function setLandmark(slot: Slot): void {
  markPosition(slot);
  landmarkRounds = roundsOf(slot);
  landmarkWars = slot.wars;
  memory.copy(LANDMARK_DEPTHS, ROUNDS_BY_DEPTH, 8 * (deckSize + 1));
}

/** Counts every further whole lap that fits under the cap, without playing it. */
function skipLaps(slot: Slot): void {
  store<i32>(4 * slot.row, 1, ENDLESS);
  const rounds = roundsOf(slot);
  const laps = (maxRounds - rounds) / (rounds - landmarkRounds);
  slot.origin -= laps * (rounds - landmarkRounds);
  slot.wars += (laps as i64) * (slot.wars - landmarkWars);
  for (let cell = 8; cell <= 8 * deckSize; cell += 8) {
    const count = load<f64>(cell, ROUNDS_BY_DEPTH);
    store<f64>(cell, count + (laps as f64) * (count - load<f64>(cell, LANDMARK_DEPTHS)), ROUNDS_BY_DEPTH);
  }
  setLandmark(slot);
}

function isWon(slot: Slot): bool {
  return slot.isCrowd ? seated == 1 : slot.top == min(slot.end1, slot.end2);
}

/** Records the end of the game if it is over between rounds. */
export function endIfOver(slot: Slot): bool {
  const won = inline.always(isWon(slot));
  if (!won && roundsOf(slot) != maxRounds) return false;
  const leader = leaderOf(slot, slot.end1 - slot.end2);
  if (slot.isCrowd) recordCrowdsEnd(slot);
  else if (won) recordEnd(slot, leader, OUT_OF_CARDS);
  else recordCap(slot, leader);
  return true;
}

/** Plays some plain rounds and any war that follows, but not past this round. Returns false if the game broke off. */
function stride(slot: Slot, lastRound: i32): bool {
  if (slot.isCrowd) return playCrowdRound(slot);
  if (slot.top + 16 > tapeStart(slot) + RUN_UP) rewind(slot);
  const mostRounds = lastRound - roundsOf(slot);
  return !inline.always(playPlainRounds(slot, mostRounds)) || fightWars(slot);
}

/** Short of the cap, a stride depends on the position alone, so strides repeat when positions do. */
export function playAlone(slot: Slot): void {
  setLandmark(slot);
  while (!inline.always(endIfOver(slot))) {
    if (!inline.always(stride(slot, maxRounds))) return;
    if (inline.always(isAtLandmark(slot))) skipLaps(slot);
    else if (roundsOf(slot) >= 2 * landmarkRounds) setLandmark(slot);
  }
}

/** The rounds until the landmark comes round, if that is within the cap; else 0. */
function measurePeriod(slot: Slot): i32 {
  slot.origin = slot.top;
  for (let rounds = 1; rounds <= maxRounds; rounds++) {
    if (!stride(slot, rounds) || isWon(slot)) break;
    if (isAtLandmark(slot)) return rounds;
  }
  return 0;
}

function replay(slot: Slot, blockStart: u64, rounds: i32): void {
  dealAgain(slot, blockStart);
  while (roundsOf(slot) < rounds) stride(slot, rounds);
}

/** Settles, for a game that has met the cap unproved, whether it had been at its last position a period earlier. */
export function examineCapped(slot: Slot, blockStart: u64): void {
  const winner = load<i32>(4 * slot.row, WINNERS);
  setLandmark(slot);
  const period = measurePeriod(slot);
  if (period > 0) {
    replay(slot, blockStart, maxRounds - period);
    store<i32>(4 * slot.row, i32(isAtLandmark(slot)), ENDLESS);
  }
  // The extra play must leave no trace.
  memory.copy(ROUNDS_BY_DEPTH, LANDMARK_DEPTHS, 8 * (deckSize + 1));
  slot.origin = slot.top - maxRounds;
  slot.wars = landmarkWars;
  recordEnd(slot, winner, ROUND_CAP);
}
