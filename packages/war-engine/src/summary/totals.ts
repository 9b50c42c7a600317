import type { EndReason } from '../events';
import type { AnyRules } from '../rules/rules';
import type { GameRange, NotableGame, Summary } from './summary';

/** The draws, and then each player's wins. */
export type Split = readonly number[];

/** What decides every game of a batch. */
export interface Job {
  readonly seed: string;
  readonly rules: AnyRules;
  readonly p1Holds: string | null;
  readonly from?: Summary<number>['from'];
  readonly cycles: boolean;
}

/** The integers behind a summary. Everything else in one is derived from them. */
export interface Totals {
  readonly job: Job;
  ranges: GameRange[];
  readonly endings: Record<EndReason, number>;
  endless: number;
  /** Null if there is none, or if a stored summary does not say. */
  firstEndless: number | null;
  readonly histogram: Map<number, number>;
  roundsSum: bigint;
  roundsSumOfSquares: bigint;
  readonly roundsByDepth: Map<number, bigint>;
  readonly byAces: Map<number, Split>;
  readonly byStrength: Map<number, Split>;
  longest: NotableGame | null;
  shortest: NotableGame | null;
}

export const EXACT_ROUNDS = 10_000;

export function emptyTotals(job: Job): Totals {
  return {
    job,
    ranges: [],
    endings: { 'out-of-cards': 0, 'short-in-war': 0, 'round-cap': 0 },
    endless: 0,
    firstEndless: null,
    histogram: new Map(),
    roundsSum: 0n,
    roundsSumOfSquares: 0n,
    roundsByDepth: new Map(),
    byAces: new Map(),
    byStrength: new Map(),
    longest: null,
    shortest: null,
  };
}

/** Rounding up keeps the bins above 10,000 out of the exact ones. */
export function histogramBin(rounds: number): number {
  if (rounds <= EXACT_ROUNDS) return rounds;
  const width = 10 ** (String(rounds).length - 3);
  return Math.ceil(rounds / width) * width;
}

/** The fewest rounds that a bin of the histogram stands for. */
export const binStart = (bin: number): number =>
  bin <= EXACT_ROUNDS ? bin : bin + 1 - 10 ** (String(bin - 1).length - 3);

export function addTo(counts: Map<number, number>, key: number, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export const addSplits = (a: Split | undefined, b: Split): Split => b.map((games, i) => games + (a?.[i] ?? 0));

export const sumOfSplits = (splits: Map<number, Split>): Split => [...splits.values()].reduce(addSplits, []);

export const warsIn = ({ roundsByDepth }: Totals): bigint =>
  [...roundsByDepth].reduce((sum, [depth, rounds]) => sum + BigInt(depth) * rounds, 0n);
