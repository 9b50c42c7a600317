// What summaries and censuses share, so that results of different games of one job can be merged.
import { grouped } from '@campus/input';
import { joinRanges } from '@campus/statistics';
import { checker, WarError } from '../errors';
import { LIMITS } from '../limits';
import type { GameRange } from './summary';
import type { Split } from './totals';

const check = checker('invalid-summary');

export const readCount = (name: string, value: unknown): number => check.integer(name, value, 0, LIMITS.games);

export function readSplit(name: string, { wins, draws }: Readonly<Record<string, unknown>>, players: number): Split {
  const won = check.list(`${name}wins`, wins, players).map((games) => readCount(`${name}wins`, games));
  return [readCount(`${name}draws`, draws), ...won];
}

export const gamesIn = (ranges: readonly GameRange[]): number => ranges.reduce((sum, range) => sum + range.games, 0);

export const isIn = (ranges: readonly GameRange[], index: number): boolean =>
  ranges.some(({ firstIndex, games }) => index >= firstIndex && index < firstIndex + games);

export function readRanges(value: unknown): GameRange[] {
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

/** Of a summary, or of a census. */
type AnyJob = { readonly rules: object };

/** As JSON, which is also how a list or a function is told from another. */
const fieldsOf = ({ rules, ...rest }: AnyJob): Map<string, string | undefined> =>
  new Map(Object.entries({ ...rest, ...rules }).map(([name, value]) => [name, JSON.stringify(value)]));

const shortened = (json = 'not set'): string => (json.length > 60 ? `${json.slice(0, 60)}…` : json);

export function requireSameJob(a: AnyJob, b: AnyJob): void {
  const [ours, theirs] = [fieldsOf(a), fieldsOf(b)];
  for (const name of [...ours.keys(), ...theirs.keys()]) {
    if (ours.get(name) === theirs.get(name)) continue;
    const difference = `${name} is ${shortened(ours.get(name))} in one and ${shortened(theirs.get(name))} in another`;
    throw new WarError('different-jobs', `The results are of different jobs: ${difference}.`);
  }
}

/** The first endless game of several results; null if one of them has such games but names none. */
export function firstEndlessOf(parts: readonly { endless: number; firstEndless: number | null }[]): number | null {
  const firsts = parts.filter(({ endless }) => endless > 0).map(({ firstEndless }) => firstEndless);
  return firsts.reduce((a, b) => (a === null || b === null ? null : Math.min(a, b)), firsts[0] ?? null);
}
