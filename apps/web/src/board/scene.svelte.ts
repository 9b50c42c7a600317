import {
  isTile,
  type Attempt,
  type Blast,
  type Board,
  type Buried,
  type Cell,
  type Curtain,
  type Leg,
  type Move,
  type Piece,
} from '@campus/match3-engine';
import { untrack } from 'svelte';
import { preferences } from '../storage/preferences';
import type { Definitions } from './look';

export interface Journey {
  readonly from: Cell;
  readonly way: readonly Leg[];
  readonly isNew: boolean;
}

export interface Sprite extends Cell {
  readonly id: number;
  readonly tile: Piece;
  readonly pose: 'resting' | 'lit' | 'shaken' | 'growing' | 'flying' | 'fizzling' | 'leaving';
  /** Where it is `flying` to, as a CSS translation. */
  readonly flight?: string;
  /** How it comes to its cell. */
  readonly journey?: Journey | undefined;
}

type Flash = Pick<Blast<string>, 'effect' | 'origin'> & { readonly reach: readonly Cell[] };

/** A count for each cell, as `[row][col]`. It is empty if there is no such layer. */
export type Layer = readonly (readonly number[])[];

/** A board at rest. An attempt is one. Each cell of a larger piece holds it, with one id. */
export interface Position {
  readonly board: Board<Piece>;
  readonly jelly?: Layer;
  readonly locks?: Layer;
  readonly level?: Definitions;
  /** The level's own layers, by name. */
  readonly layerMaps?: Readonly<Record<string, Layer>>;
  /** Which of the level's buried things are gone. */
  readonly dug?: readonly boolean[];
  /** How each of the level's curtains stands. A draft has none of this, and shows what is behind them. */
  readonly curtains?: Attempt['curtains'];
}

export const spriteOf = (tile: Piece, { row, col }: Cell): Sprite => ({ id: tile.id, tile, row, col, pose: 'resting' });

export const isSameCell = (a: Cell | null | undefined, b: Cell): boolean => a?.row === b.row && a.col === b.col;

export const areNeighbours = (a: Cell, b: Cell): boolean => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;

/** The cells of a grid in reading order, each with what it holds. */
export const cellsIn = <Value>(grid: readonly (readonly Value[])[]): (Cell & { value: Value })[] =>
  grid.flatMap((line, row) => line.map((value, col) => ({ row, col, value })));

/** The cells of something that may be larger than one. */
export const blockOf = ({ row, col }: Cell, [rows = 1, cols = 1]: readonly number[] = []): Cell[] =>
  Array.from({ length: rows * cols }, (_, i) => ({ row: row + Math.floor(i / cols), col: col + (i % cols) }));

const NO_DEFINITIONS: Definitions = {};

/** What is on a board. It trails the game while a move is played back, and holds no rule. */
export class BoardScene {
  /** As it last was at rest, for its size and its holes. */
  board = $state.raw<Board<Piece>>({ rows: 0, cols: 0, grid: [] });
  /** By id, so that no element moves in the document and loses its transition. */
  sprites = $state.raw<readonly Sprite[]>([]);
  level = $state.raw(NO_DEFINITIONS);
  /** By name: `jelly`, `locks` and the level's own. */
  layers = $state.raw<Readonly<Record<string, Layer>>>({});
  dug = $state.raw<readonly boolean[]>([]);
  curtains = $state.raw<NonNullable<Attempt['curtains']>>([]);
  /** The cells of a move that is about to be made. */
  marks = $state.raw<readonly Cell[]>([]);
  /** The cells that pieces or locks are being put on. */
  arrivals = $state.raw<readonly Cell[]>([]);
  blasts = $state.raw<readonly Flash[]>([]);
  /** The seekers in the air, and the blasts that wait for them to land. */
  flights = $state.raw<readonly Move[]>([]);
  landings: readonly Flash[] = [];
  /** What the step has given, or dug up. */
  gains = $state.raw<readonly { readonly cell: Cell; readonly text: string }[]>([]);
  banner = $state('');
  /** The step of the cascade, or 0. */
  step = $state(0);
  /** The last tick of the journeys under way, or 0. */
  ticks = 0;
  /** The milliseconds that what has begun to move still needs. */
  owed = 0;

  /** What is still to be dug up. */
  readonly buried: readonly Buried[] = $derived(this.level.buried?.filter((_, i) => !this.dug[i]) ?? []);

