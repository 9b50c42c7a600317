// Every pickup against every other. Two pickups meet twice on each deal, once from each seat.
import { csvText, plural } from '@campus/input';
import { Z_95, type Rate } from '@campus/statistics';
import type { Pickup, Rules } from '@campus/war-engine';
import { csvOf } from '../csv';
import { escapeMarkup } from '../escape';
import { pageOf, tableOf } from '../html';
import { interval, percent } from '../numbers';
import { rulesText } from './rule-text';

export const MATRIX_FORMAT = { name: 'campus-war-matrix', version: 1 };

/** A pickup's games against one other, or against all. A game gives 2 points for a win and 1 for a draw. */
export interface Meetings {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The sum over the deals of the square of each deal's points. */
  readonly sumOfSquares: number;
}

export interface Rated extends Meetings {
  readonly pickup: Pickup;
  /** A draw counts as half a win, so the rates of two opponents add up to 1. */
  readonly winRate: Rate;
}

export interface Matrix {
  readonly format: typeof MATRIX_FORMAT;
  readonly seed: string;
  readonly rules: Omit<Rules<number>, 'pickup' | 'pickups'>;
  /** The cards that player 1 held, as text. */
  readonly p1Holds: string | null;
  readonly deals: number;
  /** Each pickup against all the others, best first, and `against` each of them in the same order. */
  readonly ranking: readonly (Rated & { readonly against: readonly Rated[] })[];
}

/**
 * The games of one deal are not independent: a strong hand wins for whichever pickup holds it. So the interval is that of
 * the mean over deals. As in Agresti and Coull's, about two deals won outright and two lost are added first, which keeps
 * it honest where the deals are few or all alike.
 */
export function winRateOver(deals: number, { wins, draws, losses, sumOfSquares }: Meetings): Rate {
  const games = wins + draws + losses;
  const value = (wins + draws / 2) / games;
  const added = Z_95 ** 2 / 2;
  const count = deals + 2 * added;
  const mean = (value * deals + added) / count;
  const meanSquare = (sumOfSquares / ((2 * games) / deals) ** 2 + added) / count;
  const margin = Z_95 * Math.sqrt((meanSquare - mean ** 2) / count);
  return { value, low: Math.max(0, mean - margin), high: Math.min(1, mean + margin) };
}

export const MATRIX_NOTES = [
  'Two pickups meet twice on each deal, once from each seat.',
  'A draw, at the cap too, counts as half a win.',
  'The games of a deal are not independent, so 95% intervals are taken over deals.',
  'Each interval holds by itself: about one in twenty misses.',
];

export const PICKUP_RANKING_HEADINGS = ['Against all', 'win rate', '95% interval', 'won', 'drawn', 'lost'];

export const pickupRankingRows = ({ ranking }: Matrix): string[][] =>
  ranking.map(({ pickup, winRate, wins, draws, losses }, i) => [
    `${i + 1} ${pickup}`,
    percent(winRate.value),
    interval(winRate),
    ...[wins, draws, losses].map((games) => percent(games / (wins + draws + losses))),
  ]);

/** Each pickup's win rate against each, both in the order of the ranking; null against itself. */
export const matrixCells = ({ ranking }: Matrix): (Rate | null)[][] =>
  ranking.map(({ against }) =>
    ranking.map(({ pickup }) => against.find((other) => other.pickup === pickup)?.winRate ?? null),
  );

/** `53.2` and `±0.4`, in percent. The margin is the interval's longer side, rounded up. */
export const cellTexts = ({ value, low, high }: Rate): [rate: string, margin: string] => [
  (100 * value).toFixed(1),
  `±${(Math.ceil(1000 * Math.max(value - low, high - value)) / 10).toFixed(1)}`,
];

export const MATRIX_HEADER = 'seed,pickup,against,deals,wins,draws,losses,winRate,winRateLow,winRateHigh';

/** A row for each pickup against `all`, and against each other pickup. */
export function matrixCsv({ seed, deals, ranking }: Matrix): string {
  const lines = ranking.flatMap((entry) => {
    const line = (opponent: string, { wins, draws, losses, winRate: { value, low, high } }: Rated): string =>
      [csvText(seed), entry.pickup, opponent, deals, wins, draws, losses, value, low, high].join();
    return [line('all', entry), ...entry.against.map((other) => line(other.pickup, other))];
  });
  return csvOf(MATRIX_HEADER, lines);
}

/** A cell is tinted only where its interval leaves out an even match, and the more the further it is from one. */
function cellOf(winRate: Rate | null, widestLead: number): string {
  if (!winRate) return '<td></td>';
  const { value, low, high } = winRate;
  const strength = low > 0.5 || high < 0.5 ? 0.08 + (0.5 * Math.abs(value - 0.5)) / widestLead : 0;
  const [rate, margin] = cellTexts(winRate);
  const tint = `rgb(${value > 0.5 ? '47 126 216' : '217 115 13'} / ${strength.toFixed(2)})`;
  return `<td style="background: ${tint}">${rate}% <small>${margin}</small></td>`;
}

export function matrixPage(matrix: Matrix, title: string): string {
  const { seed, deals, rules, p1Holds, ranking } = matrix;
  const cells = matrixCells(matrix);
  const widestLead = Math.max(...cells.flat().map((cell) => (cell?.value ?? 0.5) - 0.5));
  const rows = ranking.map(
    ({ pickup }, i) =>
      `<tr><th scope="row">${pickup}</th>${cells[i]!.map((cell) => cellOf(cell, widestLead)).join('')}</tr>`,
  );
  const head = `<tr><td></td>${ranking.map(({ pickup }) => `<th scope="col">${pickup}</th>`).join('')}</tr>`;
  const job = `${plural(deals, 'deal')} of seed ${seed}: ${rulesText(rules)}.${p1Holds ? ` Player 1 holds ${p1Holds}.` : ''}`;
  const parts = [
    `<p>${escapeMarkup(job)}</p>`,
    '<h2>Ranking</h2>',
    tableOf(PICKUP_RANKING_HEADINGS, pickupRankingRows(matrix)),
    '<h2>Win rate of the row against the column</h2>',
    `<div class="figures"><table class="matrix">${head}${rows.join('\n')}</table></div>`,
    `<p>Blue is a lead that its interval bears out, and orange a deficit. ${MATRIX_NOTES.join(' ')}</p>`,
  ];
  return pageOf(title, parts.join('\n'));
}
