import { mixSeed } from '@campus/random';
import { createChance } from '../play/chance';
import { deal, shareOut } from '../play/dealing';
import { findCycle, playToEnd } from '../play/endless';
import { nthOrder } from '../play/orders';
import { createTable } from '../play/table';
import { END_REASONS } from '../rules/decisions';
import { strengthsOf, type Batch, type PlayBlock } from './engine';

/** Plays blocks with the same code as `playRound`: the yardstick for the kernel, and its stand-in. */
export function readableEngine({ rules, dealing, seed, cycles }: Batch): PlayBlock {
  const key = mixSeed(seed ?? '');
  const { strengthOf, ofAce } = strengthsOf(rules, dealing.cards);

  return (firstIndex, games) => {
    const outcomes = {
      winners: new Int32Array(games),
      reasons: new Int32Array(games),
      rounds: new Int32Array(games),
      wars: new Float64Array(games),
      endless: new Int32Array(games),
      aces: new Int32Array(games),
      strengths: new Int32Array(games),
      roundsByDepth: new Float64Array(dealing.cards.length + 1),
    };
    for (let row = 0; row < games; row++) {
      const chance = createChance(key, firstIndex + row);
      const position =
        seed === null ? shareOut(dealing, nthOrder(dealing.cards, firstIndex + row)) : deal(dealing, chance);
      const table = createTable(rules, position, chance);
      const hasCycled = playToEnd(table);
      const hand = table.dealt[0]!.map(strengthOf);
      outcomes.winners[row] = table.ending!.winner ?? 0;
      outcomes.reasons[row] = END_REASONS.indexOf(table.ending!.reason);
      outcomes.rounds[row] = table.rounds;
      outcomes.wars[row] = table.wars;
      outcomes.endless[row] = Number(hasCycled || (cycles && findCycle(table) !== null));
      outcomes.aces[row] = hand.filter((strength) => strength === ofAce).length;
      outcomes.strengths[row] = hand.reduce((sum, strength) => sum + strength, 0);
      table.roundsByDepth.forEach((count, depth) => {
        if (depth > 0) outcomes.roundsByDepth[depth]! += count;
      });
    }
    return outcomes;
  };
}
