// Most wars are decided at once, between players with cards to spare, and their pot fits one vector: one swizzle.
import { faceDown, pickup1, pickup2 } from './job';
import { setPile, stackPot } from './pot';
import { Slot, TAPE } from './slot';

/** Where each card of the pot comes from: when player 2 has won, then when player 1 has. */
const POT_ORDERS = memory.data(64, 16) as i32;

const LANES = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) as i32;

/** Learns the orders by having the general code stack cards that are numbered by their lanes. */
export function preparePotOrders(): void {
  const pile = min(faceDown + 2, 8);
  setPile(0, LANES, pile);
  setPile(1, LANES + 8, pile);
  stackPot(POT_ORDERS, 2 * pile, 2, 1, pickup2);
  stackPot(POT_ORDERS + 16, 2 * pile, 2, 0, pickup1);
}

/**
 * Plays the round if it is such a war, with `pile` cards a side, and returns the address of the pot; else 0.
 * The caller counts it in ROUNDS_BY_DEPTH.
 */
export function fightSingleWar(slot: Slot, pile: i32, withDiscards: bool): i32 {
  const top = slot.top;
  const next = top + pile;
  const end1 = slot.end1;
  const end2 = slot.end2;
  const lead = (load<u8>(next - 1) as i32) - (load<u8>(next - 1, TAPE) as i32);
  const reach = withDiscards ? min(min(slot.handEnd1, slot.handEnd2), min(end1, end2)) : min(end1, end2);
  if (lead == 0 || next > reach) return 0;

  const firstWon = -lead >> 31;
  const piles = v128.load64_lane(top + TAPE, v128.load64_zero(top), 1);
  const to = select<i32>(end1, end2 + TAPE, firstWon);
  v128.store(to, i8x16.swizzle(piles, v128.load(POT_ORDERS + (firstWon & 16))));
  slot.end1 = end1 + ((2 * pile) & firstWon);
  slot.end2 = end2 + ((2 * pile) & ~firstWon);
  slot.top = next;
  slot.origin += pile - 1;
  slot.wars++;
  return to;
}
