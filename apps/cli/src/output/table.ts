import { printable, style, unstyled } from './style';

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