  readonly #byCell = $derived(
    Object.fromEntries(
      this.sprites.flatMap((sprite) =>
        blockOf(sprite, sprite.tile.size).map(({ row, col }) => [`${row} ${col}`, sprite]),
      ),
    ),
  );

  get speed(): number {
    return preferences.current.speed;
  }

  /** Jumps to a board at rest. */
  place(position: Position): void {
    const { board, jelly = [], locks = [], level = NO_DEFINITIONS, layerMaps = {}, dug = [], curtains = [] } = position;
    // What has not changed is not drawn again, which on a large board is nearly all.
    const shown = Object.fromEntries(untrack(() => this.sprites).map((sprite) => [sprite.id, sprite]));
    const sprites = cellsIn(board.grid).flatMap((cell) => {
      if (!isTile(cell.value)) return [];
      const [old, sprite] = [shown[cell.value.id], spriteOf(cell.value, cell)];
      return old && JSON.stringify(old) === JSON.stringify(sprite) ? old : sprite;
    });
    this.board = board;
    // A larger piece is one sprite, in its first cell.
    this.sprites = sprites.sort((a, b) => a.id - b.id).filter(({ id }, i) => id !== sprites[i - 1]?.id);
    this.level = level;
    this.layers = { ...layerMaps, jelly, locks };
    this.dug = dug;
    this.curtains = curtains;
    this.marks = this.arrivals = this.blasts = this.flights = this.landings = this.gains = [];
    this.banner = '';
    this.step = this.ticks = this.owed = 0;
  }

  spriteAt({ row, col }: Cell): Sprite | undefined {
    return this.#byCell[`${row} ${col}`];
  }

  contentAt(cell: Cell): Piece | 'hole' | null {
    return this.board.grid[cell.row]?.[cell.col] === 'hole' ? 'hole' : (this.spriteAt(cell)?.tile ?? null);
  }

  /** The index of the closed curtain over a cell, or -1. */
  curtainAt(cell: Cell): number {
    const covers = ({ row, col, size }: Curtain) =>
      cell.row >= row && cell.row < row + size[0]! && cell.col >= col && cell.col < col + size[1]!;
    if (this.contentAt(cell) === 'hole') return -1;
    return this.level.curtains?.findIndex((curtain, i) => !this.curtains[i]?.open && covers(curtain)) ?? -1;
  }

  /** Whether a curtain keeps the player from seeing what is in a cell. */
  isHidden(cell: Cell): boolean {
    return this.curtains.length > 0 && this.curtainAt(cell) >= 0;
  }

  /** Ours comes first. */
  layerNames(lies: 'over' | 'under'): string[] {
    const own = this.level.layers?.filter((layer) => layer.lies === lies) ?? [];
    return [lies === 'over' ? 'locks' : 'jelly', ...own.map(({ name }) => name)];
  }

  layerNamed(name: string): Layer {
    return Object.hasOwn(this.layers, name) ? this.layers[name]! : [];
  }

  countAt(layer: string, { row, col }: Cell): number {
    return this.layerNamed(layer)[row]?.[col] ?? 0;
  }

  /** Of two counts for a cell, the later holds. */
  setCounts(name: string, cells: readonly { readonly cell: Cell; readonly left: number }[]): void {
    const layer = this.board.grid.map((line, row) => line.map((_, col) => this.countAt(name, { row, col })));
    for (const { cell, left } of cells) layer[cell.row]![cell.col] = left;
    this.layers = { ...this.layers, [name]: layer };
  }

  /** Changes the sprites for which `change` returns something. */
  update(change: (sprite: Sprite) => Partial<Sprite> | undefined): void {
    this.sprites = this.sprites.map((sprite) => {
      const changes = change(sprite);
      return changes ? { ...sprite, ...changes } : sprite;
    });
  }

  /** Replaces the sprites that have these ids, and adds the others. */
  put(sprites: readonly Sprite[]): void {
    const byId = Object.fromEntries([...this.sprites, ...sprites].map((sprite) => [sprite.id, sprite]));
    this.sprites = Object.values(byId);
  }

  swap(a: Cell, b: Cell): void {
    this.update((sprite) => (isSameCell(sprite, a) ? b : isSameCell(sprite, b) ? a : undefined));
  }
}
