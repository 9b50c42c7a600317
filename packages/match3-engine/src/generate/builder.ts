// A level while the generator draws it.
import type { Goal, Level } from '../level/format/level';
import type { Cell } from '../model/board';
import type { Outline } from './outlines';
import { PATTERNS, type OutlineCell, type Use } from './patterns';
import type { RandomPicker } from './picker';

/** The least and the most of the board that a pattern may take. */
const SHARES: Readonly<Record<Use, readonly [number, number]>> = {
  ground: [0.2, 0.55],
  heap: [0.1, 0.3],
  cover: [0.1, 0.22],
};
/** Of a pattern's cells, so many must be free, or it would not be known for what it is. */
const LEAST_WHOLE = 0.85;
/** The top of the board stays open, so that tiles come in and a player has moves. */
const OPEN_SHARE = 0.3;
// Shares of the board.
const MOST_TAKEN = 0.36;
const LEAST_DRAWN = 0.1;
const TRIES = 40;

type Extras = Partial<Pick<Level, 'slide' | 'buried' | 'walls' | 'belts' | 'curtains' | 'drops' | 'relics'>>;

export class LevelBuilder {
  readonly outline: Outline;
  readonly picker: RandomPicker;
  /** The colours that it has for certain. */
  readonly colors: string;
  readonly cells: readonly OutlineCell[];
  readonly goals: Goal[] = [];
  readonly extras: { -readonly [Key in keyof Extras]: Extras[Key] } = {};
  readonly #signs = new Map<OutlineCell, string>();
  readonly #layers = new Map<string, Map<OutlineCell, number>>();
  /** Those with a piece, a cover or a belt. */
  readonly #taken = new Set<OutlineCell>();
  readonly #grid: (OutlineCell | undefined)[][];

  constructor(outline: Outline, colors: string, picker: RandomPicker) {
    this.outline = outline;
    this.colors = colors;
    this.picker = picker;
    const keys = new Set(outline.positions.map(({ row, col }) => `${row} ${col}`));
    const isRinged = ({ row, col }: Cell): boolean =>
      [-1, 0, 1].every((down) => [-1, 0, 1].every((right) => keys.has(`${row + down} ${col + right}`)));
    const inner = outline.positions.filter(isRinged);
    const isDeep = (position: Cell): boolean =>
      inner.filter(({ row, col }) => Math.abs(row - position.row) <= 1 && Math.abs(col - position.col) <= 1).length ===
      9;
    this.cells = outline.positions.map((position) => ({
      ...position,
      floor: outline.positions.filter(({ row, col }) => col === position.col && row > position.row).length,
      rim: Number(isRinged(position)) + Number(isDeep(position)),
    }));
    this.#grid = Array.from({ length: outline.rows }, () => []);
    for (const cell of this.cells) this.#grid[cell.row]![cell.col] = cell;
  }

  at(row: number, col: number): OutlineCell | undefined {
    return this.#grid[row]?.[col];
  }

  isFree(cell: OutlineCell | undefined): cell is OutlineCell {
    return cell !== undefined && !this.#taken.has(cell);
  }

  isLow({ row }: OutlineCell): boolean {
    return row >= OPEN_SHARE * this.outline.rows;
  }

  /** Whether a piece or a layer lies there. */
  isDrawnOn(cell: OutlineCell): boolean {
    return this.#signs.has(cell) || [...this.#layers.values()].some((counts) => counts.has(cell));
  }

  /** Whether pieces, covers and belts leave too little room to play. */
  get isCrowded(): boolean {
    return this.#taken.size > MOST_TAKEN * this.cells.length;
  }

  /** Whether there is little on it to look at. */
  get isBare(): boolean {
    return this.cells.filter((cell) => this.isDrawnOn(cell)).length < LEAST_DRAWN * this.cells.length;
  }

  /** The cell and its mirror image, which may be the same. */
  pairOf(cell: OutlineCell): OutlineCell[] {
    return [...new Set([cell, this.at(cell.row, this.outline.cols - 1 - cell.col)!])];
  }

