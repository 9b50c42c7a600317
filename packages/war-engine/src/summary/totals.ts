// The integers behind a summary, and the summary that is worked out from them.
import { meanAndDeviation, percentile, rate } from '@campus/statistics';
import type { EndReason } from '../rules/decisions';
import type { AnyRules } from '../rules/rule-table';
import {
  SUMMARY_FORMAT,
  type GameRange,
  type Lengths,
  type NotableGame,
  type Standing,
  type Summary,
  type Wars,
} from './summary';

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

const byKey = <Value>(map: Map<number, Value>): [number, Value][] => [...map].sort((a, b) => a[0] - b[0]);

export function summarize(totals: Totals): Summary<number> {
  const { games, wins, draws, winRates } = standing(sumOfSplits(totals.byAces));
  const { seed, rules, p1Holds, from, cycles } = totals.job;
  const capped = totals.endings['round-cap'];
  return {
    format: { ...SUMMARY_FORMAT },
    seed,
    rules,
    p1Holds,
    ...(from && { from }),
    ranges: totals.ranges,
    games,
    wins,
    draws,
    capped,
    endless: cycles ? totals.endless : null,
    ...(cycles && totals.firstEndless !== null && { firstEndless: totals.firstEndless }),
    winRates,
    drawRate: rate(draws, games),
    endings: totals.endings,
    longest: totals.longest,
    shortest: totals.shortest,
    rounds: lengths(totals, games - capped),
    wars: wars(totals, games),
    byAces: byKey(totals.byAces).map(([aces, split]) => ({ aces, ...standing(split) })),
    byStrength: byKey(totals.byStrength).map(([strength, split]) => ({ strength, ...standing(split) })),
  };
}

function standing([draws = 0, ...wins]: Split): Standing<number> {
  const games = wins.reduce((a, b) => a + b, draws);
  return { games, wins, draws, winRates: wins.map((won) => rate(won, games)) };
}

function lengths(totals: Totals, games: number): Lengths {
  const { roundsSum, roundsSumOfSquares, longest, shortest } = totals;
  const histogram = byKey(totals.histogram);
  // A rounded bin can lie beyond the longest game.
  const at = (percent: number): number | null => longest && Math.min(percentile(histogram, percent)!, longest.rounds);
  return {
    ...(games > 0 ? meanAndDeviation(games, roundsSum, roundsSumOfSquares) : { mean: null, sd: null }),
    min: shortest && shortest.rounds,
    median: at(50),
    p90: at(90),
    p99: at(99),
    max: longest && longest.rounds,
    sum: String(roundsSum),
    sumOfSquares: String(roundsSumOfSquares),
    histogram,
  };
}

function wars(totals: Totals, games: number): Wars {
  const depths = byKey(totals.roundsByDepth);
  const total = warsIn(totals);
  return {
    mean: Number(total) / games,
    total: String(total),
    byDepth: depths.map(([depth, rounds]) => ({ depth, rounds: String(rounds) })),
  };
}
