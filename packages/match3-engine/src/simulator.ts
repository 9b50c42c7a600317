import { mixSeed, Random, type Seed } from '@campus/random';
import type { Move } from './board';
import { checker, Match3Error } from './errors';
import { cascade, ensureMove } from './field/cascade';
import { toBoard } from './field/convert';
import { findMoves, firstPlace, listedMove, secondPlace, unpackMove } from './field/moves';
import type { Play, StepListener } from './field/play';
import { toPlay, withBoard, type Game } from './game';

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
  /** A copy with other tiles to come, so that a bot can look ahead without peeking. */
  fork(seed: Seed): Simulator;
  /** The game that `applyMove` would have reached, except that every tile has a new id. */
  toGame(): Game;
}

/** A simulator that starts from this game, which stays as it is. */
export function createSimulator(game: Game): Simulator {
  const play = toPlay(game);
  return new FieldSimulator({ ...game }, play);
}

class FieldSimulator implements Simulator {
  readonly #start: Game;
  readonly #play: Play;
  #moveCount: number;

  constructor(start: Game, play: Play) {
    this.#start = start;
    this.#play = play;
    this.#moveCount = findMoves(play.field);
  }

  listMoves(): number {
    return this.#moveCount;
  }

  moveAt(index: number): Move {
    return unpackMove(this.#packedMove(index));
  }

  play(index: number, onStep?: StepListener): number {
    const move = this.#packedMove(index);
    if (onStep !== undefined && typeof onStep !== 'function') {
      checker('invalid-option').fail('onStep must be a function.');
    }
    this.#play.onStep = onStep ?? null;
    // If `onStep` throws or calls back in, the half-played board offers no move.
    this.#moveCount = 0;
    const steps = cascade(this.#play, firstPlace(move), secondPlace(move));
    this.#moveCount = ensureMove(this.#play);
    return steps;
  }

  fork(seed: Seed): Simulator {
    const random = new Random(mixSeed(checker('invalid-option').seed(seed)));
    return new FieldSimulator(this.#start, { ...this.#play, field: this.#play.field.copy(), random });
  }

  toGame(): Game {
    const { board, nextId } = toBoard(this.#play.field, this.#start.nextId);
    return withBoard(this.#start, board, this.#play.random, nextId);
  }

  #packedMove(index: number): number {
    if (this.#moveCount === 0) throw new Match3Error('invalid-move', 'The board has no move: check listMoves() first.');
    return listedMove(this.#play.field, MOVE_INDEX.integer("A move's index", index, 0, this.#moveCount - 1));
  }
}

const MOVE_INDEX = checker('invalid-move');
