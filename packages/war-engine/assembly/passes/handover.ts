// The way into the passes and out of them. Whatever they cannot play, and is not simply the end, goes to the table.
import { tossCoins } from '../chance';
import { Pickup } from '../codes.generated';
import { canFight, deckSize, DISCARDS, faceDown, HOLDS, isFixed, isInUse, maxRounds, players } from '../job';
import { recordEnd } from '../outcomes';
import { runUp, Slot, TAPE } from '../slot';
import { playAtTable } from '../table/play';
import { clearTable, held, seatAt, seatDeal, takeSeat } from '../table/seats';
import {
  depthOf,
  ENDS1,
  ENDS2,
  fetch,
  HAND_ENDS1,
  HAND_ENDS2,
  moveHand,
  PILES,
  putInPlay,
  setHand,
  TIES,
  TOPS,
} from './places';

/** Has the table play on until the passes can take over. Returns false if the game is over before that. */
function visitTable(slot: Slot, place: i32): bool {
  if (!playAtTable(slot)) return false;
  for (let side = 0; side < 2; side++) {
    const seat = seatAt(side);
    moveHand(slot, place, side, seat.top, held(seat), seat.end - seat.handEnd);
  }
  slot.player1 = seatAt(0).player;
  slot.player2 = seatAt(1).player;
  putInPlay(slot, place);
  return true;
}

// @inline
function startCounts(slot: Slot): void {
  slot.rounds = 0;
  slot.wars = 0;
  // Games last about a fifteenth of the deck's size squared, so few that end are watched for a cycle.
  if (isFixed()) slot.alarm = min(32 + ((deckSize * deckSize) >> 1), maxRounds);
  else if (isInUse(Pickup.Shuffled)) tossCoins(slot);
  else slot.alarm = maxRounds;
}

/** Puts a game that has been dealt in play. Returns false if it is over before that. */
// @inline
export function openGame(slot: Slot, place: i32): bool {
  startCounts(slot);
  if (players > 2) {
    seatDeal(slot);
    return visitTable(slot, place);
  }
  const cards1 = load<i32>(HOLDS);
  moveHand(slot, place, 1, slot.tape + cards1, load<i32>(HOLDS, 4), load<i32>(DISCARDS, 4));
  setHand(slot, place, 0, cards1, load<i32>(DISCARDS));
  slot.player1 = 1;
  slot.player2 = 2;
  putInPlay(slot, place);
  return true;
}

/** Sees to a game that the passes have left standing. Returns false if it is over. */
export function resumeStopped(place: i32): bool {
  const slot = fetch(place);
  const top = load<u16>(place, TOPS) as i32;
  const end1 = load<u16>(place, ENDS1) as i32;
  const end2 = load<u16>(place, ENDS2) as i32;
  const fewest = min(end1, end2) - top;
  const isTied = load<i16>(place, TIES) != 0;
  const pile = select<i32>(load<u16>(place, PILES), 1, isTied);
  const goesOn = select<bool>(canFight(fewest - (pile - faceDown - 1)), fewest > 0, isTied);
  if (!goesOn) {
    const leader = select<i32>(slot.player1, select<i32>(slot.player2, 0, end1 - end2), end1 > end2);
    recordEnd(slot, leader, depthOf(pile));
    return false;
  }

  const discards1 = end1 - load<u16>(place, HAND_ENDS1);
  const discards2 = end2 - load<u16>(place, HAND_ENDS2);
  if (slot.rounds == slot.alarm && slot.rounds < maxRounds && !isFixed()) tossCoins(slot);
  // A last card, a war that no run-up has room for, a suspicious length or the cap.
  if (pile > min(fewest, runUp()) || slot.rounds == slot.alarm) {
    clearTable();
    takeSeat(slot.player1, top, end1 - top, discards1);
    takeSeat(slot.player2, top + TAPE, end2 - top, discards2);
    return visitTable(slot, place);
  }
  // Otherwise the game only needs a new run-up.
  moveHand(slot, place, 0, top, end1 - top, discards1);
  moveHand(slot, place, 1, top + TAPE, end2 - top, discards2);
  putInPlay(slot, place);
  return true;
}
