// One remembered position, of a duel or of a crowd. Players only ever leave, so their number tells who they are.
import { seatAt, seated } from './crowd';
import { MAX_CARDS, MAX_PLAYERS } from './job';
import { copyCards, Slot, TAPE } from './slot';

const CARDS = memory.data(MAX_CARDS + 16, 16) as i32;
const SIZES = memory.data(4 * MAX_PLAYERS, 4);
let hands = 0;

function handsIn(slot: Slot): i32 {
  return slot.isCrowd ? seated : 2;
}

function topOf(slot: Slot, hand: i32): i32 {
  return slot.isCrowd ? seatAt(hand).top : slot.top + hand * TAPE;
}

function sizeOf(slot: Slot, hand: i32): i32 {
  return slot.isCrowd ? seatAt(hand).end - seatAt(hand).top : (hand ? slot.end2 : slot.end1) - slot.top;
}

export function markPosition(slot: Slot): void {
  hands = handsIn(slot);
  for (let hand = 0, cards = CARDS; hand < hands; cards += sizeOf(slot, hand++)) {
    store<i32>(4 * hand, sizeOf(slot, hand), SIZES);
    copyCards(cards, topOf(slot, hand), sizeOf(slot, hand));
  }
}

function haveSameRanks(a: i32, b: i32, count: i32): bool {
  for (let done = 0; done < count; done += 16) {
    const differences = i8x16.bitmask(i8x16.ne(v128.load(a + done), v128.load(b + done)));
    if (differences != 0) return done + ctz(differences) >= count;
  }
  return true;
}

export function isAtLandmark(slot: Slot): bool {
  for (let hand = 0, cards = CARDS; hand < hands; hand++) {
    const size = inline.always(sizeOf(slot, hand));
    if (size != load<i32>(4 * hand, SIZES) || !haveSameRanks(topOf(slot, hand), cards, size)) return false;
    cards += size;
  }
  return hands == handsIn(slot);
}
