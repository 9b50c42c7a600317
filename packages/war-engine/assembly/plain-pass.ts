// The hottest loop: plain rounds for every game in play.
import { AT_WAR, refillPass } from './discards';
import { faceDown, hasUpsets, pickup1, pickup2, SHUFFLED, WON_PILE } from './job';
import { HALTED_LIST, PLAYING_LIST, REFILL_LIST } from './lists';
import { advance, flipsOf, haltsOf, isAtTie, isAtTieOrStop, packPots, winsOf } from './plain-rounds';
import { roomOf, Slot, TAPE } from './slot';

/** Where the first step of a pass packs, since there is no step before it. */
const NOWHERE = memory.data(TAPE + 64, 16) as i32;

/** Each step packs the pots of the step before, which fills the wait for its own cards. */
function plainLoop(size: i32, withCoins: bool, withDiscards: bool, isGeneral: bool): i32 {
  const cardsForWar = hasUpsets() ? 0 : faceDown + 1;
  let halted = 0;
  let stops = 0;
  let cards1 = i8x16.splat(0);
  let cards2 = cards1;
  let bits = 0;
  let end1 = NOWHERE;
  let end2 = NOWHERE;
  let i = size;
  do {
    i -= 4;
    const slot = load<Slot>(i, PLAYING_LIST);
    const next1 = v128.load(slot.top);
    const next2 = v128.load(slot.top, TAPE);
    inline.always(packPots(cards1, cards2, bits, end1, end2, withCoins));
    cards1 = next1;
    cards2 = next2;
    end1 = slot.end1;
    end2 = slot.end2;
    const top = slot.top;
    const room = min(min(end1, end2), slot.stop) - top;
    const wins = inline.always(winsOf(cards1, cards2));
    bits = withCoins ? wins | (inline.always(flipsOf(slot, wins, isGeneral)) << 16) : wins;
    const halts = inline.always(haltsOf(cards1, cards2, room, isGeneral));
    // Without discards stops are rare, and it is quicker to notice one a pass late.
    const isHalted = withDiscards ? isAtTie(halts, room) : isAtTieOrStop(halts, room);
    inline.always(advance(slot, top, end1, end2, wins, halts));
    store<Slot>(halted, slot, HALTED_LIST);
    halted += 4 * isHalted;
    if (withDiscards) {
      store<i32>(stops, changetype<i32>(slot) + AT_WAR * isHalted, REFILL_LIST);
      stops += 4 * i32(inline.always(roomOf(slot)) <= (cardsForWar & -isHalted));
    }
  } while (i > 0);
  inline.always(packPots(cards1, cards2, bits, end1, end2, withCoins));
  return withDiscards ? refillPass(stops, halted) : halted;
}

// Each variant is a function of its own, so that its loop tests no rule.
function fixedLoop(size: i32): i32 {
  return inline.always(plainLoop(size, false, false, false));
}
function tossingLoop(size: i32): i32 {
  return inline.always(plainLoop(size, true, false, false));
}
function discardingLoop(size: i32): i32 {
  return inline.always(plainLoop(size, false, true, false));
}
function generalLoop(size: i32): i32 {
  return inline.always(plainLoop(size, true, true, true));
}

/** Returns the size of the list of halted games. */
export function plainPass(size: i32): i32 {
  if (hasUpsets() || (pickup1 == SHUFFLED) != (pickup2 == SHUFFLED)) return generalLoop(size);
  if (pickup1 == SHUFFLED) return tossingLoop(size);
  return pickup1 == WON_PILE || pickup2 == WON_PILE ? discardingLoop(size) : fixedLoop(size);
}
