// A game of fixed pickups that has lasted suspiciously long is watched at the table, for one remembered position, the
// landmark, to come round again. Each watch is longer than the last, so any cycle is found in the end (Brent).
import { dealAgain } from '../deal';
import { deckSize, hasUpsets, MAX_CARDS, MAX_PLAYERS, maxRounds } from '../job';
import { ENDLESS, ROUNDS_BY_DEPTH } from '../outcomes';
import { flipsOf, higherOf, packEight, tiesOf, upsetsOf } from '../plain-rounds';
import { copyCards, Slot, TAPE } from '../slot';
import { goesOnWithoutEmpty, playRound } from './round';
import { held, isPreparedDuel, rewindIfDue, seatAt, seatDeal, seated } from './seats';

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

/** The rounds that start with the same two cards as the landmark of two players. */
// @inline
function likeLandmark(cards1: v128, cards2: v128): i32 {
  const isLike1 = i8x16.eq(cards1, v128.load8_splat(CARDS));
  return i8x16.bitmask(v128.and(isLike1, i8x16.eq(cards2, v128.load8_splat(CARDS + load<i32>(SIZES)))));
}

/** Plays plain rounds of two, at least one, up to a tie or to what may be the landmark. */
// @inline
function playPlainRounds(slot: Slot, lastRound: i32): void {
  const first = seatAt(0);
  const second = seatAt(1);
  const most = min(lastRound - slot.rounds, MAX_CARDS / 2);
  const top1 = first.top;
  const top2 = second.top;
  let end1 = first.end;
  let end2 = second.end;
  let rounds = 0;
  let halts: i32;
  let played: i32;
  do {
    const cards1 = v128.load(top1 + rounds);
    const cards2 = v128.load(top2 + rounds);
    const upsets = hasUpsets() ? upsetsOf(cards1, cards2) : 0;
    const wins = higherOf(cards1, cards2) ^ upsets;
    packEight(cards1, cards2, wins, hasUpsets() ? flipsOf(wins, upsets, 0) : 0, end1, end2 - TAPE, hasUpsets());
    const room = min(min(min(end1 - top1, end2 - top2), most) - rounds, 8);
    halts = (tiesOf(cards1, cards2) | (likeLandmark(cards1, cards2) & ~i32(rounds == 0))) & ((1 << room) - 1);
    played = ctz(halts | (1 << room));
    const won = popcnt(wins & ((1 << played) - 1));
    end1 += 2 * won;
    end2 += 2 * (played - won);
    rounds += played;
  } while (halts == 0 && played > 0);
  first.top = top1 + rounds;
  second.top = top2 + rounds;
  first.end = end1;
  second.end = end2;
  slot.rounds += rounds;
}

/** Plays at least one round, but not past this one, nor past the landmark. Returns false if the game is over. */
function stride(slot: Slot, lastRound: i32): bool {
  const first = seatAt(0);
  const second = seatAt(1);
  if (!isPreparedDuel() || load<u8>(first.top) == load<u8>(second.top)) return playRound(slot);
  playPlainRounds(slot, lastRound);
  if (min(held(first), held(second)) == 0) return goesOnWithoutEmpty(slot);
  rewindIfDue(first);
  rewindIfDue(second);
  return true;
}

/**
 * Plays on for a while, and sets the next alarm. A game that is not yet on its cycle gets there sooner in the passes.
 * Returns false if it is over, other than at the cap.
 */
export function watchForCycle(slot: Slot): bool {
  const lastRound = min(slot.rounds + (slot.rounds >> 1), maxRounds);
  setLandmark(slot);
  do {
    if (!stride(slot, lastRound)) return false;
    if (isAtLandmark()) {
      skipLaps(slot);
      slot.alarm = maxRounds;
      return true;
    }
  } while (slot.rounds < lastRound);
  slot.alarm = min(2 * lastRound, maxRounds);
  return true;
}

/** The rounds until the landmark comes round, if that is within the cap; else 0. */
function measurePeriod(slot: Slot): i32 {
  slot.rounds = 0;
  while (slot.rounds < maxRounds && stride(slot, maxRounds)) if (isAtLandmark()) return slot.rounds;
  return 0;
}

/** Settles, for a game that has met the cap unproved, whether it had been at its last position a period earlier. */
export function examineCapped(slot: Slot): void {
  if (load<i32>(4 * slot.row, ENDLESS)) return;
  setLandmark(slot);
  const period = measurePeriod(slot);
  if (period > 0) {
    dealAgain(slot);
    seatDeal(slot);
    slot.rounds = 0;
    while (slot.rounds < maxRounds - period) stride(slot, maxRounds - period);
    store<i32>(4 * slot.row, i32(isAtLandmark()), ENDLESS);
  }
  // The extra play must leave no trace.
  memory.copy(ROUNDS_BY_DEPTH, DEPTHS, 8 * (deckSize + 1));
  slot.rounds = landmarkRounds;
  slot.wars = landmarkWars;
}
