import { describeCell, type Cell, type Move } from '../board';
import { checker, Match3Error } from '../errors';
import { canBeStruck, cellOf, isSpecial, NOWHERE, placeAt } from '../field/codes';
import { findMoves } from '../field/moves';
import { describeCode, refusalOfCells, refusalOfMove, refusalOfSwap } from '../refusals';
import type { Attempt } from './attempt';
import type { Boosters } from './level';
import type { LevelEvent } from './level-events';
import type { LevelPlay } from './level-play';
import { LevelRecorder } from './level-recorder';
import { openAttempt } from './open-attempt';
import { shuffleTiles } from './shuffles';
import { MoveList, playFree, playMove } from './turn';

/** What a player can do in a level. A `swap` or a `tap` costs a move, and each of the others a booster. */
export type Action =
  | ({ readonly type: 'swap' } & Move)
  | { readonly type: 'tap'; readonly cell: Cell }
  | { readonly type: 'hammer'; readonly cell: Cell }
  | ({ readonly type: 'free-swap' } & Move)
  | { readonly type: 'shuffle' };

interface Kind<Given> {
  readonly cost: 'move' | keyof Boosters;
  /** Throws if the action is refused. */
  play(state: LevelPlay, recorder: LevelRecorder, action: Given): void;
}

const KINDS: { readonly [Type in Action['type']]: Kind<Extract<Action, { type: Type }>> } = {
  swap: {
    cost: 'move',
    play(state, recorder, move) {
      raise(refusalOfMove(state.field, move));
      recorder.swapped(move);
      playMove(state, placeAt(move.from), placeAt(move.to));
    },
  },
  tap: {
    cost: 'move',
    play(state, recorder, { cell }) {
      if (!state.plan.rules.tap) {
        throw new Match3Error('invalid-move', 'This level has no taps. Swap the tile instead.');
      }
      const place = targetOf(state, 'tap', cell, isSpecial);
      recorder.struck('tap', place);
      playMove(state, place, place);
    },
  },
  hammer: {
    cost: 'hammer',
    play(state, recorder, { cell }) {
      const place = targetOf(state, 'hammer', cell, canBeStruck);
      recorder.struck('hammer', place);
      playFree(state, NOWHERE, NOWHERE, [place]);
    },
  },
  'free-swap': {
    cost: 'swap',
    play(state, recorder, move) {
      raise(refusalOfSwap(state.field, move));
      recorder.swapped(move);
      playFree(state, placeAt(move.from), placeAt(move.to));
    },
  },
  shuffle: {
    cost: 'shuffle',
    play(state) {
      if (!shuffleTiles(state.play, 'requested')) {
        throw new Match3Error('no-shuffle', 'No order of these tiles was found that has a move and no match.');
      }
      playFree(state, NOWHERE, NOWHERE);
    },
  },
};

function raise(refusal: Match3Error | null): void {
  if (refusal) throw refusal;
}

function targetOf({ field }: LevelPlay, verb: string, cell: Cell, isTarget: (code: number) => boolean): number {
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

/** Plays an action until the board is at rest. A refused one throws, and the given attempt always stays as it was. */
export function act(attempt: Attempt, action: Action): { attempt: Attempt; events: LevelEvent[] } {
  const state = openToPlay(attempt);
  const check = checker('invalid-move');
  const types = Object.keys(KINDS) as Action['type'][];
  const kind: Kind<Action> = KINDS[check.choice("An action's type", check.record('An action', action).type, types)];
  if (kind.cost !== 'move' && attempt.boosters[kind.cost] === 0) {
    throw new Match3Error('no-booster', `There is no ${kind.cost} booster left.`);
  }
  const recorder = new LevelRecorder(attempt, state);
  recorder.spent(kind.cost);
  kind.play(state, recorder, action);
  return recorder.finish();
}

export function actionAt({ from, to }: MoveList, index: number): Action {
  const [first, second] = [cellOf(from[index]!), cellOf(to[index]!)];
  return from[index] === to[index] ? { type: 'tap', cell: first } : { type: 'swap', from: first, to: second };
}

/**
 * The swaps in the order of `legalMoves`, and then the taps; none once the attempt is over. Two special tiles that take
 * areas are listed both ways, since they go off at `to`. Boosters are never listed.
 */
export function legalActions(attempt: Attempt): Action[] {
  const state = openAttempt(attempt);
  if (state.status !== 'playing') return [];
  findMoves(state.field);
  const moves = new MoveList().read(state);
  return Array.from({ length: moves.count }, (_, index) => actionAt(moves, index));
}
