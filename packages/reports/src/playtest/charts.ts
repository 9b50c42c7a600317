import { grouped } from '@campus/input';
import type { Playtest } from '@campus/match3-engine';
import { roundStep } from '@campus/statistics';
import { pointOf, type Chart } from '../chart/chart';
import { tag, text } from '../chart/svg';
import { roughPercent } from './figures';

export const budgetChart = ({ budgets }: Pick<Playtest, 'budgets'>): Chart => ({
  title: 'Win rate by moves',
  xLabel: 'Budget of moves',
  yLabel: 'Attempts won',
  mark: 'line',
  isShare: true,
  series: [{ name: 'Won', points: budgets.map(({ moves, winRate }) => pointOf(moves, winRate)) }],
});

export function scoreChart({ attempts, scores, winningScores }: Playtest): Chart {
  // Scores are multiples of 10.
  const width = Math.max(10, roundStep(scores.max! - scores.min!, 30));
  const first = Math.floor(scores.min! / width);
  const pointsOf = ({ histogram }: Playtest['scores']): { x: number; y: number }[] => {
    const counts = new Array<number>(Math.floor(scores.max! / width) - first + 1).fill(0);
    for (const [score, count] of histogram) counts[Math.floor(score / width) - first]! += count;
    return counts.map((count, i) => ({ x: (first + i + 0.5) * width, y: count / attempts }));
  };
  return {
    title: 'Scores',
    xLabel: 'Score',
    yLabel: `Attempts per ${grouped(width)} points`,
    mark: 'line',
    isShare: true,
    series: [
      { name: 'All attempts', points: pointsOf(scores) },
      { name: 'Wins', points: pointsOf(winningScores) },
    ],
  };
}

const CELL = 32;

/** The board as SVG markup, with each cell's share as a tint and a figure. */
export function renderHeatMap(shares: readonly (readonly (number | null)[])[], label: string): string {
  const cells = shares.flatMap((line, row) =>
    line.map((share, col) => {
      if (share === null) return '';
      const square = { x: col * CELL + 1, y: row * CELL + 1, width: CELL - 2, height: CELL - 2, rx: 4 };
      const figure = { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL + 4, 'text-anchor': 'middle' };
      if (share === 0) return tag('rect', { ...square, opacity: '0.08' });
      const tint = tag('rect', { ...square, fill: '#e0542c', opacity: (0.15 + 0.65 * share).toFixed(2) });
      return tint + text(String(roughPercent(share)), figure);
    }),
  );
  const width = shares[0]!.length * CELL;
  const frame = { viewBox: `0 0 ${width} ${shares.length * CELL}`, style: `max-width: ${1.25 * width}px` };
  return tag(
    'svg',
    { ...frame, role: 'img', 'aria-label': label, fill: 'currentColor', 'font-size': 12 },
    cells.join(''),
  );
}
