// The CSV files that say something of each level: a curve of wanted win rates, and the results of real players.
import { grouped, listed, parseCount, parseFigure, plural, shown, tidy } from '@campus/input';
import { check, from } from '../../failure';
import type { CsvTable } from '../../input/csv-file';
import { nameOfFile, readFile } from '../../input/read-file';
import { printStderr } from '../../output/terminal';
import type { LevelFile } from './level-files';
import { matchFiles } from './match-files';
import { isJsonName } from './output-folder';

const MEGABYTES = 64;
const FILE = ['file', 'file name', 'level file', 'level', 'level id', 'level name'];
/** Beside a wanted rate, a plain `winRate` is the measured one. */
const RATES = ['wanted win rate', 'target win rate', 'wanted', 'target', 'winRate'];
const CURVE = { file: FILE, winRate: RATES.flatMap((name) => [name, `${name} %`]) };
const RESULTS = { file: FILE, attempts: ['attempts', 'plays', 'tries'], wins: ['wins', 'won', 'completions'] };

interface Options {
  readonly encoding?: string | undefined;
}

type Row<Key extends string> = CsvTable<Key | 'file'>['rows'][number];

async function readTable<Key extends string, Value>(
  path: string,
  columns: Readonly<Record<Key, readonly string[]>>,
  { encoding }: Options,
  read: (table: CsvTable<Key>) => Value,
): Promise<Value> {
  if (/\.(xlsx?|ods|numbers)$/i.test(path)) check.fail(`${nameOfFile(path)} is a workbook. Export its sheet as CSV.`);
  const { parseCsv } = await import('../../input/csv-file');
  return readFile(path, { encoding, megabytes: MEGABYTES }, (file) => read(parseCsv(file, columns)));
}

/** `"a", "b" and 3 more` */
export function someOf(names: readonly string[]): string {
  const more = names.length - 3;
  return listed(more > 1 ? [...names.slice(0, 3).map(shown), `${grouped(more)} more`] : names.map(shown), 'and');
}

/** Each level's rows. It tells of those that are of no level, such as a total. */
function rowsByLevel<Each extends Row<never>>(
  path: string,
  rows: readonly Each[],
  files: readonly LevelFile[],
): Map<string, Each[]> {
  // A pivot table names a level only in its first row. A total may come last, with no name.
  const nameless = rows
    .slice(0, -1)
    .find((row) => row.file === '' && Object.entries(row).some(([key, cell]) => key !== 'place' && cell));
  if (nameless) check.fail(`${nameless.place}: It has figures, but names no level. Give every row its level.`);
  const matches = matchFiles(
    rows.map(({ file }) => file),
    files.map(({ file }) => file),
  );
  const unknown = [...new Set(rows.map(({ file }) => file))].filter((name) => !matches.has(name));
  if (rows.length === 0) check.fail('It has a header, but no row.');
  if (matches.size === 0) {
    check.fail(`It names ${someOf(unknown)}, but the levels are ${someOf(files.map(({ file }) => file))}.`);
  }
  if (unknown.length > 0) {
    printStderr(`Note: ${nameOfFile(path)} also names ${someOf(unknown)}, which is not among the levels.`);
  }
  const byLevel = new Map([...matches.values()].map((file): [string, Each[]] => [file, []]));
  for (const row of rows) byLevel.get(matches.get(row.file)!)?.push(row);
  return byLevel;
}

/** `40%` and `0.4` are clear. A bare `40` is a percentage too, but then a bare `0.5` or `1` beside it could be either. */
function ratesOf(rows: readonly Row<'winRate'>[], heading: string): number[] {
  const figures = rows.map(({ winRate, place }) => {
    const parsed = parseFigure(winRate);
    if (parsed && parsed.figure > 0 && parsed.figure <= 100) return { ...parsed, place, winRate };
    return check.fail(
      `${place}: The win rate cannot be ${shown(winRate)}. Write one above 0 and up to 100%, such as 40% or 0.4.`,
    );
  });
  const bare = figures.filter(({ hasSign }) => !hasSign);
  const [small, large] = [bare.find(({ figure }) => figure <= 1), bare.find(({ figure }) => figure > 1)];
  const saysPercent = /%|percent|pct/i.test(heading);
  if (small && Boolean(large) !== saysPercent) {
    const other = large ? `${large.winRate} in the same column` : `the heading ${shown(heading)}`;
    check.fail(
      `${small.place}: ${small.winRate} could be ${tidy(100 * small.figure)}% or, beside ${other}, ${small.figure}%. Write each rate with a % sign.`,
    );
  }
  const one = bare.find(({ figure }) => figure === 1);
  if (one && !large && bare.length < figures.length) {
    check.fail(`${one.place}: ${one.winRate} could be 100% or 1%. Write it with a % sign.`);
  }
  return figures.map(({ figure, hasSign }) => tidy(hasSign || large ? figure / 100 : figure));
}

