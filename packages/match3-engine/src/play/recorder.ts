import { cellOf, colOf, HOLE, isFreeTile, isLoose, placeOf, rowOf } from '../field/codes';
import { pieceOf } from '../field/convert';
import type { Field } from '../field/field';
import type { Special } from '../field/pieces';
import type { Board, Cell, Content, Piece } from '../model/board';
import type { Blast, Match, ShuffleReason } from '../model/events';

/** Follows pieces along their paths, by place. A piece that arrives is there when it is told. */
export interface FallTracker {
  fell(from: number, to: number): void;
  spawned(place: number): void;
}

/** A special tile that is to fly to a cell. */
export interface Flight {
  readonly from: number;
  readonly flier: Special;
  /** The tile whose blast it takes along. */
  readonly carried: Special | null;
}

/** All the cells that a blast gets to, whatever they hold. */
export interface Reach {
  readonly centre: number;
  /** How it came to its centre, if it flew there. */
  readonly flight: Flight | null;
  /** For each row. */
  readonly columns: number[];
}

/** Turns the moves of single pieces into the entries of `fall` and `spawn`. */
export interface Movements {
  fell(tile: Piece, from: number, to: number): void;
  spawned(tile: Piece, place: number): void;
  slid?(tile: Piece, from: number, to: number): void;
  /** Gives the entries so far, and starts afresh. */
  take(): { readonly fallen: readonly object[]; readonly spawned: readonly object[] };
}

/** The order in which a step's changes are emitted, whatever that in which they happen. */
export const CHANGES = [
  'unlock',
  'damage',
  'break',
  'clear',
  'jelly',
  'peel',
  'lay',
  'create',
  'become',
  'give',
  'dig',
] as const;
export type Change = (typeof CHANGES)[number];

type AnyEvent = { readonly type: string } & Readonly<Record<string, unknown>>;

interface Gathered {
  readonly type: Change;
  /** Of a layer. */
  readonly name: string | null;
  readonly entries: object[];
}

/**
 * Follows a play with the board's own pieces, whose ids the rules know nothing of, and writes down its events. A step's
 * changes are gathered, and emitted together. Unless it says otherwise, a method is called after the change.
 */
export class Recorder implements FallTracker {
  readonly events: AnyEvent[] = [];
  nextId: number;
  /** Emits a level's score and goals, between what is struck and what moves. */
  progress: { emit(): void } | null = null;
  readonly #field: Field;
  readonly #grid: Content<Piece>[][];
  readonly #movements: Movements;
  #step = 0;
  #gathered: Gathered[] = [];
  /** Like blasts share a list, which bounds the memory that a board full of large ones takes. */
  #reached: Map<string, Cell[]> | undefined;
  #cells: Cell[] | undefined;

  constructor(field: Field, board: Board<Piece>, nextId: number, movements: Movements) {
    this.#field = field;
    this.#grid = board.grid.map((line) => line.slice());
    this.nextId = nextId;
    this.#movements = movements;
  }

