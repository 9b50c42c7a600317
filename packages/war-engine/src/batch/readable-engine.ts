import { mixSeed } from '@campus/random';
import { nthOrder } from '../census/orders';
import { createChance, type Chance } from '../chance';
import { createDeck, deal, halve, shuffleEach, topRank } from '../deck';
import { findCycle, playToEnd } from '../endless';
import { END_REASONS } from '../events';
import { createTable } from '../table';
import type { Plan, PlayBlock } from './outcomes';

/** Plays blocks with the same code as `playGame`: the yardstick for the kernel, and its stand-in. */
export function readableEngine({ rules, cycles, deals }: Plan): PlayBlock {
  const key = mixSeed(deals === 'in-order' ? '' : deals.seed);
  const deck = createDeck(rules);
  const top = topRank(rules);
  const dealFor = (index: number, chance: Chance) =>
    deals === 'in-order'
      ? halve(nthOrder(deck, index))
      : deals.parts
        ? shuffleEach(deals.parts, chance)
        : deal(deck, chance);

  return (firstIndex, games) => {
    const outcomes = {
      winners: new Int32Array(games),
      reasons: new Int32Array(games),
      rounds: new Int32Array(games),
      wars: new Float64Array(games),
      endless: new Int32Array(games),
      aces: new Int32Array(games),
      strengths: new Int32Array(games),
      roundsByDepth: new Float64Array(deck.length + 1),
    };
    for (let row = 0; row < games; row++) {
      const chance = createChance(key, firstIndex + row);
      const table = createTable(rules, dealFor(firstIndex + row, chance), chance);
      const hasCycled = playToEnd(table);
      const [hand] = table.dealt;
      outcomes.winners[row] = table.ending!.winner ?? 0;
      outcomes.reasons[row] = END_REASONS.indexOf(table.ending!.reason);
      outcomes.rounds[row] = table.rounds;
      outcomes.wars[row] = table.wars;
      outcomes.endless[row] = Number(hasCycled || (cycles && findCycle(table) !== null));
      outcomes.aces[row] = hand.filter((card) => card.rank === top).length;
      outcomes.strengths[row] = hand.reduce((sum, card) => sum + Math.min(card.rank, top + 1), 0);
      table.roundsByDepth.forEach((count, depth) => {
        if (depth > 0) outcomes.roundsByDepth[depth]! += count;
      });
    }
    return outcomes;
  };
}
