import { describeCell, type Cell, type Move } from '../board';
import { checker, Match3Error } from '../errors';
import { playFree, playMove } from '../field/cascade';
import { cellOf, isSpecial, NOWHERE, placeAt } from '../field/codes';
import { findMoves, fromOf, listedMoves, toOf } from '../field/moves';
import { BY_BLAST } from '../field/pieces';
import type { Play } from '../field/play';
import { describeCode, refusalOfCells, refusalOfMove, refusalOfSwap } from '../refusals';
import type { Attempt } from './attempt';
import { finishAttempt, recordAttempt } from './attempt-events';
import { passTime } from './ending';
import type { Boosters } from './level';
import type { LevelEvent } from './level-events';
import type { LevelPlay } from './level-play';
import { openAttempt } from './open-attempt';
import { shuffleTiles } from './shuffles';

/** What a player can do in a level. A `swap` or a `tap` costs a move, and each of the others a booster. */
export type Action =
  | ({ readonly type: 'swap' } & Move)
  | { readonly type: 'tap'; readonly cell: Cell }
  | { readonly type: 'hammer'; readonly cell: Cell }
  | ({ readonly type: 'free-swap' } & Move)
  | { readonly type: 'shuffle' };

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

/** Opens an attempt that is to be played on. */
export function openToPlay(attempt: Attempt): LevelPlay {
  const state = openAttempt(attempt);
  if (state.status === 'playing') return state;
  throw new Match3Error('attempt-over', `This attempt is already ${state.status}. Start another with startLevel.`);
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
