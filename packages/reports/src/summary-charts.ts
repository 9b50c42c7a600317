import { plural } from '@campus/input';
import { rate, rebin, roundStep } from '@campus/statistics';
import type { Standing, Summary } from '@campus/war-engine';
import { pointOf, type Chart, type Point } from './chart/chart';
import { ENDINGS, type Named } from './figures';

/** Player 1's games and wins by some value of the deal, in bands of a width. */
export function bands<Row extends Standing<number>>(
  rows: readonly Row[],
  valueOf: (row: Row) => number,
  width: number,
) {
  const totals = new Map<number, { from: number; games: number; wins: number }>();
  for (const row of rows) {
    const from = valueOf(row) - (valueOf(row) % width);
    const { games = 0, wins = 0 } = totals.get(from) ?? {};
    totals.set(from, { from, games: games + row.games, wins: wins + row.wins[0]! });
  }
  return [...totals.values()];
}

/** The charts of one or more summaries. Bands and whiskers are 95% intervals. */
export function summaryCharts(named: readonly Named[]): Chart[] {
  const seriesOf = (pointsOf: (summary: Summary<number>) => Point[]): Chart['series'] =>
    named.map(({ name, summary }) => ({ name, points: pointsOf(summary) }));
  const longest = Math.max(1, ...named.map(({ summary }) => summary.rounds.p99 ?? 0));
  // Even widths, since games end far more often after an even number of rounds.
  const width = longest < 40 ? 1 : 2 * roundStep(longest / 2, 80);
  const bins = Math.ceil(longest / width);
  const winRate = { yLabel: 'Player 1 wins', isShare: true };
  const bySeat: Chart = {
    title: 'Win rate by seat',
    xLabel: 'Player',
    yLabel: 'Share of games won',
    mark: 'bars',
    isShare: true,
    series: seriesOf(({ winRates }) => winRates.map((won, seat) => pointOf(seat + 1, won))),
  };

  return [
    ...(named.some(({ summary }) => summary.wins.length > 2) ? [bySeat] : []),
    {
      title: 'Game length',
      xLabel: 'Rounds, to the 99th percentile',
      yLabel: `Games per ${plural(width, 'round')}`,
      mark: 'line',
      isShare: true,
      series: seriesOf(({ rounds, games, capped }) =>
        rebin(rounds.histogram, width, bins + 1)
          .slice(0, games > capped ? bins : 0)
          .map((count, i) => pointOf(i * width + (width + 1) / 2, rate(count, games - capped))),
      ),
    },
    {
      title: 'How games end',
      xLabel: 'Ending',
      yLabel: 'Share of games',
      mark: 'bars',
      isShare: true,
      categories: ENDINGS.map(([, label]) => label),
      series: seriesOf(({ endings, games }) => ENDINGS.map(([reason], i) => pointOf(i, rate(endings[reason], games)))),
    },
    {
      title: 'Win rate by aces',
      xLabel: 'Aces dealt to player 1',
      mark: 'dots',
      ...winRate,
      series: seriesOf(({ byAces }) => byAces.map(({ aces, winRates }) => pointOf(aces, winRates[0]!))),
    },
    {
      title: 'Win rate by hand strength',
      xLabel: "Sum of player 1's ranks",
      mark: 'line',
      ...winRate,
      series: seriesOf(({ byStrength }) => {
        const step = roundStep(byStrength.at(-1)!.strength - byStrength[0]!.strength, 40);
        const all = bands(byStrength, (row) => row.strength, step);
        // The rarest hands would be noise that fills the chart.
        const most = Math.max(...all.map((band) => band.games));
        return all
          .filter(({ games }) => games >= Math.min(30, most / 20))
          .map(({ from, games, wins }) => pointOf(from + (step - 1) / 2, rate(wins, games)));
      }),
    },
  ];
}
