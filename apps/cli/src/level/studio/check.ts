import { listed, plural } from '@campus/input';
import {
  playerOf,
  type LevelCheck,
  type LevelWarning,
  type Player,
  type PlayerOptions,
  type Rate,
} from '@campus/match3-engine';
import { nameAmong, percent, playerText } from '@campus/reports';
import { runEach } from '../../batch/worker-pool';
import { check, EXIT, from } from '../../failure';
import { nameOfFile } from '../../input/read-file';
import { allCores, pickSeed, type CommandValues } from '../../input/settings';
import { printResult, Progress } from '../../output/progress';
import { table } from '../../output/table';
import { style } from '../../output/terminal';
import { applyFlags, checkHasEnd } from '../apply-flags';
import { findLevels, requireLevels, usable } from '../files/level-files';
import { someOf } from '../files/level-tables';
import { matchFiles } from '../files/match-files';
import type { CHECK_SETTINGS } from '../settings';
import { readBaseline } from './baseline';

const FORMAT = { name: 'campus-level-check', version: 1 };

const WARNINGS: Readonly<Record<LevelWarning, string>> = {
  'never-won': 'Never won',
  'often-stuck': 'Often lost for want of a move',
  'often-shuffled': 'Often shuffled for want of a move',
};

interface Named {
  readonly file: string;
  readonly name: string;
}

interface Result extends Player {
  readonly format: typeof FORMAT;
  readonly seed: string;
  /** How many are. */
  readonly changed: number;
  readonly levels: readonly (Named & LevelCheck)[];
  /** Those that only the baseline has. */
  readonly gone: readonly Named[];
}

type Values = CommandValues<typeof CHECK_SETTINGS>;

/** Another player would make every level look changed. */
function checkPlayer({ bot, skill, boosters }: Values, own: PlayerOptions): void {
  const flagged = { ...((bot ?? skill) === undefined ? own : { bot, skill }), boosters: boosters ?? own.boosters };
  const [played, asked] = [own, flagged].map((options) => playerText(playerOf(options)));
  if (asked !== played) {
    check.fail(`The baseline was played by ${played}, not by ${asked}. Leave out the flag, or make a new baseline.`);
  }
}

export async function checkLevels(values: Values, operands: readonly string[]): Promise<void> {
  const { threads = allCores(), tolerance, attempts } = values;
  const path =
    values.baseline ??
    check.fail('--baseline is needed: what "campus level sim LEVELS --json" printed when they were right.');
  const { player, starters, levels: old } = await readBaseline(path);
  checkPlayer(values, player);
  const found = await findLevels(operands, values);
  const files = usable(applyFlags(requireLevels(found), starters ? { starters } : {}), (each) =>
    checkHasEnd(each, 'playtested'),
  );
  // A level that cannot be read is not gone.
  const present = found.all.map(({ file }) => file);
  const oldFiles = old.map(({ file }) => file);
  const matches = from(nameOfFile(path), () => matchFiles(oldFiles, present));
  if (matches.size === 0) {
    check.fail(
      `${nameOfFile(path)} is a baseline of other levels, so it guards none of these. It has ${someOf(oldFiles)}.`,
    );
  }
  const baselines = new Map(old.map((each) => [matches.get(each.file), each]));
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('level', files.length);
  const pace = old.find((each) => each.pace)?.pace;
  const common = { seed, levels: files.length, tolerance, attempts, ...player, pace };
  const jobs = files.map(({ file, level }) => ({ level, options: { ...common, baseline: baselines.get(file) } }));
  const checks = await runEach(threads, 'checkOne', jobs, progress, (result) => result);
  const levels = checks.map((result, i) => ({ file: files[i]!.file, name: files[i]!.name, ...result }));

  const gone = old.filter(({ file }) => !matches.has(file)).map(({ file, name }) => ({ file, name }));
  const changed = levels.filter(({ status }) => status === 'changed').length;
  if (changed > 0) process.exitCode ||= EXIT.failure;
  const result = levels[0] && { format: FORMAT, seed, ...playerOf(player), changed, levels, gone };
  await printResult(progress, result, values.json, checkText);
}

type Filter = (level: Result['levels'][number]) => boolean;

function checkText({ seed, changed, levels, gone, ...player }: Result): string {
  const section = (alignment: string, headings: readonly string[], rows: readonly string[][]): string[] =>
    rows.length > 0 ? [table(alignment, headings, rows)] : [];
  const rateText = (rate: Rate | null): string => (rate ? percent(rate.value) : '');
  function compared(title: string, isChosen: Filter): string[] {
    const chosen = levels.filter(isChosen);
    const again = chosen.some(({ beforeAgain }) => beforeAgain) ? 'played again' : '';
    const rows = chosen.map((each) => [
      each.name,
      nameOfFile(each.file),
      ...[each.before, each.beforeAgain, each.after].map(rateText),
      listed(each.editedKeys, 'and') || 'nothing, so the rules or the bot differ',
    ]);
    return section('llrrrl', [title, 'file', 'baseline', again, 'now', 'edited'], rows);
  }
  function withRates(title: string, isChosen: Filter): string[] {
    const rows = levels.filter(isChosen).map((each) => [nameAmong(levels, each), rateText(each.after)]);
    return section('lr', [title, 'won'], rows);
  }
  const count = plural(levels.filter(({ status }) => status !== 'new').length, 'level');
  const verdict = changed > 0 ? style.red(`${changed} of ${count} changed`) : style.green(`No change in ${count}`);
  const goneRows = gone.map(({ name, file }) => [name, nameOfFile(file)]);
  const parts = [
    `${style.bold(verdict)} for ${playerText(player)}, seed ${JSON.stringify(seed)}`,
    ...compared('Changed', ({ status }) => status === 'changed'),
    ...compared('Edited, but passed', ({ status, editedKeys }) => status === 'same' && editedKeys.length > 0),
    ...withRates('New, and not yet guarded', ({ status }) => status === 'new'),
    ...section('ll', ['Gone'], goneRows),
    ...Object.entries(WARNINGS).flatMap(([warning, title]) =>
      withRates(title, ({ warnings }) => warnings.includes(warning as LevelWarning)),
    ),
  ];
  return `${parts.join('\n\n')}\n`;
}
