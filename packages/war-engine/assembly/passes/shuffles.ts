// One shuffle each for a set of the games in play. Each step is a loop over those that need it. Short steps overlap
// well, and no branch depends on a size, which no processor can predict.
import { boundsAt, closeGaps, drawEight, drawHead, HEAD, orderHead, placeEight, thresholdsAt } from '../shuffle';
import { TAPE } from '../slot';
import { COLUMN, firstOf, slotAt } from './places';

/** A word for each place: where the cards to be shuffled start. */
const STARTS = memory.data(2 * COLUMN, 16);
/** A column: how many they are. */
const COUNTS = memory.data(COLUMN, 16);
/** 32 bytes for each place, which pass from one step to the next. */
const DRAWS = memory.data(16 * COLUMN, 64);

/** For eight games, names the cards to be shuffled. They are on the second tape in the lanes of `isSecond`. */
// @inline
export function setCards(place: i32, starts: v128, counts: v128, isSecond: v128): void {
  const tapes = v128.and(isSecond, i16x8.splat(TAPE as i16));
  v128.store(2 * place, i32x4.add(i32x4.extend_low_i16x8_u(starts), i32x4.extend_low_i16x8_u(tapes)), STARTS);
  v128.store(2 * place, i32x4.add(i32x4.extend_high_i16x8_u(starts), i32x4.extend_high_i16x8_u(tapes)), STARTS + 16);
  v128.store(place, counts, COUNTS);
}

// @inline
function drawsAt(place: i32): i32 {
  return (DRAWS as i32) + 16 * place;
}

// @inline
function startAt(place: i32): i32 {
  return load<i32>(2 * place, STARTS);
}

/** The places whose count is higher. */
// @inline
function longerThan(count: i32): i32 {
  const counts = i16x8.splat(count as i16);
  return sixteenLongerThan(counts, 0) | (sixteenLongerThan(counts, 32) << 16);
}

// @inline
function sixteenLongerThan(counts: v128, place: i32): i32 {
  const early = i16x8.gt_s(v128.load(place, COUNTS), counts);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(early, i16x8.gt_s(v128.load(place, COUNTS + 16), counts)));
}

// @inline
function shuffleHeads(places: i32): void {
  const bounds = boundsAt(0);
  const thresholds = thresholdsAt(0);
  // Each step orders the head of the step before, which fills the wait for its own draws.
  let drawn = firstOf(places);
  v128.store(drawsAt(drawn), drawHead(slotAt(drawn), bounds, thresholds));
  for (let left = places & (places - 1); left != 0; left &= left - 1) {
    const place = firstOf(left);
    v128.store(16 * place, drawHead(slotAt(place), bounds, thresholds), DRAWS);
    v128.store(drawsAt(drawn), orderHead(startAt(drawn), drawsAt(drawn)));
    drawn = place;
  }
  v128.store(drawsAt(drawn), orderHead(startAt(drawn), drawsAt(drawn)));
  for (let left = places & ~longerThan(HEAD - 1); left != 0; left &= left - 1) {
    const place = firstOf(left);
    closeGaps(startAt(place), v128.load16_splat(place, COUNTS), v128.load(16 * place, DRAWS));
  }
}

// @inline
function shuffleEights(places: i32, first: i32): void {
  const bounds = boundsAt(first);
  const thresholds = thresholdsAt(first);
  // As with the heads, each step places the cards of the step before.
  let drawn = firstOf(places);
  drawEight(slotAt(drawn), v128.load16_splat(drawn, COUNTS), bounds, thresholds, drawsAt(drawn));
  for (let left = places & (places - 1); left != 0; left &= left - 1) {
    const place = firstOf(left);
    drawEight(slotAt(place), v128.load16_splat(place, COUNTS), bounds, thresholds, drawsAt(place));
    placeEight(startAt(drawn), first, drawsAt(drawn));
    drawn = place;
  }
  placeEight(startAt(drawn), first, drawsAt(drawn));
}

/** `setCards` must have named the cards. */
export function shuffleAll(places: i32): void {
  if (places == 0) return;
  shuffleHeads(places);
  for (let first = HEAD; (places &= longerThan(first)) != 0; first += 8) shuffleEights(places, first);
}
