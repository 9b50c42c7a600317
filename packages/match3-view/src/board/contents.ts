import {
  isTile,
  type Attempt,
  type Board,
  type Buried,
  type Cell,
  type Content,
  type LayerChange,
  type Move,
  type Piece,
} from '@campus/match3-engine';
import { blockOf, cellsIn, keyOf } from '../cells';
import type { Definitions } from '../legend';
import type { Motion } from './motion';

/** A board at rest. The engine's `Attempt` is one, and so is its `Game`. */
export interface BoardState {
  /** Each cell of a larger piece holds it, with one id. */
  readonly board: Board<Piece>;
  /** Unless it is `playing` or left out, the board takes no input. */
  readonly status?: Attempt['status'];
  /** What defines its pieces and layers. */
  readonly level?: Definitions;
  /** As in an attempt. */
  readonly jelly?: Attempt['jelly'];
  /** As in an attempt. */
  readonly locks?: Attempt['locks'];
  /** The level's own layers, by name. */
  readonly layerMaps?: Readonly<Record<string, Attempt['jelly']>>;
  /** Which of the level's buried things are gone. */
  readonly dug?: readonly boolean[];
  /** How each of the level's curtains stands. Without this, they can be seen through. */
  readonly curtains?: Attempt['curtains'];
}

export const NO_BOARD: BoardState = { board: { rows: 0, cols: 0, grid: [] } };

export const isAttempt = (state: BoardState): state is Attempt => 'goals' in state && 'level' in state;

export interface Sprite extends Cell {
  readonly tile: Piece;
  readonly pose: 'resting' | 'lit' | 'shaken' | 'growing' | 'covered' | 'flying' | 'fizzling' | 'leaving';
  /** Where it is `flying` to, as a CSS translation. */
  readonly flight?: string;
  readonly motion?: Motion;
}

export interface BlastArea {
  readonly origin: Cell;
  readonly reach: readonly Cell[];
}

export const isGoing = ({ pose }: Sprite): boolean => pose === 'flying' || pose === 'fizzling' || pose === 'leaving';

/** What is on a board. It trails the game while a move is played back, and holds no rule. */
export class Contents {
  /** As it last was at rest, for its size, its holes and its level. */
  readonly state: BoardState;
  readonly level: Definitions;
  readonly dug: boolean[];
  readonly curtains: NonNullable<Attempt['curtains']>[number][];
  /** The cells of a move that is about to be made. */
  marks: readonly Cell[] = [];
  blasts: readonly BlastArea[] = [];
  hammer: Cell | null = null;
  /** The seekers in the air. */
  flights: readonly (Move & { readonly kind: string })[] = [];
  /** What the step has given, or dug up. */
  gains: readonly { readonly cell: Cell; readonly text: string }[] = [];
  /** The moves of the finale that is being shown, or null. */
  finale: number | null = null;
  readonly #sprites = new Map<number, Sprite>();
  readonly #layers: Map<string, number[][]>;
  #byCell: Map<string, Sprite> | undefined;

  constructor(state: BoardState) {
    const { board, level = {}, jelly = [], locks = [], layerMaps, dug = [], curtains = [] } = state;
    const layers = Object.entries({ ...layerMaps, jelly, locks });
    this.state = state;
    this.level = level;
    this.dug = [...dug];
    this.curtains = [...curtains];
    this.#layers = new Map(layers.map(([name, counts]) => [name, counts.map((line) => [...line])]));
    // A larger piece is one sprite, in its first cell.
    for (const { value, ...cell } of cellsIn(board.grid).reverse()) if (isTile(value)) this.put(value, cell);
  }

  /** By id, so that no element moves in the document and loses its transition. */
  get sprites(): Sprite[] {
    return [...this.#sprites.values()].sort((a, b) => a.tile.id - b.tile.id);
  }

  /** What is still to be dug up. */
  get buried(): Buried[] {
    return this.level.buried?.filter((_, i) => !this.dug[i]) ?? [];
  }

  /** Adds a piece, or changes the one with its id. */
  put(tile: Piece, { row, col }: Cell, more?: Partial<Pick<Sprite, 'pose' | 'flight' | 'motion'>>): void {
    this.#sprites.set(tile.id, { tile, row, col, pose: 'resting', ...more });
    this.#byCell = undefined;
  }

  /** Takes away what has gone, and lets the rest rest. */
  settle(): void {
    for (const sprite of this.#sprites.values()) {
      if (isGoing(sprite)) this.#sprites.delete(sprite.tile.id);
      else this.put(sprite.tile, sprite);
    }
    this.hammer = null;
  }

  spriteAt(cell: Cell): Sprite | undefined {
    this.#byCell ??= new Map(
      [...this.#sprites.values()].flatMap((sprite) =>
        isGoing(sprite) ? [] : blockOf(sprite, sprite.tile.size).map((each) => [keyOf(each), sprite] as const),
      ),
    );
    return this.#byCell.get(keyOf(cell));
  }

  isHole({ row, col }: Cell): boolean {
    return this.state.board.grid[row]?.[col] === 'hole';
  }

  contentAt(cell: Cell): Content<Piece> {
    return this.isHole(cell) ? 'hole' : (this.spriteAt(cell)?.tile ?? null);
  }

  /** The index of the closed curtain over a cell, or -1. */
  curtainAt(cell: Cell): number {
    if (this.isHole(cell)) return -1;
    const isOver = ({ row, col, size }: Cell & { size: readonly number[] }): boolean =>
      cell.row >= row && cell.row < row + size[0]! && cell.col >= col && cell.col < col + size[1]!;
    return this.level.curtains?.findIndex((curtain, i) => !this.curtains[i]?.open && isOver(curtain)) ?? -1;
  }

  /** Whether a curtain keeps the player from seeing what is in a cell. */
  isHidden(cell: Cell): boolean {
    return this.curtains.length > 0 && this.curtainAt(cell) >= 0;
  }

  /** The standard one comes first. */
  layerNames(lies: 'over' | 'under'): string[] {
    const own = this.level.layers?.filter((layer) => layer.lies === lies) ?? [];
    return [lies === 'over' ? 'locks' : 'jelly', ...own.map(({ name }) => name)];
  }

  countAt(layer: string, { row, col }: Cell): number {
    return this.#layers.get(layer)?.[row]?.[col] ?? 0;
  }

  /** The layers that a cell has, each with its count as `hits`. */
  layersAt(lies: 'over' | 'under', cell: Cell): { kind: string; hits: number }[] {
    return this.layerNames(lies).flatMap((kind) => {
      const hits = this.countAt(kind, cell);
      return hits > 0 ? { kind, hits } : [];
    });
  }

  /** Of two counts for a cell, the later holds. */
  setCounts({ layer, cells }: LayerChange): void {
    const counts = this.#layers.get(layer) ?? [];
    for (const { cell, left } of cells) (counts[cell.row] ??= [])[cell.col] = left;
    this.#layers.set(layer, counts);
  }
}
