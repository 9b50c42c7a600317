// src/shuffle.ts, draw for draw. The first sixteen cards never leave a register: each group's swaps are one swizzle.
import { rollFair } from './chance';
import { MAX_CARDS } from './job';
import { PLACES } from './places';
import { Slot } from './slot';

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
const BOUNDS = memory.data(2 * (MAX_CARDS + 16), 16);
const THRESHOLDS = memory.data(2 * (MAX_CARDS + 16), 16);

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
    store<u16>(2 * place, place + 1, BOUNDS);
    store<u16>(2 * place, 65536 % (place + 1), THRESHOLDS);
  }
}
prepareTables();

/** Draws the swizzle of each group, into eight 16-bit numbers at `draws`. */
function drawHead(slot: Slot, draws: i32): void {
  const bounds = v128.load(HEAD_BOUNDS);
  const thresholds = v128.load(HEAD_THRESHOLDS);
  const numbers = inline.always(rollFair(slot, bounds, thresholds));
  const low = i32x4.shr_u(i32x4.extmul_low_i16x8_u(numbers, bounds), 16);
  const high = i32x4.shr_u(i32x4.extmul_high_i16x8_u(numbers, bounds), 16);
  v128.store(draws, i16x8.add(i16x8.shl(i16x8.narrow_i32x4_u(low, high), 4), v128.load(FIRST_ORDERS)));
}

function orderOf(draws: i32): v128 {
  let order = v128.load(load<u16>(draws, 0), ORDERS);
  order = i8x16.swizzle(order, v128.load(load<u16>(draws, 2), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(draws, 4), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(draws, 6), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(draws, 8), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(draws, 10), ORDERS));
  order = i8x16.swizzle(order, v128.load(load<u16>(draws, 12), ORDERS));
  return i8x16.swizzle(order, v128.load(load<u16>(draws, 14), ORDERS));
}

/** With fewer than sixteen cards, the empty places are dropped from the order. */
function placeHead(cards: i32, count: i32, order: v128): void {
  const shuffled = i8x16.swizzle(v128.load(cards), order);
  const kept = i8x16.bitmask(i8x16.lt_s(order, i8x16.splat(min(count, HEAD) as i8)));
  const early = (kept << 4) & 0xff0;
  v128.store(cards, i8x16.swizzle(shuffled, v128.load(early, KEEP)));
  const late = i8x16.swizzle(shuffled, v128.load((kept >> 4) & 0xff0, KEEP + 8));
  v128.store64_lane(cards + popcnt(early), late, 0);
}

/** Draws the partners of the eight cards from `first` on, into the high halves of eight words at `draws`. */
function drawEight(slot: Slot, count: v128, first: i32, draws: i32): void {
  const bounds = v128.load(2 * first, BOUNDS);
  const thresholds = v128.load(2 * first, THRESHOLDS);
  const numbers = inline.always(rollFair(slot, bounds, thresholds));
  // Past the last card, the highest number swaps a place with itself: cheaper than a branch.
  const scaled = v128.or(numbers, i16x8.gt_s(bounds, count));
  v128.store(draws, i32x4.extmul_low_i16x8_u(scaled, bounds));
  v128.store(draws, i32x4.extmul_high_i16x8_u(scaled, bounds), 16);
}

/** Puts a card in a place, and returns the one that was there. */
function exchange(place: i32, card: u8): u8 {
  const other = load<u8>(place);
  store<u8>(place, card);
  return other;
}

/** A card at a time: loading the eight as one word is no faster. */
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

// Shuffles under way, each with its draws, then slot, cards and count. Each step is a loop over them all. Short
// steps overlap well, and no branch depends on a size, which no processor can predict. Deals come here too, since a
// shuffle of their own is no faster, nor is one queue for all the steps.
const ENTRY = 48;
const UNDER_WAY = memory.data(ENTRY * PLACES, 16) as i32;
const SLOT = 32;
const CARDS = 36;
const COUNT = 40;
let underWayEnd = UNDER_WAY;

/** `finishShuffles` must follow before the slot's next draw. */
export function startShuffle(slot: Slot, cards: i32, count: i32): void {
  const entry = underWayEnd;
  store<Slot>(entry, slot, SLOT);
  store<i32>(entry, cards, CARDS);
  store<i32>(entry, count, COUNT);
  underWayEnd = entry + ENTRY;
}

export function finishShuffles(): void {
  let end = underWayEnd;
  underWayEnd = UNDER_WAY;
  for (let entry = UNDER_WAY; entry < end; entry += ENTRY) inline.always(drawHead(load<Slot>(entry, SLOT), entry));
  for (let entry = UNDER_WAY; entry < end; entry += ENTRY) v128.store(entry, inline.always(orderOf(entry)));
  let kept = UNDER_WAY;
  for (let entry = UNDER_WAY; entry < end; entry += ENTRY) {
    const count = load<i32>(entry, COUNT);
    inline.always(placeHead(load<i32>(entry, CARDS), count, v128.load(entry)));
    v128.store(kept, v128.load(entry, SLOT), SLOT);
    kept += ENTRY * i32(count > HEAD);
  }
  for (let first = HEAD; kept > UNDER_WAY; first += 8) {
    end = kept;
    for (let entry = UNDER_WAY; entry < end; entry += ENTRY) {
      inline.always(drawEight(load<Slot>(entry, SLOT), v128.load16_splat(entry + COUNT), first, entry));
    }
    kept = UNDER_WAY;
    for (let entry = UNDER_WAY; entry < end; entry += ENTRY) {
      inline.always(placeEight(load<i32>(entry, CARDS), first, entry));
      const isLeft = i32(load<i32>(entry, COUNT) > first + 8);
      v128.store(kept, v128.load(entry, SLOT), SLOT);
      kept += ENTRY * isLeft;
    }
  }
}

export function shuffle(slot: Slot, cards: i32, count: i32): void {
  startShuffle(slot, cards, count);
  finishShuffles();
}
