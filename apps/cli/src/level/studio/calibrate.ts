import { grouped, plural } from '@campus/input';
import { calibrationSteps, type Calibration, type PlaytestOptions } from '@campus/match3-engine';
import { nameAmong, percent, pointsText } from '@campus/reports';
import { WorkerPool } from '../../batch/worker-pool';
import { check } from '../../failure';
import { nameOfFile } from '../../input/read-file';
import { allCores, pickSeed, type CommandValues } from '../../input/settings';
import { printResult, Progress } from '../../output/progress';
import { table } from '../../output/table';
import { printStderr, style } from '../../output/terminal';
import { checkHasEnd, paceFor, playerFor } from '../apply-flags';
import { readLevels, usable } from '../files/level-files';
import { readResults, someOf } from '../files/level-tables';
import type { CALIBRATE_SETTINGS } from '../settings';
import { playtestAll } from '../sim';

const FORMAT = { name: 'campus-level-calibration', version: 1 };
/** So many of the levels that it explains worst are named, and any more that are this many standard deviations off. */
const WORST = 5;
const FAR_OFF = 3;

interface Result extends Omit<Calibration, 'levels'> {
  readonly format: typeof FORMAT;
  readonly seed: string;
  /** The worst explained first. */
  readonly levels: readonly (Calibration['levels'][number] & {
    file: string;
    name: string;
    attempts: number;
    wins: number;
  })[];
}

export async function calibrate(
  values: CommandValues<typeof CALIBRATE_SETTINGS>,
  operands: readonly string[],
): Promise<void> {
  const { threads = allCores(), attempts } = values;
  const path = values.results ?? check.fail('--results is needed: a CSV with the columns file, attempts and wins.');
  const read = await readLevels(operands, values);
  const results = await readResults(path, read, values);
  const played = read.filter(({ file }) => results.get(file)?.attempts);
  if (played.length === 0) check.fail(`${nameOfFile(path)} has no attempt at any of the levels.`);
  const others = read.filter(({ file }) => !results.get(file)?.attempts).map(({ file }) => file);
  if (others.length > 0) printStderr(`Note: ${nameOfFile(path)} has no attempt at ${someOf(others)}.`);
  const files = usable(played, (each) => checkHasEnd(each, 'playtested'));
  const [{ boosters }, pace] = [playerFor(files, values), paceFor(files, values)];
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('attempt', 0);
  const steps = calibrationSteps(
    files.map(({ file, level }) => ({ level, ...results.get(file)! })),
    { seed, attempts, boosters, pace },
  );
  const calibration = await WorkerPool.during(threads, async (pool) => {
    let step = steps.next();
    while (!step.done) {
      const [{ attempts: count }] = step.value as [PlaytestOptions];
      progress.extend(count * step.value.length);
      const playtests = await playtestAll(pool, step.value, count, progress);
      step = steps.next(playtests.filter((each) => each.attempts === count));
    }
    return step.value;
  });

  const levels = calibration?.levels
    .map((each, i) => ({ file: files[i]!.file, name: files[i]!.name, ...results.get(files[i]!.file)!, ...each }))
    .sort((a, b) => Math.abs(b.surprise) - Math.abs(a.surprise));
  const result = levels && { format: FORMAT, seed, ...(boosters && { boosters }), ...calibration!, levels };
  await printResult(progress, result, values.json, calibrationText);
}

function calibrationText({ seed, skill, low, high, levels }: Result): string {
  const attempts = levels.reduce((sum, each) => sum + each.attempts, 0);
  const worst = levels.filter(({ surprise }, i) => i < WORST || Math.abs(surprise) >= FAR_OFF);
  const rows = worst.map((each) => [
    nameAmong(levels, each),
    grouped(each.attempts),
    percent(each.winRate.value),
    percent(each.expected),
    pointsText(each.winRate.value - each.expected),
    Math.abs(each.surprise) < FAR_OFF ? '' : style.yellow(`far ${each.surprise > 0 ? 'easier' : 'harder'} for people`),
  ]);
  const notes = [
    skill === 1 && 'The players may be better than the best bot.',
    skill === 0 && 'The players do no better than random play. Are these the levels that they played?',
    high - low > 0.3 && 'These results say little. Levels that some players win and some lose say most.',
    `Use it as --skill ${skill.toFixed(2)}.`,
  ].filter(Boolean);
  const parts = [
    `${style.bold(`Skill ${skill.toFixed(2)} (95% interval ${low.toFixed(2)} to ${high.toFixed(2)})`)}, ` +
      `from ${plural(attempts, 'attempt')} at ${plural(levels.length, 'level')}, seed ${JSON.stringify(seed)}`,
    table('lrrrrl', ['Explained worst', 'attempts', 'people won', 'this skill wins', 'points'], rows),
    notes.join('\n'),
  ];
  return `${parts.join('\n\n')}\n`;
}
