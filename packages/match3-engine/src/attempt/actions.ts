import { grouped, shown } from '@campus/input';
import { cellOf, isSpecial, NOWHERE, placeAt } from '../field/codes';
import { findMoves, fromOf, listedMoves, toOf } from '../field/moves';
import { BY_BLAST } from '../field/pieces';
import { describeCode, refusalOfCells, refusalOfMove, refusalOfSwap } from '../field/refusals';
import type { Action, Boosters, Level } from '../level/format/level';
import { passTime } from '../level/rules/ending';
import type { LevelEvent } from '../level/rules/events';
import type { LevelPlay } from '../level/rules/level-play';
import { shuffleTiles } from '../level/rules/shuffle';
import { describeCell, type Cell } from '../model/board';
import { checker, Match3Error } from '../model/errors';
import { playFree, playMove } from '../play/cascade';
import type { Play } from '../play/play';
import { openAttempt, openToPlay, startLevel, type Attempt, type StartOptions } from './attempt';
import { finishAttempt, recordAttempt } from './record';

/** Tells a level with a time limit that time has passed. `act` takes it as it does an action. */
export interface Wait {
  /** Always `'wait'`. */
  readonly type: 'wait';
  /** From 0 up, with any fraction. */
  readonly seconds: number;
}

type Input = Action | Wait;

interface Kind<Given> {
  readonly cost: 'move' | 'time' | keyof Boosters;
  /** Throws if the action is refused. */
  perform(play: Play<LevelPlay>, action: Given): void;
}

const KINDS: { readonly [Type in Input['type']]: Kind<Extract<Input, { type: Type }>> } = {
  swap: {
    cost: 'move',
    perform(play, move) {
      raise(refusalOfMove(play.field, move));
      play.recorder?.swapped(placeAt(move.from), placeAt(move.to));
      playMove(play, placeAt(move.from), placeAt(move.to));
    },
  },
  tap: {
    cost: 'move',
    perform(play, { cell }) {
      if (!play.rules.tap) {
        throw new Match3Error('invalid-move', 'This level has no taps. Swap the tile instead.');
      }
      const place = targetOf(play, 'tap', cell, isSpecial);
      play.recorder?.emit({ type: 'tap', cell: cellOf(place) });
      playMove(play, place, place);
    },
  },
  hammer: {
    cost: 'hammer',
    perform(play, { cell }) {
      const place = targetOf(play, 'hammer', cell, (code) => (play.field.pieces.hitByOf(code) & BY_BLAST) !== 0);
      play.recorder?.emit({ type: 'hammer', cell: cellOf(place) });
      playFree(play, NOWHERE, NOWHERE, [place]);
    },
  },
  'free-swap': {
    cost: 'swap',
    perform(play, move) {
      raise(refusalOfSwap(play.field, move));
      play.recorder?.swapped(placeAt(move.from), placeAt(move.to));
      playFree(play, placeAt(move.from), placeAt(move.to));
    },
  },
  shuffle: {
    cost: 'shuffle',
    perform(play) {
      if (!shuffleTiles(play, 'requested')) {
        throw new Match3Error('no-shuffle', 'No order of these tiles was found that has a move and no match.');
      }
      playFree(play, NOWHERE, NOWHERE);
    },
  },
  wait: {
    cost: 'time',
    perform({ hooks: state, recorder }, action) {
      const check = checker('invalid-move');
      if (state.compiled.level.seconds === undefined) {
        check.fail('This level has no time limit, so there is no time to tell.');
      }
      const seconds = check.nonNegative("A wait's seconds", action.seconds);
      passTime(state, seconds);
      recorder?.emit({ type: 'wait', seconds, left: state.secondsLeft });
    },
  },
};

function raise(refusal: Match3Error | null): void {
  if (refusal) throw refusal;
}

function targetOf({ field }: Play, verb: string, cell: Cell, isTarget: (code: number) => boolean): number {
  raise(refusalOfCells(field, [cell], `A ${verb} needs cell: { row, col }`));
  const code = field.codes[placeAt(cell)]!;
  if (isTarget(code)) return placeAt(cell);
  throw new Match3Error('no-target', `Cannot ${verb} ${describeCell(cell)}: it is ${describeCode(field, code)}.`);
}

/** Plays an action on an open attempt, and gives the boosters that are then left. `ensureMove` must follow. */
export function perform(state: LevelPlay, boosters: Boosters, action: Input): Boosters {
  const check = checker('invalid-move');
  const types = Object.keys(KINDS) as Input['type'][];
  const kind: Kind<Input> = KINDS[check.choice("An action's type", check.record('An action', action).type, types)];
  const { cost } = kind;
  const { recorder } = state.play;
  let left = boosters;
  if (cost !== 'move' && cost !== 'time') {
    if (boosters[cost] === 0) throw new Match3Error('no-booster', `There is no ${cost} booster left.`);
    left = { ...boosters, [cost]: boosters[cost] - 1 };
    recorder?.emit({ type: 'spend', cost, left: left[cost] });
  } else if (cost === 'move' && state.compiled.countsMoves) {
    recorder?.emit({ type: 'spend', cost, left: state.movesLeft - 1 });
  }
  kind.perform(state.play, action);
  return left;
}

/** Plays an action until the board is at rest. A refused one throws, and the given attempt always stays as it was. */
export function act(attempt: Attempt, action: Action | Wait): { attempt: Attempt; events: LevelEvent[] } {
  const state = openToPlay(attempt);
  recordAttempt(attempt, state);
  return finishAttempt({ ...attempt, boosters: perform(state, attempt.boosters, action) }, state);
}

export function actionOf(move: number): Action {
  const [from, to] = [cellOf(fromOf(move)), cellOf(toOf(move))];
  return fromOf(move) === toOf(move) ? { type: 'tap', cell: from } : { type: 'swap', from, to };
}

/**
 * The swaps in the order of `legalMoves`, and then the taps; none once the attempt is over. Two special tiles that take
 * areas are listed both ways, since they go off at `to`. Boosters are never listed.
 */
export function legalActions(attempt: Attempt): Action[] {
  const state = openAttempt(attempt);
  if (state.status !== 'playing') return [];
  findMoves(state.field);
  return listedMoves(state.field, state.compiled.rules).map(actionOf);
}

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
