import type { Board, Content, Move, Tile } from './board';
import type { Blast, BoardEvent, Match, Moved, Placed, ShuffleReason } from './events';
import { cellOf } from './field/codes';
import { tileOf } from './field/convert';
import type { Field } from './field/field';
import type { Gravity, Play, Tracker } from './field/play';
import { withBoard, type Game } from './game';

const DIRECTIONS: Record<Gravity, readonly [rows: number, cols: number]> = {
  down: [1, 0],
  up: [-1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** Follows a play with the game's own tiles, whose ids the rules know nothing of, and writes down the events. */
export class Recorder implements Tracker {
  readonly #game: Game;
  readonly #play: Play;
  readonly #field: Field;
  readonly #grid: Content[][];
  readonly #events: BoardEvent[] = [];
  #nextId: number;
  #broken: Placed[] = [];
  #cleared: Placed[] = [];
  #created: Placed[] = [];
  #fallen: Moved[] = [];
  #spawned: Moved[] = [];

  constructor(game: Game, play: Play) {
    this.#game = game;
    this.#play = play;
    this.#field = play.field;
    this.#grid = game.board.grid.map((line) => line.slice());
    this.#nextId = game.nextId;
    play.tracker = this;
    // Not an arrow function: V8 allocates one that is assigned to a property as long-lived, and every event with it.
    play.onStep = this.#startStep.bind(this);
  }

  swapped({ from, to }: Move): void {
    const grid = this.#grid;
    const picked = grid[from.row]![from.col]!;
    grid[from.row]![from.col] = grid[to.row]![to.col]!;
    grid[to.row]![to.col] = picked;
    this.#events.push({ type: 'swap', from: { row: from.row, col: from.col }, to: { row: to.row, col: to.col } });
  }

  cleared(place: number): void {
    const tile = this.#take(place);
    (tile.kind === 'stone' ? this.#broken : this.#cleared).push({ tile, cell: cellOf(place) });
  }

  created(place: number): void {
    this.#created.push({ tile: this.#makeTile(place, this.#nextId++), cell: cellOf(place) });
  }

  fell(from: number, to: number): void {
    const tile = this.#take(from);
    this.#grid[to >> 5]![to & 31] = tile;
    this.#fallen.push({ tile, from: cellOf(from), to: cellOf(to) });
  }

  spawned(place: number, distance: number): void {
    const direction = DIRECTIONS[this.#play.gravity];
    const to = cellOf(place);
    const from = { row: to.row - distance * direction[0], col: to.col - distance * direction[1] };
    this.#spawned.push({ tile: this.#makeTile(place, this.#nextId++), from, to });
  }

  shuffled(places: readonly number[], origins: readonly number[], reason: ShuffleReason, recolored: boolean): void {
    this.#endStep();
    const ids = origins.map((origin) => this.#take(origin).id);
    const tiles = places.map((place, i) => ({
      tile: this.#makeTile(place, ids[i]!),
      from: cellOf(origins[i]!),
      to: cellOf(place),
    }));
    this.#events.push({ type: 'shuffle', reason, recolored, tiles });
  }

  finish(): { game: Game; events: BoardEvent[] } {
    this.#endStep();
    const board: Board = { rows: this.#field.rows, cols: this.#field.cols, grid: this.#grid };
    return { game: withBoard(this.#game, board, this.#play.random, this.#nextId), events: this.#events };
  }

  #take(place: number): Tile {
    const line = this.#grid[place >> 5]!;
    const tile = line[place & 31] as Tile;
    line[place & 31] = null;
    return tile;
  }

  #makeTile(place: number, id: number): Tile {
    return (this.#grid[place >> 5]![place & 31] = tileOf(this.#field, this.#field.codes[place]!, id));
  }

  #startStep(matches: readonly Match[], blasts: readonly Blast[]): void {
    this.#endStep();
    this.#events.push({ type: 'match', matches });
    for (let i = 0; i < blasts.length; i++) this.#events.push({ type: 'blast', ...blasts[i]! });
  }

  #endStep(): void {
    this.#broken = this.#emit('break', this.#broken);
    this.#cleared = this.#emit('clear', this.#cleared);
    this.#created = this.#emit('create', this.#created);
    this.#fallen = this.#emit('fall', this.#fallen);
    this.#spawned = this.#emit('spawn', this.#spawned);
  }

  /** Returns the list to fill next. */
  #emit<Entry extends Placed | Moved>(type: BoardEvent['type'], tiles: Entry[]): Entry[] {
    if (tiles.length === 0) return tiles;
    this.#events.push({ type, tiles } as BoardEvent);
    return [];
  }
}
