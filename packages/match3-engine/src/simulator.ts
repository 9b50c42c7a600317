import type { Seed } from '@campus/random';
import type { Move } from './board';
import { deal } from './create-game';
import { toBoard } from './field/convert';
import { findMoves, unpackMove } from './field/moves';
import type { Play, StepListener } from './field/play';
import { findRuns } from './field/runs';
import { toPlay, withBoard, type Game } from './game';
import { randomOf, Simulation } from './simulation';

/** A game that changes in place and makes no events, for bots and batches. The rules are those of `applyMove`. */
export interface Simulator {
  /** How many legal moves there are. They are numbered from 0, in the order of `legalMoves`. */
  listMoves(): number;
  /** The move with this number. */
  moveAt(index: number): Move;
  /**
   * Plays the move with this number until the board is at rest, and returns the number of steps. `onStep` is called in
   * mid-move, so it must not throw or use this simulator.
   */
  play(index: number, onStep?: StepListener): number;
  /** Tells `onStep` the first step of the move with this number, which no new tile can change, and plays nothing. */
  preview(index: number, onStep: StepListener): void;
  /** A copy with other tiles to come, so that a bot can look ahead without peeking. */
  fork(seed: Seed): Simulator;
  /** A copy with the board that `createGame` would make from this seed and the holes and stones that are here now. */
  redeal(seed: Seed): Simulator;
  /** The game that `applyMove` would have reached, except that every tile has a new id. */
  toGame(): Game;
}

/** A simulator that starts from this game, which stays as it is. */
export function createSimulator(game: Game): Simulator {
  const play = toPlay(game);
  play.mayHaveRuns = findRuns(play.field);
  return new GameSimulator({ ...game }, play, findMoves(play.field));
}

class GameSimulator extends Simulation<Play> implements Simulator {
  readonly #start: Game;

  constructor(start: Game, play: Play, swapCount: number) {
    super(play, swapCount);
    this.#start = start;
  }

  moveAt(index: number): Move {
    return unpackMove(this.packedMove(index));
  }

  fork(seed: Seed): Simulator {
    const swapCount = this.settle();
    return new GameSimulator(this.#start, this.board.copy(randomOf(seed)), swapCount);
  }

  redeal(seed: Seed): Simulator {
    this.settle();
    const play = this.board.copy(randomOf(seed));
    deal(play);
    return new GameSimulator(this.#start, play, findMoves(play.field));
  }

  toGame(): Game {
    this.settle();
    const { board, nextId } = toBoard(this.board.field, this.#start.nextId);
    return withBoard(this.#start, board, this.board.random, nextId);
  }
}
