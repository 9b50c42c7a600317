// The shuffle of src/play/chance.ts, draw for draw, in steps that are taken for many games at once. The first sixteen
// cards, the head, are ordered in a register: each group's swaps are one swizzle from a table. Later cards get their
// partners eight at a time. Larger tables would save swizzles, but they crowd the processor's cache and gain nothing.
import { rollFair } from './chance';
import { MAX_CARDS } from './codes.generated';
import { Slot } from './slot';

export const HEAD = 16;

/** The first place of each group of the head, and the end of the last. */
const GROUP_STARTS = memory.data<u8>([1, 5, 7, 9, 11, 13, 14, 15, 16]);
/** For each group, room for a swizzle for each of its draws. */
const GROUP = 16 * 156;
const ORDERS = memory.data(8 * GROUP, 64);
/** For eight bits, the lanes that they mark. */
const KEEP = memory.data(8 * 256, 64);
// As 16-bit numbers: from 0 for the head's eight groups, and from HEAD on for each later place.
const BOUNDS = memory.data(2 * (MAX_CARDS + 16), 16);
const THRESHOLDS = memory.data(2 * (MAX_CARDS + 16), 16);

export function swap(a: i32, b: i32): void {
  const card = load<u8>(a);
  store<u8>(a, load<u8>(b));
  store<u8>(b, card);
}

function setBound(index: i32, bound: i32): void {
  store<u16>(2 * index, bound, BOUNDS);
  store<u16>(2 * index, 65536 % bound, THRESHOLDS);
}

function prepareTables(): void {
  for (let group = 0; group < 8; group++) {
    const first = load<u8>(group, GROUP_STARTS) as i32;
    const end = load<u8>(group + 1, GROUP_STARTS) as i32;
    let bound = 1;
    for (let place = first; place < end; place++) bound *= place + 1;
    setBound(group, bound);
    for (let draw = 0, order = (ORDERS as i32) + group * GROUP; draw < bound; draw++, order += 16) {
      for (let lane = 0; lane < 16; lane++) store<u8>(order + lane, lane);
      for (let place = first, digits = draw; place < end; digits /= ++place) {
        swap(order + place, order + (digits % (place + 1)));
      }
    }
  }
  for (let bits = 0; bits < 256; bits++) {
    for (let lane = 0, kept = 8 * bits; lane < 8; kept += (bits >> lane++) & 1) store<u8>(kept, lane, KEEP);
  }
  for (let place = HEAD; place < MAX_CARDS + 16; place++) setBound(place, place + 1);
}
prepareTables();

/** For the roll of the head if `first` is 0, and else for that of the eight places from `first` on. */
// @inline
export function boundsAt(first: i32): v128 {
  return v128.load(2 * first, BOUNDS);
}

// @inline
export function thresholdsAt(first: i32): v128 {
  return v128.load(2 * first, THRESHOLDS);
}

/** Draws the swizzle of each group, as eight 16-bit offsets. */
// @inline
export function drawHead(slot: Slot, bounds: v128, thresholds: v128): v128 {
  const numbers = rollFair(slot, bounds, thresholds);
  const low = i32x4.shr_u(i32x4.extmul_low_i16x8_u(numbers, bounds), 16);
  const high = i32x4.shr_u(i32x4.extmul_high_i16x8_u(numbers, bounds), 16);
  return i16x8.shl(i16x8.narrow_i32x4_u(low, high), 4);
}

/**
 * Orders sixteen places, empty or not, and returns where each came from. The swizzles are joined as a tree, which is a
 * shorter wait than a chain.
 */
