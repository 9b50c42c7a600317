// Which of a block's games are in play. They are dealt a few at a time into spare slots, and each takes the place of
// one that ends.
import { dealAll, DEALT_TOGETHER, recordDeal, setBlockStart } from '../deal';
import { nthSlot, Slot } from '../slot';
import { openGame } from './handover';
import { movePlace, PLACES, slotAt } from './places';

const SPARE_LIST = memory.data(4 * DEALT_TOGETHER, 4) as i32;

/** Twice the number of games in play. They have the first places. */
export let playingSize = 0;
let blockGames = 0;
let nextRow = 0;

/** The spare slots before this one hold games that have been dealt. The others are free. */
let dealtEnd = SPARE_LIST;

function dealSpares(): void {
  const end = SPARE_LIST + 4 * min(DEALT_TOGETHER, blockGames - nextRow);
  for (let i = SPARE_LIST; i < end; i += 4) load<Slot>(i).row = nextRow++;
  dealAll(SPARE_LIST, end);
  for (let i = SPARE_LIST; i < end; i += 4) recordDeal(load<Slot>(i));
  dealtEnd = end;
}

/** Puts the next game in play, whose slot a free one replaces among the spares. Returns false if there is none. */
function fillPlace(place: i32, free: Slot): bool {
  while (dealtEnd > SPARE_LIST || nextRow < blockGames) {
    if (dealtEnd == SPARE_LIST) dealSpares();
    dealtEnd -= 4;
    if (!openGame(load<Slot>(dealtEnd), place)) continue;
    store<Slot>(dealtEnd, free);
    return true;
  }
  return false;
}

/** Gives the place of a game that is over to the next game, or else to the game in the last place. */
// @inline
export function startNextGame(place: i32): void {
  if (fillPlace(place, slotAt(place))) return;
  playingSize -= 2;
  movePlace(place, playingSize);
}

export function startBlock(firstIndex: u64, games: i32): void {
  setBlockStart(firstIndex);
  blockGames = games;
  nextRow = 0;
  for (let i = 0; i < DEALT_TOGETHER; i++) store<Slot>(SPARE_LIST + 4 * i, nthSlot(PLACES + i));
  while (playingSize < 2 * PLACES && fillPlace(playingSize, nthSlot(playingSize >> 1))) playingSize += 2;
}
