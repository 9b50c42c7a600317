import { plural } from '@campus/input';
import type { Playtest } from '@campus/match3-engine';
import { roundStep } from '@campus/statistics';
import { pointOf, type Chart } from '../chart';
import { budgetOf, unitOf } from './budget';
import { SPIKE_TEXTS, type LevelResult } from './figures';

export function budgetChart({ budgets }: Pick<Playtest, 'budgets'>): Chart {
  const unit = unitOf(budgets[0]!);
  return {
    title: `Win rate by ${unit}`,
    xLabel: `Budget of ${unit}`,
    yLabel: 'Attempts won',
    mark: 'line',
    isShare: true,
    series: [{ name: 'Won', points: budgets.map((budget) => pointOf(budgetOf(budget), budget.winRate)) }],
  };
}

type CurveLevel = Pick<LevelResult, 'name' | 'spike' | 'wantedWinRate'> & {
  readonly winRate?: LevelResult['winRate'] | undefined;
};

/** The levels in their order of play, measured or not. */
export function curveChart(results: readonly CurveLevel[]): Chart {
  const wanted = results.flatMap(({ wantedWinRate: y }, i) => (y === undefined ? [] : { x: i + 1, y }));
  const spikes = results.flatMap(({ name, spike, winRate }, i) =>
    spike && winRate ? { x: i + 1, y: winRate.value, label: `${i + 1}. ${name}: ${SPIKE_TEXTS[spike]}` } : [],
  );
  return {
    title: 'The difficulty curve',
    xLabel: 'Level',
    yLabel: 'Attempts won',
    mark: 'line',
    isShare: true,
    series: [
      { name: 'Measured', points: results.flatMap(({ winRate }, i) => (winRate ? pointOf(i + 1, winRate) : [])) },
      ...(wanted.length > 0 ? [{ name: 'Wanted', points: wanted }] : []),
    ],
    rings: spikes,
  };
}

export function scoreChart({ attempts, scores, winningScores }: Playtest): Chart {
  // Narrower bins than the scores' own steps would be empty by turns.
  const least = scores.histogram.every(([score]) => score % 10 === 0) ? 10 : 1;
  const width = Math.max(least, roundStep(scores.max! - scores.min!, 30));
  const first = Math.floor(scores.min! / width);
  const pointsOf = ({ histogram }: Playtest['scores']): { x: number; y: number }[] => {
    const counts = new Array<number>(Math.floor(scores.max! / width) - first + 1).fill(0);
    for (const [score, count] of histogram) counts[Math.floor(score / width) - first]! += count;
    return counts.map((count, i) => ({ x: (first + i + 0.5) * width, y: count / attempts }));
  };
  return {
    title: 'Scores',
    xLabel: 'Score',
    yLabel: `Attempts per ${plural(width, 'point')}`,
    mark: 'line',
    isShare: true,
    series: [
      { name: 'All attempts', points: pointsOf(scores) },
      { name: 'Wins', points: pointsOf(winningScores) },
    ],
  };
}
