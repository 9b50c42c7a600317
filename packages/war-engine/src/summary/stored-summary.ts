// Summaries that come back from JSON: reading them, checking that their counts agree, and merging them.
import { checker } from '../errors';
import { LIMITS } from '../limits';
import { END_REASONS } from '../rules/decisions';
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
} from './partial-results';
import { SUMMARY_FORMAT, type NotableGame, type Summary } from './summary';
import {
  addSplits,
  addTo,
  binStart,
  emptyTotals,
  histogramBin,
  summarize,
  sumOfSplits,
  warsIn,
  type Split,
  type Totals,
} from './totals';

const check = checker('invalid-summary');

/**
 * Checks a stored summary, given as JSON text or already parsed. Derived figures are worked out anew. It may be of any
 * number of players: `parseSummary<number>` has the type for that.
 */
export function parseSummary<N extends number = 2>(json: unknown): Summary<N>;
/** Checks a stored summary of games of two. */
export function parseSummary(json: unknown): Summary;
export function parseSummary(json: unknown): Summary<number> {
  return summarize(readTotals(typeof json === 'string' ? check.json('The summary', json) : json));
}

const records = (name: string, value: unknown) => check.list(name, value).map((item) => check.record(name, item));

function notableGame(name: string, value: unknown): NotableGame | null {
  if (value === null) return null;
  const { gameIndex, rounds } = check.record(name, value);
  return { gameIndex: readCount(`${name}.gameIndex`, gameIndex), rounds: readCount(`${name}.rounds`, rounds) };
}

function startingPoint(value: unknown, players: number): Summary<number>['from'] {
  const from = check.record('from', value);
  const texts = (name: string, list: unknown): string[] =>
    check.list(name, list, players).map((text) => check.text(name, text));
  return {
    rounds: readCount('from.rounds', from.rounds),
    hands: texts('from.hands', from.hands),
    discards: texts('from.discards', from.discards),
  };
}

// The long tables are read by callbacks: with a hot loop of its own, V8 spends 0.1 s optimising this whole function.
function readTotals(value: unknown): Totals {
  const summary = check.record('The summary', value);
  check.format(summary.format, SUMMARY_FORMAT);
  const rules = readRules(check.record('rules', summary.rules));
  const players = playersOf(rules);
  const p1Holds = summary.p1Holds === null ? null : check.text('p1Holds', summary.p1Holds);
  const from = summary.from === undefined ? undefined : startingPoint(summary.from, players);
  const totals = emptyTotals({
    seed: check.seed(summary.seed),
    rules,
    p1Holds,
    from,
    cycles: summary.endless !== null,
  });

  totals.ranges = readRanges(summary.ranges);
  const endings = check.record('endings', summary.endings);
  for (const reason of END_REASONS) totals.endings[reason] = readCount(`endings.${reason}`, endings[reason]);
  if (totals.job.cycles) totals.endless = check.integer('endless', summary.endless, 0, totals.endings['round-cap']);
  if (summary.firstEndless !== undefined) totals.firstEndless = readCount('firstEndless', summary.firstEndless);
  totals.longest = notableGame('longest', summary.longest);
  totals.shortest = notableGame('shortest', summary.shortest);

  const rounds = check.record('rounds', summary.rounds);
  totals.roundsSum = check.digits('rounds.sum', rounds.sum);
  totals.roundsSumOfSquares = check.digits('rounds.sumOfSquares', rounds.sumOfSquares);
  check.list('rounds.histogram', rounds.histogram).forEach((value) => {
    const bin = check.list('A bin of rounds.histogram', value, 2);
    addTo(totals.histogram, readCount('rounds.histogram', bin[0]), readCount('rounds.histogram', bin[1]));
  });

  const wars = check.record('wars', summary.wars);
  for (const row of records('wars.byDepth', wars.byDepth)) {
    totals.roundsByDepth.set(
      readCount('wars.byDepth.depth', row.depth),
      check.digits('wars.byDepth.rounds', row.rounds),
    );
  }
  records('byAces', summary.byAces).forEach((row) => {
    totals.byAces.set(readCount('byAces.aces', row.aces), readSplit('byAces.', row, players));
  });
  records('byStrength', summary.byStrength).forEach((row) => {
    totals.byStrength.set(readCount('byStrength.strength', row.strength), readSplit('byStrength.', row, players));
  });

  checkAgreement(totals, {
    games: check.integer('games', summary.games, 1, LIMITS.games),
    outcome: readSplit('', summary, players),
    wars: wars.total === undefined ? null : check.digits('wars.total', wars.total),
  });
  return totals;
}

/** What a stored summary says beside its tables. */
interface Claims {
  readonly games: number;
  readonly outcome: Split;
  readonly wars: bigint | null;
}

const sum = (counts: Iterable<number>): number => [...counts].reduce((a, b) => a + b, 0);

