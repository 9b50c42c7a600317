/** Enough for a win rate to about two points. */
export const DEFAULT_ATTEMPTS = 2000;

/** The most that a level may have. */
export const MAX_MOVES = 10_000;

/** The budget with which a level is played again, to learn what more moves would win. */
export const longerBudget = (moves: number): number => Math.min(MAX_MOVES, Math.max(100, 4 * moves));
