import { refillHands } from './discards';
import { faceDown, isInUse, pickup1, pickup2, upsetHigh, upsetLow, WON_PILE } from './job';
import { breakOff, canFight, recordWars } from './outcomes';
import { mixPot, setPile, stackPot } from './pot';
import { Slot, TAPE } from './slot';

/** Above 0 if the first player's pile, which ends here, shows the better card; 0 for a tie. */
function compare(reach1: i32, reach2: i32): i32 {
  const card1 = load<u8>(reach1 - 1) as i32;
  const card2 = load<u8>(reach2 - 1, TAPE) as i32;
  return select<i32>(card2 - card1, card1 - card2, abs(card1 - card2) == upsetHigh - upsetLow);
}

/** Plays a round of two that opens with a tie or an upset. Returns false if the game broke off in it. */
export function fightWars(slot: Slot): bool {
  const top = slot.top;
  const end1 = slot.end1;
  const end2 = slot.end2;
  // Where each pile ends. They part only when a short player lays a last card.
  let reach1 = top + 1;
  let reach2 = reach1;
  let depth = 0;
  let lead: i32;
  while ((lead = inline.always(compare(reach1, reach2))) == 0) {
    depth++;
    if (!inline.always(canFight(end1 - reach1, end2 - reach2))) {
      breakOff(slot, depth, end1 - reach1 - (end2 - reach2));
      return false;
    }
    reach1 = min(reach1 + faceDown + 1, end1);
    reach2 = min(reach2 + faceDown + 1, end2);
    if (isInUse(WON_PILE)) refillHands(slot, reach1, reach2);
  }

  // A player who laid fewer cards has none left, so that hand can start afresh at the common top.
  const next = max(reach1, reach2);
  const bottom1 = max(end1, next);
  const bottom2 = max(end2, next);
  const firstWon = lead > 0;
  const pickup = select<i32>(pickup1, pickup2, firstWon);
  const pot = reach1 + reach2 - 2 * top;
  const to = select<i32>(bottom1, bottom2 + TAPE, firstWon);
  inline.always(setPile(0, top, reach1 - top));
  inline.always(setPile(1, top + TAPE, reach2 - top));
  inline.always(stackPot(to, pot, 2, i32(!firstWon), pickup));
  inline.always(mixPot(slot, to, pot, pickup));
  slot.end1 = bottom1 + select<i32>(pot, 0, firstWon);
  slot.end2 = bottom2 + select<i32>(0, pot, firstWon);
  slot.top = next;
  slot.origin += next - top - 1;
  slot.handEnd1 = max(slot.handEnd1, next);
  slot.handEnd2 = max(slot.handEnd2, next);
  if (depth > 0) inline.always(recordWars(slot, depth));
  return true;
}
