import {
  clearCells,
  createLevelSimulator,
  createSimulator,
  placePieces,
  type Attempt,
  type Cell,
  type LayerPlacement,
  type LevelSimulator,
  type Obstacle,
  type PiecePlacement,
  type Simulator,
  type StepListener,
} from '@campus/match3-engine';
import { emitSteps, type BoardEditor, type StepSource } from '../core/board/board';
import { firstPuzzle, isAttempt } from '../core/board/puzzle';
import type { BoardView } from '../core/bots';
import type { Encounter } from '../core/definition/encounter';
import { compile } from '../core/rules/compile';

/** A board that changes in place, and makes no events. */
export type BatchBoard = BoardView & StepSource<number>;

/** Gives the board that `createBattle` starts with a seed. It may overwrite the one that it gave last. */
export type BoardDealer = (seed: string) => BatchBoard;

export function dealerOf(encounter: Encounter): BoardDealer {
  const outline = firstPuzzle(compile(encounter), 'any');
  if (isAttempt(outline)) return (seed) => boardOf(encounter, seed);
  const simulator = createSimulator(outline);
  let board: Simulator | undefined;
  return (seed) => (board = simulator.redeal(seed, board));
}

/** For an encounter that is played only once. */
export function boardOf(encounter: Encounter, seed: string): BatchBoard {
  const puzzle = firstPuzzle(compile(encounter), seed);
  return isAttempt(puzzle) ? new LevelBoard(puzzle) : createSimulator(puzzle);
}

class LevelBoard implements BatchBoard, BoardEditor {
  readonly editor = this;
  // Each is made from the other when it is needed, since edits come several in a row.
  #attempt: Attempt | null;
  #opened: LevelSimulator | null = null;

  constructor(attempt: Attempt) {
    this.#attempt = attempt;
  }

  get #simulator(): LevelSimulator {
    return (this.#opened ??= createLevelSimulator(this.#attempt!));
  }

  listMoves(): number {
    return this.#simulator.listMoves();
  }

  play(move: number, onStep: StepListener): void {
    this.#simulator.play(move, onStep);
    this.#attempt = null;
  }

  preview(move: number, onStep: StepListener): void {
    this.#simulator.preview(move, onStep);
  }

  fork(seed: number): LevelSimulator {
    return this.#simulator.fork(seed);
  }

  count(obstacle: Obstacle): number {
    return this.#simulator.count(obstacle);
  }

  read(): Attempt {
    return (this.#attempt ??= this.#simulator.toAttempt());
  }

  place(placements: readonly (PiecePlacement | LayerPlacement)[]): void {
    this.restart(placePieces(this.read(), placements).game);
  }

  clear(cells: readonly Cell[], onStep: StepListener): void {
    const { game, events } = clearCells(this.read(), cells);
    emitSteps(events, cells, onStep);
    this.restart(game);
  }

  restart(attempt: Attempt): void {
    this.#attempt = attempt;
    this.#opened = null;
  }

  isStuck(): boolean {
    return this.#attempt ? this.#attempt.status !== 'playing' : this.listMoves() === 0;
  }
}
