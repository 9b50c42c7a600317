import { grouped, plural } from '@campus/input';
import {
  cellTexts,
  MATRIX_FORMAT,
  MATRIX_NOTES,
  matrixCells,
  matrixCsv,
  matrixPage,
  PICKUP_RANKING_HEADINGS,
  pickupRankingRows,
  winRateOver,
  type Matrix,
  type Rated,
} from '@campus/reports';
import { PICKUPS } from '@campus/war-engine';
import { runSeries, WorkerPool } from '../batch/worker-pool';
import { check } from '../failure';
import { allCores, pickSeed, type Values } from '../input/settings';
import { markPartial, writeIfWanted } from '../output/output-file';
import { printResult, Progress } from '../output/progress';
import { table } from '../output/table';
import { style } from '../output/terminal';
import { ruleFlags, rulesOf, without } from './game-settings';
import { dryRun } from './job';
import { DEFAULT_MATRIX_DEALS, type COMPARE_SETTINGS } from './settings';
import { MAX_MATRIX_DEALS, mergePairings, type Pairings } from './tasks';

/** A deal is 72 games, so its cap must be lower than that of one brief game. */
const BRIEF_ROUNDS = 10_000;

export async function compareMatrix(values: Values<typeof COMPARE_SETTINGS>): Promise<void> {
  const { games = DEFAULT_MATRIX_DEALS, threads = allCores(), players = 2, p1Holds, report, csv } = values;
  if (players !== 2) check.fail(`--matrix sets one pickup against another, so it is for 2 players, not ${players}.`);
  if (games > MAX_MATRIX_DEALS) check.fail(`With --matrix, the limit of --games is ${grouped(MAX_MATRIX_DEALS)}.`);
  const rules = without(rulesOf(values), 'pickup');
  const checked = dryRun({ rules, p1Holds });
  const seed = values.seed ?? pickSeed();

  // Each chunk plays all pairs on its deals, so Ctrl-C leaves a whole matrix.
  const progress = new Progress('deal', games);
  const areGamesBrief = rules.maxRounds <= BRIEF_ROUNDS;
  const works = [{ task: 'playPairings', options: { seed, rules, p1Holds }, areGamesBrief }] as const;
  const [pairings] = await WorkerPool.during(threads, (pool) =>
    runSeries(pool, { works, games, progress, receive: (part) => part, merge: mergePairings }),
  );

  const job = { format: MATRIX_FORMAT, seed, rules, p1Holds: checked.p1Holds };
  const matrix = pairings && { ...job, deals: pairings.deals, ranking: rankingOf(pairings) };
  if (matrix) {
    const isPartial = progress.shortfall !== null;
    await writeIfWanted(
      report,
      () => matrixPage(matrix, markPartial('Which way of picking up wins?', isPartial)),
      isPartial,
    );
    await writeIfWanted(csv, () => matrixCsv(matrix), isPartial);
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

function matrixText(matrix: Matrix): string {
  const { deals, seed, rules, p1Holds } = matrix;
  const heading = `${style.bold(`War: every pickup against every other, on ${plural(deals, 'deal')}`)}, seed ${JSON.stringify(seed)}`;
  const sections = [
    [heading, ...ruleFlags(rules)].join(' ') + (p1Holds ? `\nPlayer 1 holds ${p1Holds}` : ''),
    grid(matrix),
    table('lrrrrr', PICKUP_RANKING_HEADINGS, pickupRankingRows(matrix), 2),
    MATRIX_NOTES.join('\n'),
  ];
  return `${sections.join('\n\n')}\n`;
}

/** Columns go by their rank, and each margin is under its rate, so that nine fit in 80 characters. */
function grid(matrix: Matrix): string {
  const rows = matrixCells(matrix).flatMap((cells, i) => {
    const texts = cells.map((cell) => (cell ? cellTexts(cell) : (['-', ''] as const)));
    return [
      [`${i + 1} ${matrix.ranking[i]!.pickup}`, ...texts.map(([rate]) => rate)],
      ['', ...texts.map(([, margin]) => style.dim(margin))],
    ];
  });
  const columns = matrix.ranking.map((_, i) => `v ${i + 1}`);
  return table(`l${'r'.repeat(columns.length)}`, ['Win rate in %', ...columns], rows, 2);
}