/** A level may be named twice with one rate. */
function ratesBy(keyed: readonly (readonly [string, Row<'winRate'>])[], heading: string): Map<string, number> {
  const given = keyed.filter(([, { winRate }]) => winRate !== '');
  if (given.length === 0) check.fail(`Its column ${shown(heading)} has no win rate for any level.`);
  const rates = new Map<string, number>();
  ratesOf(
    given.map(([, row]) => row),
    heading,
  ).forEach((rate, i) => {
    const [key, { file, place }] = given[i]!;
    if ((rates.get(key) ?? rate) !== rate) {
      check.fail(`${place}: ${shown(file)} has another win rate further up. Keep one.`);
    }
    rates.set(key, rate);
  });
  return rates;
}

/** The levels with the wanted win rates of a curve, if there is one. They keep any of their own that it does not replace. */
export async function withCurve(
  files: LevelFile[],
  options: Options & { readonly curve?: string | undefined },
): Promise<LevelFile[]> {
  const { curve } = options;
  if (curve === undefined) return files;
  const rates = await readTable(curve, CURVE, options, ({ rows, headings }) => {
    const keyed = [...rowsByLevel(curve, rows, files)].flatMap(([file, own]) => own.map((row) => [file, row] as const));
    return ratesBy(keyed, headings.winRate);
  });
  const kept = files.filter(({ file, wantedWinRate }) => wantedWinRate && !rates.has(file)).map(({ file }) => file);
  if (kept.length > 0) {
    printStderr(`Note: ${nameOfFile(curve)} has no win rate for ${someOf(kept)}, so the pack's counts.`);
  }
  return files.map((each) => ({ ...each, wantedWinRate: rates.get(each.file) ?? each.wantedWinRate }));
}

/** A curve whose levels are yet to be made, by the names of their files. */
export function readCurve(path: string, options: Options): Promise<Map<string, number>> {
  return readTable(path, CURVE, options, ({ rows, headings }) => {
    const own = rows.filter(
      ({ file, winRate }) => winRate !== '' && !/^((grand )?total|sum|mean|average|)$/i.test(file),
    );
    const odd = own.find(({ file }) => !/^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u.test(file));
    if (odd) {
      check.fail(
        `${odd.place}: ${shown(odd.file)} is no name for a new level. Write one with no folder, such as 01-lawn.json.`,
      );
    }
    return ratesBy(
      own.map((row) => [isJsonName(row.file) ? row.file : `${row.file}.json`, row] as const),
      headings.winRate,
    );
  });
}

/** By each level's file. Several rows of a level, such as one a day, are added up. */
export function readResults(
  path: string,
  files: readonly LevelFile[],
  options: Options,
): Promise<Map<string, { attempts: number; wins: number }>> {
  // A spreadsheet may show a count with decimals.
  const countOf = (name: string, text: string): number =>
    parseCount(check, name, text.replace(/[.,]00?$/, ''), 0, 1e12);
  function countsOf(row: Row<'attempts' | 'wins'>): { attempts: number; wins: number } {
    if (row.attempts === '' && row.wins === '') return { attempts: 0, wins: 0 };
    const [attempts, wins] = [countOf('attempts', row.attempts), countOf('wins', row.wins)];
    return wins <= attempts
      ? { attempts, wins }
      : check.fail(`It has ${plural(wins, 'win')} in ${plural(attempts, 'attempt')}.`);
  }
  return readTable(path, RESULTS, options, ({ rows }) => {
    const byLevel = [...rowsByLevel(path, rows, files)];
    const summed = byLevel.filter(([, own]) => own.length > 1).length;
    if (summed > 0) {
      printStderr(`Note: ${nameOfFile(path)} has several rows for ${plural(summed, 'level')}, which are added up.`);
    }
    const sumOf = (own: readonly Row<'attempts' | 'wins'>[]) =>
      own
        .map((row) => from(row.place, () => countsOf(row)))
        .reduce((a, b) => ({ attempts: a.attempts + b.attempts, wins: a.wins + b.wins }));
    return new Map(byLevel.map(([file, own]) => [file, sumOf(own)]));
  });
}
