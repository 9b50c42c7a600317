import { grouped, shown } from '@campus/input';
import { checker, Match3Error } from '../errors';
import { act, type Action, type Wait } from './actions';
import { startLevel, type Attempt, type StartOptions } from './attempt';
import type { Level } from './level';

/** Under a second's work on a usual board. */
const USUAL_MAX_ACTIONS = 10_000;

/** What decides a replay. */
export interface ReplayOptions extends StartOptions {
  /** All that `act` was given, in order. */
  readonly actions: readonly (Action | Wait)[];
  /** A longer list is refused unplayed. The default is 10,000, or the level's moves and boosters if those are more. */
  readonly maxActions?: number | undefined;
}

/**
 * Plays a list of actions from the start, and gives the attempt that `act` would reach. An illegal action throws a
 * {@link Match3Error} whose `path` is `['actions', i]`.
 */
export function replayLevel(level: Level, options: ReplayOptions): Attempt {
  const check = checker('invalid-option');
  check.record('the options', options, ['seed', 'index', 'actions', 'maxActions']);
  const { seed, index, actions } = options;
  let attempt = startLevel(level, { seed, index });
  const { hammer, swap, shuffle } = attempt.boosters;
  const usual = Math.max(USUAL_MAX_ACTIONS, attempt.movesLeft + hammer + swap + shuffle);
  const most = check.integer('maxActions', options.maxActions ?? usual, 0);
  // Not `check.list`, which would copy a huge one.
  if (!Array.isArray(options.actions)) check.fail(`actions must be a list, not ${shown(actions)}.`);
  if (actions.length > most) {
    const message = `There are ${grouped(actions.length)} actions, but the limit is ${grouped(most)}.`;
    throw new Match3Error('too-many-actions', message, ['actions', most]);
  }
  for (let i = 0; i < actions.length; i++) {
    try {
      attempt = act(attempt, actions[i]!).attempt;
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      const cause = error.code === 'attempt-over' ? `The attempt was already ${attempt.status}.` : error.message;
      throw new Match3Error(error.code, `actions[${i}]: ${cause}`, ['actions', i]);
    }
  }
  return attempt;
}
