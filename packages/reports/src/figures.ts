import { grouped, plural } from '@campus/input';
import type { Rate } from '@campus/statistics';
import type { EndReason, Rules, Summary } from '@campus/war-engine';

/** A summary, and what a legend calls it. */
export interface Named {
  readonly name: string;
  readonly summary: Summary;
}

export const ENDINGS: readonly (readonly [EndReason, string])[] = [
  ['out-of-cards', 'Out of cards'],
  ['short-in-war', 'Short in a war'],
  ['round-cap', 'Round cap'],
];

export function percent(share: number): string {
  if (share > 0 && share < 0.00005) return '<0.01%';
  return share < 1 && share > 0.99995 ? '>99.99%' : `${(100 * share).toFixed(2)}%`;
}

export const interval = ({ low, high }: Rate): string => `${(100 * low).toFixed(2)} to ${(100 * high).toFixed(2)}%`;

// Intl alone would round 1.005 up, where toFixed sees that it is a little less.
export const decimal = (value: number, digits = 2): string =>
  Number(value.toFixed(digits)).toLocaleString('en-US', { minimumFractionDigits: digits });

export const deckText = ({ ranks, suits, jokers }: Pick<Rules, 'ranks' | 'suits' | 'jokers'>): string =>
  `${plural(ranks, 'rank')} in ${plural(suits, 'suit')}${jokers ? ` and ${plural(jokers, 'joker')}` : ''}`;

export const warText = ({ faceDown, pickup, whenShort }: Pick<Rules, 'faceDown' | 'pickup' | 'whenShort'>): string =>
  `${grouped(faceDown)} face down, pickup ${pickup}, when short ${whenShort}`;

export const withInterval = (share: Rate): string => `${percent(share.value)} (${interval(share)})`;
const orNone = (value: number | null, digits = 0): string => (value === null ? 'none' : decimal(value, digits));

const ROWS: readonly (readonly [string, (summary: Summary) => string | null])[] = [
  ['Games', ({ games }) => grouped(games)],
  ['Seed', ({ seed }) => seed],
  ['Rules', ({ rules }) => `${deckText(rules)}, ${warText(rules)}, at most ${plural(rules.maxRounds, 'round')}`],
  ['Player 1 holds', ({ p1Holds }) => p1Holds],
  ['Player 1 wins', ({ winRates }) => withInterval(winRates[0])],
  ['Player 2 wins', ({ winRates }) => withInterval(winRates[1])],
  ['Draws', ({ drawRate }) => withInterval(drawRate)],
  ['Stopped at the cap', ({ capped }) => grouped(capped)],
  ['Proved endless', ({ endless }) => (endless === null ? null : grouped(endless))],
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
  return ROWS.filter(([, cell]) => named.some(({ summary }) => cell(summary) !== null)).map(([label, cell]) => [
    label,
    ...named.map(({ summary }) => cell(summary) ?? ''),
  ]);
}
