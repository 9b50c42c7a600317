// The hottest loops: up to 16 plain rounds for every game in play. The first loop only notes wins and ties, and packs
// the pots of eight rounds. How many rounds count is then worked out for eight games at a time, and a second loop packs
// eight more for the games that got so far. Most do not.
import { coinsFrom } from '../chance';
import { Pickup } from '../codes.generated';
import { hasUpsets, pickup1, pickup2 } from '../job';
import { flipsOf, higherOf, packEight, tiesOf, upsetsOf } from '../plain-rounds';
import { TAPE } from '../slot';
import { ALARMS, COLUMN, ENDS1, ENDS2, firstOf, firstPlaces, roundsAt, slotAt, stopsAt, TIES, TOPS } from './places';

// A word for each place, with a bit for each round.
/** Player 1's wins, and in the high half the ties. */
const RESULTS = memory.data(2 * COLUMN, 16);
const FLIPS = memory.data(2 * COLUMN, 16);
// Columns: the top and the ends after eight rounds.
const LATE_TOPS = memory.data(COLUMN, 16);
const LATE_ENDS1 = memory.data(COLUMN, 16);
const LATE_ENDS2 = memory.data(COLUMN, 16);
/** Where the first step of a loop packs, since there is no step before it. */
const NOWHERE = memory.data(16, 16) as i32;

/** The places that are at a tie, after `plainPass`. */
export let tied = 0;
/** Those that have no room for a round. */
export let stopped = 0;

/** Each step packs the pots of the step before, which fills the wait for its own cards. */
// @inline
function packEarly(size: i32, withFlips: bool, isGeneral: bool): void {
  let cards1 = i8x16.splat(0);
  let cards2 = cards1;
  let wins = 0;
  let flips = 0;
  let end1 = NOWHERE;
  let end2 = NOWHERE - TAPE;
  let place = size;
  do {
    place -= 2;
    const top = load<u16>(place, TOPS);
    const next1 = v128.load(top);
    const next2 = v128.load(top, TAPE);
    packEight(cards1, cards2, wins, flips, end1, end2, withFlips);
    cards1 = next1;
    cards2 = next2;
    end1 = load<u16>(place, ENDS1);
    end2 = load<u16>(place, ENDS2);
    const upsets = isGeneral ? upsetsOf(cards1, cards2) : 0;
    wins = higherOf(cards1, cards2) ^ upsets;
    store<i32>(2 * place, wins | (tiesOf(cards1, cards2) << 16), RESULTS);
    if (withFlips) {
      const coins = coinsFrom(slotAt(place), roundsAt(place));
      flips = isGeneral ? flipsOf(wins, upsets, coins) : coins;
      store<i32>(2 * place, flips, FLIPS);
    }
  } while (place > 0);
  packEight(cards1, cards2, wins, flips, end1, end2, withFlips);
}

// @inline
function packLate(places: i32, withFlips: bool): void {
  for (; places != 0; places &= places - 1) {
    const place = firstOf(places);
    const top = load<u16>(place, LATE_TOPS);
    const wins = load<u8>(2 * place, RESULTS + 1);
    const flips = load<u8>(2 * place, FLIPS + 1);
    const end1 = load<u16>(place, LATE_ENDS1);
    packEight(v128.load(top), v128.load(top, TAPE), wins, flips, end1, load<u16>(place, LATE_ENDS2), withFlips);
  }
}

/** In each lane, so many bits from the lowest: at most 16. */
// @inline
function lowBits(counts: v128): v128 {
  const inEachByte = i8x16.sub_sat_u(i16x8.mul(counts, i16x8.splat(0x101)), i16x8.splat(0x800));
  const masks = i8x16(0, 1, 3, 7, 15, 31, 63, 127, -1, -1, -1, -1, -1, -1, -1, -1);
  return i8x16.swizzle(masks, i8x16.min_u(inEachByte, i8x16.splat(8)));
}

/** Moves games on to their first tie, as far as there is room. Returns the places that played over eight rounds. */
function advanceAll(size: i32): i32 {
  const eights = i16x8.splat(8);
  let ties = 0;
  let stops = 0;
  let longs = 0;
  let place = (size + 15) & -16;
  do {
    place -= 16;
    const firstFour = v128.load(2 * place, RESULTS);
    const lastFour = v128.load(2 * place, RESULTS + 16);
    const winBits = v128.shuffle<u16>(firstFour, lastFour, 0, 2, 4, 6, 8, 10, 12, 14);
    const tieBits = v128.shuffle<u16>(firstFour, lastFour, 1, 3, 5, 7, 9, 11, 13, 15);
    let tops = v128.load(place, TOPS);
    let ends1 = v128.load(place, ENDS1);
    let ends2 = v128.load(place, ENDS2);
    const limits = i16x8.min_u(stopsAt(place), v128.load(place, ALARMS));
    const rooms = i16x8.min_u(i16x8.sub(i16x8.min_u(i16x8.min_u(ends1, ends2), limits), tops), i16x8.splat(16));
    const playedBits = v128.and(v128.andnot(i16x8.add(tieBits, i16x8.splat(-1)), tieBits), lowBits(rooms));
    const played = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(playedBits));
    const wonInHalves = i8x16.popcnt(v128.and(playedBits, winBits));
    const won = i16x8.extadd_pairwise_i8x16_u(wonInHalves);

    const earlyGains = i16x8.shr_u(i16x8.shl(wonInHalves, 8), 7);
    v128.store(place, i16x8.add(tops, eights), LATE_TOPS);
    v128.store(place, i16x8.add(ends1, earlyGains), LATE_ENDS1);
    v128.store(place, i16x8.add(ends2, i16x8.sub(i16x8.splat(16), earlyGains)), LATE_ENDS2);

    const isTied = i16x8.lt_s(played, rooms);
    tops = i16x8.add(tops, played);
    ends1 = i16x8.add(ends1, i16x8.shl(won, 1));
    ends2 = i16x8.add(ends2, i16x8.shl(i16x8.sub(played, won), 1));
    v128.store(place, tops, TOPS);
    v128.store(place, ends1, ENDS1);
    v128.store(place, ends2, ENDS2);
    v128.store(place, isTied, TIES);
    ties = (ties << 8) | i16x8.bitmask(isTied);
    stops = (stops << 8) | i16x8.bitmask(i16x8.eq(i16x8.min_u(i16x8.min_u(ends1, ends2), limits), tops));
    longs = (longs << 8) | i16x8.bitmask(i16x8.gt_s(played, eights));
  } while (place > 0);
  tied = ties & firstPlaces(size);
  stopped = stops & firstPlaces(size);
  return longs & firstPlaces(size);
}

/** Each call has a copy of the loops, so that they test no rule. */
export function plainPass(size: i32): void {
  if (hasUpsets() || (pickup1 == Pickup.Shuffled) != (pickup2 == Pickup.Shuffled)) packEarly(size, true, true);
  else if (pickup1 == Pickup.Shuffled) packEarly(size, true, false);
  else {
    packEarly(size, false, false);
    return packLate(advanceAll(size), false);
  }
  packLate(advanceAll(size), true);
}
