// The batch kernel. One game is a chain in which each step waits for the last and each branch is a coin toss, so many
// games are kept in play and worked in passes: plain rounds for all, then refills and wars for those that need them.
// Games are sorted into those sets without branching, and the processor overlaps them.
//
//   passes/   Games of two, many at once. They play plain rounds, refills, and wars that both have the cards for.
//   table/    One game at a time, of any number of players, by every rule. It hands the last two to the passes.
//
// Both take their plain rounds, pots, shuffles and endings from the files of this folder. A function that is marked
// `@inline` is copied into its callers, by scripts/build-kernel.js.
import { Pickup } from './codes.generated';
import { deckSize, isInUse } from './job';
import { ROUNDS_BY_DEPTH } from './outcomes';
import { plainPass, stopped, tied } from './passes/plain-pass';
import { resumeStopped } from './passes/handover';
import { refillPass } from './passes/refill-pass';
import { playingSize, startBlock, startNextGame } from './passes/rotation';
import { warPass } from './passes/war-pass';
import { preparePlainRounds } from './plain-rounds';
import { prepareSingleWars } from './pot';

export { DECK, DISCARDS, HOLDS, PICKUPS, setDealing, setKey, setRanks, setRules, SHUFFLES } from './job';
export { ACES, ENDLESS, REASONS, ROUNDS, ROUNDS_BY_DEPTH, STRENGTHS, WARS, WINNERS } from './outcomes';

function playPasses(): void {
  plainPass(playingSize);
  const refilled = isInUse(Pickup.WonPile) ? refillPass(playingSize) : 0;
  const fought = warPass(playingSize, tied);
  let left = (stopped | tied) & ~(refilled | fought);
  // From the last, since a game that ends may give its place to one further on.
  while (left != 0) {
    const index = 31 - clz(left);
    left ^= 1 << index;
    if (!resumeStopped(2 * index)) startNextGame(2 * index);
  }
}

export function playBlock(firstIndex: f64, games: i32): void {
  preparePlainRounds();
  prepareSingleWars();
  memory.fill(ROUNDS_BY_DEPTH, 0, 8 * (deckSize + 1));
  startBlock(firstIndex as u64, games);
  while (playingSize > 0) playPasses();
}
