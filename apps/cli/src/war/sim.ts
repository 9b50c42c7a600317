import { mergeSummaries } from '@campus/war-engine';
import { Merger } from '../batch/merger';
import { runBatch } from '../batch/run-batch';
import { allCores, pickSeed } from '../input/common-settings';
import type { Values } from '../input/setting';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { rulesOf, type SIM_SETTINGS } from './settings';
import { summaryText } from './summary-text';

// A game of so many rounds takes the kernel about a millisecond.
const BRIEF_ROUNDS = 100_000;

export async function sim(values: Values<typeof SIM_SETTINGS>): Promise<void> {
  const { games = 1e6, threads = allCores() } = values;
  const rules = rulesOf(values);
  const seed = values.seed ?? pickSeed();
  const progress = new Progress('game', games);

  const merger = new Merger(mergeSummaries);
  await runBatch({
    work: { task: 'simulate', options: { seed, rules } },
    range: { firstIndex: 0, games },
    threads,
    areGamesBrief: rules.maxRounds <= BRIEF_ROUNDS,
    progress,
    absorb: (next) => merger.add(next),
  });
  await printResult(progress, merger.result(), values.json, summaryText);
}
