import { csvText, grouped, listed, plural } from '@campus/input';
import { csvOf, linesAround, resultText, toneOf, type Grade, type NumberedLine } from '@campus/reports';
import { checkTranscript, PICKUPS, type CheckOptions, type Verdict } from '@campus/war-engine';
import { EXIT, isBadInput } from '../failure';
import { nameOfFile, readFile, withEncodingAdvice } from '../input/read-file';
import type { CommandValues } from '../input/settings';
import { writeIfWanted } from '../output/output-file';
import { print, printJson } from '../output/print';
import { table } from '../output/table';
import { printable, style } from '../output/terminal';
import { givenHands, givenRules } from './game-settings';
import { CHECK_HEADER, TRANSCRIPT_MEGABYTES, type CHECK_SETTINGS, type CHECKER_SETTINGS } from './settings';

const FORMAT = { name: 'campus-war-check', version: 1 };
const NOT_OPENED = {
  valid: false,
  status: 'not-opened',
  line: null,
  problem: null,
  pickups: [],
  rounds: 0,
  games: 0,
  cap: null,
  notes: [],
  cases: [],
} as const;
const LINES_BEFORE = 4;
const EXCERPT_WIDTH = 70;
const PAINTERS = { right: style.green, wrong: style.red, open: style.yellow };

interface FileVerdict extends Omit<Verdict, 'status'> {
  readonly file: string;
  /** The checker never saw a file that is `not-opened`. */
  readonly status: Verdict['status'] | 'not-opened';
}

export async function checkOptionsOf(values: CommandValues<typeof CHECKER_SETTINGS>): Promise<CheckOptions> {
  const options = { hands: await givenHands(values), rules: givenRules(values) };
  // Rules that do not fit together are the command's fault, and no file's.
  checkTranscript('', options);
  return options;
}

export async function checkFiles(
  values: CommandValues<typeof CHECK_SETTINGS>,
  paths: readonly string[],
): Promise<void> {
  const { json, csv, encoding } = values;
  const options = await checkOptionsOf(values);

  const checked = [];
  for (const path of paths) checked.push(await checkFile(path, options, encoding));
  const files = checked.map(({ verdict }) => verdict);
  if (!files.every(({ valid }) => valid)) process.exitCode = EXIT.failure;

  await writeIfWanted(csv, () => verdictsCsv(files));
  if (json) await printJson({ format: FORMAT, rules: options.rules, files });
  else await print(files.length > 1 ? verdictsText(files) : verdictText(checked[0]!.verdict, checked[0]!.excerpt));
}

/** A file that cannot be opened is not valid, and has no line. */
async function checkFile(
  path: string,
  options: CheckOptions,
  encoding: string | undefined,
): Promise<{ verdict: FileVerdict; excerpt: string[] }> {
  try {
    return await readFile(path, { encoding, megabytes: TRANSCRIPT_MEGABYTES }, (file) => {
      const verdict = checkTranscript(file.text, options);
      const { line, problem } = verdict;
      return {
        verdict: { file: path, ...verdict, problem: problem && withEncodingAdvice(problem, file, encoding) },
        excerpt: line === null ? [] : excerptText(linesAround(file.text, line, LINES_BEFORE), line),
      };
    });
  } catch (error) {
    if (!isBadInput(error)) throw error;
    return { verdict: { file: path, ...NOT_OPENED, problem: error.message }, excerpt: [] };
  }
}

export const paintedResult = (result: Pick<Grade, 'status' | 'caps'>): string =>
  PAINTERS[toneOf(result)](resultText(result));

const labelOf = ({ status, cap }: FileVerdict): string =>
  status === 'not-opened' ? style.magenta('not opened') : paintedResult({ status, caps: cap === null ? [] : [cap] });

function reasonOf({ problem, pickups }: FileVerdict): string {
  if (problem !== null) return printable(problem.replaceAll('\n', ' '));
  if (pickups.length === PICKUPS.length) return 'Every pickup explains it.';
  return pickups.length > 0 ? `Explained by ${listed(pickups)}.` : 'No one pickup explains it for all players.';
}

export const noteText = (note: string): string => `Note: ${printable(note)}`;

/** Numbered lines, of which one is marked. */
export function excerptText(lines: readonly NumberedLine[], marked: number | null): string[] {
  const width = String(lines.at(-1)?.number).length;
  return lines.map(({ number, text }) => {
    const shown = text.slice(0, EXCERPT_WIDTH);
    const row = `${String(number).padStart(width)}  ${printable(shown.replaceAll('\t', ' '))}`.trimEnd();
    return number === marked ? `> ${row}` : style.dim(`  ${row}`);
  });
}

function verdictText(verdict: FileVerdict, excerpt: readonly string[]): string {
  const title = `${style.bold(nameOfFile(verdict.file))}: ${labelOf(verdict)}`;
  const sections = [[title, reasonOf(verdict), ...verdict.notes.map(noteText)].join('\n'), excerpt.join('\n')];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function verdictsText(verdicts: readonly FileVerdict[]): string {
  const rows = verdicts.flatMap((verdict) => [
    [nameOfFile(verdict.file), labelOf(verdict), reasonOf(verdict)],
    ...verdict.notes.map((note) => ['', '', noteText(note)]),
  ]);
  return `${table('lll', ['File', 'verdict', 'why'], rows)}\n\n${totalsOf(verdicts)}\n`;
}

function totalsOf(verdicts: readonly FileVerdict[]): string {
  const countOf = (status: FileVerdict['status']): number => verdicts.filter((each) => each.status === status).length;
  const are = (count: number): string => (count === 1 ? 'is' : 'are');
  const [valid, unreadable] = [countOf('valid'), countOf('unreadable')];
  const capped = verdicts.filter((each) => each.valid && each.cap !== null).length;
  return [
    `${grouped(valid)} of ${plural(verdicts.length, 'file')} ${are(valid)} valid`,
    capped > 0 ? `, ${grouped(capped)} only with an assumed cap.` : '.',
    unreadable > 0 ? ` ${grouped(unreadable)} ${are(unreadable)} unreadable, which is no verdict on a program.` : '',
  ].join('');
}

function verdictsCsv(verdicts: readonly FileVerdict[]): string {
  const rows = verdicts.map(({ file, valid, line, problem, pickups, status, rounds, games, cap, notes, cases }) => {
    const added = [status, rounds, games, cap, csvText(notes.join(' ')), cases.join(' ')];
    return [csvText(file), valid, line, csvText(problem ?? ''), pickups.join(' '), ...added].join();
  });
  return csvOf(CHECK_HEADER, rows);
}