  /** The cells of a block, if the board has them all. */
  block({ row, col }: Cell, [rows, cols]: readonly [number, number]): OutlineCell[] | null {
    const cells = Array.from({ length: rows * cols }, (_, i) => this.at(row + Math.floor(i / cols), col + (i % cols)));
    return cells.every((cell) => cell !== undefined) ? cells : null;
  }

  /** Some pattern that suits the use and fits here: its cells, and whether each is of the core. Empty if none was found. */
  pattern(use: Use, fits: (cell: OutlineCell) => boolean = () => true, scale = 1): Map<OutlineCell, boolean> {
    const patterns = Object.values(PATTERNS).filter(({ uses }) => uses.includes(use));
    const [least, most] = SHARES[use].map((share) => scale * share * this.cells.length) as [number, number];
    const longest = Math.ceil(Math.max(this.outline.rows, this.outline.cols) / 2) - 1;
    const isOpen = (cell: OutlineCell): boolean =>
      fits(cell) && (use === 'ground' || (this.isFree(cell) && this.isLow(cell)));
    for (let i = 0; i < TRIES; i++) {
      const [{ depthAt }, a, b] = [
        this.picker.pick(patterns),
        this.picker.between(1, longest),
        this.picker.between(0, 1),
      ];
      const whole = this.cells.filter((cell) => depthAt(cell, a, b) > 0);
      const open = whole.filter(isOpen);
      if (open.length >= Math.max(least, LEAST_WHOLE * whole.length) && open.length <= most) {
        return new Map(open.map((cell) => [cell, depthAt(cell, a, b) > 1]));
      }
    }
    return new Map();
  }

  /** Up to so many pairs of free cells, none of which touches another piece. */
  scatter(pairs: number, fits: (cell: OutlineCell) => boolean): OutlineCell[] {
    const chosen: OutlineCell[] = [];
    const isApart = ({ row, col }: OutlineCell): boolean =>
      [...chosen, ...this.#taken].every((other) => Math.max(Math.abs(other.row - row), Math.abs(other.col - col)) > 1);
    let left = pairs;
    for (const cell of this.picker.shuffled(this.cells)) {
      const isOwnNeighbour = cell.x === 0 && this.outline.cols % 2 === 0;
      if (left === 0 || isOwnNeighbour || !fits(cell) || !isApart(cell)) continue;
      chosen.push(...this.pairOf(cell));
      left--;
    }
    return chosen;
  }

  put(cell: OutlineCell, sign: string): void {
    this.#signs.set(cell, sign);
    this.take(cell);
  }

  /** Keeps pieces and covers off a cell. */
  take(cell: OutlineCell): void {
    this.#taken.add(cell);
  }

  lay(layer: string, cell: OutlineCell, count: number): void {
    if (!this.#layers.has(layer)) this.#layers.set(layer, new Map());
    this.#layers.get(layer)!.set(cell, count);
  }

  /** The rows of `tiles`, and of each layer by its name. */
  maps(): { tiles: string[]; layers: Record<string, string[]> } {
    const { cols } = this.outline;
    const rowsOf = (signOf: (cell: OutlineCell | undefined) => string): string[] => {
      const signs = this.#grid.map((_, row) => Array.from({ length: cols }, (_, col) => signOf(this.at(row, col))));
      const width = Math.max(...signs.flat().map(({ length }) => length));
      return signs.map((line) =>
        line
          .map((sign) => sign.padEnd(width))
          .join(' ')
          .trimEnd(),
      );
    };
    const layers = [...this.#layers].map(([name, counts]) => [
      name,
      rowsOf((cell) => String((cell && counts.get(cell)) ?? '.')),
    ]);
    return {
      tiles: rowsOf((cell) => (cell ? (this.#signs.get(cell) ?? '?') : '#')),
      layers: Object.fromEntries(layers) as Record<string, string[]>,
    };
  }
}

/** A level has one mechanic of a slot at most, and they are drawn in this order. */
export const SLOTS = ['heap', 'top', 'few', 'belt', 'cover', 'ground', 'walls', 'curtain', 'colors'] as const;

/** How a mechanic is put on a board. */
export interface Drawing {
  readonly slot: (typeof SLOTS)[number];
  readonly givesGoal: boolean;
  /** Returns whether it found room. */
  readonly draw: (builder: LevelBuilder) => boolean;
}
