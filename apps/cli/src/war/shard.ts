import { grouped, shown } from '@campus/input';
import type { GameRange } from '@campus/war-engine';
import { check } from '../failure';
import type { Setting } from '../input/setting';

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
