// The verdicts on transcripts, for people and for spreadsheets.
import { csvText, grouped, listed, plural } from '@campus/input';
import { csvOf, resultText, toneOf, type Grade, type NumberedLine } from '@campus/reports';
import { PICKUPS, type Verdict } from '@campus/war-engine';
import { nameOfFile } from '../../input/read-file';
import { printable, style } from '../../output/style';
import { table } from '../../output/table';

const EXCERPT_WIDTH = 70;
const PAINTERS = { right: style.green, wrong: style.red, open: style.yellow };

const HEADER = 'file,valid,line,problem,pickups,status,rounds,games,cap,notes,cases';
/** With that of release 1.0. */
export const VERDICTS_HEADERS = [HEADER, 'file,valid,line,problem,pickups'];

export interface FileVerdict extends Omit<Verdict, 'status'> {
  readonly file: string;
  /** The checker never saw a file that is `not-opened`. */
  readonly status: Verdict['status'] | 'not-opened';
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

export function verdictText(verdict: FileVerdict, excerpt: readonly string[]): string {
  const title = `${style.bold(nameOfFile(verdict.file))}: ${labelOf(verdict)}`;
  const sections = [[title, reasonOf(verdict), ...verdict.notes.map(noteText)].join('\n'), excerpt.join('\n')];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

export function verdictsText(verdicts: readonly FileVerdict[]): string {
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

export function verdictsCsv(verdicts: readonly FileVerdict[]): string {
  const rows = verdicts.map(({ file, valid, line, problem, pickups, status, rounds, games, cap, notes, cases }) => {
    const added = [status, rounds, games, cap, csvText(notes.join(' ')), cases.join(' ')];
    return [csvText(file), valid, line, csvText(problem ?? ''), pickups.join(' '), ...added].join();
  });
  return csvOf(HEADER, rows);
}
