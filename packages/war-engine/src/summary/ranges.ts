import { grouped } from '@campus/input';
import { checker, WarError } from '../errors';
import { LIMITS } from '../rules';
import type { GameRange } from './summary';

export const gamesIn = (ranges: readonly GameRange[]): number => ranges.reduce((sum, range) => sum + range.games, 0);

export function readRanges(value: unknown): GameRange[] {
  const check = checker('invalid-summary');
  const ranges = check.list('ranges', value).map((item) => {
    const range = check.record('A range', item);
    const games = check.integer('ranges.games', range.games, 1, LIMITS.games);
    return { firstIndex: check.integer('ranges.firstIndex', range.firstIndex, 0, LIMITS.games - games), games };
  });
  return coalesce(ranges);
}

/** Sorts ranges and joins those that touch. */
export function coalesce(ranges: readonly GameRange[]): GameRange[] {
  const joined: GameRange[] = [];
  for (const range of ranges.toSorted((a, b) => a.firstIndex - b.firstIndex)) {
    const last = joined.at(-1);
    const gap = last ? range.firstIndex - last.firstIndex - last.games : Infinity;
    if (gap < 0) {
      throw new WarError('overlapping-games', `The results overlap: game ${grouped(range.firstIndex)} is in two.`);
    }
    if (last && gap === 0) joined[joined.length - 1] = { firstIndex: last.firstIndex, games: last.games + range.games };
    else joined.push(range);
  }
  return joined;
}
