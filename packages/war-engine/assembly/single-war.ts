// Most wars are decided at once, between players with cards to spare, and their pot fits one vector: one swizzle.
import { faceDown, hasUpsets, pickup1, pickup2 } from './job';
import { DECIDED_LIST, HALTED_LIST } from './lists';
import { ROUNDS_BY_DEPTH } from './outcomes';
import { isMixed, setPile, stackPot, startMixing } from './pot';
import { finishShuffles } from './shuffle';
import { placeStop, Slot, TAPE } from './slot';

// Two vectors each: for when player 2 has won, then for when player 1 has.
/** Where each card of the pot comes from. */
const POT_ORDERS = memory.data(64, 16);
/** What is added to the first four fields of the slot. */
const ADVANCES = memory.data(32, 16);

const LANES = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) as i32;

/** Learns the orders by having the general code stack cards that are numbered by their lanes. */
export function prepareSingleWars(): void {
  const pile = min(faceDown + 2, 8);
  setPile(0, LANES, pile);
  setPile(1, LANES + 8, pile);
  stackPot(POT_ORDERS as i32, 2 * pile, 2, 1, pickup2);
  stackPot((POT_ORDERS as i32) + 16, 2 * pile, 2, 0, pickup1);
  v128.store(ADVANCES, i32x4(pile, 0, 2 * pile, pile - 1));
  v128.store(ADVANCES, i32x4(pile, 2 * pile, 0, pile - 1), 16);
}

/** Added to a slot in DECIDED_LIST. */
const PLAYER1_WINS = 16;

/** Above 0 if player 1 wins such a war, with `pile` cards a side; 0 if it is no such war. */
function leadInSingleWar(slot: Slot, pile: i32): i32 {
  const last = slot.top + pile - 1;
  const lead = (load<u8>(last) as i32) - (load<u8>(last, TAPE) as i32);
  return lead & (((last - slot.stop) & (last - slot.end1) & (last - slot.end2)) >> 31);
}

/** `row` is PLAYER1_WINS or 0. */
function takeSingleWar(slot: Slot, row: i32): void {
  const top = slot.top;
  const piles = v128.load64_lane(top, v128.load64_zero(top), 1, TAPE);
  const pot = i8x16.swizzle(piles, v128.load(row, POT_ORDERS));
  // Behind the loser's hand it is junk.
  v128.store(slot.end1, pot);
  v128.store(slot.end2, pot, TAPE);
  const fields = changetype<i32>(slot);
  v128.store(fields, i32x4.add(v128.load(fields), v128.load(row, ADVANCES)));
  slot.wars++;
}

/** Plays such wars among the halted games, and returns the size of the list that is left. */
export function singleWarPass(size: i32): i32 {
  if (faceDown + 2 > 8 || hasUpsets()) return size;
  const pile = faceDown + 2;
  let others = 0;
  for (let i = 0; i < size; i += 4) {
    const slot = load<Slot>(i, HALTED_LIST);
    const lead = inline.always(leadInSingleWar(slot, pile));
    store<i32>(i - others, changetype<i32>(slot) | ((-lead >> 31) & PLAYER1_WINS), DECIDED_LIST);
    store<Slot>(others, slot, HALTED_LIST);
    others += 4 * i32(lead == 0);
  }
  const decided = size - others;
  for (let i = 0; i < decided; i += 4) {
    const entry = load<i32>(i, DECIDED_LIST);
    inline.always(takeSingleWar(changetype<Slot>(entry & ~PLAYER1_WINS), entry & PLAYER1_WINS));
  }
  if (isMixed(pickup1) || isMixed(pickup2)) mixPots(decided, 2 * pile);
  store<f64>(8, load<f64>(8, ROUNDS_BY_DEPTH) + ((decided >> 2) as f64), ROUNDS_BY_DEPTH);
  return others;
}

function mixPots(decided: i32, size: i32): void {
  for (let i = 0; i < decided; i += 4) {
    const entry = load<i32>(i, DECIDED_LIST);
    const slot = changetype<Slot>(entry & ~PLAYER1_WINS);
    const firstWon = entry & PLAYER1_WINS;
    const pot = select<i32>(slot.end1, slot.end2 + TAPE, firstWon) - size;
    inline.always(startMixing(slot, pot, size, select<i32>(pickup1, pickup2, firstWon)));
    inline.always(placeStop(slot));
  }
  finishShuffles();
}
