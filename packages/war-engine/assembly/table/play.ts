// A game's stay at the table: from a deal to more than two, or from a round that the passes cannot play.
import { tossCoins } from '../chance';
import { isFixed, maxRounds, provesCycles } from '../job';
import { recordCap } from '../outcomes';
import { Slot } from '../slot';
import { examineCapped, watchForCycle } from './endless';
import { playRound } from './round';
import { isPreparedDuel, leader } from './seats';

/** Plays a round, and then on until the passes can take the game. Returns false if it is over before that. */
export function playAtTable(slot: Slot): bool {
  do {
    while (slot.rounds == slot.alarm) if (!answerAlarm(slot)) return false;
    if (!playRound(slot)) return false;
  } while (!isPreparedDuel());
  return true;
}

/** Returns false if the game is over. */
function answerAlarm(slot: Slot): bool {
  if (slot.rounds == maxRounds) {
    const player = leader();
    if (provesCycles) examineCapped(slot);
    recordCap(slot, player);
    return false;
  }
  if (isFixed()) return watchForCycle(slot);
  tossCoins(slot);
  return true;
}
