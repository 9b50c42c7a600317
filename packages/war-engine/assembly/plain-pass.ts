// The hottest loop: plain rounds for every game in play.
import { hasUpsets, pickup1, pickup2, SHUFFLED } from './job';
import { ALARMS, ENDS1, ENDS2, firstPlaces, PLACES, ROOMS, slotAt, STOPS, TIES, TOPS } from './places';
import { flipsOf, haltsOf, packPots, winsOf, wonBefore } from './plain-rounds';
import { TAPE } from './slot';

/** Where the first step of a pass packs, since there is no step before it. */
const NOWHERE = memory.data(TAPE + 64, 16) as i32;
// Columns: the rounds that a game has just played, and how many of them player 1 won.
const PLAYED = memory.data(4 * PLACES, 16);
const WON = memory.data(4 * PLACES, 16);

/** The places that are at a tie, after `plainPass`. */
export let tied = 0;
/** Those that have no room for a round. */
export let stopped = 0;

/** Each step packs the pots of the step before, which fills the wait for its own cards. */
function plainLoop(size: i32, withCoins: bool, isGeneral: bool): void {
  let cards1 = i8x16.splat(0);
  let cards2 = cards1;
  let bits = 0;
  let end1 = NOWHERE;
  let end2 = NOWHERE;
  let place = size;
  do {
    place -= 4;
    const top = load<i32>(place, TOPS);
    const next1 = v128.load(top);
    const next2 = v128.load(top, TAPE);
    inline.always(packPots(cards1, cards2, bits, end1, end2, withCoins));
    cards1 = next1;
    cards2 = next2;
    end1 = load<i32>(place, ENDS1);
    end2 = load<i32>(place, ENDS2);
    const wins = inline.always(winsOf(cards1, cards2));
    bits = wins;
    if (withCoins) {
      const slot = slotAt(place);
      const round = slot.alarm - (load<i32>(place, ALARMS) - top);
      bits |= inline.always(flipsOf(slot, round, wins, isGeneral)) << 16;
    }
    const halts = inline.always(haltsOf(cards1, cards2, load<i32>(place, ROOMS), isGeneral));
    store<i32>(place, ctz(halts), PLAYED);
    store<i32>(place, inline.always(wonBefore(wins, halts)), WON);
  } while (place > 0);
  inline.always(packPots(cards1, cards2, bits, end1, end2, withCoins));
}

// Each variant is a function of its own, so that its loop tests no rule.
function fixedLoop(size: i32): void {
  inline.always(plainLoop(size, false, false));
}
function tossingLoop(size: i32): void {
  inline.always(plainLoop(size, true, false));
}
function generalLoop(size: i32): void {
  inline.always(plainLoop(size, true, true));
}

/** Moves the tops and the ends past those rounds, for four games at a time. */
function advanceAll(size: i32): void {
  const widths = i32x4.splat(16);
  let ties = 0;
  let stops = 0;
  let place = (size + 15) & -16;
  do {
    place -= 16;
    const played = v128.load(place, PLAYED);
    const won = v128.load(place, WON);
    const lost = i32x4.sub(played, won);
    const tops = i32x4.add(v128.load(place, TOPS), played);
    const ends1 = i32x4.add(v128.load(place, ENDS1), i32x4.add(won, won));
    const ends2 = i32x4.add(v128.load(place, ENDS2), i32x4.add(lost, lost));
    const isTied = i32x4.lt_s(played, i32x4.min_s(v128.load(place, ROOMS), widths));
    const limits = i32x4.min_s(
      i32x4.min_s(ends1, ends2),
      i32x4.min_s(v128.load(place, STOPS), v128.load(place, ALARMS)),
    );
    v128.store(place, tops, TOPS);
    v128.store(place, ends1, ENDS1);
    v128.store(place, ends2, ENDS2);
    v128.store(place, isTied, TIES);
    ties = (ties << 4) | i32x4.bitmask(isTied);
    stops = (stops << 4) | i32x4.bitmask(i32x4.eq(limits, tops));
  } while (place > 0);
  tied = ties & firstPlaces(size);
  stopped = stops & firstPlaces(size);
}

/** `singleWarPass` must follow, which also works out the rooms. */
export function plainPass(size: i32): void {
  if (hasUpsets() || (pickup1 == SHUFFLED) != (pickup2 == SHUFFLED)) generalLoop(size);
  else if (pickup1 == SHUFFLED) tossingLoop(size);
  else fixedLoop(size);
  advanceAll(size);
}
