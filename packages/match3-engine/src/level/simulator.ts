import type { Seed } from '@campus/random';
import type { Piece } from '../board';
import { checker } from '../errors';
import { preview } from '../field/cascade';
import { toBoard } from '../field/convert';
import { findMoves } from '../field/moves';
import type { StepListener } from '../field/play';
import { checkIndex, listenerOf, randomOf } from '../simulator';
import { actionAt, type Action } from './actions';
import { toAttempt, type Attempt } from './attempt';
import { COLUMNS_WITH, countCells } from './goals';
import { OBSTACLES, type Obstacle } from './level';
import type { LevelPlay } from './level-play';
import { openAttempt } from './open-attempt';
import { MoveList, playMove } from './turn';

/** An attempt that changes in place and makes no events, for bots of your own. The rules are those of `act`. */
export interface LevelSimulator {
  /** How many swaps and taps are legal; none once it is over. They are numbered from 0, in the order of `legalActions`. */
  listMoves(): number;
  /** The swap or tap with this number. */
  actionAt(index: number): Action;
  /** Plays the move with this number. `onStep` is called in mid-move, so it must not throw or use this simulator. */
  play(index: number, onStep?: StepListener): void;
  /** Tells `onStep` the first step of the move with this number, and plays nothing. */
  preview(index: number, onStep: StepListener): void;
  /** A copy with other random tiles to come. What is queued stays queued. */
  fork(seed: Seed): LevelSimulator;
  /** How many cells have this obstacle. */
  count(obstacle: Obstacle): number;
  /** The attempt that `act` would have reached, except that every piece has a new id. */
  toAttempt(): Attempt;
}

/** A simulator that starts from this attempt, which stays as it is. */
export function createLevelSimulator(attempt: Attempt): LevelSimulator {
  const state = openAttempt(attempt);
  findMoves(state.field);
  return new AttemptSimulator({ ...attempt }, state, null);
}

const OPTION = /* @__PURE__ */ checker('invalid-option');

class AttemptSimulator implements LevelSimulator {
  readonly #start: Attempt;
  readonly #state: LevelPlay;
  /** Null after a move, until it is asked for. A list never changes, so forks share it. */
  #moves: MoveList | null;

  constructor(start: Attempt, state: LevelPlay, moves: MoveList | null) {
    this.#start = start;
    this.#state = state;
    this.#moves = moves;
  }

  listMoves(): number {
    return this.#list().count;
  }

  actionAt(index: number): Action {
    return actionAt(this.#listWith(index), index);
  }

  play(index: number, onStep?: StepListener): void {
    const { from, to } = this.#listWith(index);
    this.#state.play.onStep = onStep === undefined ? null : listenerOf(onStep);
    // If `onStep` throws or calls back in, the half-played board offers no move.
    this.#moves = new MoveList();
    playMove(this.#state, from[index]!, to[index]!);
    this.#moves = null;
  }

  preview(index: number, onStep: StepListener): void {
    const { from, to } = this.#listWith(index);
    preview(this.#state.field, from[index]!, to[index]!, listenerOf(onStep));
  }

  fork(seed: Seed): LevelSimulator {
    return new AttemptSimulator(this.#start, this.#state.copy(randomOf(seed)), this.#list());
  }

  count(obstacle: Obstacle): number {
    return countCells(this.#state, COLUMNS_WITH[OPTION.choice('The obstacle', obstacle, OBSTACLES)]);
  }

  toAttempt(): Attempt {
    const state = this.#state;
    return toAttempt(state, { ...this.#start, ...toBoard<Piece>(state.field, this.#start.nextId) });
  }

  #list(): MoveList {
    return (this.#moves ??= this.#state.status === 'playing' ? new MoveList().read(this.#state) : new MoveList());
  }

  #listWith(index: number): MoveList {
    const moves = this.#list();
    checkIndex(index, moves.count);
    return moves;
  }
}
