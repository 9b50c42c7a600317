// One war for every game that is at a tie and has the cards for it. After another tie the game stays where it is, with
// higher piles for the next pass. Most pots fit one vector, and are one swizzle.
import { Pickup } from '../codes.generated';
import { faceDown, hasUpsets, pickup1, pickup2, upsetHigh, upsetLow } from '../job';
import { countRounds } from '../outcomes';
import { isMixed, isSorted, pilesAt, quickPile, setPile, singleWarOrder, sortPot, stackPot } from '../pot';
import { TAPE } from '../slot';
import { ALARMS, COLUMN, depthOf, ENDS1, ENDS2, firstOf, PILES, stopsAt, TIES, TOPS } from './places';
import { setCards, shuffleAll } from './shuffles';

/** A column: by how much player 1's face-up card is the higher. */
const LEADS = memory.data(COLUMN, 16);
/** A column: the height of the piles that were taken, negated if player 2 took them. */
const TAKEN = memory.data(COLUMN, 16);

/** Notes the leads, and writes the pot of a single war behind both hands. Unless that player takes it, it is junk. */
function turnUp(places: i32): void {
  const order1 = singleWarOrder(0);
  const order2 = singleWarOrder(1);
  if (places == 0) return;
  do {
    const place = firstOf(places);
    const top = load<u16>(place, TOPS) as i32;
    const faceUp = top + load<u16>(place, PILES) - 1;
    const end1 = load<u16>(place, ENDS1);
    const end2 = load<u16>(place, ENDS2);
    const piles = pilesAt(top, top + TAPE);
    store<i16>(place, (load<u8>(faceUp) as i32) - (load<u8>(faceUp, TAPE) as i32), LEADS);
    v128.store(end1, i8x16.swizzle(piles, order1));
    v128.store(end2, i8x16.swizzle(piles, order2), TAPE);
  } while ((places &= places - 1) != 0);
}

// @inline
function withUpsets(leads: v128): v128 {
  const isUpset = i16x8.eq(i16x8.abs(leads), i16x8.splat((upsetHigh - upsetLow) as i16));
  return v128.bitselect(i16x8.neg(leads), leads, isUpset);
}

/** The pots that `turnUp` has not written. */
function stackPots(places: i32): void {
  for (; places != 0; places &= places - 1) {
    const place = firstOf(places);
    const taken = load<i16>(place, TAKEN) as i32;
    const pile = abs(taken);
    const start = (load<u16>(place, TOPS) as i32) - pile;
    setPile(0, start, pile);
    setPile(1, start + TAPE, pile);
    stackPot(potAt(place, taken), 2 * pile, 2, taken >>> 31, takersPickup(taken));
    countRounds(depthOf(pile), 1);
  }
}

function sortPots(places: i32): void {
  for (; places != 0; places &= places - 1) {
    const place = firstOf(places);
    const taken = load<i16>(place, TAKEN) as i32;
    sortPot(potAt(place, taken), 2 * abs(taken), takersPickup(taken));
  }
}

/** Sorts or shuffles the pots that have been taken, where their takers do that. */
function mixPots(places: i32): void {
  let seconds = 0;
  for (let place = COLUMN - 16; place >= 0; place -= 16) {
    const taken = v128.load(place, TAKEN);
    const isSecond = i16x8.shr_s(taken, 15);
    const sizes = i16x8.shl(i16x8.abs(taken), 1);
    const ends = v128.bitselect(v128.load(place, ENDS2), v128.load(place, ENDS1), isSecond);
    setCards(place, i16x8.sub(ends, sizes), sizes, isSecond);
    seconds = (seconds << 8) | i16x8.bitmask(isSecond);
  }
  sortPots(places & ((isSorted(pickup1) ? ~seconds : 0) | (isSorted(pickup2) ? seconds : 0)));
  shuffleAll(places & ((pickup1 == Pickup.Shuffled ? ~seconds : 0) | (pickup2 == Pickup.Shuffled ? seconds : 0)));
}

// @inline
function potAt(place: i32, taken: i32): i32 {
  return select<i32>(load<u16>(place, ENDS1), TAPE + load<u16>(place, ENDS2), taken > 0) - 2 * abs(taken);
}

function takersPickup(taken: i32): i32 {
  return select<i32>(pickup1, pickup2, taken > 0);
}

/** Returns the places of the games that had the cards for their war. */
export function warPass(size: i32, tied: i32): i32 {
  turnUp(tied);
  const zeros = i16x8.splat(0);
  const singlePiles = i16x8.splat((faceDown + 2) as i16);
  const warCards = i16x8.splat((faceDown + 1) as i16);
  const quickPiles = i16x8.splat(quickPile as i16);
  let fought = 0;
  let decided = 0;
  let quick = 0;
  let place = (size + 15) & -16;
  do {
    place -= 16;
    const tops = v128.load(place, TOPS);
    const ends1 = v128.load(place, ENDS1);
    const ends2 = v128.load(place, ENDS2);
    const piles = v128.load(place, PILES);
    const limits = i16x8.min_u(i16x8.min_u(ends1, ends2), stopsAt(place));
    const isFought = v128.and(v128.load(place, TIES), i16x8.le_u(i16x8.add(tops, piles), limits));
    let leads = v128.and(v128.load(place, LEADS), isFought);
    if (hasUpsets()) leads = withUpsets(leads);
    const firstWon = i16x8.gt_s(leads, zeros);
    const secondWon = i16x8.lt_s(leads, zeros);
    const isDecided = v128.or(firstWon, secondWon);
    const taken1 = v128.and(piles, firstWon);
    const taken2 = v128.and(piles, secondWon);
    const laid = v128.or(taken1, taken2);
    v128.store(place, i16x8.add(tops, laid), TOPS);
    v128.store(place, i16x8.add(ends1, i16x8.add(taken1, taken1)), ENDS1);
    v128.store(place, i16x8.add(ends2, i16x8.add(taken2, taken2)), ENDS2);
    // It was one round, however many cards it took. A true lane is -1.
    v128.store(place, i16x8.add(v128.load(place, ALARMS), i16x8.add(laid, isDecided)), ALARMS);
    v128.store(place, v128.bitselect(singlePiles, i16x8.add(piles, v128.and(warCards, isFought)), isDecided), PILES);
    v128.store(place, i16x8.sub(taken1, taken2), TAKEN);
    fought = (fought << 8) | i16x8.bitmask(isFought);
    decided = (decided << 8) | i16x8.bitmask(isDecided);
    quick = (quick << 8) | i16x8.bitmask(i16x8.eq(laid, quickPiles));
  } while (place > 0);
  // Places that are not in play hold junk.
  decided &= tied;
  quick &= tied;
  countRounds(1, popcnt(quick));
  stackPots(decided & ~quick);
  if (isMixed(pickup1) || isMixed(pickup2)) mixPots(decided);
  return fought;
}
