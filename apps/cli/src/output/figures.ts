import { grouped, plural } from '@campus/input';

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