// @inline
export function orderHead(cards: i32, draws: i32): v128 {
  const a = i8x16.swizzle(v128.load(load<u16>(draws, 0), ORDERS), v128.load(load<u16>(draws, 2), ORDERS + GROUP));
  const b = i8x16.swizzle(
    v128.load(load<u16>(draws, 4), ORDERS + 2 * GROUP),
    v128.load(load<u16>(draws, 6), ORDERS + 3 * GROUP),
  );
  const c = i8x16.swizzle(
    v128.load(load<u16>(draws, 8), ORDERS + 4 * GROUP),
    v128.load(load<u16>(draws, 10), ORDERS + 5 * GROUP),
  );
  const d = i8x16.swizzle(
    v128.load(load<u16>(draws, 12), ORDERS + 6 * GROUP),
    v128.load(load<u16>(draws, 14), ORDERS + 7 * GROUP),
  );
  const order = i8x16.swizzle(i8x16.swizzle(a, b), i8x16.swizzle(c, d));
  v128.store(cards, i8x16.swizzle(v128.load(cards), order));
  return order;
}

/** Drops the empty places from a head of fewer than sixteen cards. `counts` has their number in each 16-bit lane. */
// @inline
export function closeGaps(cards: i32, counts: v128, order: v128): void {
  const filled = i8x16.bitmask(i8x16.lt_s(order, i8x16.narrow_i16x8_s(counts, counts)));
  const early = (filled & 0xff) << 3;
  const lateCards = i8x16.swizzle(v128.load64_zero(cards, 8), v128.load64_zero((filled >> 8) << 3, KEEP));
  v128.store64_lane(cards, i8x16.swizzle(v128.load64_zero(cards), v128.load64_zero(early, KEEP)), 0);
  v128.store64_lane(cards + popcnt(early), lateCards, 0);
}

/** Draws the partners of eight cards, into the high halves of eight words at `draws`. */
// @inline
export function drawEight(slot: Slot, counts: v128, bounds: v128, thresholds: v128, draws: i32): void {
  // Past the last card, the highest number swaps a place with itself: cheaper than a branch.
  const numbers = v128.or(rollFair(slot, bounds, thresholds), i16x8.gt_s(bounds, counts));
  v128.store(draws, i32x4.extmul_low_i16x8_u(numbers, bounds));
  v128.store(draws, i32x4.extmul_high_i16x8_u(numbers, bounds), 16);
}

/** Puts a card, the lowest byte, in a place, and returns the one that was there. */
// @inline
export function exchange(place: i32, card: u64): u8 {
  const other = load<u8>(place);
  store<u8>(place, card);
  return other;
}

/** Swaps each of the eight cards from `first` on with its partner. */
// @inline
export function placeEight(cards: i32, first: i32, draws: i32): void {
  const own = cards + first;
  let eight = load<u64>(own);
  store<u8>(own, exchange(cards + load<u16>(draws, 2), eight), 0);
  store<u8>(own, exchange(cards + load<u16>(draws, 6), (eight >>= 8)), 1);
  store<u8>(own, exchange(cards + load<u16>(draws, 10), (eight >>= 8)), 2);
  store<u8>(own, exchange(cards + load<u16>(draws, 14), (eight >>= 8)), 3);
  store<u8>(own, exchange(cards + load<u16>(draws, 18), (eight >>= 8)), 4);
  store<u8>(own, exchange(cards + load<u16>(draws, 22), (eight >>= 8)), 5);
  store<u8>(own, exchange(cards + load<u16>(draws, 26), (eight >>= 8)), 6);
  store<u8>(own, exchange(cards + load<u16>(draws, 30), eight >> 8), 7);
}

const DRAWS = memory.data(32, 32) as i32;

/** All those steps, for one shuffle. What follows the cards must be junk. */
export function shuffle(slot: Slot, cards: i32, count: i32): void {
  const counts = i16x8.splat(count as i16);
  v128.store(DRAWS, drawHead(slot, boundsAt(0), thresholdsAt(0)));
  const order = orderHead(cards, DRAWS);
  if (count < HEAD) closeGaps(cards, counts, order);
  for (let first = HEAD; first < count; first += 8) {
    drawEight(slot, counts, boundsAt(first), thresholdsAt(first), DRAWS);
    placeEight(cards, first, DRAWS);
  }
}
