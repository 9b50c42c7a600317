import { checker } from '../errors';
import { legalActions } from './actions';
import type { Attempt } from './attempt';
import { parseLevel } from './parse-level';

/**
 * Checks all of an attempt that comes from storage, and brings its level to the newest version. `act` checks only what
 * the rules read, which the goals, the curtains and the stars are not.
 */
export function parseAttempt(stored: unknown): Attempt {
  const check = checker('invalid-attempt');
  const given = check.record('An attempt', stored);
  const attempt = { ...given, level: given.format === undefined ? given.level : parseLevel(given.level) } as Attempt;
  if (legalActions(attempt).length === 0 && attempt.status === 'playing') check.fail('A board has no move.');
  const { level } = attempt;
  const goals = check.list('goals', attempt.goals, level.goals.length).map((goal, i) => ({
    ...level.goals[i]!,
    left: check.integer('What is left of a goal', check.record('A goal', goal).left, 0),
  }));
  for (const curtain of check.list('curtains', attempt.curtains ?? [], level.curtains?.length ?? 0)) {
    const { left, open } = check.record('A curtain', curtain);
    check.integer('What is left of a curtain', left, 0);
    check.boolean('Whether a curtain is open', open);
  }
  return { ...attempt, goals, stars: check.integer('stars', attempt.stars, 0, 3) };
}
