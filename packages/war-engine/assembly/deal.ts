import { dealing, DECK, deckSize, EACH_HAND, firstHand, IN_ORDER, topRank, WHOLE_DECK } from './job';
import { startStream } from './chance';
import { ACES, ENDLESS, STRENGTHS } from './outcomes';
import { shuffle, swap } from './shuffle';
import { copyCards, Slot, TAPE, tapeStart } from './slot';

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

/** Shuffled deals may come in any order, and again. Those in order must each come once, in turn. */
export function deal(slot: Slot, index: u64): void {
  const top = tapeStart(slot);
  const half = firstHand;
  copyCards(top, DECK as i32, deckSize);
  if (dealing == IN_ORDER) nextOrder();
  else startStream(slot, index);
  if (dealing == WHOLE_DECK) shuffle(slot, top, deckSize);
  copyCards(top + TAPE, top + half, deckSize - half);
  if (dealing == EACH_HAND) {
    shuffle(slot, top, half);
    shuffle(slot, top + TAPE, deckSize - half);
  }

  slot.top = slot.origin = top;
  slot.end1 = slot.handEnd1 = top + half;
  slot.end2 = slot.handEnd2 = top + deckSize - half;
  slot.wars = 0;
  slot.alarm = 0;
}

/** Notes the aces and the strength of player 1's hand. */
export function recordDeal(slot: Slot): void {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const ace = i8x16.splat(topRank as i8);
  let aces = 0;
  let sums = i16x8.splat(0);
  for (let place = slot.top; place < slot.end1; place += 16) {
    const cards = v128.and(v128.load(place), i8x16.lt_s(lanes, i8x16.splat(min(slot.end1 - place, 16) as i8)));
    aces += popcnt(i8x16.bitmask(i8x16.eq(cards, ace)));
    sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_u(cards));
  }
  const quarters = i32x4.extadd_pairwise_i16x8_u(sums);
  const halves = i64x2.extract_lane(quarters, 0) + i64x2.extract_lane(quarters, 1);
  store<i32>(4 * slot.row, 0, ENDLESS);
  store<i32>(4 * slot.row, aces, ACES);
  store<i32>(4 * slot.row, (halves + (halves >> 32)) as i32, STRENGTHS);
}
