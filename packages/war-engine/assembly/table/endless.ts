// A game of fixed pickups that has lasted suspiciously long is watched at the table, for one remembered position, the
// landmark, to come round again. Each watch is longer than the last, so any cycle is found in the end (Brent).
import { MAX_CARDS, MAX_PLAYERS } from '../codes.generated';
import { dealAgain } from '../deal';
import { deckSize, maxRounds } from '../job';
import { ENDLESS, ROUNDS_BY_DEPTH } from '../outcomes';
import { copyCards, Slot } from '../slot';
import { playDuel } from './duel';
import { playRound } from './round';
import { held, isPreparedDuel, seatAt, seatDeal, seated } from './seats';

// The landmark. Players only ever leave, so their number tells who they are.
const CARDS = memory.data(MAX_CARDS + 16, 16) as i32;
const SIZES = memory.data(4 * MAX_PLAYERS, 4);
const DEPTHS = memory.data(8 * (MAX_CARDS + 1), 16);
let landmarkSeated = 0;
let landmarkRounds = 0;
let landmarkWars: i64 = 0;

function setLandmark(slot: Slot): void {
  for (let i = 0, cards = CARDS; i < seated; cards += held(seatAt(i++))) {
    store<i32>(4 * i, held(seatAt(i)), SIZES);
    copyCards(cards, seatAt(i).top, held(seatAt(i)));
  }
  landmarkSeated = seated;
  landmarkRounds = slot.rounds;
  landmarkWars = slot.wars;
  memory.copy(DEPTHS, ROUNDS_BY_DEPTH, 8 * (deckSize + 1));
}

function haveSameRanks(a: i32, b: i32, count: i32): bool {
  for (let done = 0; done < count; done += 16) {
    const differences = i8x16.bitmask(i8x16.ne(v128.load(a + done), v128.load(b + done)));
    if (differences != 0) return done + ctz(differences) >= count;
  }
  return true;
}

// @inline
function isAtLandmark(): bool {
  // Most positions differ in one of these two, so this branch is foreseen.
  if ((held(seatAt(0)) ^ load<i32>(SIZES)) | (load<u8>(seatAt(0).top) ^ load<u8>(CARDS))) return false;
  for (let i = 0, cards = CARDS; i < seated; i++) {
    const size = held(seatAt(i));
    if (size != load<i32>(4 * i, SIZES) || !haveSameRanks(seatAt(i).top, cards, size)) return false;
    cards += size;
  }
  return seated == landmarkSeated;
}

/** Counts every further whole lap that fits under the cap, without playing it. */
function skipLaps(slot: Slot): void {
  store<i32>(4 * slot.row, 1, ENDLESS);
  const period = slot.rounds - landmarkRounds;
  const laps = (maxRounds - slot.rounds) / period;
  slot.rounds += laps * period;
  slot.wars += (laps as i64) * (slot.wars - landmarkWars);
  for (let cell = 8; cell <= 8 * deckSize; cell += 8) {
    const count = load<f64>(cell, ROUNDS_BY_DEPTH);
    store<f64>(cell, count + (laps as f64) * (count - load<f64>(cell, DEPTHS)), ROUNDS_BY_DEPTH);
  }
}

/** Plays on until the landmark comes round, but not past this round. Returns false if the game is over. */
function seekLandmark(slot: Slot, lastRound: i32): bool {
  do {
    if (!(isPreparedDuel() ? playDuel(slot, lastRound, CARDS, load<i32>(SIZES)) : playRound(slot))) return false;
  } while (slot.rounds < lastRound && !isAtLandmark());
  return true;
}

/**
 * Plays on to the next alarm, or until the laps can be skipped. Returns false if the game is over, other than at the
 * cap. Cycles are often much longer than the way into them, so the landmark moves seldom.
 */
export function watchForCycle(slot: Slot): bool {
  slot.alarm = slot.rounds < maxRounds / 3 ? 3 * slot.rounds : maxRounds;
  setLandmark(slot);
  if (!seekLandmark(slot, slot.alarm)) return false;
  if (isAtLandmark()) {
    skipLaps(slot);
    slot.alarm = maxRounds;
  }
  return true;
}

/** Settles, for a game that has met the cap unproved, whether it had been at its last position a period earlier. */
export function examineCapped(slot: Slot): void {
  if (load<i32>(4 * slot.row, ENDLESS)) return;
  setLandmark(slot);
  slot.rounds = 0;
  if (seekLandmark(slot, maxRounds) && isAtLandmark()) {
    const periodEarlier = maxRounds - slot.rounds;
    dealAgain(slot);
    seatDeal(slot);
    slot.rounds = 0;
    while (slot.rounds < periodEarlier) seekLandmark(slot, periodEarlier);
    store<i32>(4 * slot.row, i32(isAtLandmark()), ENDLESS);
  }
  // The extra play must leave no trace.
  memory.copy(ROUNDS_BY_DEPTH, DEPTHS, 8 * (deckSize + 1));
  slot.rounds = landmarkRounds;
  slot.wars = landmarkWars;
}
