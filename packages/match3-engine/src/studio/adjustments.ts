// What the tuner may change, beside the budget, where one move is too coarse a step.
import type { Level } from '../level/format/level';

/** One value of a level file that the tuner set. */
export interface LevelChange {
  /** Such as `['moves']`, `['weights', 'R']`, `['goals', 0, 'count']` or `['stars']`. */
  readonly path: readonly (string | number)[];
  /** Null for stars that the level did not have. */
  readonly from: number | readonly number[] | null;
  /** What it is now. */
  readonly to: number | readonly number[];
}

/** The changes for an amount from -1, which is hardest, to 1. None if the level has nothing to change that way. */
type Adjustment = (level: Level, amount: number) => LevelChange[];

/** A smaller count is a number of things that were drawn, such as three relics, and not a measure. */
const LEAST_COUNT = 10;
/** Beyond this share of a count, or these factors of a weight, it would be another level. */
const COUNT_RANGE = 0.25;
const WEIGHT_RANGE = 2;
const RAREST = 0.25;

const counts: Adjustment = ({ goals }, amount) =>
  goals.flatMap((goal, i) => {
    const [key, from] = 'score' in goal ? ['score', goal.score] : ['count', 'count' in goal ? goal.count : 0];
    // Three digits keep a score easy to read.
    const to = Number(Math.round(from * (1 - COUNT_RANGE * amount)).toPrecision(3));
    return from >= LEAST_COUNT && to !== from ? { path: ['goals', i, key], from, to } : [];
  });

/** More of a wanted colour helps. Otherwise any uneven weights do, since they make more matches; but they can only ease. */
const weights: Adjustment = ({ colors, weights, goals }, amount) => {
  const weightOf = (letter: string): number => weights[letter] ?? 1;
  const scaled = (letter: string, factor: number): LevelChange[] => {
    const from = weightOf(letter);
    const to = Number((from * factor).toPrecision(3));
    return to === from ? [] : [{ path: ['weights', letter], from, to }];
  };
  const inUse = [...colors].filter((letter) => weightOf(letter) > 0).sort((a, b) => weightOf(b) - weightOf(a));
  const wanted = inUse.filter((letter) => goals.some((goal) => 'collect' in goal && goal.collect === letter));
  if (wanted.length > 0 && wanted.length < inUse.length) {
    const factor = 1 + (WEIGHT_RANGE - 1) * Math.abs(amount);
    return wanted.flatMap((letter) => scaled(letter, amount > 0 ? factor : 1 / factor));
  }
  // Their help grows with the square of the difference.
  const tilt = Math.sqrt(Math.max(0, amount));
  return [...scaled(inUse[0]!, 1 + (WEIGHT_RANGE - 1) * tilt), ...scaled(inUse.at(-1)!, 1 - (1 - RAREST) * tilt)];
};

/** In the order in which they are tried. A count comes first, since a player can see it. */
export const ADJUSTMENTS: readonly Adjustment[] = [counts, weights];

/** A copy with the changes made. */
export function withChanges<File extends object>(file: File, changes: readonly LevelChange[]): File {
  function set(holder: unknown, [key, ...rest]: LevelChange['path'], value: unknown): unknown {
    if (key === undefined) return value;
    const inner = set((holder as Record<string, unknown> | undefined)?.[key], rest, value);
    return Array.isArray(holder) ? holder.with(key as number, inner) : { ...(holder as object), [key]: inner };
  }
  return changes.reduce((changed, { path, to }) => set(changed, path, to) as File, file);
}
