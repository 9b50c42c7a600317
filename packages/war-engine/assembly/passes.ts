// The hot loops. Each takes the size of its list, and returns the size of what it leaves there for slower code.
import { startRefill } from './discards';
import { faceDown, hasUpsets, isInUse, pickup1, pickup2, SHUFFLED, WON_PILE } from './job';
import { PLAYING_LIST, REFILL_LIST, STOP_LIST, WAR_LIST } from './lists';
import { ROUNDS_BY_DEPTH } from './outcomes';
import { AT_WAR, playPlainRounds, STOPPED } from './plain-rounds';
import { isMixed, mixPot } from './pot';
import { limitOf, placeStop } from './referee';
import { finishShuffles } from './shuffle';
import { fightSingleWar } from './single-war';
import { Slot } from './slot';

/** The sizes of the two lists that `plainPass` fills. */
export let warSize = 0;
export let stopSize = 0;

function plainLoop(size: i32, withCoins: bool, withUpsets: bool, isWide: bool): void {
  let wars = 0;
  let stops = 0;
  for (let i = size - 4; i >= 0; i -= 4) {
    const slot = load<Slot>(i, PLAYING_LIST);
    store<Slot>(wars, slot, WAR_LIST);
    store<Slot>(stops, slot, STOP_LIST);
    const next = inline.always(playPlainRounds(slot, withCoins, withUpsets, isWide));
    wars += 4 * (next & AT_WAR);
    stops += 2 * (next & STOPPED);
  }
  warSize = wars;
  stopSize = stops;
}

/** Each variant is compiled apart, so that its loop tests no rule. Under won-pile, few runs pass eight rounds. */
export function plainPass(size: i32): void {
  if (hasUpsets()) inline.always(plainLoop(size, true, true, true));
  else if (isInUse(SHUFFLED)) inline.always(plainLoop(size, true, false, true));
  else if (isInUse(WON_PILE)) inline.always(plainLoop(size, false, false, false));
  else inline.always(plainLoop(size, false, false, true));
}

function singleWarLoop(size: i32, withDiscards: bool, withMixing: bool): i32 {
  const pile = faceDown + 2;
  let others = 0;
  for (let i = 0; i < size; i += 4) {
    const slot = load<Slot>(i, WAR_LIST);
    const pot = inline.always(fightSingleWar(slot, pile, withDiscards));
    if (pot == 0) {
      store<Slot>(others, slot, WAR_LIST);
      others += 4;
    } else if (withMixing) {
      const pickup = select<i32>(pickup1, pickup2, pot + 2 * pile == slot.end1);
      inline.always(mixPot(slot, pot, 2 * pile, pickup));
      inline.always(placeStop(slot));
    } else {
      // A stop that comes too early only costs a visit from the referee.
      slot.stop = max(slot.stop, slot.top);
    }
  }
  store<f64>(8, load<f64>(8, ROUNDS_BY_DEPTH) + (((size - others) >> 2) as f64), ROUNDS_BY_DEPTH);
  return others;
}

export function singleWarPass(size: i32): i32 {
  if (faceDown + 2 > 8 || hasUpsets()) return size;
  if (isMixed(pickup1) || isMixed(pickup2)) return inline.always(singleWarLoop(size, true, true));
  if (isInUse(WON_PILE)) return inline.always(singleWarLoop(size, true, false));
  return inline.always(singleWarLoop(size, false, false));
}

/** Under won-pile, refills one hand of each game that has stopped for that, or that needs it for its war. */
export function refillPass(wars: i32, stops: i32): i32 {
  const pile = faceDown + 2;
  let refills = 0;
  let others = 0;
  for (let i = 0; i < stops; i += 4) {
    const slot = load<Slot>(i, STOP_LIST);
    const top = slot.top;
    const isRefill =
      i32(top == min(slot.handEnd1, slot.handEnd2)) &
      i32(top < min(min(slot.end1, slot.end2), inline.always(limitOf(slot))));
    store<Slot>(refills, slot, REFILL_LIST);
    store<Slot>(others, slot, STOP_LIST);
    refills += 4 * isRefill;
    others += 4 - 4 * isRefill;
  }
  const betweenRounds = refills;
  // An upset is listed with the wars, but needs no more cards.
  for (let i = hasUpsets() ? wars : 0; i < wars; i += 4) {
    const slot = load<Slot>(i, WAR_LIST);
    const reach = slot.top + pile;
    store<Slot>(refills, slot, REFILL_LIST);
    refills += 4 * (i32(reach > min(slot.handEnd1, slot.handEnd2)) & i32(reach <= min(slot.end1, slot.end2)));
  }
  for (let i = 0; i < refills; i += 4) {
    const slot = load<Slot>(i, REFILL_LIST);
    const isFirst = slot.handEnd1 < slot.top + select<i32>(1, pile, i < betweenRounds);
    inline.always(startRefill(slot, isFirst));
    slot.stop = min(inline.always(limitOf(slot)), min(slot.handEnd1, slot.handEnd2));
  }
  finishShuffles();
  return others;
}
