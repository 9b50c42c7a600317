import { mixSeed, Random, type Seed } from '@campus/random';
import type { Move } from './board';
import { deal } from './create-game';
import { checker, Match3Error } from './errors';
import { cascade, ensureMove, preview } from './field/cascade';
import { toBoard } from './field/convert';
import { findMoves, firstPlace, listedMove, secondPlace, unpackMove } from './field/moves';
import { Play, type StepListener } from './field/play';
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
  return new FieldSimulator({ ...game }, play, findMoves(play.field));
}

class FieldSimulator implements Simulator {
  readonly #start: Game;
  readonly #play: Play;
  /** Null after a move, until it is asked for: a bot drops most of its forks unasked. */
  #moveCount: number | null;

  constructor(start: Game, play: Play, moveCount: number) {
    this.#start = start;
    this.#play = play;
    this.#moveCount = moveCount;
  }

  listMoves(): number {
    return (this.#moveCount ??= ensureMove(this.#play));
  }

  moveAt(index: number): Move {
    return unpackMove(this.#packedMove(index));
  }

  play(index: number, onStep?: StepListener): number {
    const move = this.#packedMove(index);
    this.#play.onStep = onStep === undefined ? null : listenerOf(onStep);
    // If `onStep` throws or calls back in, the half-played board offers no move.
    this.#moveCount = 0;
    const steps = cascade(this.#play, firstPlace(move), secondPlace(move));
    this.#moveCount = null;
    return steps;
  }

  preview(index: number, onStep: StepListener): void {
    const move = this.#packedMove(index);
    preview(this.#play.field, firstPlace(move), secondPlace(move), listenerOf(onStep));
  }

  fork(seed: Seed): Simulator {
    return new FieldSimulator(this.#start, this.#copyWith(seed), this.listMoves());
  }

  redeal(seed: Seed): Simulator {
    const play = this.#copyWith(seed);
    deal(play);
    return new FieldSimulator(this.#start, play, findMoves(play.field));
  }

  toGame(): Game {
    const { field, random } = this.#atRest();
    const { board, nextId } = toBoard(field, this.#start.nextId);
    return withBoard(this.#start, board, random, nextId);
  }

  /** Until its moves are counted, a board that has none is not yet shuffled. */
  #atRest(): Play {
    this.listMoves();
    return this.#play;
  }

  #copyWith(seed: Seed): Play {
    const { field, rules } = this.#atRest();
    return new Play(field.copy(), rules, randomOf(seed));
  }

  #packedMove(index: number): number {
    return listedMove(this.#play.field, checkIndex(index, this.listMoves()));
  }
}

const MOVE_INDEX = checker('invalid-move');
const OPTION = checker('invalid-option');

export function checkIndex(index: number, moveCount: number): number {
  if (moveCount === 0) throw new Match3Error('invalid-move', 'The board has no move: check listMoves() first.');
  return MOVE_INDEX.integer("A move's index", index, 0, moveCount - 1);
}

export const randomOf = (seed: Seed): Random =>
  new Random(mixSeed(Number.isSafeInteger(seed) ? seed : OPTION.seed(seed)));

export const listenerOf = (onStep: StepListener): StepListener =>
  typeof onStep === 'function' ? onStep : OPTION.fail('onStep must be a function.');
