// Shuffles of any sizes, which are started one by one and finished together. Each step is a loop over them all. Short
// steps overlap well, and no branch depends on a size, which no processor can predict.
import { BOUNDS, drawEight, drawHead, exchange, filledIn, HEAD, orderOf, placeHead, THRESHOLDS } from './shuffle-steps';
import { Slot, SLOT_COUNT } from './slot';

// An entry for each shuffle under way: 32 bytes that pass from one step to the next, then these words.
const SLOT = 32;
const CARDS = 36;
const COUNT = 40;
const ENTRY = 64;
const UNDER_WAY = memory.data(ENTRY * SLOT_COUNT, 64) as i32;
let underWayEnd = UNDER_WAY;

/** `finishShuffles` must follow before the slot's next draw. */
// @inline
export function startShuffle(slot: Slot, cards: i32, count: i32): void {
  const entry = underWayEnd;
  store<Slot>(entry, slot, SLOT);
  store<i32>(entry, cards, CARDS);
  store<i32>(entry, count, COUNT);
  v128.store(entry, drawHead(slot));
  underWayEnd = entry + ENTRY;
}

/** Moves an entry to `kept` if it has more than so many cards, and returns where the next one goes. */
// @inline
function keepIfLonger(entry: i32, kept: i32, done: i32): i32 {
  const isLonger = (done - load<i32>(entry, COUNT)) >> 31;
  v128.store(kept, v128.load(entry, SLOT), SLOT);
  return kept + (isLonger & ENTRY);
}

// @inline
function placeEight(cards: i32, first: i32, draws: i32): void {
  const own = cards + first;
  store<u8>(own, exchange(cards + load<u16>(draws, 2), load<u8>(own, 0)), 0);
  store<u8>(own, exchange(cards + load<u16>(draws, 6), load<u8>(own, 1)), 1);
  store<u8>(own, exchange(cards + load<u16>(draws, 10), load<u8>(own, 2)), 2);
  store<u8>(own, exchange(cards + load<u16>(draws, 14), load<u8>(own, 3)), 3);
  store<u8>(own, exchange(cards + load<u16>(draws, 18), load<u8>(own, 4)), 4);
  store<u8>(own, exchange(cards + load<u16>(draws, 22), load<u8>(own, 5)), 5);
  store<u8>(own, exchange(cards + load<u16>(draws, 26), load<u8>(own, 6)), 6);
  store<u8>(own, exchange(cards + load<u16>(draws, 30), load<u8>(own, 7)), 7);
}

/** Finishes the eight cards from `first` on of the entries before `end`. Returns the end of those that have more. */
// @inline
function finishEights(end: i32, first: i32): i32 {
  const bounds = v128.load(2 * first, BOUNDS);
  const thresholds = v128.load(2 * first, THRESHOLDS);
  let entry = UNDER_WAY;
  do drawEight(load<Slot>(entry, SLOT), v128.load16_splat(entry, COUNT), bounds, thresholds, entry);
  while ((entry += ENTRY) < end);
  let kept = (entry = UNDER_WAY);
  do {
    const cards = load<i32>(entry, CARDS);
    kept = keepIfLonger(entry, kept, first + 8);
    placeEight(cards, first, entry);
  } while ((entry += ENTRY) < end);
  return kept;
}

export function finishShuffles(): void {
  const end = underWayEnd;
  underWayEnd = UNDER_WAY;
  for (let entry = UNDER_WAY; entry < end; entry += ENTRY) {
    const order = orderOf(entry);
    store<i32>(entry, filledIn(order, v128.load16_splat(entry, COUNT)), 16);
    v128.store(entry, i8x16.swizzle(v128.load(load<i32>(entry, CARDS)), order));
  }
  let kept = UNDER_WAY;
  for (let entry = UNDER_WAY; entry < end; entry += ENTRY) {
    placeHead(load<i32>(entry, CARDS), v128.load(entry), load<i32>(entry, 16));
    kept = keepIfLonger(entry, kept, HEAD);
  }
  for (let first = HEAD; kept > UNDER_WAY; first += 8) kept = finishEights(kept, first);
}

export function shuffle(slot: Slot, cards: i32, count: i32): void {
  startShuffle(slot, cards, count);
  finishShuffles();
}
