import { grouped } from '@campus/input';
import type { Rate } from '@campus/statistics';

export function percent(share: number): string {
  if (share > 0 && share < 0.00005) return '<0.01%';
  return share < 1 && share > 0.99995 ? '>99.99%' : `${(100 * share).toFixed(2)}%`;
}

export const interval = ({ low, high }: Rate): string => `${(100 * low).toFixed(2)} to ${(100 * high).toFixed(2)}%`;

export const decimal = (value: number, digits = 2): string => grouped(value.toFixed(digits));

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

export const span = (from: number, to: number): string =>
  from === to ? grouped(from) : `${grouped(from)} to ${grouped(to)}`;
