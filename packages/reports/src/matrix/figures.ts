import type { Rate } from '@campus/statistics';
import { interval, percent } from '../numbers';
import type { Matrix } from './matrix';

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
