import { Random, type Seed } from '@campus/random';
import { toBoard } from '../field/convert';
import { findMoves } from '../field/moves';
import { findRuns } from '../field/runs';
import { namesFor, TAKES } from '../level/compile/goals';
import type { Action, Obstacle } from '../level/format/level';
import type { LevelPlay } from '../level/rules/level-play';
import type { Piece } from '../model/board';
import { checker } from '../model/errors';
import type { Play, StepListener } from '../play/play';
import { randomStateOf, Simulation } from '../play/simulation';
import { actionOf } from './actions';
import { openAttempt, toAttempt, type Attempt } from './attempt';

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
  /** What a goal to clear this would have left: the pieces of that name, or the cells with that layer. */
  count(obstacle: Obstacle): number;
  /** The attempt that `act` would have reached, except that every piece has a new id. */
  toAttempt(): Attempt;
}

/** A simulator that starts from this attempt, which stays as it is. */
export function createLevelSimulator(attempt: Attempt): LevelSimulator {
  const state = openAttempt(attempt);
  state.play.mayHaveRuns = findRuns(state.field);
  return new AttemptSimulator({ ...attempt }, state.play, state.status === 'playing' ? findMoves(state.field) : -1);
}

class AttemptSimulator extends Simulation<Play<LevelPlay>> implements LevelSimulator {
  readonly #start: Attempt;

  constructor(start: Attempt, play: Play<LevelPlay>, swapCount: number) {
    super(play, swapCount);
    this.#start = start;
  }

  actionAt(index: number): Action {
    return actionOf(this.packedMove(index));
  }

  fork(seed: Seed): LevelSimulator {
    const swapCount = this.settle();
    return new AttemptSimulator(this.#start, this.board.copy(new Random(randomStateOf(seed))), swapCount);
  }

  count(obstacle: Obstacle): number {
    const { compiled, layerGrid } = this.board.hooks;
    const entity = compiled.entities.byName.get(obstacle);
    if (!entity || !TAKES.clear(entity)) {
      checker('invalid-option').choice('The obstacle', obstacle, namesFor(compiled.entities, 'clear'));
    }
    return compiled.entities.all.countIn(layerGrid, entity!);
  }

  toAttempt(): Attempt {
    this.settle();
    const { field, hooks } = this.board;
    return toAttempt(hooks, { ...this.#start, ...toBoard<Piece>(field, this.#start.nextId) });
  }
}
