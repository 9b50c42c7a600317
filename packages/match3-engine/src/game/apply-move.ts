import { cellOf, NOWHERE, placeAt } from '../field/codes';
import { DIRECTIONS, type Gravity } from '../field/paths';
import { refusalOfMove } from '../field/refusals';
import type { Board, Move, Piece } from '../model/board';
import { checker } from '../model/errors';
import type { BoardEvent, Moved } from '../model/events';
import { ensureMove, playMove } from '../play/cascade';
import { settlePaths } from '../play/gravity';
import type { Play } from '../play/play';
import { Recorder, type Movements } from '../play/recorder';
import { reshuffle } from '../play/shuffle';
import { toPlay, withBoard, type Game } from './game';

/** Plays a move until the board is at rest. An illegal move throws. The given game stays as it was. */
export function applyMove(game: Game, move: Move): { game: Game; events: BoardEvent[] } {
  const play = toPlay(game);
  const refusal = refusalOfMove(play.field, move);
  if (refusal) throw refusal;

  recordGame(game, play).swapped(placeAt(move.from), placeAt(move.to));
  playMove(play, placeAt(move.from), placeAt(move.to));
  return finishGame(game, play);
}

/** Fills any empty cells and shuffles into a board with a move and no match: for a given board, or as a power-up. */
export function shuffleBoard(game: Game): { game: Game; events: BoardEvent[] } {
  const play = toPlay(game);
  if (play.rules.refill === 'none') checker('invalid-game').fail("A game with refill: 'none' is never shuffled.");
  recordGame(game, play);
  settlePaths(play);
  reshuffle(play, 'requested');
  return finishGame(game, play);
}

export function recordGame(game: Game, play: Play): Recorder {
  play.reaches = [];
  return (play.recorder = new Recorder(play.field, game.board, game.nextId, new StraightFalls(play, game.gravity)));
}

/** Sees that there is a move, and gives the next game. */
export function finishGame(game: Game, play: Play): { game: Game; events: BoardEvent[] } {
  const recorder = play.recorder!;
  ensureMove(play);
  recorder.flush();
  const next = withBoard(game, recorder.board as Board, play.random, recorder.nextId);
  return { game: next, events: recorder.events as BoardEvent[] };
}

/** A game's tiles fall in straight lines. */
class StraightFalls implements Movements {
  readonly #play: Play;
  readonly #direction: readonly [rows: number, cols: number];
  #moved = { fallen: [] as Moved<Piece>[], spawned: [] as Moved<Piece>[] };
  /** The path that the latest tile entered. Its new tiles all travel as far as the first, from beyond the edge. */
  #path = NOWHERE;
  #distance = 0;

  constructor(play: Play, gravity: Gravity) {
    this.#play = play;
    this.#direction = DIRECTIONS[gravity];
  }

  fell(tile: Piece, from: number, to: number): void {
    this.#moved.fallen.push({ tile, from: cellOf(from), to: cellOf(to) });
  }

  spawned(tile: Piece, place: number): void {
    const { field, rules } = this.#play;
    const down = this.#direction[0];
    const right = this.#direction[1];
    const to = cellOf(place);
    if (this.#path !== rules.paths.pathOf[place]) {
      this.#path = rules.paths.pathOf[place]!;
      this.#distance =
        down > 0 ? to.row + 1 : down < 0 ? field.rows - to.row : right > 0 ? to.col + 1 : field.cols - to.col;
    }
    const from = { row: to.row - this.#distance * down, col: to.col - this.#distance * right };
    this.#moved.spawned.push({ tile, from, to });
  }

  take(): ReturnType<Movements['take']> {
    const moved = this.#moved;
    if (moved.fallen.length + moved.spawned.length > 0) this.#moved = { fallen: [], spawned: [] };
    this.#path = NOWHERE;
    return moved;
  }
}
