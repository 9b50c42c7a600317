// The win rates that a pack's levels should have.
import type { DraftPack } from './pack';

const [FIRST, LAST] = [0.85, 0.45];
/** Added to the falling line, by turns: it grows harder up to a peak, and a rest follows. */
const WAVE = [0.1, 0.05, 0, -0.05, -0.15];

/** A whole percentage, from 1 to 100. */
export const rounded = (share: number): number => Math.min(100, Math.max(1, Math.round(100 * share))) / 100;

/** Falls from easy to hard, with a peak at every fifth level. */
export const suggestedCurve = (count: number): number[] =>
  Array.from({ length: count }, (_, i) =>
    rounded(FIRST + ((LAST - FIRST) * i) / Math.max(9, count - 1) + WAVE[i % 5]!),
  );

/** For levels that are to follow a pack's: they go on from its last wanted rates. */
export function followingCurve({ levels }: DraftPack, count: number): number[] {
  const known = levels.flatMap(({ winRate }, i) => (winRate === null ? [] : winRate - WAVE[i % 5]!)).slice(-5);
  if (known.length === 0) return suggestedCurve(levels.length + count).slice(levels.length);
  const start = Math.min(FIRST, Math.max(0.25, known.reduce((sum, rate) => sum + rate) / known.length));
  const end = Math.min(start, Math.max(LAST, start - 0.02 * count));
  return Array.from({ length: count }, (_, i) =>
    rounded(start + ((end - start) * (i + 1)) / count + WAVE[(levels.length + i) % 5]!),
  );
}

/** By the levels' indexes. One that is left out keeps its rate. */
export const withRates = (pack: DraftPack, rates: readonly (number | null | undefined)[]): DraftPack => ({
  ...pack,
  levels: pack.levels.map((entry, i) => (rates[i] === undefined ? entry : { ...entry, winRate: rates[i] })),
});

export interface DragPoint {
  readonly index: number;
  readonly rate: number;
}

/** Adds a step of a drag to its rates. A fast pointer skips levels, and those get the rates on the line between. */
export function strokeOf(
  rates: readonly (number | undefined)[],
  from: DragPoint,
  to: DragPoint,
): (number | undefined)[] {
  const next = [...rates];
  const steps = Math.abs(to.index - from.index);
  for (let step = 1; step < steps; step++) {
    next[from.index + step * Math.sign(to.index - from.index)] = rounded(
      from.rate + ((to.rate - from.rate) * step) / steps,
    );
  }
  next[to.index] = to.rate;
  return next;
}
