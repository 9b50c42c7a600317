// The verdicts on transcripts, for people and for spreadsheets.
import { csvText, grouped, listed, plural } from '@campus/input';
import { csvOf, linesAround } from '@campus/reports';
import { PICKUPS, type Verdict } from '@campus/war-engine';
import { nameOfFile } from '../../input/read-file';
import { printable, style } from '../../output/style';
import { table } from '../../output/table';

const LINES_BEFORE = 4;
const EXCERPT_WIDTH = 70;

export const VERDICTS_HEADER = 'file,valid,line,problem,pickups';

type Found = Pick<Verdict, 'valid' | 'line' | 'problem' | 'pickups'>;

export interface FileVerdict extends Found {
  readonly file: string;
}

function labelOf({ valid, line }: Found): string {
  if (valid) return style.green('valid');
  return line === null ? style.yellow('unreadable') : style.red('not valid');
}

function reasonOf({ problem, pickups }: Found): string {
  if (problem !== null) return printable(problem.replaceAll('\n', ' '));
  if (pickups.length === PICKUPS.length) return 'Every pickup explains it.';
  return pickups.length > 0 ? `Explained by ${listed(pickups)}.` : 'No one pickup explains it for all players.';
}

/** A line of a text, marked, under the few before it. */
export function excerptOf(whole: string, line: number): string[] {
  return linesAround(whole, line, LINES_BEFORE).map(({ number, text }) => {
    const shown = text?.slice(0, EXCERPT_WIDTH) ?? '(the end of the file)';
    const row = `${String(number).padStart(String(line).length)}  ${printable(shown.replaceAll('\t', ' '))}`.trimEnd();
    return number === line ? `> ${row}` : style.dim(`  ${row}`);
  });
}

export function verdictText(verdict: FileVerdict, excerpt: readonly string[]): string {
  const sections = [
    `${style.bold(nameOfFile(verdict.file))}: ${labelOf(verdict)}\n${reasonOf(verdict)}`,
    excerpt.join('\n'),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

export function verdictsText(verdicts: readonly FileVerdict[]): string {
  const rows = verdicts.map((verdict) => [nameOfFile(verdict.file), labelOf(verdict), reasonOf(verdict)]);
  const valid = verdicts.filter((verdict) => verdict.valid).length;
  const total = `${grouped(valid)} of ${plural(verdicts.length, 'file')} ${valid === 1 ? 'is' : 'are'} valid.`;
  return `${table('lll', ['File', 'verdict', 'why'], rows)}\n\n${total}\n`;
}

export function verdictsCsv(verdicts: readonly FileVerdict[]): string {
  const rows = verdicts.map(({ file, valid, line, problem, pickups }) =>
    [csvText(file), valid, line, csvText(problem ?? ''), pickups.join(' ')].join(),
  );
  return csvOf(VERDICTS_HEADER, rows);
}
