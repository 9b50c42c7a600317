import { grouped, listed, plural } from '@campus/input';
import type { EndReason, Summary } from '@campus/war-engine';
import { decimal, withInterval } from './numbers';
import { rulesText } from './rule-text';

/** A summary, and what a legend calls it. */
export interface Named {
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
export function figureRows(named: readonly Named[]): [string, ...string[]][] {
  const rows = rowsFor(seatsOf(named.map(({ summary }) => summary)));
  return rows
    .filter(([, cell]) => named.some(({ summary }) => cell(summary) !== null))
    .map(([label, cell]) => [label, ...named.map(({ summary }) => cell(summary) ?? '')]);
}
