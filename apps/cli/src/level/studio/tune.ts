import { grouped, plural } from '@campus/input';
import { playerOf, type LevelChange, type Player, type TunedLevel } from '@campus/match3-engine';
import { goalText, nameAmong, percent, playerText, shareText } from '@campus/reports';
import { runEach } from '../../batch/worker-pool';
import { check, reportFailure } from '../../failure';
import { nameOfFile } from '../../input/read-file';
import { allCores, pickSeed, type CommandValues } from '../../input/settings';
import { withValue } from '../../output/json-text';
import { writeWhole } from '../../output/output-file';
import { printResult, Progress } from '../../output/progress';
import { table } from '../../output/table';
import { printStderr, style } from '../../output/terminal';
import { checkHasEnd, paceFor, playerFor } from '../apply-flags';
import { withLineEndsOf, type LevelDocument, type PackDocument } from '../files/documents';
import { readLevels, usable, type LevelFile } from '../files/level-files';
import { someOf, withCurve } from '../files/level-tables';
import { outputsAt, pathsIn } from '../files/output-folder';
import { withEntries } from '../files/pack-text';
import type { TUNE_SETTINGS } from '../settings';
import { adviceOn } from '../summary';

const FORMAT = { name: 'campus-level-tuning', version: 1 };

type Tuned = Omit<TunedLevel, 'level'> & Pick<LevelFile, 'file' | 'name'> & { readonly wantedWinRate: number };

interface Tuning extends Player {
  readonly format: typeof FORMAT;
  readonly seed: string;
  readonly out: string;
  readonly levels: readonly Tuned[];
}

type Values = CommandValues<typeof TUNE_SETTINGS>;

/** A pack may leave a level without a rate on purpose. One that a curve leaves out is more likely misspelt there. */
function levelsToTune(files: readonly LevelFile[], { curve }: Values): LevelFile[] {
  const wanted = files.filter(({ wantedWinRate }) => wantedWinRate !== undefined);
  if (wanted.length === 0) check.fail('No level has a wanted win rate. Give --win-rate 40%, or --curve FILE.');
  const others = files.filter(({ wantedWinRate }) => wantedWinRate === undefined).map(({ file }) => file);
  if (others.length > 0 && curve === undefined) {
    printStderr(`Note: no win rate is wanted for ${someOf(others)}, so nothing changes there.`);
  }
  return usable(curve === undefined ? wanted : files, (each) =>
    each.wantedWinRate === undefined
      ? check.fail(`${nameOfFile(curve!)} has no win rate for ${nameOfFile(each.file)}, which is left as it was.`)
      : checkHasEnd(each, 'tuned'),
  );
}

const withChanges = (text: string, at: readonly string[], changes: readonly LevelChange[]): string =>
  changes.reduce((changed, { path, to }) => withValue(changed, [...at, ...path], to), text);

/** The pack wants what was asked for, even of a level that Ctrl-C left untuned. Tuning it again then finishes the work. */
function packText(pack: PackDocument, files: readonly LevelFile[], tuned: readonly Tuned[]): string {
  const places = new Map(files.flatMap(({ listed }, i) => (listed?.pack === pack ? [[listed.index, i] as const] : [])));
  return withEntries(pack.source.text, (entry, index) => {
    const place = places.get(index);
    if (place === undefined) return entry;
    const { document, wantedWinRate } = files[place]!;
    const changed = document ? entry : withChanges(entry, ['level'], tuned[place]?.changes ?? []);
    return wantedWinRate === pack.entries[index]!.winRate ? changed : withValue(changed, ['winRate'], wantedWinRate);
  });
}

