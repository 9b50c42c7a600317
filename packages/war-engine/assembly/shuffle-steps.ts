// The steps of src/shuffle.ts, draw for draw. The first sixteen cards, the head, are ordered in a register: each group's
// swaps are one swizzle from a table. Later cards get their partners eight at a time. The tables are kept small, since
// larger ones that save steps crowd the processor's first cache, and are slower.
import { rollFair } from './chance';
import { MAX_CARDS } from './job';
import { Slot } from './slot';

export const HEAD = 16;

/** The first place of each group of the head, and the end of the last. */
const GROUP_STARTS = memory.data<u8>([1, 5, 7, 9, 11, 13, 14, 15, 16]);
// For the eight groups, as 16-bit numbers. FIRST_ORDERS says where a group's swizzles start in ORDERS.
const HEAD_BOUNDS = memory.data(16, 16);
const HEAD_THRESHOLDS = memory.data(16, 16);
const FIRST_ORDERS = memory.data(16, 16);
const ORDERS = memory.data(16 * (120 + 42 + 72 + 110 + 156 + 14 + 15 + 16), 64) as i32;
/** For eight bits, the lanes that they mark. */
const KEEP = memory.data(8 * 256, 64);
// For the places past the head, as 16-bit numbers.
export const BOUNDS = memory.data(2 * (MAX_CARDS + 16), 16);
export const THRESHOLDS = memory.data(2 * (MAX_CARDS + 16), 16);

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
    for (let lane = 0, kept = 8 * bits; lane < 8; kept += (bits >> lane++) & 1) store<u8>(kept, lane, KEEP);
  }
  for (let place = 0; place < MAX_CARDS + 16; place++) {
    store<u16>(2 * place, place + 1, BOUNDS);
    store<u16>(2 * place, 65536 % (place + 1), THRESHOLDS);
  }
}
prepareTables();

/** Draws the swizzle of each group, as eight 16-bit offsets in ORDERS. */
// @inline
export function drawHead(slot: Slot): v128 {
  const bounds = v128.load(HEAD_BOUNDS);
  const numbers = rollFair(slot, bounds, v128.load(HEAD_THRESHOLDS));
  const low = i32x4.shr_u(i32x4.extmul_low_i16x8_u(numbers, bounds), 16);
  const high = i32x4.shr_u(i32x4.extmul_high_i16x8_u(numbers, bounds), 16);
  return i16x8.add(i16x8.shl(i16x8.narrow_i32x4_u(low, high), 4), v128.load(FIRST_ORDERS));
}

// @inline
function twoGroups(first: i32, second: i32): v128 {
  return i8x16.swizzle(v128.load(first, ORDERS), v128.load(second, ORDERS));
}

/** Where each of sixteen cards comes from. The swizzles are joined as a tree, which is a shorter wait than a chain. */
// @inline
export function orderOf(draws: i32): v128 {
  return i8x16.swizzle(
    i8x16.swizzle(
      twoGroups(load<u16>(draws, 0), load<u16>(draws, 2)),
      twoGroups(load<u16>(draws, 4), load<u16>(draws, 6)),
    ),
    i8x16.swizzle(
      twoGroups(load<u16>(draws, 8), load<u16>(draws, 10)),
      twoGroups(load<u16>(draws, 12), load<u16>(draws, 14)),
    ),
  );
}

/** A bit for each place of the order that gets a card. `counts` has the number of cards in each 16-bit lane. */
// @inline
export function filledIn(order: v128, counts: v128): i32 {
  return i8x16.bitmask(i8x16.lt_s(order, i8x16.narrow_i16x8_s(counts, counts)));
}

/** Writes the shuffled head without its empty places. Junk may follow it, up to the sixteenth place. */
// @inline
export function placeHead(cards: i32, shuffled: v128, filled: i32): void {
  const early = (filled << 3) & 0x7f8;
  const late = (filled >> 5) & 0x7f8;
  const lateCards = v128.shuffle<u64>(shuffled, shuffled, 1, 1);
  v128.store64_lane(cards, i8x16.swizzle(shuffled, v128.load64_zero(early, KEEP)), 0);
  v128.store64_lane(cards + popcnt(early), i8x16.swizzle(lateCards, v128.load64_zero(late, KEEP)), 0);
}

/** Draws the partners of eight cards, into the high halves of eight words at `draws`. */
// @inline
export function drawEight(slot: Slot, counts: v128, bounds: v128, thresholds: v128, draws: i32): void {
  // Past the last card, the highest number swaps a place with itself: cheaper than a branch.
  const numbers = v128.or(rollFair(slot, bounds, thresholds), i16x8.gt_s(bounds, counts));
  v128.store(draws, i32x4.extmul_low_i16x8_u(numbers, bounds));
  v128.store(draws, i32x4.extmul_high_i16x8_u(numbers, bounds), 16);
}

/** Puts a card in a place, and returns the one that was there. */
// @inline
export function exchange(place: i32, card: u8): u8 {
  const other = load<u8>(place);
  store<u8>(place, card);
  return other;
}
