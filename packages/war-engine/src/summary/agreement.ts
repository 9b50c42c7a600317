import { checker } from '../errors';
import { gamesIn } from './ranges';
import type { NotableGame } from './summary';
import { binStart, histogramBin, sumOfSplits, warsIn, type Split, type Totals } from './totals';

/** What a stored summary says beside its tables. */
interface Claims {
  readonly games: number;
  readonly outcome: Split;
  readonly wars: bigint | null;
}

const sum = (counts: Iterable<number>): number => [...counts].reduce((a, b) => a + b, 0);

/** Whether the histogram allows such a sum of lengths to this power. While its bins are exact, it allows just one. */
function allows({ histogram }: Totals, total: bigint, power: bigint): boolean {
  let [least, most] = [0n, 0n];
  histogram.forEach((games, bin) => {
    const top = BigInt(bin) ** power * BigInt(games);
    least += binStart(bin) === bin ? top : BigInt(binStart(bin)) ** power * BigInt(games);
    most += top;
  });
  return least <= total && total <= most;
}

/** Every table counts the same games, so damage to one of them shows. */
export function checkAgreement(totals: Totals, { games, outcome, wars }: Claims): void {
  const ended = games - totals.endings['round-cap'];
  const { ranges, roundsSum, roundsSumOfSquares } = totals;
  const bins = [...totals.histogram.keys()];
  const isAtEnd = (game: NotableGame | null, pick: (a: number, b: number) => number): boolean =>
    game === null || bins.length === 0
      ? game === null && ended === 0
      : histogramBin(game.rounds) === bins.reduce((a, b) => pick(a, b)) &&
        ranges.some(({ firstIndex, games }) => game.gameIndex >= firstIndex && game.gameIndex < firstIndex + games);
  const agreements = {
    wins: sum(outcome) === games,
    ranges: gamesIn(ranges) === games,
    endings: sum(Object.values(totals.endings)) === games,
    'rounds.histogram': sum(totals.histogram.values()) === ended,
    'rounds.sum': allows(totals, roundsSum, 1n),
    'rounds.sumOfSquares':
      allows(totals, roundsSumOfSquares, 2n) && BigInt(ended) * roundsSumOfSquares >= roundsSum ** 2n,
    'wars.byDepth': wars === null || wars === warsIn(totals),
    byAces: sumOfSplits(totals.byAces).join() === outcome.join(),
    byStrength: sumOfSplits(totals.byStrength).join() === outcome.join(),
    longest: isAtEnd(totals.longest, Math.max),
    shortest: isAtEnd(totals.shortest, Math.min),
  };
  for (const [name, agrees] of Object.entries(agreements)) {
    if (!agrees) {
      checker('invalid-summary').fail(`The summary is damaged: "${name}" does not agree with its other counts.`);
    }
  }
}
