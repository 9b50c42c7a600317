// The reports of War summaries: their figures, their charts, their CSV file and their page.
import { csvText, grouped, listed, plural } from '@campus/input';
import { rate, rebin, roundStep } from '@campus/statistics';
import type { EndReason, Standing, Summary } from '@campus/war-engine';
import { pointOf, type Chart, type Point } from '../chart';
import { csvOf } from '../csv';
import { chartOf, gridOf, pageOf, tableOf } from '../html';
import { decimal, withInterval } from '../numbers';
import { rulesText } from './rule-text';

/** A summary, and what a legend calls it. */
export interface NamedSummary {
  readonly name: string;
  readonly summary: Summary<number>;
}

export const ENDINGS: readonly (readonly [EndReason, string])[] = [
  ['out-of-cards', 'Out of cards'],
  ['short-in-war', 'Short in a war'],
  ['round-cap', 'Round cap'],
];

const orNone = (value: number | null, digits = 0): string => (value === null ? 'none' : decimal(value, digits));

/** The game in mid-play from which a batch started. */
export function startText({ rounds, hands, discards }: NonNullable<Summary<number>['from']>): string {
  const held = hands.map((hand, seat) => `${hand} ${discards[seat]}`.split(' ').filter(Boolean).length);
  return `${plural(rounds, 'round')} played, with ${listed(held.map(grouped), 'and')} cards held`;
}

/** The seats, from 0, of the summary that has the most players. */
export const seatsOf = (summaries: readonly Summary<number>[]): number[] => [
  ...Array(Math.max(0, ...summaries.map(({ wins }) => wins.length))).keys(),
];

type Row = readonly [label: string, cell: (summary: Summary<number>) => string | null];

const winsRow = (seat: number): Row => [
  `Player ${seat + 1} wins`,
  ({ winRates }) => (winRates[seat] ? withInterval(winRates[seat]) : null),
];

const rowsFor = (seats: readonly number[]): Row[] => [
  ['Games', ({ games }) => grouped(games)],
  ['Seed', ({ seed }) => seed],
  ['Rules', ({ rules }) => rulesText(rules)],
  ['Player 1 holds', ({ p1Holds }) => p1Holds],
  ['Started from', ({ from }) => (from ? startText(from) : null)],
  ...seats.map(winsRow),
  ['Draws', ({ drawRate }) => withInterval(drawRate)],
  ['Stopped at the cap', ({ capped }) => grouped(capped)],
  ['Proved endless', ({ endless }) => (endless === null ? null : grouped(endless))],
  ['First endless game', ({ firstEndless }) => (firstEndless === undefined ? null : `game ${firstEndless}`)],
  ['Mean rounds', ({ rounds }) => orNone(rounds.mean, 2)],
  [
    'Median, 90% and 99%',
    ({ rounds }) => [rounds.median, rounds.p90, rounds.p99].map((value) => orNone(value)).join(' / '),
  ],
  ['Wars a game', ({ wars }) => decimal(wars.mean)],
  [
    'Longest game',
    ({ longest }) => (longest ? `${plural(longest.rounds, 'round')} (game ${longest.gameIndex})` : 'none'),
  ],
];

/** The headline figures: rows of a label and a cell for each summary. */
export function figureRows(named: readonly NamedSummary[]): [string, ...string[]][] {
  const rows = rowsFor(seatsOf(named.map(({ summary }) => summary)));
  return rows
    .filter(([, cell]) => named.some(({ summary }) => cell(summary) !== null))
    .map(([label, cell]) => [label, ...named.map(({ summary }) => cell(summary) ?? '')]);
}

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
export function summaryCharts(named: readonly NamedSummary[]): Chart[] {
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

/** Every count of some summaries as one long table: `count` games out of `of`. */
export function summaryCsv(named: readonly NamedSummary[]): string {
  const lines = named.flatMap(
    ({ name, summary: { seed, games, wins, draws, capped, endings, rounds, byAces, byStrength } }) => {
      const line = (table: string, key: string | number, count: number, of: number): string => {
        const { value, low, high } = rate(count, of);
        return [csvText(name), csvText(seed), table, key, count, of, value, low, high].join();
      };
      return [
        ...wins.map((won, seat) => line('winner', `player ${seat + 1}`, won, games)),
        line('winner', 'draw', draws, games),
        ...ENDINGS.map(([reason]) => line('ending', reason, endings[reason], games)),
        ...byAces.map((row) => line('player 1 wins by aces', row.aces, row.wins[0]!, row.games)),
        ...byStrength.map((row) => line('player 1 wins by strength', row.strength, row.wins[0]!, row.games)),
        ...rounds.histogram.map(([length, count]) => line('rounds', length, count, games - capped)),
      ];
    },
  );
  return csvOf('rules,seed,table,key,count,of,share,low,high', lines);
}

export function reportPage(named: readonly NamedSummary[], title: string): string {
  const parts = [
    tableOf(named.length > 1 ? ['Rule set', ...named.map(({ name }) => name)] : [], figureRows(named)),
    gridOf(summaryCharts(named).map((chart) => chartOf('h2', chart))),
    '<p>Brackets, bands and whiskers are 95% intervals. Lengths leave out the games stopped at the cap.</p>',
  ];
  return pageOf(title, parts.join('\n'));
}
