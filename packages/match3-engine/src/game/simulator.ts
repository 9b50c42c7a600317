import { Random, type Seed } from '@campus/random';
import { toBoard } from '../field/convert';
import { findMoves, unpackMove } from '../field/moves';
import { findRuns } from '../field/runs';
import type { Move } from '../model/board';
import type { Play, StepListener } from '../play/play';
import { addShortcuts } from '../play/shortcuts';
import { recolor } from '../play/shuffle';
import { OPTION_CHECK, randomStateOf, Simulation } from '../play/simulation';
import { dealBoard, toPlay, withBoard, type Game } from './game';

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
  /**
   * A copy with other tiles to come, so that a bot can look ahead without peeking. Given a `spare`, an earlier copy that is
   * no longer needed, it overwrites that one and returns it, which is quicker.
   */
  fork(seed: Seed, spare?: Simulator): Simulator;
  /** A copy with the board that `createGame` would make from this seed and the holes and stones that are here now. */
  redeal(seed: Seed, spare?: Simulator): Simulator;
  /** The game that `applyMove` would have reached, except that every tile has a new id. */
  toGame(): Game;
}

/** A simulator that starts from this game, which stays as it is. */
export function createSimulator(game: Game): Simulator {
  const play = toPlay(game);
  play.mayHaveRuns = findRuns(play.field);
  addShortcuts(play, game.gravity);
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

  fork(seed: Seed, spare?: Simulator): GameSimulator {
    const swapCount = this.settle();
    const state = randomStateOf(seed);
    if (spare === undefined) return new GameSimulator(this.#start, this.board.copy(new Random(state)), swapCount);
    if (!(spare instanceof GameSimulator) || spare.#start !== this.#start || spare === this) {
      return OPTION_CHECK.fail('A spare must be another simulator of the same game: a fork or a redeal.');
    }
    const { field, random } = spare.board;
    const original = this.board.field;
    field.reset(original);
    for (let row = 0; row < field.rows; row++) {
      field.swapsRight[row] = original.swapsRight[row]!;
      field.swapsDown[row] = original.swapsDown[row]!;
    }
    random.restart(state);
    spare.board.mayHaveRuns = this.board.mayHaveRuns;
    spare.startWith(swapCount);
    return spare;
  }

  redeal(seed: Seed, spare?: Simulator): Simulator {
    const copy = this.fork(seed, spare);
    // Such a board has only plain tiles, so their colours are all that is left to deal.
    if (copy.board.quickFall) recolor(copy.board);
    else dealBoard(copy.board);
    copy.startWith(findMoves(copy.board.field));
    return copy;
  }

  toGame(): Game {
    this.settle();
    const { board, nextId } = toBoard(this.board.field, this.#start.nextId);
    return withBoard(this.#start, board, this.board.random, nextId);
  }
}
