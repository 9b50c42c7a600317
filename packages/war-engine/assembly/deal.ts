// Games are dealt eight at a time. All shuffle the same cards, so they do it in step, each in a row of bytes of its
// own: every branch is foreseen, and no swap waits for the one before.
import { startStream } from './chance';
import { MAX_CARDS } from './codes.generated';
import { ace, DECK, deckSize, HOLDS, isInOrder, SHUFFLES, shuffles } from './job';
import { ACES, ENDLESS, STRENGTHS } from './outcomes';
import { boundsAt, closeGaps, drawEight, drawHead, exchange, HEAD, orderHead, swap, thresholdsAt } from './shuffle';
import { copyCards, Slot } from './slot';

export const DEALT_TOGETHER = 8;
const ROW = MAX_CARDS + 48;
const ROWS = memory.data(DEALT_TOGETHER * ROW, 64);
const HEAD_DRAWS = memory.data(DEALT_TOGETHER * 16, 64) as i32;
/** For each row, what `drawEight` drew last. So even those of a row that is not in use lie within it. */
const PARTNERS = memory.data(DEALT_TOGETHER * 32, 64);

/** The index of the game in the outcomes' row 0. */
let blockStart: u64 = 0;

export function setBlockStart(firstIndex: u64): void {
  blockStart = firstIndex;
}

/** Steps the deck on to its next order, as a dictionary would list them. */
function nextOrder(): void {
  const first = DECK as i32;
  const last = first + deckSize - 1;
  let pivot = last - 1;
  while (pivot >= first && load<u8>(pivot) >= load<u8>(pivot + 1)) pivot--;
  if (pivot < first) return;
  let successor = last;
  while (load<u8>(successor) <= load<u8>(pivot)) successor--;
  swap(pivot, successor);
  for (let low = pivot + 1, high = last; low < high; low++, high--) swap(low, high);
}

/** In every row, in use or not, the card in this place trades with its partner. */
// @inline
function swapInRows(place: i32, card: u8): void {
  const draw = 4 * (place & 7);
  store<u8>(place, exchange((ROWS as i32) + 0 * ROW + load<u16>(draw, PARTNERS + 2), card), ROWS + 0 * ROW);
  store<u8>(place, exchange((ROWS as i32) + 1 * ROW + load<u16>(draw, PARTNERS + 34), card), ROWS + 1 * ROW);
  store<u8>(place, exchange((ROWS as i32) + 2 * ROW + load<u16>(draw, PARTNERS + 66), card), ROWS + 2 * ROW);
  store<u8>(place, exchange((ROWS as i32) + 3 * ROW + load<u16>(draw, PARTNERS + 98), card), ROWS + 3 * ROW);
  store<u8>(place, exchange((ROWS as i32) + 4 * ROW + load<u16>(draw, PARTNERS + 130), card), ROWS + 4 * ROW);
  store<u8>(place, exchange((ROWS as i32) + 5 * ROW + load<u16>(draw, PARTNERS + 162), card), ROWS + 5 * ROW);
  store<u8>(place, exchange((ROWS as i32) + 6 * ROW + load<u16>(draw, PARTNERS + 194), card), ROWS + 6 * ROW);
  store<u8>(place, exchange((ROWS as i32) + 7 * ROW + load<u16>(draw, PARTNERS + 226), card), ROWS + 7 * ROW);
}

/** Shuffles some of the deck's cards into a row for each slot of a list. */
function shuffleRows(list: i32, end: i32, cards: i32, count: i32): void {
  const counts = i16x8.splat(count as i16);
  for (let i = list, row = ROWS as i32, draws = HEAD_DRAWS; i < end; i += 4, row += ROW, draws += 16) {
    copyCards(row, cards, count);
    v128.store(draws, drawHead(load<Slot>(i), boundsAt(0), thresholdsAt(0)));
  }
  for (let i = list, row = ROWS as i32, draws = HEAD_DRAWS; i < end; i += 4, row += ROW, draws += 16) {
    const order = orderHead(row, draws);
    if (count < HEAD) closeGaps(row, counts, order);
  }
  for (let first = HEAD; first < count; first += 8) {
    const bounds = boundsAt(first);
    const thresholds = thresholdsAt(first);
    for (let i = list, draws = PARTNERS as i32; i < end; i += 4, draws += 32) {
      drawEight(load<Slot>(i), counts, bounds, thresholds, draws);
    }
    for (let place = first; place < min(first + 8, count); place++) swapInRows(place, load<u8>(cards + place));
  }
}

/** Lays out all the cards on the first tape of each slot of a list. */
export function dealAll(list: i32, end: i32): void {
  for (let i = list; i < end; i += 4) {
    const slot = load<Slot>(i);
    startStream(slot, blockStart + slot.row);
    // Deals in order must each come once, in turn. Shuffled ones may come again.
    if (shuffles == 0) copyCards(slot.tape, DECK as i32, deckSize);
    if (isInOrder) nextOrder();
  }
  for (let run = 0, start = 0; run < shuffles; run++) {
    const count = load<i32>(4 * run, SHUFFLES);
    shuffleRows(list, end, (DECK as i32) + start, count);
    for (let i = list, row = ROWS as i32; i < end; i += 4, row += ROW) {
      copyCards(load<Slot>(i).tape + start, row, count);
    }
    start += count;
  }
}

const JUST_ONE = memory.data(4, 4) as i32;

export function dealAgain(slot: Slot): void {
  store<Slot>(JUST_ONE, slot);
  dealAll(JUST_ONE, JUST_ONE + 4);
}

/** From 16 - n on, a mask of the first n lanes. */
const FIRST_LANES = memory.data<i64>([-1, -1, 0, 0]);

/** Starts a game's row of the outcomes, with the aces and the strength of player 1's cards. */
// @inline
export function recordDeal(slot: Slot): void {
  const aceLanes = i8x16.splat(ace as i8);
  let aces = 0;
  let sums = i16x8.splat(0);
  for (let place = slot.tape, end = place + load<i32>(HOLDS); place < end; place += 16) {
    const inHand = v128.load(max(place + 16 - end, 0), FIRST_LANES);
    const cards = v128.load(place);
    aces += popcnt(i8x16.bitmask(v128.and(i8x16.eq(cards, aceLanes), inHand)));
    sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_u(v128.and(cards, inHand)));
  }
  const quarters = i32x4.extadd_pairwise_i16x8_u(sums);
  const halves = i64x2.extract_lane(quarters, 0) + i64x2.extract_lane(quarters, 1);
  const row = slot.row;
  store<i32>(4 * row, 0, ENDLESS);
  store<i32>(4 * row, aces, ACES);
  store<i32>(4 * row, (halves + (halves >> 32)) as i32, STRENGTHS);
}
