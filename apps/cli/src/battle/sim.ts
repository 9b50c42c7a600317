import { CLASSIC, mergeTallies, reportOf, STAGES, type Group, type Report } from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { decimal, interval, percent } from '@campus/reports';
import { rebin, roundStep } from '@campus/statistics';
import { Merger } from '../batch/merger';
import { runBatch } from '../batch/run-batch';
import { allCores, pickSeed } from '../input/common-settings';
import { flagOf, type Values } from '../input/setting';
import { bar, span } from '../output/figures';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { style } from '../output/style';
import { table } from '../output/table';
import { DEFAULT_MAX_MOVES, rulesOf, type SIM_SETTINGS } from './settings';
import { stageSim } from './stage-sim';

export async function sim(values: Values<typeof SIM_SETTINGS>): Promise<void> {
  if (values.stage)
    return stageSim(
      values,
      STAGES.filter(({ id }) => values.stage === 'all' || id === values.stage),
    );
  const { games = 10_000, threads = allCores(), bot = 'random', maxMoves = DEFAULT_MAX_MOVES } = values;
  const job = { rules: rulesOf(values), seed: values.seed ?? pickSeed(), bot, maxMoves };
  const progress = new Progress('run', games);
  const merger = new Merger(mergeTallies);
  await runBatch({
    work: { task: 'tallyRuns', options: job },
    range: { firstIndex: 0, games },
    threads,
    // A run with a thinking bot can take seconds.
    areGamesBrief: false,
    progress,
    absorb: (tally) => merger.add(tally),
  });
  const tally = merger.result();
  await printResult(progress, tally && reportOf(job, tally), values.json, reportText);
}

function reportText({
  games,
  bot,
  seed,
  rules,
  maxMoves,
  capped,
  firstWave,
  wavesCleared,
  characters,
  enemies,
}: Report): string {
  const { tweaks, ...plain } = rules;
  const changes = Object.entries({ ...plain, ...tweaks })
    .filter(([key, value]) => value !== CLASSIC[key as keyof typeof plain])
    .map(([key, value]) => `${flagOf(key)} ${value}`);
  const { mean, low, high, max, histogram } = wavesCleared;
  const width = roundStep(max + 1, 15);
  const counts = rebin(
    histogram.map(([waves, count]) => [waves + 1, count]),
    width,
    Math.ceil((max + 1) / width),
  );
  const groups = (title: string, rows: readonly Group[]): string =>
    table(
      'lrrr',
      [title, 'runs', 'first wave won', '95% interval'],
      rows.map((row) => [
        row.name,
        grouped(row.games),
        row.games ? percent(row.winRate.value) : '',
        row.games ? interval(row.winRate) : '',
      ]),
    );

  return `${[
    `${style.bold(`Campuses and Puzzles: ${plural(games, 'run')} of the ${bot} bot`)}, seed ${JSON.stringify(seed)}\n` +
      `Classic rules${changes.length > 0 ? ` with ${changes.join(' ')}` : ''}`,
    table(
      'lrr',
      ['Overall', '', '95% interval'],
      [
        ['First waves won', percent(firstWave.winRate.value), interval(firstWave.winRate)],
        ['Player moves in a first wave', decimal(firstWave.meanPlayerMoves)],
        ['Waves cleared', decimal(mean), `${decimal(low)} to ${decimal(high)}`],
        [`Runs stopped at ${plural(maxMoves, 'move')}`, grouped(capped)],
      ],
    ),
    table(
      'lrl',
      ['Waves cleared', 'share'],
      counts.map((count, i) => [
        span(i * width, Math.min(max, (i + 1) * width - 1)),
        percent(count / games),
        style.cyan(bar((40 * count) / Math.max(...counts))),
      ]),
    ),
    groups('With the character', characters.byUnit),
    groups('With a character of', characters.byStyle),
    groups('With the colour', characters.byColor),
    groups('Against the enemy', enemies.byUnit),
  ].join('\n\n')}\n`;
}