/** Whether the sums of the lengths and of their squares are ones that the histogram allows. Every merge runs this loop. */
function fitHistogram({ histogram, roundsSum, roundsSumOfSquares }: Totals): { sum: boolean; squares: boolean } {
  const most = { sum: 0n, squares: 0n };
  // How much less they may be, since long games are rounded up to their bins.
  const slack = { sum: 0n, squares: 0n };
  histogram.forEach((count, bin) => {
    const top = BigInt(bin);
    const rounds = top * BigInt(count);
    most.sum += rounds;
    most.squares += rounds * top;
    if (binStart(bin) === bin) return;
    const bottom = BigInt(binStart(bin));
    slack.sum += (top - bottom) * BigInt(count);
    slack.squares += (top * top - bottom * bottom) * BigInt(count);
  });
  return {
    sum: most.sum - slack.sum <= roundsSum && roundsSum <= most.sum,
    squares: most.squares - slack.squares <= roundsSumOfSquares && roundsSumOfSquares <= most.squares,
  };
}

/** Every table counts the same games, so damage to one of them shows. */
function checkAgreement(totals: Totals, { games, outcome, wars }: Claims): void {
  const ended = games - totals.endings['round-cap'];
  const { ranges, roundsSum, roundsSumOfSquares } = totals;
  const fits = fitHistogram(totals);
  const bins = [...totals.histogram.keys()];
  const isAtEnd = (game: NotableGame | null, pick: (a: number, b: number) => number): boolean =>
    game === null || bins.length === 0
      ? game === null && ended === 0
      : histogramBin(game.rounds) === bins.reduce((a, b) => pick(a, b)) && isIn(ranges, game.gameIndex);
  const agreements = {
    wins: sum(outcome) === games,
    ranges: gamesIn(ranges) === games,
    endings: sum(Object.values(totals.endings)) === games,
    'rounds.histogram': sum(totals.histogram.values()) === ended,
    'rounds.sum': fits.sum,
    'rounds.sumOfSquares': fits.squares && BigInt(ended) * roundsSumOfSquares >= roundsSum ** 2n,
    'wars.byDepth': wars === null || wars === warsIn(totals),
    byAces: sumOfSplits(totals.byAces).join() === outcome.join(),
    byStrength: sumOfSplits(totals.byStrength).join() === outcome.join(),
    firstEndless: totals.firstEndless === null || (totals.endless > 0 && isIn(ranges, totals.firstEndless)),
    longest: isAtEnd(totals.longest, Math.max),
    shortest: isAtEnd(totals.shortest, Math.min),
  };
  for (const [name, agrees] of Object.entries(agreements)) {
    if (!agrees) {
      check.fail(`The summary is damaged: "${name}" does not agree with its other counts.`);
    }
  }
}

/**
 * Joins summaries of different games of one job. The result is that of playing all those games in one batch, whatever
 * the order. Summaries that overlap, or that differ in seed or rules, are refused.
 */
export function mergeSummaries<N extends number = 2>(summaries: readonly Summary<N>[]): Summary<N>;
/** Joins summaries of games of two. */
export function mergeSummaries(summaries: readonly Summary[]): Summary;
export function mergeSummaries(summaries: unknown): Summary<number> {
  const [first, ...others] = check.list('summaries', summaries);
  if (first === undefined) check.fail('There is nothing to merge: give at least one summary.');
  const merged = readTotals(first);
  for (const other of others) absorb(merged, readTotals(other));
  merged.ranges = coalesce(merged.ranges);
  return summarize(merged);
}

function absorb(merged: Totals, other: Totals): void {
  requireSameJob(merged.job, other.job);
  for (const range of other.ranges) merged.ranges.push(range);
  for (const reason of END_REASONS) merged.endings[reason] += other.endings[reason];
  other.histogram.forEach((games, length) => addTo(merged.histogram, length, games));
  merged.firstEndless = firstEndlessOf([merged, other]);
  merged.endless += other.endless;
  merged.roundsSum += other.roundsSum;
  merged.roundsSumOfSquares += other.roundsSumOfSquares;
  for (const [depth, rounds] of other.roundsByDepth) {
    merged.roundsByDepth.set(depth, (merged.roundsByDepth.get(depth) ?? 0n) + rounds);
  }
  for (const table of ['byAces', 'byStrength'] as const) {
    other[table].forEach((split, key) => merged[table].set(key, addSplits(merged[table].get(key), split)));
  }
  merged.longest = moreNotable(merged.longest, other.longest, 1);
  merged.shortest = moreNotable(merged.shortest, other.shortest, -1);
}

function moreNotable(a: NotableGame | null, b: NotableGame | null, direction: 1 | -1): NotableGame | null {
  if (!a || !b) return a ?? b;
  return (direction * (a.rounds - b.rounds) || b.gameIndex - a.gameIndex) > 0 ? a : b;
}
