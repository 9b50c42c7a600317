// A level's budget is of moves or of seconds, and a playtest's figures are over whichever it has.
import { plural } from '@campus/input';
import type { Level, Pace, Playtest } from '@campus/match3-engine';

/** Enough for a win rate to about two points. */
export const DEFAULT_ATTEMPTS = 2000;

/** The most moves, or seconds, that a level may have. */
export const MAX_BUDGET = 10_000;

/** The budget with which a level is played again, to learn what a larger one would win. */
export const longerBudget = (budget: number): number => Math.min(MAX_BUDGET, Math.max(100, 4 * budget));

/** A level, or a point of a playtest's curve. */
type Budgeted = Level | Playtest['budgets'][number];

/** The key that holds its budget. */
export const unitOf = ({ seconds }: Budgeted): 'moves' | 'seconds' => (seconds === undefined ? 'moves' : 'seconds');

export const budgetOf = ({ moves, seconds }: Budgeted): number => seconds ?? moves;

/** `14 moves` or `45 seconds`: its own budget, or another in its unit. */
export const budgetText = (level: Level, budget = budgetOf(level)): string =>
  plural(budget, unitOf(level) === 'moves' ? 'move' : 'second');

/** With the fraction that it has, down to a thousandth. */
export const secondsText = (seconds: number): string =>
  `${seconds.toLocaleString('en')} ${seconds === 1 ? 'second' : 'seconds'}`;

export const paceText = ({ move, step }: Pace): string =>
  `${secondsText(move)} for a move, and ${secondsText(step)} for each of its steps`;
