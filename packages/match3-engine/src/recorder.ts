import type { Board, Content, Move, Piece } from './board';
import type { Blast, Match, Placed, ShuffleReason } from './events';
import { cellOf, colOf, rowOf } from './field/codes';
import { pieceOf } from './field/convert';
import type { Play, Tracker } from './field/play';

/**
 * Follows a play with the board's own pieces, whose ids the rules know nothing of, and writes down the events. A step's
 * changes are gathered, and told together.
 */
export abstract class Recorder<Held extends Piece, Event extends { readonly type: string }> implements Tracker {
  protected readonly play: Play;
  protected readonly events: Event[] = [];
  protected nextId: number;
  protected brokenPieces: Placed<Held>[] = [];
  protected clearedTiles: Placed<Held>[] = [];
  protected createdTiles: Placed<Held>[] = [];
  readonly #grid: Content<Held>[][];

  constructor(play: Play, board: Board<Held>, nextId: number) {
    this.play = play;
    this.nextId = nextId;
    this.#grid = board.grid.map((line) => line.slice());
    play.tracker = this;
    // Not an arrow function: V8 allocates one that is assigned to a property as long-lived, and every event with it.
    play.onStep = this.#startStep.bind(this);
  }

  abstract fell(from: number, to: number): void;
  abstract spawned(place: number): void;
  /** Tells all that has been gathered. */
  abstract flush(): void;

  swapped({ from, to }: Move): void {
    const grid = this.#grid;
    const picked = grid[from.row]![from.col]!;
    grid[from.row]![from.col] = grid[to.row]![to.col]!;
    grid[to.row]![to.col] = picked;
    this.#tell({ type: 'swap', from: { row: from.row, col: from.col }, to: { row: to.row, col: to.col } });
  }

  cleared(place: number, isBroken: boolean): void {
    (isBroken ? this.brokenPieces : this.clearedTiles).push({ tile: this.take(place), cell: cellOf(place) });
  }

  created(place: number): void {
    this.createdTiles.push({ tile: this.make(place, this.nextId++), cell: cellOf(place) });
  }

  shuffled(places: readonly number[], origins: readonly number[], reason: ShuffleReason, recolored: boolean): void {
    this.flush();
    const ids = origins.map((origin) => this.take(origin).id);
    const tiles = places.map((place, i) => ({
      tile: this.make(place, ids[i]!),
      from: cellOf(origins[i]!),
      to: cellOf(place),
    }));
    this.#tell({ type: 'shuffle', reason, recolored, tiles });
  }

  protected get board(): Board<Held> {
    return { rows: this.play.field.rows, cols: this.play.field.cols, grid: this.#grid };
  }

  protected take(place: number): Held {
    const line = this.#grid[rowOf(place)]!;
    const piece = line[colOf(place)] as Held;
    line[colOf(place)] = null;
    return piece;
  }

  protected move(from: number, to: number): Held {
    return (this.#grid[rowOf(to)]![colOf(to)] = this.take(from));
  }

  /** Makes the piece that the field has at this place. */
  protected make(place: number, id: number): Held {
    const { field } = this.play;
    return (this.#grid[rowOf(place)]![colOf(place)] = pieceOf<Held>(field, field.codes[place]!, id));
  }

  /** Returns the list to fill next. */
  protected emit<Entry>(type: Event['type'], tiles: Entry[]): Entry[] {
    if (tiles.length === 0) return tiles;
    this.#tell({ type, tiles });
    return [];
  }

  /** For the events that games and levels have alike. */
  #tell(event: { readonly type: string } & Record<string, unknown>): void {
    this.events.push(event as Event);
  }

  #startStep(matches: readonly Match[], blasts: readonly Blast[]): void {
    this.flush();
    if (matches.length === 0 && this.play.field.doomed.every((columns) => columns === 0)) return;
    this.#tell({ type: 'match', matches });
    for (let i = 0; i < blasts.length; i++) this.#tell({ type: 'blast', ...blasts[i]! });
  }
}
