import { ace, DECK, deckSize, DISCARDS, HOLDS, isInOrder, players, SHUFFLES, shuffles } from './job';
import { seatCrowd } from './crowd';
import { startStream } from './chance';
import { ACES, ENDLESS, STRENGTHS } from './outcomes';
import { finishShuffles, startShuffle, swap } from './shuffle';
import { copyCards, seatDuel, Slot, TAPE, tapeStart } from './slot';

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

/** Lays out the cards of some slots' games in a row on their first tapes. Each step is a loop, so that games overlap. */
export function shuffleAll(list: i32, end: i32, blockStart: u64): void {
  for (let i = list; i < end; i += 4) {
    const slot = load<Slot>(i);
    const index = blockStart + slot.row;
    inline.always(startStream(slot, index));
    // Deals in order must each come once, in turn. Shuffled ones may come again.
    if (shuffles == 0) copyCards(tapeStart(slot), DECK as i32, deckSize);
    if (isInOrder) nextOrder();
  }
  // A shuffle spoils what follows it, so each run is fetched in its turn.
  for (let run = 0, start = 0; run < shuffles; run++) {
    const count = load<i32>(4 * run, SHUFFLES);
    for (let i = list; i < end; i += 4) {
      const slot = load<Slot>(i);
      const cards = tapeStart(slot) + start;
      inline.always(copyCards(cards, (DECK as i32) + start, count));
      inline.always(startShuffle(slot, cards, count));
    }
    finishShuffles();
    start += count;
  }
}

/** Shares out the row. */
export function seatPlayers(slot: Slot): void {
  const top = tapeStart(slot);
  slot.top = slot.origin = top;
  slot.wars = 0;
  if (players > 2) return seatCrowd(slot);

  const half = load<i32>(HOLDS);
  inline.always(copyCards(top + TAPE, top + half, deckSize - half));
  inline.always(seatDuel(slot, half, load<i32>(DISCARDS), deckSize - half, load<i32>(DISCARDS, 4)));
  slot.player1 = 1;
  slot.player2 = 2;
}

const JUST_ONE = memory.data(4, 4) as i32;

export function dealAgain(slot: Slot, blockStart: u64): void {
  store<Slot>(JUST_ONE, slot);
  shuffleAll(JUST_ONE, JUST_ONE + 4, blockStart);
  seatPlayers(slot);
}

/** Notes the aces and the strength of player 1's cards, which start the first tape. */
export function recordDeal(slot: Slot): void {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const aceLanes = i8x16.splat(ace as i8);
  let aces = 0;
  let sums = i16x8.splat(0);
  for (let place = tapeStart(slot), end = place + load<i32>(HOLDS); place < end; place += 16) {
    const inHand = i8x16.lt_s(lanes, i8x16.splat(min(end - place, 16) as i8));
    const cards = v128.load(place);
    aces += popcnt(i8x16.bitmask(v128.and(i8x16.eq(cards, aceLanes), inHand)));
    sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_u(v128.and(cards, inHand)));
  }
  const quarters = i32x4.extadd_pairwise_i16x8_u(sums);
  const halves = i64x2.extract_lane(quarters, 0) + i64x2.extract_lane(quarters, 1);
  store<i32>(4 * slot.row, 0, ENDLESS);
  store<i32>(4 * slot.row, aces, ACES);
  store<i32>(4 * slot.row, (halves + (halves >> 32)) as i32, STRENGTHS);
}
