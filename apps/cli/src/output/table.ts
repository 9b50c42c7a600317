// Tables and bars as text, and what their cells hold.
import { grouped, plural } from '@campus/input';
import { percent } from '@campus/reports';
import { printable, style, unstyled } from './terminal';

const widthOf = (cell: string): number => printable(unstyled(cell)).length;

/** A table under a bold title, which heads the first column. `alignment` has an `l` or an `r` for each column. */
export function table(
  alignment: string,
  [title = '', ...headings]: readonly string[],
  rows: readonly (readonly string[])[],
  gap = 3,
): string {
  const cells = [
    [style.bold(title), ...headings.map((heading) => style.dim(heading))],
    ...rows.map(([label = '', ...rest]) => [`  ${label}`, ...rest]),
    // A line break in a file's name could pass for another row.
  ].map((row) => row.map((cell) => cell.replaceAll('\n', printable)));
  const widths = [...alignment].map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column]! - widthOf(cell));
    return alignment[column] === 'l' ? cell + padding : padding + cell;
  };
  return cells.map((row) => row.map(pad).join(' '.repeat(gap)).trimEnd()).join('\n');
}

const TALLEST_BAR = 40;

/** A row for each bin, with its share of all the counts and a bar. */
export function histogramTable(title: string, counts: readonly number[], labelOf: (bin: number) => string): string {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const most = Math.max(...counts);
  const rows = counts.map((count, bin) => [
    labelOf(bin),
    percent(count / total),
    style.cyan(bar((TALLEST_BAR * count) / most)),
  ]);
  return table('lrl', [title, 'share'], rows);
}

/** A bar of `cells` characters, to an eighth of a character. */
export function bar(cells: number): string {
  const eighths = Math.round(8 * cells);
  return '█'.repeat(eighths >> 3) + ' ▏▎▍▌▋▊▉'.charAt(eighths % 8).trim();
}

/** For a table whose last row was cut short. */
export function lastRowNote(rows: readonly { games: number }[], noun: string): string {
  const { games } = rows.at(-1)!;
  return games < rows[0]!.games ? `\n  The last row has only ${plural(games, noun)}.` : '';
}

export const span = (from: number, to: number): string =>
  from === to ? grouped(from) : `${grouped(from)} to ${grouped(to)}`;

export function centred(text: string, width: number): string {
  if (text.length > width) return `${text.slice(0, width - 1)}…`;
  return text.padStart((width + text.length) >> 1).padEnd(width);
}
