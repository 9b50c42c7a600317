// Which of a block's games are in play. They are dealt a few at a time into spare slots, and each takes the place of
// one that ends.
import { recordDeal, seatPlayers, shuffleAll } from './deal';
import { examineCapped } from './endless';
import { provesCycles, ROUND_CAP } from './job';
import { PLAYING_LIST, SPARE_LIST } from './lists';
import { ENDLESS, REASONS } from './outcomes';
import { openGame } from './referee';
import { Slot, SLOT_COUNT, SLOT_SIZE, SPARE_SLOTS } from './slot';

const SLOTS = memory.data((SLOT_COUNT + SPARE_SLOTS) * SLOT_SIZE, 64) as i32;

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

/** Puts the next game in play in place of this slot's, or else takes that place off the list. */
function startNextGame(free: Slot): void {
  const place = free.place;
  while (readyEnd == SPARE_LIST && nextRow < blockGames) dealSpares();
  if (readyEnd > SPARE_LIST) {
    readyEnd -= 4;
    putInPlay(load<Slot>(readyEnd), place);
    store<Slot>(readyEnd, free);
  } else {
    playingSize -= 4;
    if (place < playingSize) putInPlay(load<Slot>(playingSize, PLAYING_LIST), place);
  }
}

function putInPlay(slot: Slot, place: i32): void {
  slot.place = place;
  store<Slot>(place, slot, PLAYING_LIST);
}

function proveIfCapped(slot: Slot): void {
  if (provesCycles && load<i32>(4 * slot.row, REASONS) == ROUND_CAP && !load<i32>(4 * slot.row, ENDLESS)) {
    examineCapped(slot, blockStart);
  }
}

export function closeGame(slot: Slot): void {
  inline.always(proveIfCapped(slot));
  startNextGame(slot);
}

export function startBlock(firstIndex: u64, games: i32): void {
  blockStart = firstIndex;
  blockGames = games;
  nextRow = 0;
  for (let i = 0; i < SPARE_SLOTS; i++) store<i32>(SPARE_LIST + 4 * i, SLOTS + (SLOT_COUNT + i) * SLOT_SIZE);
  for (let i = 0; i < min(games, SLOT_COUNT); i++) {
    const slot = changetype<Slot>(SLOTS + i * SLOT_SIZE);
    slot.place = playingSize;
    playingSize += 4;
    startNextGame(slot);
  }
}
