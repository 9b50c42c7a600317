/** A place on a board. Row 0 is the top, and column 0 the left. */
export interface Cell {
  /** From the top. */
  readonly row: number;
  /** From the left. */
  readonly col: number;
}

/** A swap of two tiles that share a side. */
export interface Move {
  /** The tile that the player picks. */
  readonly from: Cell;
  /** Where it goes. Two swapped special tiles go off here. */
  readonly to: Cell;
}

/** An ordinary tile, one of the four special ones, or a stone. */
export type TileKind = 'plain' | 'row-blaster' | 'column-blaster' | 'bomb' | 'color-bomb' | 'stone';

/** Anything that sits in a cell and falls. */
export interface Tile {
  /** Stays with the tile as it moves, and is never given to another. */
  readonly id: number;
  /** A capital letter; null for a colour bomb or a stone. */
  readonly color: string | null;
  /** What the tile does. */
  readonly kind: TileKind;
}

/** Anything that sits in a cell of a level. */
export interface Piece {
  /** Stays with the piece as it moves, and is never given to another. */
  readonly id: number;
  /** A capital letter; null for a piece that does not match. */
  readonly color: string | null;
  /** One of ours, or the name of a piece or a special tile that the level defines. */
  readonly kind: TileKind | 'crate' | 'moss' | 'relic' | (string & {});
  /** How many more it takes: for a crate, and for a level's own piece unless its hits are endless. */
  readonly hits?: number;
  /** The moves that it may still stay, if it counts down. */
  readonly countdown?: number;
  /** Its rows and columns, if it is larger than a cell. Each of its cells holds it, and events name the first. */
  readonly size?: readonly [rows: number, cols: number];
}

/** What a cell holds: a tile, nothing for now (null), or nothing ever (`'hole'`). */
export type Content<Held = Tile> = Held | null | 'hole';

/** A rectangle of cells, as plain JSON. */
export interface Board<Held = Tile> {
  /** From 1 to 32. */
  readonly rows: number;
  /** From 1 to 32. */
  readonly cols: number;
  /** `grid[row][col]` */
  readonly grid: readonly (readonly Content<Held>[])[];
  /**
   * On a level's board, what bears on its moves and is not in the grid: the names of its covers, `walls` and `squares`.
   * `legalMoves` refuses a board that has any.
   */
  readonly unseen?: readonly string[];
}

export const MAX_SIDE = 32;

/** Whether a cell holds anything: a tile, a stone, or any piece of a level. */
export function isTile<Held extends Piece = Tile>(content: Content<Held>): content is Held {
  return typeof content === 'object' && content !== null;
}

export const describeCell = ({ row, col }: Cell): string => `row ${row}, column ${col}`;
