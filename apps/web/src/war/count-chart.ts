import type { Chart } from '@campus/reports';

const MOST_STRETCHES = 300;

/** Keeps the ends, and the lowest and highest point of each stretch, so that no peak is lost. */
function thin(counts: readonly number[], lastRound: number): { x: number; y: number }[] {
  const stretch = Math.ceil((lastRound + 1) / MOST_STRETCHES);
  const kept = new Set([0, lastRound]);
  for (let start = 0; start <= lastRound; start += stretch) {
    const part = counts.slice(start, Math.min(start + stretch, lastRound + 1));
    kept.add(start + part.indexOf(Math.min(...part))).add(start + part.indexOf(Math.max(...part)));
  }
  return [...kept].sort((a, b) => a - b).map((x) => ({ x, y: counts[x]! }));
}

/** A line ends where its player goes out, so that none hides another along the axis. */
export const countChart = (counts: readonly (readonly number[])[], lastRound: number): Chart => ({
  title: 'Cards held',
  xLabel: 'Round',
  yLabel: 'Cards',
  mark: 'line',
  series: counts.map((held, seat) => ({
    name: `Player ${seat + 1}`,
    points: thin(held, Math.min(lastRound, held.length - 1)),
  })),
});
