// The batch kernel. One game is a chain in which each step waits for the last and each branch is a coin toss, so many
// games are kept in play and worked in passes: plain rounds for all, then wars for those at a tie, then the referee
// for those that have stopped. Games are sorted into those lists without branching, and the processor overlaps them.
import { deal, recordDeal } from './deal';
import { examineCapped } from './endless';
import { deckSize, isInUse, provesCycles, ROUND_CAP, WON_PILE } from './job';
import { PLAYING_LIST, STOP_LIST, WAR_LIST } from './lists';
import { ENDLESS, REASONS, ROUNDS_BY_DEPTH } from './outcomes';
import { plainPass, refillPass, singleWarPass, stopSize, warSize } from './passes';
import { prepareSwizzles } from './plain-rounds';
import { openGame, placeStop, referee } from './referee';
import { preparePotOrders } from './single-war';
import { Slot, SLOT_COUNT, SLOT_SIZE } from './slot';
import { fightWars } from './war';

export { setKey } from './chance';
export { DECK, DISCARDS, HOLDS, PICKUPS, setDealing, setRanks, setRules, SHUFFLES } from './job';
export { ACES, ENDLESS, REASONS, ROUNDS, ROUNDS_BY_DEPTH, STRENGTHS, WARS, WINNERS } from './outcomes';

const SLOTS = memory.data(SLOT_COUNT * SLOT_SIZE, 64) as i32;

let playingSize = 0;
let blockStart: u64 = 0;
let blockGames = 0;
let nextRow = 0;

function startNextGame(slot: Slot): void {
  while (nextRow < blockGames) {
    slot.row = nextRow++;
    deal(slot, blockStart + slot.row);
    recordDeal(slot);
    if (openGame(slot)) return;
    proveIfCapped(slot);
  }
  retire(slot);
}

function proveIfCapped(slot: Slot): void {
  if (provesCycles && load<i32>(4 * slot.row, REASONS) == ROUND_CAP && !load<i32>(4 * slot.row, ENDLESS)) {
    examineCapped(slot, blockStart + slot.row);
  }
}

function closeGame(slot: Slot): void {
  inline.always(proveIfCapped(slot));
  startNextGame(slot);
}

function retire(slot: Slot): void {
  let i = 0;
  while (load<Slot>(i, PLAYING_LIST) != slot) i += 4;
  playingSize -= 4;
  store<Slot>(i, load<Slot>(playingSize, PLAYING_LIST), PLAYING_LIST);
}

function playPasses(): void {
  plainPass(playingSize);
  const stops = isInUse(WON_PILE) ? refillPass(warSize, stopSize) : stopSize;
  const wars = singleWarPass(warSize);
  for (let i = 0; i < wars; i += 4) {
    const slot = load<Slot>(i, WAR_LIST);
    if (fightWars(slot)) placeStop(slot);
    else closeGame(slot);
  }
  for (let i = 0; i < stops; i += 4) {
    const slot = load<Slot>(i, STOP_LIST);
    if (!referee(slot)) closeGame(slot);
  }
}

export function playBlock(firstIndex: f64, games: i32): void {
  prepareSwizzles();
  preparePotOrders();
  memory.fill(ROUNDS_BY_DEPTH, 0, 8 * (deckSize + 1));
  blockStart = firstIndex as u64;
  blockGames = games;
  nextRow = 0;
  for (let i = 0; i < SLOT_COUNT && nextRow < games; i++) {
    const slot = changetype<Slot>(SLOTS + i * SLOT_SIZE);
    store<Slot>(playingSize, slot, PLAYING_LIST);
    playingSize += 4;
    startNextGame(slot);
  }
  while (playingSize > 0) playPasses();
}
