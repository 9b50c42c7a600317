import { createDeck, halve } from '../deck';
import { checker } from '../errors';
import type { Hands } from '../hand';
import { LIMITS, resolveRules, type Rules } from '../rules';
import { coalesce, gamesIn, readRanges } from '../summary/ranges';
import { requireSameJob } from '../summary/same-job';
import type { GameRange } from '../summary/summary';
import { countOrders, nthOrder } from './orders';

const FORMAT = { name: 'campus-war-census', version: 1 } as const;

/** The exact outcome of every deal of a deck, or of a range of them, as plain JSON. */
export interface Census {
  /** The name and version of this layout. */
  readonly format: { readonly name: string; readonly version: number };
  /** The house rules. There is no cap: every game is played to its end or to a proven cycle. */
  readonly rules: Omit<Rules, 'maxRounds'>;
  /** The deals covered. They are numbered in the dictionary order of their ranks, player 1's hand first. */
  readonly ranges: readonly GameRange[];
  /** How many deals were played. */
  readonly deals: number;
  /** Player 1's wins and player 2's. */
  readonly wins: readonly [number, number];
  /** The games that end in a draw. Endless ones are not among them. */
  readonly draws: number;
  /** The games that never end. */
  readonly endless: number;
  /** The rounds of the games that end: their mean, and their exact sum in digits. */
  readonly rounds: { readonly mean: number | null; readonly sum: string };
  /** The longest game that ends; of equals, the first. */
  readonly longest: { readonly rounds: number; readonly dealIndex: number; readonly hands: Hands } | null;
}

/** The integers behind a census. */
export interface Counts {
  readonly ranges: readonly GameRange[];
  /** Draws, player 1's wins, player 2's wins, endless games. */
  readonly outcomes: readonly [number, number, number, number];
  readonly roundsSum: bigint;
  readonly longest: { readonly rounds: number; readonly dealIndex: number } | null;
}

export function toCensus(
  rules: Rules,
  { ranges, outcomes: [draws, first, second, endless], roundsSum, longest }: Counts,
): Census {
  const { faceDown, pickup, whenShort, ranks, suits, jokers } = rules;
  const deals = gamesIn(ranges);
  return {
    format: { ...FORMAT },
    rules: { faceDown, pickup, whenShort, ranks, suits, jokers },
    ranges,
    deals,
    wins: [first, second],
    draws,
    endless,
    rounds: { mean: deals > endless ? Number(roundsSum) / (deals - endless) : null, sum: String(roundsSum) },
    longest: longest && {
      rounds: longest.rounds,
      dealIndex: longest.dealIndex,
      hands: halve(nthOrder(createDeck(rules), longest.dealIndex)),
    },
  };
}

const check = checker('invalid-summary');

/** Checks a stored census, given as JSON text or already parsed. */
export function parseCensus(json: unknown): Census {
  const census = check.record('The census', typeof json === 'string' ? check.json('The census', json) : json);
  check.format(census.format, FORMAT);
  const rules = resolveRules(check.record('rules', census.rules));
  const count = (name: string, value: unknown): number => check.integer(name, value, 0, LIMITS.games);
  const wins = check.list('wins', census.wins, 2);
  const outcomes = [
    count('draws', census.draws),
    count('wins', wins[0]),
    count('wins', wins[1]),
    count('endless', census.endless),
  ] as const;
  const ranges = readRanges(census.ranges);
  const stored = census.longest === null ? null : check.record('longest', census.longest);
  const longest = stored && {
    rounds: count('longest.rounds', stored.rounds),
    dealIndex: count('longest.dealIndex', stored.dealIndex),
  };

  const rounds = check.record('rounds', census.rounds);
  const roundsSum = check.digits('rounds.sum', rounds.sum);

  const orders = countOrders(createDeck(rules));
  const isWhole =
    [outcomes.reduce((a, b) => a + b), census.deals].every((deals) => deals === gamesIn(ranges)) &&
    ranges.every(({ firstIndex, games }) => firstIndex + games <= orders) &&
    (longest?.dealIndex ?? 0) < orders;
  if (!isWhole) check.fail('The census is damaged: its counts do not agree.');
  const parsed = toCensus(rules, { ranges, outcomes, roundsSum, longest });
  // With no histogram, the mean is all that vouches for the sum. Other programs may have rounded it.
  const mean = parsed.rounds.mean ?? 0;
  if (Math.abs(Number(rounds.mean ?? mean) - mean) > 1e-9 * mean || mean > (longest?.rounds ?? 0)) {
    check.fail('The census is damaged: "rounds.sum" does not agree with its mean and its longest game.');
  }
  return parsed;
}

/** Joins censuses of different deals of one deck, exactly and in any order. */
export function mergeCensuses(censuses: readonly Census[]): Census {
  const parts = check.list('censuses', censuses).map(parseCensus);
  const { rules } = parts[0] ?? check.fail('There is nothing to merge: give at least one census.');
  for (const part of parts) requireSameJob({ rules }, { rules: part.rules });
  const total = (of: (part: Census) => number): number => parts.reduce((sum, part) => sum + of(part), 0);
  const records = parts
    .flatMap(({ longest }) => longest ?? [])
    .sort((a, b) => b.rounds - a.rounds || a.dealIndex - b.dealIndex);
  return toCensus(resolveRules(rules), {
    ranges: coalesce(parts.flatMap((part) => part.ranges)),
    outcomes: [
      total((part) => part.draws),
      total((part) => part.wins[0]),
      total((part) => part.wins[1]),
      total((part) => part.endless),
    ],
    roundsSum: parts.reduce((sum, part) => sum + BigInt(part.rounds.sum), 0n),
    longest: records[0] ?? null,
  });
}
