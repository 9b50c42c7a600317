// The batch kernel. One game is a chain in which each step waits for the last and each branch is a coin toss, so many
// games are kept in play and worked in passes: plain rounds for all, then single wars for those that have halted, then
// slower code for the few that are left. Games are sorted into those lists without branching, and the processor
// overlaps them.
import { deckSize } from './job';
import { HALTED_LIST } from './lists';
import { ROUNDS_BY_DEPTH } from './outcomes';
import { plainPass } from './plain-pass';
import { prepareSwizzles } from './plain-rounds';
import { referee } from './referee';
import { closeGame, playingSize, startBlock } from './rotation';
import { prepareSingleWars, singleWarPass } from './single-war';
import { placeStop, roomOf, Slot } from './slot';
import { fightWars } from './war';

export { setKey } from './chance';
export { DECK, DISCARDS, HOLDS, PICKUPS, setDealing, setRanks, setRules, SHUFFLES } from './job';
export { ACES, ENDLESS, REASONS, ROUNDS, ROUNDS_BY_DEPTH, STRENGTHS, WARS, WINNERS } from './outcomes';

function playPasses(): void {
  const halted = singleWarPass(plainPass(playingSize));
  for (let i = 0; i < halted; i += 4) {
    const slot = load<Slot>(i, HALTED_LIST);
    if (inline.always(roomOf(slot)) == 0) {
      if (!referee(slot)) closeGame(slot);
    } else if (fightWars(slot)) inline.always(placeStop(slot));
    else closeGame(slot);
  }
}

export function playBlock(firstIndex: f64, games: i32): void {
  prepareSwizzles();
  prepareSingleWars();
  memory.fill(ROUNDS_BY_DEPTH, 0, 8 * (deckSize + 1));
  startBlock(firstIndex as u64, games);
  while (playingSize > 0) playPasses();
}
