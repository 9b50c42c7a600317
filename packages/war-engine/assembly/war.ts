import { refillHands } from './discards';
import { faceDown, LAST_CARD, pickup, SHORT_IN_WAR, SHORT_IS_DRAW, whenShort, WON_PILE } from './job';
import { recordEnd, recordWars } from './outcomes';
import { mixPot, stackPot } from './pot';
import { Slot, TAPE } from './slot';

/** Plays a round that opens with a tie. Returns false if the game broke off in it. */
export function fightWars(slot: Slot): bool {
  const top = slot.top;
  const end1 = slot.end1;
  const end2 = slot.end2;
  // Where each pile ends. They part only when a short player lays a last card.
  let reach1 = top + 1;
  let reach2 = reach1;
  let depth = 0;
  let lead: i32;
  do {
    depth++;
    const left1 = end1 - reach1;
    const left2 = end2 - reach2;
    reach1 = reach2 = reach1 + faceDown + 1;
    if (min(left1, left2) <= faceDown) {
      if (whenShort != LAST_CARD || min(left1, left2) == 0) {
        breakOff(slot, depth, left1 - left2);
        return false;
      }
      reach1 = min(reach1, end1);
      reach2 = min(reach2, end2);
    }
    if (pickup == WON_PILE) refillHands(slot, reach1, reach2);
    lead = (load<u8>(reach1 - 1) as i32) - (load<u8>(reach2 - 1, TAPE) as i32);
  } while (lead == 0);

  // A player who laid fewer cards has none left, so that hand can start afresh at the common top.
  const next = max(reach1, reach2);
  const bottom1 = max(end1, next);
  const bottom2 = max(end2, next);
  const firstWon = lead > 0;
  const pot = reach1 + reach2 - 2 * top;
  const to = select<i32>(bottom1, bottom2 + TAPE, firstWon);
  stackPot(slot, to, firstWon, reach1 - top, reach2 - top);
  mixPot(slot, to, pot);
  slot.end1 = bottom1 + select<i32>(pot, 0, firstWon);
  slot.end2 = bottom2 + select<i32>(0, pot, firstWon);
  slot.top = next;
  slot.origin += next - top - 1;
  if (pickup == WON_PILE) {
    slot.handEnd1 = max(slot.handEnd1, next);
    slot.handEnd2 = max(slot.handEnd2, next);
  }
  inline.always(recordWars(slot, depth));
  return true;
}

function breakOff(slot: Slot, depth: i32, cardLead: i32): void {
  slot.origin--;
  recordWars(slot, depth);
  const winner = select<i32>(1, 2, cardLead > 0);
  recordEnd(slot, whenShort == SHORT_IS_DRAW || cardLead == 0 ? 0 : winner, SHORT_IN_WAR);
}
