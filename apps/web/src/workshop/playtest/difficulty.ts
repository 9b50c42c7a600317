import type { Playtest } from '@campus/match3-engine';
import { budgetChart, type Chart } from '@campus/reports';

/** Each with the share of attempts that is to be won. */
export const DIFFICULTIES = [
  { name: 'Easy', rate: 0.9 },
  { name: 'Medium', rate: 0.6 },
  { name: 'Hard', rate: 0.35 },
  { name: 'Very hard', rate: 0.15 },
];

/** The nearest of them. */
export const difficultyOf = (rate: number): string =>
  rate === 0
    ? 'Never won'
    : DIFFICULTIES.reduce((best, each) => (Math.abs(each.rate - rate) < Math.abs(best.rate - rate) ? each : best)).name;

const MOST_POINTS = 200;

/** Marked at the level's budget, and cut off soon after both that and nearly all the wins. */
export function curveOf(longer: Playtest, budget: number): Chart {
  const { budgets, wins } = longer;
  const end = Math.ceil(1.2 * Math.max(budget, 1 + budgets.findIndex((each) => each.wins >= 0.98 * wins)));
  const stride = Math.ceil(Math.min(end, budgets.length) / MOST_POINTS);
  return { ...budgetChart({ budgets: budgets.slice(0, end).filter((_, i) => i % stride === 0) }), cursor: budget };
}
