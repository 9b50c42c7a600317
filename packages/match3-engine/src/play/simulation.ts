import { mixSeed, type RandomState, type Seed } from '@campus/random';
import { fromOf, listedMove, listedMoves, mayListMore, toOf } from '../field/moves';
import { checker, Match3Error } from '../model/errors';
import { ensureMove, playMove, preview } from './cascade';
import type { Play, StepListener } from './play';

const UNKNOWN = -2;
const MOVE_CHECK = checker('invalid-move');
export const OPTION_CHECK = checker('invalid-option');

export const randomStateOf = (seed: Seed): RandomState =>
  mixSeed(Number.isSafeInteger(seed) ? seed : OPTION_CHECK.seed(seed));

const listenerOf = (onStep: StepListener): StepListener =>
  typeof onStep === 'function' ? onStep : OPTION_CHECK.fail('onStep must be a function.');

/** A board that is played by the numbers of its moves, in place and without events. Games and levels add their own ways in and out. */
export class Simulation<Board extends Play> {
  protected readonly board: Board;
  /** As `ensureMove` gives it. It is unknown after a move, until it is asked for: a bot drops most of its forks unasked. */
  #swapCount: number;
  #moveCount = UNKNOWN;
  /** Null unless there are other moves than those swaps, or one has been previewed. */
  #moves: readonly number[] | null = null;

  constructor(board: Board, swapCount: number) {
    this.board = board;
    this.#swapCount = swapCount;
  }

  listMoves(): number {
    if (this.#moveCount === UNKNOWN) {
      const swapCount = this.settle();
      const { field, rules } = this.board;
      this.#moves = swapCount >= 0 && mayListMore(this.board) ? listedMoves(field, rules) : null;
      this.#moveCount = this.#moves ? this.#moves.length : Math.max(0, swapCount);
    }
    return this.#moveCount;
  }

  play(index: number, onStep?: StepListener): number {
    const move = this.packedMove(index);
    this.board.onStep = onStep === undefined ? null : listenerOf(onStep);
    // If `onStep` throws or calls back in, the half-played board offers no move.
    this.#moveCount = 0;
    const steps = playMove(this.board, fromOf(move), toOf(move));
    this.#swapCount = this.#moveCount = UNKNOWN;
    return steps;
  }

  preview(index: number, onStep: StepListener): void {
    // Who previews one move previews them all, and a list finds each at once.
    if (this.listMoves() > 0) this.#moves ??= listedMoves(this.board.field, this.board.rules);
    const move = this.packedMove(index);
    preview(this.board, fromOf(move), toOf(move), listenerOf(onStep));
  }

  /** Until then, a board that has no move is not yet shuffled. Returns the count of swaps, for a copy. */
  protected settle(): number {
    if (this.#swapCount === UNKNOWN) this.#swapCount = ensureMove(this.board);
    return this.#swapCount;
  }

  /** Forgets the moves of a board that has been changed from outside. */
  protected startWith(swapCount: number): void {
    this.#swapCount = swapCount;
    this.#moveCount = UNKNOWN;
  }

  protected packedMove(index: number): number {
    const count = this.listMoves();
    if (count === 0) throw new Match3Error('invalid-move', 'The board has no move: check listMoves() first.');
    MOVE_CHECK.integer("A move's index", index, 0, count - 1);
    return this.#moves ? this.#moves[index]! : listedMove(this.board.field, index);
  }
}
