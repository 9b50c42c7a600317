// Which of a block's games are in play. They are dealt a few at a time into spare slots, and each takes the place of
// one that ends.
import { recordDeal, seatPlayers, shuffleAll } from './deal';
import { examineCapped } from './endless';
import { provesCycles, ROUND_CAP } from './job';
import { ENDLESS, REASONS } from './outcomes';
import { fetch, PLACES, putInPlay } from './places';
import { openGame } from './referee';
import { Slot, SLOT_SIZE } from './slot';

/** How many games are dealt together. These overlap as well as twice as many. */
const SPARE_SLOTS = 8;
const SPARE_LIST = memory.data(4 * SPARE_SLOTS, 4) as i32;
const SLOTS = memory.data((PLACES + SPARE_SLOTS) * SLOT_SIZE, 64) as i32;

/** Four times the number of games in play. They have the first places. */
export let playingSize = 0;
let blockStart: u64 = 0;
let blockGames = 0;
let nextRow = 0;

/** The spare slots before this one hold games that are ready to be put in play. The others are free. */
let readyEnd = SPARE_LIST;

function dealSpares(): void {
  const end = SPARE_LIST + 4 * min(SPARE_SLOTS, blockGames - nextRow);
  for (let i = SPARE_LIST; i < end; i += 4) load<Slot>(i).row = nextRow++;
  shuffleAll(SPARE_LIST, end, blockStart);
  for (let i = SPARE_LIST; i < end; i += 4) {
    const slot = load<Slot>(i);
    inline.always(recordDeal(slot));
    inline.always(seatPlayers(slot));
    if (inline.always(openGame(slot))) {
      store<Slot>(i, load<Slot>(readyEnd));
      store<Slot>(readyEnd, slot);
      readyEnd += 4;
    } else proveIfCapped(slot);
  }
}

/** Gives a place to the next game, or else to the game in the last place. */
function startNextGame(free: Slot, place: i32): void {
  while (readyEnd == SPARE_LIST && nextRow < blockGames) dealSpares();
  if (readyEnd > SPARE_LIST) {
    readyEnd -= 4;
    putInPlay(load<Slot>(readyEnd), place);
    store<Slot>(readyEnd, free);
  } else {
    playingSize -= 4;
    if (place < playingSize) putInPlay(fetch(playingSize), place);
  }
}

function proveIfCapped(slot: Slot): void {
  if (provesCycles && load<i32>(4 * slot.row, REASONS) == ROUND_CAP && !load<i32>(4 * slot.row, ENDLESS)) {
    examineCapped(slot, blockStart);
  }
}

export function closeGame(slot: Slot, place: i32): void {
  inline.always(proveIfCapped(slot));
  startNextGame(slot, place);
}

export function startBlock(firstIndex: u64, games: i32): void {
  blockStart = firstIndex;
  blockGames = games;
  nextRow = 0;
  for (let i = 0; i < SPARE_SLOTS; i++) store<i32>(SPARE_LIST + 4 * i, SLOTS + (PLACES + i) * SLOT_SIZE);
  for (let i = 0; i < min(games, PLACES); i++) {
    const slot = changetype<Slot>(SLOTS + i * SLOT_SIZE);
    playingSize += 4;
    startNextGame(slot, playingSize - 4);
  }
}