  get board(): Board<Piece> {
    return { rows: this.#field.rows, cols: this.#field.cols, grid: this.#grid };
  }

  /** Emits an event at once. */
  emit(event: AnyEvent): void {
    this.events.push(event);
  }

  swapped(from: number, to: number): void {
    const picked = this.take(from);
    this.#move(to, from);
    this.#grid[rowOf(to)]![colOf(to)] = picked;
    this.emit({ type: 'swap', from: cellOf(from), to: cellOf(to) });
  }

  /** All that the step strikes is in `struck`, and still stands. */
  beginStep(step: number, matches: readonly Match[], blasts: readonly Blast[], reaches: readonly Reach[]): void {
    this.flush();
    this.#step = step;
    if (matches.length + blasts.length === 0 && this.#field.struck.every((columns) => columns === 0)) return;
    this.emit({ type: 'match', step, matches });
    for (let i = 0; i < blasts.length; i++) {
      const { centre, flight } = reaches[i]!;
      if (flight) {
        const [from, to, carries] = [cellOf(flight.from), cellOf(centre), flight.carried?.name ?? null];
        this.emit({ type: 'fly', step, kind: flight.flier.name, from, to, carries });
      }
      this.emit({ type: 'blast', step, ...blasts[i]!, reach: this.#cellsOf(reaches[i]!) });
    }
  }

  /** Comes before the piece leaves the field. */
  removed(place: number): void {
    const type = isFreeTile(this.#field.codes[place]!) ? 'clear' : 'break';
    this.gather(type, { tile: this.take(place), cell: cellOf(place) });
  }

  made(type: 'create' | 'become', place: number): void {
    this.gather(type, { tile: this.make(place), cell: cellOf(place) });
  }

  /** Adds an entry to the step's event of a type, or to that of a layer. */
  gather(type: Change, entry: object, name: string | null = null): void {
    const gathered = this.#gathered;
    for (let i = 0; i < gathered.length; i++) {
      if (gathered[i]!.type === type && gathered[i]!.name === name) return void gathered[i]!.entries.push(entry);
    }
    gathered.push({ type, name, entries: [entry] });
  }

  fell(from: number, to: number): void {
    this.#movements.fell(this.#move(from, to), from, to);
  }

  spawned(place: number): void {
    this.#movements.spawned(this.make(place), place);
  }

  slid(from: number, to: number): void {
    this.#movements.slid?.(this.#move(from, to), from, to);
  }

  /** `origins` has, for each place, where its piece was. */
  shuffled(origins: readonly number[], reason: ShuffleReason, recolored: boolean): void {
    this.flush();
    const places = this.#field.placesWhere(isLoose);
    const ids = places.map((place) => this.take(origins[place]!).id);
    const tiles = places.map((place, i) => ({
      tile: this.make(place, ids[i]),
      from: cellOf(origins[place]!),
      to: cellOf(place),
    }));
    this.emit({ type: 'shuffle', reason, recolored, tiles });
  }

  /** Emits all that has been gathered, so that it comes before what happens next. */
  flush(): void {
    const step = this.#step;
    const gathered = this.#gathered;
    if (gathered.length > 1) gathered.sort((a, b) => CHANGES.indexOf(a.type) - CHANGES.indexOf(b.type));
    for (let i = 0; i < gathered.length; i++) {
      const { type, name, entries } = gathered[i]!;
      if (name !== null) this.emit({ type, step, layer: name, cells: entries });
      else if (type === 'give' || type === 'dig') for (const entry of entries) this.emit({ type, step, ...entry });
      else this.emit({ type, step, tiles: entries });
    }
    if (gathered.length > 0) this.#gathered = [];
    this.progress?.emit();
    const { fallen, spawned } = this.#movements.take();
    if (fallen.length > 0) this.emit({ type: 'fall', step, tiles: fallen });
    if (spawned.length > 0) this.emit({ type: 'spawn', step, tiles: spawned });
  }

  /** Takes a piece off the board, by its first cell. */
  take(place: number): Piece {
    const piece = this.#grid[rowOf(place)]![colOf(place)] as Piece;
    this.#set(place, piece, null);
    return piece;
  }

  /** Puts back a piece of one cell that was taken. */
  put(place: number, piece: Piece): void {
    this.#set(place, piece, piece);
  }

  /** Puts on the board the piece whose first cell the field has at this place. */
  make(place: number, id = this.nextId++): Piece {
    const piece = pieceOf(this.#field, this.#field.codes[place]!, id);
    this.#set(place, piece, piece);
    return piece;
  }

  /** For a piece whose count has changed. */
  renew(place: number): { tile: Piece; cell: Cell } {
    return { tile: this.make(place, this.take(place).id), cell: cellOf(place) };
  }

  #set(place: number, { size }: Piece, content: Piece | null): void {
    const row = rowOf(place);
    const col = colOf(place);
    this.#grid[row]![col] = content;
    for (let down = 0; size && down < size[0]; down++) this.#grid[row + down]!.fill(content, col, col + size[1]);
  }

  #move(from: number, to: number): Piece {
    const line = this.#grid[rowOf(from)]!;
    const piece = line[colOf(from)] as Piece;
    line[colOf(from)] = null;
    return (this.#grid[rowOf(to)]![colOf(to)] = piece);
  }

  #cellsOf({ columns }: Reach): Cell[] {
    const key = columns.join();
    let cells = (this.#reached ??= new Map<string, Cell[]>()).get(key);
    if (cells) return cells;
    const { codes } = this.#field;
    const all = (this.#cells ??= []);
    this.#reached.set(key, (cells = []));
    columns.forEach((mask, row) => {
      for (let place = placeOf(row, 0), rest = mask; rest !== 0; place++, rest >>>= 1) {
        if (rest & 1 && codes[place] !== HOLE) cells.push((all[place] ??= cellOf(place)));
      }
    });
    return cells;
  }
}