export async function tune(values: Values, operands: readonly string[]): Promise<void> {
  const { threads = allCores(), winRate, attempts, minMoves, maxMoves } = values;
  const out =
    values.out ?? check.fail('--out is needed: the folder for the tuned files, since no input is written over.');
  if (operands.includes('-')) check.fail('A level from stdin has no name for its tuned file. Save it first.');
  if (minMoves && maxMoves && minMoves > maxMoves) check.fail('--min-moves is more than --max-moves.');
  const read = await withCurve(await readLevels(operands, { ...values, isForRewriting: true }), values);
  const all = read.map((each) => ({ ...each, wantedWinRate: winRate ?? each.wantedWinRate }));
  const files = levelsToTune(all, values);
  const [player, pace] = [playerFor(files, values), paceFor(files, values)];
  if ((minMoves ?? maxMoves) && files.some(({ level }) => level.seconds)) {
    printStderr('Note: --min-moves and --max-moves do not bound a time limit.');
  }

  const packs = [...new Set(all.flatMap(({ listed }) => listed?.pack ?? []))];
  const documents = [...all.flatMap(({ document }) => document ?? []), ...packs];
  const inputs = documents.map(({ path }) => path);
  const outputs = await outputsAt(pathsIn(out, inputs), { inputs, replace: values.replace });
  const write = (document: LevelDocument | PackDocument, text: string, isPartial = false): Promise<void> =>
    writeWhole(outputs[documents.indexOf(document)]!, withLineEndsOf(document, text), isPartial).catch(reportFailure);
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('level', files.length);
  const common = { seed, ...player, pace, attempts, minMoves, maxMoves };
  const jobs = files.map(({ level, wantedWinRate }) => ({ level, options: { winRate: wantedWinRate!, ...common } }));
  const levels = await runEach(threads, 'tuneOne', jobs, progress, async (tuned, i): Promise<Tuned> => {
    const { file, name, wantedWinRate, document } = files[i]!;
    if (document) await write(document, withChanges(document.source.text, [], tuned.changes));
    return { file, name, wantedWinRate: wantedWinRate!, ...tuned };
  });

  const isPartial = progress.shortfall !== null;
  const chosen = new Set(files);
  for (const { document } of all.filter((each) => !chosen.has(each))) {
    if (document) await write(document, document.source.text);
  }
  for (const pack of levels.length > 0 ? packs : []) await write(pack, packText(pack, files, levels), isPartial);
  const tuning = levels[0] && { format: FORMAT, seed, ...playerOf(player), out, levels };
  await printResult(progress, tuning, values.json, (result) => tuningText(result, files));
}

function changeText({ path: [key, detail], from, to }: LevelChange, { level }: LevelFile): string {
  const figures = (value: LevelChange['from']): string =>
    value === null ? 'none' : [value].flat().map(grouped).join(' and ');
  if (key === 'goals') return `${goalText(level.goals[detail as number]!)} → ${figures(to)}`;
  return key === 'stars'
    ? `stars ${figures(to)}`
    : `${key === 'weights' ? `weight of ${detail}` : key} ${figures(from)} → ${figures(to)}`;
}

function tuningText({ seed, out, levels, ...player }: Tuning, files: readonly LevelFile[]): string {
  const missed = levels.filter(({ isReached }) => !isReached);
  const count =
    missed.length > 0
      ? `${grouped(levels.length - missed.length)} of ${plural(levels.length, 'level')}`
      : plural(levels.length, 'level');
  const rows = levels.map((each, i) => [
    nameAmong(levels, each),
    shareText(each.wantedWinRate),
    each.isReached ? percent(each.winRate.value) : style.red(percent(each.winRate.value)),
    each.changes.map((change) => changeText(change, files[i]!)).join('; ') || 'none',
  ]);
  const problems = missed.map((each) => [nameAmong(levels, each), each.problem!]);
  const parts = [
    `${style.bold(`${count} tuned for ${playerText(player)}`)}, seed ${JSON.stringify(seed)}, into ${nameOfFile(out)}`,
    table('lrrl', ['Level', 'wanted', 'won', 'changes'], rows),
    ...(missed.length > 0 ? [table('ll', ['Not reached'], problems)] : []),
    ...adviceOn(levels, 'Mend the scoring, and tune again for the stars of'),
  ];
  return `${parts.join('\n\n')}\n`;
}
