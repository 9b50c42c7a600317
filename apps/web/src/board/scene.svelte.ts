import { isTile, type Blast, type Board, type Cell, type Leg, type Piece } from '@campus/match3-engine';
import { untrack } from 'svelte';
import { preferences } from '../storage/preferences';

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

/** A count for each cell, as `[row][col]`. It is empty if there is no such layer. */
export type Layer = readonly (readonly number[])[];

/** A board at rest. */
export interface Position {
  readonly board: Board<Piece>;
  readonly jelly?: Layer;
  readonly locks?: Layer;
}

export const spriteOf = (tile: Piece, { row, col }: Cell): Sprite => ({ id: tile.id, tile, row, col, pose: 'resting' });

export const isSameCell = (a: Cell | null | undefined, b: Cell): boolean => a?.row === b.row && a.col === b.col;

/** The cells of a grid in reading order, each with what it holds. */
export const cellsIn = <Value>(grid: readonly (readonly Value[])[]): (Cell & { value: Value })[] =>
  grid.flatMap((line, row) => line.map((value, col) => ({ row, col, value })));

/** What is on a board. It trails the game while a move is played back, and holds no rule. */
export class BoardScene {
  /** As it last was at rest, for its size and its holes. */
  board = $state.raw<Board<Piece>>({ rows: 0, cols: 0, grid: [] });
  /** By id, so that no element moves in the document and loses its transition. */
  sprites = $state.raw<readonly Sprite[]>([]);
  jelly = $state.raw<Layer>([]);
  locks = $state.raw<Layer>([]);
  /** The cells of a move that is about to be made. */
  marks = $state.raw<readonly Cell[]>([]);
  /** The cells that pieces or locks are being put on. */
  arrivals = $state.raw<readonly Cell[]>([]);
  blasts = $state.raw<readonly Pick<Blast<string>, 'effect' | 'origin'>[]>([]);
  banner = $state('');
  /** The step of the cascade, or 0. */
  step = $state(0);
  /** The last tick of the journeys under way, or 0. */
  ticks = 0;
  /** The milliseconds that what has begun to move still needs. */
  owed = 0;

  readonly #pieces = $derived(
    Object.fromEntries(this.sprites.map(({ row, col, tile }) => [row * this.board.cols + col, tile])),
  );

  get speed(): number {
    return preferences.current.speed;
  }

  /** Jumps to a board at rest. */
  place({ board, jelly = [], locks = [] }: Position): void {
    // What has not changed is not drawn again, which on a large board is nearly all.
    const shown = Object.fromEntries(untrack(() => this.sprites).map((sprite) => [sprite.id, sprite]));
    const sprites = cellsIn(board.grid).flatMap((cell) => {
      if (!isTile(cell.value)) return [];
      const [old, sprite] = [shown[cell.value.id], spriteOf(cell.value, cell)];
      return old && JSON.stringify(old) === JSON.stringify(sprite) ? old : sprite;
    });
    this.board = board;
    this.sprites = sprites.sort((a, b) => a.id - b.id);
    this.jelly = jelly;
    this.locks = locks;
    this.marks = this.arrivals = this.blasts = [];
    this.banner = '';
    this.step = this.ticks = this.owed = 0;
  }

  contentAt({ row, col }: Cell): Piece | 'hole' | null {
    return this.board.grid[row]?.[col] === 'hole' ? 'hole' : (this.#pieces[row * this.board.cols + col] ?? null);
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
