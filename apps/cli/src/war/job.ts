// What `war sim`, `war enumerate` and `merge` share: a job, its shards, and the kinds of its results.
import { grouped, shown } from '@campus/input';
import { simulate, type GameRange, type SimulateOptions, type Summary } from '@campus/war-engine';
import { check } from '../failure';
import type { Setting } from '../input/settings';

/** All that decides a result's games, flat and named as the flags. */
export type Job = Readonly<Record<string, unknown>>;

/** The first setting in which `found` differs from `wanted`, in words; null if there is none. */
export function differenceOf(found: Job, wanted: Job, where = 'here'): string | null {
  // As JSON, since some are lists, and both ways, since a rule at its standard value may be left out.
  const json = (value: unknown): string => JSON.stringify(value ?? null);
  const key = Object.keys({ ...wanted, ...found }).find((each) => json(found[each]) !== json(wanted[each]));
  const text = (value: unknown): string => {
    if (value === null || value === undefined) return 'not set';
    return typeof value === 'object' ? json(value) : shown(value);
  };
  return key === undefined ? null : `its ${key} is ${text(found[key])}, and ${where} it is ${text(wanted[key])}`;
}

/** One round of one game. It checks a job's options before any long work, and gives them in the form that results have. */
export const dryRun = (job: Pick<SimulateOptions<number>, 'rules' | 'p1Holds' | 'cycles'>): Summary<number> =>
  simulate<number>({ ...job, games: 1, seed: 0, rules: { ...job.rules, maxRounds: 1 } });

export interface RangedResult {
  readonly ranges: readonly GameRange[];
}

/** What shards, checkpoints and `merge` need to know of a kind of result. */
export interface ResultKind<Result extends RangedResult> {
  readonly command: string;
  readonly noun: string;
  parse(json: unknown): Result;
  merge(this: void, parts: readonly Result[]): Result;
  toText(this: void, result: Result): string;
  jobOf(result: Result): Job;
}

const MAX_SHARDS = 1e6;

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export function readShard(name: string, index: unknown, count: unknown): Shard {
  const checked = check.integer(`The N of ${name}`, count, 1, MAX_SHARDS);
  return { index: check.integer(`The I of ${name}`, index, 1, checked), count: checked };
}

export const shardSetting: Setting<Shard> = {
  placeholder: 'I/N',
  help: 'play only part I of N, counting from 1, and print it as JSON for "campus merge"',
  doesLastCount: true,
  parse(text, name) {
    const [, index, count] =
      /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ??
      check.fail(`${name} cannot be ${shown(text)}: write I/N, such as 3/10.`);
    return readShard(`${name} I/N`, Number(index), Number(count));
  },
};

/** A shard's games. Shards differ in size by one at most. */
export function rangeOf({ index, count }: Shard, total: number): GameRange {
  if (count > total) check.fail(`${grouped(count)} shards are more than the ${grouped(total)} games to share out.`);
  const boundary = (i: number): number => Number((BigInt(total) * BigInt(i)) / BigInt(count));
  return { firstIndex: boundary(index - 1), games: boundary(index) - boundary(index - 1) };
}
