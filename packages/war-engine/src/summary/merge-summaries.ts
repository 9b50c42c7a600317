import { checker } from '../errors';
import { END_REASONS } from '../rules/decisions';
import { readTotals } from './parse-summary';
import { coalesce, firstEndlessOf, requireSameJob } from './partial-results';
import type { NotableGame, Summary } from './summary';
import { addSplits, addTo, summarize, type Totals } from './totals';

/**
 * Joins summaries of different games of one job. The result is that of playing all those games in one batch, whatever
 * the order. Summaries that overlap, or that differ in seed or rules, are refused.
 */
export function mergeSummaries<N extends number = 2>(summaries: readonly Summary<N>[]): Summary<N>;
/** Joins summaries of games of two. */
export function mergeSummaries(summaries: readonly Summary[]): Summary;
export function mergeSummaries(summaries: unknown): Summary<number> {
  const check = checker('invalid-summary');
  const [first, ...others] = check.list('summaries', summaries);
  if (first === undefined) check.fail('There is nothing to merge: give at least one summary.');
  const merged = readTotals(first);
  for (const other of others) absorb(merged, readTotals(other));
  merged.ranges = coalesce(merged.ranges);
  return summarize(merged);
}

function absorb(merged: Totals, other: Totals): void {
  requireSameJob(merged.job, other.job);
  for (const range of other.ranges) merged.ranges.push(range);
  for (const reason of END_REASONS) merged.endings[reason] += other.endings[reason];
  other.histogram.forEach((games, length) => addTo(merged.histogram, length, games));
  merged.firstEndless = firstEndlessOf([merged, other]);
  merged.endless += other.endless;
  merged.roundsSum += other.roundsSum;
  merged.roundsSumOfSquares += other.roundsSumOfSquares;
  for (const [depth, rounds] of other.roundsByDepth) {
    merged.roundsByDepth.set(depth, (merged.roundsByDepth.get(depth) ?? 0n) + rounds);
  }
  for (const table of ['byAces', 'byStrength'] as const) {
    other[table].forEach((split, key) => merged[table].set(key, addSplits(merged[table].get(key), split)));
  }
  merged.longest = moreNotable(merged.longest, other.longest, 1);
  merged.shortest = moreNotable(merged.shortest, other.shortest, -1);
}

function moreNotable(a: NotableGame | null, b: NotableGame | null, direction: 1 | -1): NotableGame | null {
  if (!a || !b) return a ?? b;
  return (direction * (a.rounds - b.rounds) || b.gameIndex - a.gameIndex) > 0 ? a : b;
}
