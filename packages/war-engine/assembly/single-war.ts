// Most wars are decided at once, between players with cards to spare, and their pot fits one vector: one swizzle.
import { faceDown, hasUpsets, pickup1, pickup2 } from './job';
import { ROUNDS_BY_DEPTH } from './outcomes';
import { ALARMS, ENDS1, ENDS2, firstOf, PLACES, ROOMS, SINGLE_WARS, slotAt, STOPS, TOPS } from './places';
import { isMixed, setPile, stackPot, startMixing } from './pot';
import { finishShuffles } from './shuffle';
import { TAPE } from './slot';

/** Where each card of the pot comes from: when player 1 has won, then when player 2 has. */
const POT_ORDERS = memory.data(64, 16);
const LANES = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) as i32;
/** A column: by how much player 1's face-up card is the higher. It is 0 between passes. */
const LEADS = memory.data(4 * PLACES, 16);

/** Learns the orders by having the general code stack cards that are numbered by their lanes. */
export function prepareSingleWars(): void {
  const pile = min(faceDown + 2, 8);
  setPile(0, LANES, pile);
  setPile(1, LANES + 8, pile);
  stackPot(POT_ORDERS as i32, 2 * pile, 2, 0, pickup1);
  stackPot((POT_ORDERS as i32) + 16, 2 * pile, 2, 1, pickup2);
}

/** Writes the pot behind both hands. Behind the loser's, or if the war turns out to be no single one, it is junk. */
function stackPots(places: i32): void {
  const faceUp = faceDown + 1;
  for (; places != 0; places &= places - 1) {
    const place = firstOf(places);
    const top = load<i32>(place, TOPS);
    const lead = (load<u8>(top + faceUp) as i32) - (load<u8>(top + faceUp, TAPE) as i32);
    const piles = v128.load64_lane(top + TAPE, v128.load64_zero(top), 1);
    const pot = i8x16.swizzle(piles, v128.load((lead >>> 27) & 16, POT_ORDERS));
    store<i32>(place, lead, LEADS);
    v128.store(load<i32>(place, ENDS1), pot);
    v128.store(load<i32>(place, ENDS2), pot, TAPE);
  }
}

/** Moves on the games whose war is decided, and returns their places. Works out the room of every game. */
function advanceAll(size: i32): i32 {
  const pile = i32x4.splat(faceDown + 2);
  const zeros = i32x4.splat(0);
  let decided = 0;
  let place = (size + 15) & -16;
  do {
    place -= 16;
    let tops = v128.load(place, TOPS);
    let ends1 = v128.load(place, ENDS1);
    let ends2 = v128.load(place, ENDS2);
    const stops = v128.load(place, STOPS);
    const isShort = i32x4.gt_s(i32x4.add(tops, pile), i32x4.min_s(i32x4.min_s(ends1, ends2), stops));
    const leads = v128.andnot(v128.load(place, LEADS), isShort);
    const firstWon = i32x4.gt_s(leads, zeros);
    const secondWon = i32x4.lt_s(leads, zeros);
    const isDecided = v128.or(firstWon, secondWon);
    const laid = v128.and(isDecided, pile);
    const pots = i32x4.add(laid, laid);
    tops = i32x4.add(tops, laid);
    ends1 = i32x4.add(ends1, v128.and(pots, firstWon));
    ends2 = i32x4.add(ends2, v128.and(pots, secondWon));
    // A war is one round, however many cards it takes. A true lane is -1.
    const alarms = i32x4.add(v128.load(place, ALARMS), i32x4.add(laid, isDecided));
    v128.store(place, i32x4.sub(v128.load(place, SINGLE_WARS), isDecided), SINGLE_WARS);
    v128.store(place, zeros, LEADS);
    v128.store(place, tops, TOPS);
    v128.store(place, ends1, ENDS1);
    v128.store(place, ends2, ENDS2);
    v128.store(place, alarms, ALARMS);
    v128.store(place, i32x4.sub(i32x4.min_s(i32x4.min_s(ends1, ends2), i32x4.min_s(stops, alarms)), tops), ROOMS);
    decided = (decided << 4) | i32x4.bitmask(isDecided);
  } while (place > 0);
  return decided;
}

function mixPots(places: i32): void {
  const size = 2 * (faceDown + 2);
  for (; places != 0; places &= places - 1) {
    const place = firstOf(places);
    const top = load<i32>(place, TOPS);
    const firstWon = load<u8>(top - 1) > load<u8>(top - 1, TAPE);
    const end = select<i32>(load<i32>(place, ENDS1), load<i32>(place, ENDS2) + TAPE, firstWon);
    inline.always(startMixing(slotAt(place), end - size, size, select<i32>(pickup1, pickup2, firstWon)));
  }
  finishShuffles();
}

/** Plays the single wars among these ties, and returns their places. */
export function singleWarPass(size: i32, tied: i32): i32 {
  if (faceDown + 2 <= 8 && !hasUpsets()) stackPots(tied);
  const decided = advanceAll(size);
  if (isMixed(pickup1) || isMixed(pickup2)) mixPots(decided);
  store<f64>(8, load<f64>(8, ROUNDS_BY_DEPTH) + (popcnt(decided) as f64), ROUNDS_BY_DEPTH);
  return decided;
}
