import { grouped, plural } from '@campus/input';

/** `1.5M` */
export function compact(value: number): string {
  const power = Math.min(4, Math.max(0, Math.floor(Math.log10(value) / 3)));
  return `${Number((value / 1000 ** power).toPrecision(3))}${['', 'k', 'M', 'B', 'T'][power]}`;
}

export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  if (seconds < 10) return `${seconds.toFixed(1)} s`;
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  const hours = Math.floor(whole / 3600);
  return hours < 48 ? `${hours} h ${Math.floor(whole / 60) % 60} min` : `${grouped(Math.round(hours / 24))} days`;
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
