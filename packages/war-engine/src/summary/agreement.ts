import { checker } from '../errors';
import { gamesIn, isIn } from './ranges';
import type { NotableGame } from './summary';
import { binStart, histogramBin, sumOfSplits, warsIn, type Split, type Totals } from './totals';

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
export function checkAgreement(totals: Totals, { games, outcome, wars }: Claims): void {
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
      checker('invalid-summary').fail(`The summary is damaged: "${name}" does not agree with its other counts.`);
    }
  }
}
