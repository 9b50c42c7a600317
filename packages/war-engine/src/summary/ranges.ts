import { grouped } from '@campus/input';
import { joinRanges } from '@campus/statistics';
import { checker, WarError } from '../errors';
import { LIMITS } from '../limits';
import type { GameRange } from './summary';

export const gamesIn = (ranges: readonly GameRange[]): number => ranges.reduce((sum, range) => sum + range.games, 0);

export const isIn = (ranges: readonly GameRange[], index: number): boolean =>
  ranges.some(({ firstIndex, games }) => index >= firstIndex && index < firstIndex + games);

export function readRanges(value: unknown): GameRange[] {
  const check = checker('invalid-summary');
  const ranges = check.list('ranges', value).map((item) => {
    const range = check.record('A range', item);
    const games = check.integer('ranges.games', range.games, 1, LIMITS.games);
    return { firstIndex: check.integer('ranges.firstIndex', range.firstIndex, 0, LIMITS.games - games), games };
  });
  return coalesce(ranges);
}

export const coalesce = (ranges: readonly GameRange[]): GameRange[] =>
  joinRanges(ranges, (index) => {
    throw new WarError('overlapping-games', `The results overlap: game ${grouped(index)} is in two.`);
  });
