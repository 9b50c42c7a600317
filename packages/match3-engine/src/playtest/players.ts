// Who plays in a playtest, and how fast. A page that only lists or merges results needs none of the bots' code.
import type { Checker } from '@campus/input';
import type { Level } from '../level/level';
import type { Pace } from './report';

/** The bots, weakest first. */
export const BOTS: readonly BotName[] = ['random', 'greedy', 'lookahead'];
/** `random` picks evenly. `greedy` takes the first step that does most for the goals. `lookahead` searches two moves. */
export type BotName = 'random' | 'greedy' | 'lookahead';

/** The default of `pace`. */
export const USUAL_PACE: Pace = { move: 2, step: 0.5 };
/** This bounds the moves of an attempt. */
const QUICKEST_MOVE = 0.1;

/** Null if the level has no time limit. */
export function paceOf(check: Checker, level: Level, given: unknown): Pace | null {
  const { move = USUAL_PACE.move, step = USUAL_PACE.step } = check.record('pace', given ?? {}, ['move', 'step']);
  const pace = { move: check.positive('pace.move', move), step: check.nonNegative('pace.step', step) };
  if (pace.move < QUICKEST_MOVE) check.fail(`pace.move must be at least ${QUICKEST_MOVE} seconds, not ${pace.move}.`);
  return level.seconds === undefined ? null : pace;
}
