import { mixSeed } from '@campus/random';
import { createChance } from '../chance';
import { createDeck, deal, topRank } from '../deck';
import { playToEnd } from '../endless';
import { END_REASONS } from '../events';
import { createTable } from '../table';
import type { Job, PlayBlock } from './outcomes';

/** Plays blocks with the same code as `playGame`: the yardstick for the kernel, and its stand-in. */
export function readableEngine({ seed, rules }: Job): PlayBlock {
  const key = mixSeed(seed);
  const deck = createDeck(rules);
  const top = topRank(rules);

  return (firstIndex, games) => {
    const outcomes = {
      winners: new Int32Array(games),
      reasons: new Int32Array(games),
      rounds: new Int32Array(games),
      wars: new Float64Array(games),
      aces: new Int32Array(games),
      strengths: new Int32Array(games),
      roundsByDepth: new Float64Array(deck.length + 1),
    };
    for (let row = 0; row < games; row++) {
      const chance = createChance(key, firstIndex + row);
      const table = createTable(rules, deal(deck, chance), chance);
      playToEnd(table);
      const [hand] = table.dealt;
      outcomes.winners[row] = table.ending!.winner ?? 0;
      outcomes.reasons[row] = END_REASONS.indexOf(table.ending!.reason);
      outcomes.rounds[row] = table.rounds;
      outcomes.wars[row] = table.wars;
      outcomes.aces[row] = hand.filter((card) => card.rank === top).length;
      outcomes.strengths[row] = hand.reduce((sum, card) => sum + Math.min(card.rank, top + 1), 0);
      table.roundsByDepth.forEach((count, depth) => {
        if (depth > 0) outcomes.roundsByDepth[depth]! += count;
      });
    }
    return outcomes;
  };
}
