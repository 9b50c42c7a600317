import { grouped } from '@campus/input';
import { MATRIX_FORMAT, matrixCsv, matrixPage, winRateOver, type Matrix, type Rated } from '@campus/reports';
import { PICKUPS } from '@campus/war-engine';
import { runSeries } from '../../batch/run-series';
import { WorkerPool } from '../../batch/worker-pool';
import { check } from '../../failure';
import { allCores, pickSeed } from '../../input/common-settings';
import type { Values } from '../../input/setting';
import { Progress } from '../../output/progress';
import { printResult } from '../../output/result';
import { titled, writeBeside } from '../../output/write-beside';
import { rulesOf, without } from '../rule-settings';
import { DEFAULT_MATRIX_DEALS, type COMPARE_SETTINGS } from '../settings';
import { trialOf } from '../trial';
import { matrixText } from './matrix-text';
import { MAX_MATRIX_DEALS, mergePairings, type Pairings } from './pairings';

/** A deal is 72 games, so its cap must be lower than that of one brief game. */
const BRIEF_ROUNDS = 10_000;

export async function compareMatrix(values: Values<typeof COMPARE_SETTINGS>): Promise<void> {
  const { games = DEFAULT_MATRIX_DEALS, threads = allCores(), players = 2, p1Holds, report, csv } = values;
  if (players !== 2) check.fail(`--matrix sets one pickup against another, so it is for 2 players, not ${players}.`);
  if (games > MAX_MATRIX_DEALS) check.fail(`With --matrix, the limit of --games is ${grouped(MAX_MATRIX_DEALS)}.`);
  const rules = without(rulesOf(values), 'pickup');
  const trial = trialOf({ rules, p1Holds });
  const seed = values.seed ?? pickSeed();

  // Each chunk plays all pairs on its deals, so Ctrl-C leaves a whole matrix.
  const progress = new Progress('deal', games);
  const [pairings] = await WorkerPool.during(threads, (pool) =>
    runSeries(pool, {
      works: [
        { task: 'playPairings', options: { seed, rules, p1Holds }, areGamesBrief: rules.maxRounds <= BRIEF_ROUNDS },
      ],
      games,
      progress,
      receive: (part) => part,
      merge: mergePairings,
    }),
  );

  const job = { format: MATRIX_FORMAT, seed, rules, p1Holds: trial.p1Holds };
  const matrix = pairings && { ...job, deals: pairings.deals, ranking: rankingOf(pairings) };
  if (matrix) {
    const isPartial = progress.shortfall !== null;
    await writeBeside(report, () => matrixPage(matrix, titled('Which way of picking up wins?', isPartial)), isPartial);
    await writeBeside(csv, () => matrixCsv(matrix), isPartial);
  }
  await printResult(progress, matrix, values.json, matrixText);
}

function rankingOf({ deals, meetings }: Pairings): Matrix['ranking'] {
  const rated = (own: number, other: number): Rated => {
    const counts = meetings[own]![other]!;
    return { pickup: PICKUPS[other]!, ...counts, winRate: winRateOver(deals, counts) };
  };
  const order = [...PICKUPS.keys()].sort((a, b) => rated(b, b).winRate.value - rated(a, a).winRate.value);
  return order.map((own) => ({
    ...rated(own, own),
    against: order.filter((other) => other !== own).map((other) => rated(own, other)),
  }));
}
