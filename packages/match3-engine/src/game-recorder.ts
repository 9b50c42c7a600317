import type { Tile } from './board';
import type { BoardEvent, Moved } from './events';
import { cellOf, NOWHERE } from './field/codes';
import { DIRECTIONS } from './field/paths';
import type { Play } from './field/play';
import { withBoard, type Game } from './game';
import { Recorder } from './recorder';

/** Writes down the events of a game, whose tiles fall in straight lines. */
export class GameRecorder extends Recorder<Tile, BoardEvent> {
  readonly #game: Game;
  #fallen: Moved[] = [];
  #spawned: Moved[] = [];
  /** The path that the latest tile entered. Its new tiles all travel as far as the first, from beyond the edge. */
  #path = NOWHERE;
  #distance = 0;

  constructor(game: Game, play: Play) {
    super(play, game.board, game.nextId);
    this.#game = game;
  }

  fell(from: number, to: number): void {
    this.#fallen.push({ tile: this.move(from, to), from: cellOf(from), to: cellOf(to) });
  }

  spawned(place: number): void {
    const { field, rules } = this.play;
    const direction = DIRECTIONS[this.#game.gravity];
    const down = direction[0];
    const right = direction[1];
    const to = cellOf(place);
    if (this.#path !== rules.paths.pathOf[place]) {
      this.#path = rules.paths.pathOf[place]!;
      this.#distance =
        down > 0 ? to.row + 1 : down < 0 ? field.rows - to.row : right > 0 ? to.col + 1 : field.cols - to.col;
    }
    const from = { row: to.row - this.#distance * down, col: to.col - this.#distance * right };
    this.#spawned.push({ tile: this.make(place, this.nextId++), from, to });
  }

  flush(): void {
    this.brokenPieces = this.emit('break', this.brokenPieces);
    this.clearedTiles = this.emit('clear', this.clearedTiles);
    this.createdTiles = this.emit('create', this.createdTiles);
    this.#fallen = this.emit('fall', this.#fallen);
    this.#spawned = this.emit('spawn', this.#spawned);
    this.#path = NOWHERE;
  }

  finish(): { game: Game; events: BoardEvent[] } {
    this.flush();
    return { game: withBoard(this.#game, this.board, this.play.random, this.nextId), events: this.events };
  }
}
