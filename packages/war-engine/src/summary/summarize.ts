import { meanAndDeviation, percentile, rate } from '@campus/statistics';
import { SUMMARY_FORMAT, type Lengths, type Standing, type Summary, type Wars } from './summary';
import { sumOfSplits, warsIn, type Split, type Totals } from './totals';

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
