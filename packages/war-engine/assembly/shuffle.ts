// src/shuffle.ts, draw for draw. The first sixteen cards never leave a register: each group's swaps are one swizzle.
import { rollBelow } from './chance';
import { MAX_CARDS } from './job';
import { Slot, SLOT_COUNT } from './slot';

const HEAD = 16;

/** The first place of each group of the head, and the end of the last. */
const GROUP_STARTS = memory.data<u8>([1, 5, 7, 9, 11, 13, 14, 15, 16]);
// For the eight groups, as 16-bit numbers. FIRST_ORDERS says where a group's swizzles start in ORDERS.
const HEAD_BOUNDS = memory.data(16, 16);
const HEAD_THRESHOLDS = memory.data(16, 16);
const FIRST_ORDERS = memory.data(16, 16);
const ORDERS = memory.data(16 * (120 + 42 + 72 + 110 + 156 + 14 + 15 + 16), 64) as i32;
/** For eight bits, the lanes that they mark: in the low half of a vector, then in the high half. */
const KEEP = memory.data(16 * 256, 64);
// For the places past the head, as 16-bit numbers.
const PLACES = memory.data(2 * (MAX_CARDS + 16), 16);
const BOUNDS = PLACES + 2;
const THRESHOLDS = memory.data(2 * (MAX_CARDS + 16), 16);

/** Lanes reach the integer registers faster through memory than by extraction. */
const LANES = memory.data(16, 16);

export function swap(a: i32, b: i32): void {
  const card = load<u8>(a);
  store<u8>(a, load<u8>(b));
  store<u8>(b, card);
}

function prepareTables(): void {
  let order = ORDERS;
  for (let group = 0; group < 8; group++) {
    const first = load<u8>(group, GROUP_STARTS) as i32;
    const end = load<u8>(group + 1, GROUP_STARTS) as i32;
    let bound = 1;
    for (let place = first; place < end; place++) bound *= place + 1;
    store<u16>(2 * group, bound, HEAD_BOUNDS);
    store<u16>(2 * group, 65536 % bound, HEAD_THRESHOLDS);
    store<u16>(2 * group, order - ORDERS, FIRST_ORDERS);
    for (let draw = 0; draw < bound; draw++, order += 16) {
      for (let lane = 0; lane < 16; lane++) store<u8>(order + lane, lane);
      for (let place = first, digits = draw; place < end; digits /= ++place) {
        swap(order + place, order + (digits % (place + 1)));
      }
    }
  }
  for (let bits = 0; bits < 256; bits++) {
    for (let lane = 0, kept = 16 * bits; lane < 8; kept += (bits >> lane++) & 1) {
      store<u8>(kept, lane, KEEP);
      store<u8>(kept, lane + 8, KEEP + 8);
    }
  }
  for (let place = 0; place < MAX_CARDS + 16; place++) {
    store<u16>(2 * place, place, PLACES);
    store<u16>(2 * place, 65536 % (place + 1), THRESHOLDS);
  }
}
prepareTables();

function shuffleHead(slot: Slot, cards: i32, count: i32): void {
  const bounds = v128.load(HEAD_BOUNDS);
  const thresholds = v128.load(HEAD_THRESHOLDS);
  const draws = inline.always(rollBelow(slot, bounds, thresholds));
  v128.store(LANES, i16x8.add(i16x8.shl(draws, 4), v128.load(FIRST_ORDERS)));
  let order = v128.load(load<u16>(LANES, 0), ORDERS);
  order = i8x16.swizzle(order, v128.load(load<u16>(LANES, 2), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(LANES, 4), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(LANES, 6), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(LANES, 8), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(LANES, 10), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(LANES, 12), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(LANES, 14), ORDERS));

  const shuffled = i8x16.swizzle(v128.load(cards), order);
  const kept = i8x16.bitmask(i8x16.lt_s(order, i8x16.splat(min(count, HEAD) as i8)));
  v128.store64_lane(cards, i8x16.swizzle(shuffled, v128.load64_zero((kept & 255) << 4, KEEP)), 0);
  const late = i8x16.swizzle(shuffled, v128.load64_zero((kept >> 8) << 4, KEEP + 8));
  v128.store64_lane(cards + popcnt(kept & 255), late, 0);
}

/** Places the eight cards from `first` on. */
function shuffleEight(slot: Slot, cards: i32, count: i32, first: i32): void {
  const bounds = v128.load(2 * first, BOUNDS);
  const thresholds = v128.load(2 * first, THRESHOLDS);
  const draws = inline.always(rollBelow(slot, bounds, thresholds));
  // Past the last card, a place is swapped with itself: cheaper than a branch.
  const beyond = v128.and(v128.load(2 * first, PLACES), i16x8.gt_s(bounds, i16x8.splat(count as i16)));
  v128.store(LANES, i16x8.max_u(draws, beyond));
  inline.always(swapWithLane(cards, first, 0));
  inline.always(swapWithLane(cards, first, 1));
  inline.always(swapWithLane(cards, first, 2));
  inline.always(swapWithLane(cards, first, 3));
  inline.always(swapWithLane(cards, first, 4));
  inline.always(swapWithLane(cards, first, 5));
  inline.always(swapWithLane(cards, first, 6));
  inline.always(swapWithLane(cards, first, 7));
}

function swapWithLane(cards: i32, first: i32, lane: i32): void {
  const partner = cards + load<u16>(2 * lane, LANES);
  inline.always(swap(cards + first + lane, partner));
}

export function shuffle(slot: Slot, cards: i32, count: i32): void {
  inline.always(shuffleHead(slot, cards, count));
  for (let first = HEAD; first < count; first += 8) inline.always(shuffleEight(slot, cards, count, first));
}

// Shuffles under way: slot, cards and count. Where sizes vary, working through many by turns avoids
// branching on a size, which no processor can predict.
const UNDER_WAY = memory.data(16 * (SLOT_COUNT + 1), 16);
let underWaySize = 0;

/** `finishShuffles` must follow before the slot's next draw. */
export function startShuffle(slot: Slot, cards: i32, count: i32): void {
  const size = underWaySize;
  store<Slot>(size, slot, UNDER_WAY);
  store<i32>(size, cards, UNDER_WAY + 4);
  store<i32>(size, count, UNDER_WAY + 8);
  underWaySize = size + 16 * i32(count > HEAD);
  inline.always(shuffleHead(slot, cards, count));
}

export function finishShuffles(): void {
  for (let first = HEAD; underWaySize > 0; first += 8) {
    const size = underWaySize;
    let kept = 0;
    for (let i = 0; i < size; i += 16) {
      const slot = load<Slot>(i, UNDER_WAY);
      const cards = load<i32>(i, UNDER_WAY + 4);
      const count = load<i32>(i, UNDER_WAY + 8);
      v128.store(kept, v128.load(i, UNDER_WAY), UNDER_WAY);
      kept += 16 * i32(count > first + 8);
      inline.always(shuffleEight(slot, cards, count, first));
    }
    underWaySize = kept;
  }
}
