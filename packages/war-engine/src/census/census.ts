import type { Hands, PerPlayer } from '../cards/hands';
import { checker } from '../errors';
import { createDeck, cut } from '../play/dealing';
import { countOrders, firstDealing, nthOrder } from '../play/orders';
import type { AnyRules, Rules } from '../rules/rule-table';
import { playersOf, readRules } from '../rules/rules';
import {
  coalesce,
  firstEndlessOf,
  gamesIn,
  isIn,
  readCount,
  readRanges,
  readSplit,
  requireSameJob,
} from '../summary/partial-results';
import type { GameRange } from '../summary/summary';
import { addSplits, type Split } from '../summary/totals';

const FORMAT = { name: 'campus-war-census', version: 2 } as const;

/** The exact outcome of every deal of a deck, or of a range of them, as plain JSON. */
export interface Census<out N extends number = 2> {
  /** The name and version of this layout. */
  readonly format: { readonly name: string; readonly version: number };
  /** The house rules. There is no cap: every game is played to its end or to a proven cycle. */
  readonly rules: Omit<Rules<N>, 'maxRounds'>;
  /** The deals covered. They are numbered in the dictionary order of their ranks, player 1's hand first and a low Ace lowest. */
  readonly ranges: readonly GameRange[];
  /** How many deals were played. */
  readonly deals: number;
  /** Each player's wins. */
  readonly wins: PerPlayer<number, N>;
  /** The games that end in a draw. Endless ones are not among them. */
  readonly draws: number;
  /** The games that never end. */
  readonly endless: number;
  /** The first of those, if there is one and every census merged into this one named its own. */
  readonly firstEndless?: { readonly dealIndex: number; readonly hands: Hands<N> };
  /** The rounds of the games that end: their mean, and their exact sum in digits. */
  readonly rounds: { readonly mean: number | null; readonly sum: string };
  /** The longest game that ends; of equals, the first. */
  readonly longest: { readonly rounds: number; readonly dealIndex: number; readonly hands: Hands<N> } | null;
}

/** The integers behind a census. */
export interface Counts {
  readonly ranges: readonly GameRange[];
  readonly split: Split;
  readonly endless: number;
  readonly firstEndless: number | null;
  readonly roundsSum: bigint;
  readonly longest: { readonly rounds: number; readonly dealIndex: number } | null;
}

export function toCensus(given: AnyRules, counts: Counts): Census<number> {
  const { ranges, split, endless, firstEndless, roundsSum, longest } = counts;
  const capless = Object.entries(given).filter(([key]) => key !== 'maxRounds' && key !== 'atCap');
  const rules = Object.fromEntries(capless) as AnyRules;
  const { cards, holds } = firstDealing(rules);
  const dealAt = (dealIndex: number) => ({ dealIndex, hands: cut(nthOrder(cards, dealIndex), holds) });
  const deals = gamesIn(ranges);
  return {
    format: { ...FORMAT },
    rules,
    ranges,
    deals,
    wins: split.slice(1),
    draws: split[0]!,
    endless,
    ...(firstEndless !== null && { firstEndless: dealAt(firstEndless) }),
    rounds: { mean: deals > endless ? Number(roundsSum) / (deals - endless) : null, sum: String(roundsSum) },
    longest: longest && { rounds: longest.rounds, ...dealAt(longest.dealIndex) },
  };
}

const check = checker('invalid-summary');

/**
 * Checks a stored census, given as JSON text or already parsed. It may be of any number of players:
 * `parseCensus<number>` has the type for that.
 */
export function parseCensus<N extends number = 2>(json: unknown): Census<N>;
/** Checks a stored census of games of two. */
export function parseCensus(json: unknown): Census;
export function parseCensus(json: unknown): Census<number> {
  const census = check.record('The census', typeof json === 'string' ? check.json('The census', json) : json);
  check.format(census.format, FORMAT);
  const rules = readRules(check.record('rules', census.rules));
  const split = readSplit('', census, playersOf(rules));
  const endless = readCount('endless', census.endless);
  const firstEndless =
    census.firstEndless === undefined
      ? null
      : readCount('firstEndless.dealIndex', check.record('firstEndless', census.firstEndless).dealIndex);
  const ranges = readRanges(census.ranges);
  const stored = census.longest === null ? null : check.record('longest', census.longest);
  const longest = stored && {
    rounds: readCount('longest.rounds', stored.rounds),
    dealIndex: readCount('longest.dealIndex', stored.dealIndex),
  };

  const rounds = check.record('rounds', census.rounds);
  const roundsSum = check.digits('rounds.sum', rounds.sum);

  const orders = countOrders(createDeck(rules));
  const isWhole =
    [split.reduce((a, b) => a + b, endless), census.deals].every((deals) => deals === gamesIn(ranges)) &&
    ranges.every(({ firstIndex, games }) => firstIndex + games <= orders) &&
    (firstEndless === null || (endless > 0 && isIn(ranges, firstEndless))) &&
    (longest?.dealIndex ?? 0) < orders;
  if (!isWhole) check.fail('The census is damaged: its counts do not agree.');
  const parsed = toCensus(rules, { ranges, split, endless, firstEndless, roundsSum, longest });
  // With no histogram, the mean is all that vouches for the sum. Other programs may have rounded it.
  const mean = parsed.rounds.mean ?? 0;
  if (Math.abs(Number(rounds.mean ?? mean) - mean) > 1e-9 * mean || mean > (longest?.rounds ?? 0)) {
    check.fail('The census is damaged: "rounds.sum" does not agree with its mean and its longest game.');
  }
  return parsed;
}

/** Joins censuses of different deals of one deck, exactly and in any order. */
export function mergeCensuses<N extends number = 2>(censuses: readonly Census<N>[]): Census<N>;
/** Joins censuses of games of two. */
export function mergeCensuses(censuses: readonly Census[]): Census;
export function mergeCensuses(censuses: unknown): Census<number> {
  const parts = check.list('censuses', censuses).map(parseCensus<number>);
  const { rules } = parts[0] ?? check.fail('There is nothing to merge: give at least one census.');
  for (const part of parts) requireSameJob({ rules }, { rules: part.rules });
  const records = parts
    .flatMap(({ longest }) => longest ?? [])
    .sort((a, b) => b.rounds - a.rounds || a.dealIndex - b.dealIndex);
  return toCensus(readRules(rules), {
    ranges: coalesce(parts.flatMap((part) => part.ranges)),
    split: parts.map(({ draws, wins }): Split => [draws, ...wins]).reduce(addSplits),
    endless: parts.reduce((sum, part) => sum + part.endless, 0),
    firstEndless: firstEndlessOf(
      parts.map((part) => ({ ...part, firstEndless: part.firstEndless?.dealIndex ?? null })),
    ),
    roundsSum: parts.reduce((sum, part) => sum + BigInt(part.rounds.sum), 0n),
    longest: records[0] ?? null,
  });
}
