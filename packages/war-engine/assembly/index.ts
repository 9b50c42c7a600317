// The batch kernel. One game is a chain in which each step waits for the last and each branch is a coin toss, so many
// games are kept in play and worked in passes: plain rounds for all, then refills and single wars for those that need
// them, then slower code for the few that are left. Games are sorted into those sets without branching, and the
// processor overlaps them.
import { refillPass } from './discards';
import { deckSize, pickup1, pickup2, WON_PILE } from './job';
import { ROUNDS_BY_DEPTH } from './outcomes';
import { fetch, putInPlay } from './places';
import { plainPass, stopped, tied } from './plain-pass';
import { prepareSwizzles } from './plain-rounds';
import { referee } from './referee';
import { closeGame, playingSize, startBlock } from './rotation';
import { prepareSingleWars, singleWarPass } from './single-war';
import { fightWars } from './war';

export { setKey } from './chance';
export { DECK, DISCARDS, HOLDS, PICKUPS, setDealing, setRanks, setRules, SHUFFLES } from './job';
export { ACES, ENDLESS, REASONS, ROUNDS, ROUNDS_BY_DEPTH, STRENGTHS, WARS, WINNERS } from './outcomes';

function playPasses(): void {
  plainPass(playingSize);
  const refilled = pickup1 == WON_PILE || pickup2 == WON_PILE ? refillPass(playingSize) : 0;
  let left = (stopped & ~refilled) | (tied & ~singleWarPass(playingSize, tied));
  // From the last, since a game that ends may give its place to one further on.
  while (left != 0) {
    const index = 31 - clz(left);
    left ^= 1 << index;
    const slot = inline.always(fetch(4 * index));
    if ((stopped >> index) & 1 ? referee(slot) : fightWars(slot)) inline.always(putInPlay(slot, 4 * index));
    else closeGame(slot, 4 * index);
  }
}

export function playBlock(firstIndex: f64, games: i32): void {
  prepareSwizzles();
  prepareSingleWars();
  memory.fill(ROUNDS_BY_DEPTH, 0, 8 * (deckSize + 1));
  startBlock(firstIndex as u64, games);
  while (playingSize > 0) playPasses();
}
