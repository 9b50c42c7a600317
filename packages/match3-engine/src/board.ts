import { shown, type Checker } from '@campus/input';
import { checker } from './errors';
import { colOf, rowOf } from './field/codes';
import { GAME_PIECES, type PieceTable, type PieceType } from './field/pieces';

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

const BOARD = checker('invalid-board');

/** Refuses anything that is not a whole board. */
export function checkBoard(board: Board<Piece>, pieces = GAME_PIECES, check: Checker = BOARD): void {
  if (typeof board === 'string') check.fail('The board is text: read it with parseBoard first.');
  check.record('The board', board);
  const rows = check.integer('board.rows', board.rows, 1, MAX_SIDE);
  const cols = check.integer('board.cols', board.cols, 1, MAX_SIDE);
  const { grid } = board;
  if (!Array.isArray(grid) || grid.length !== rows) check.list('board.grid', grid, rows);
  for (let row = 0; row < rows; row++) {
    const line = board.grid[row]!;
    if (!Array.isArray(line) || line.length !== cols) check.list(`Row ${row} of board.grid`, line, cols);
    for (let col = 0; col < cols; col++) {
      const content = board.grid[row]![col]!;
      const fault = faultOf(content, pieces);
      if (fault !== null) check.fail(`At ${describeCell({ row, col })} of the board, ${fault}.`);
    }
  }
  if (pieces.hasLarge) checkLargePieces(board, pieces, check);
}

function faultOf(content: Content<Piece>, pieces: PieceTable): string | null {
  if (!isTile(content)) {
    return content === null || content === 'hole' ? null : `${shown(content)} is not a tile, null or "hole"`;
  }
  const { id, kind } = content;
  if (!Number.isSafeInteger(id) || id < 0) return `the tile's id is ${shown(id)}, not a whole number`;
  if (kind === 'plain') return faultOfColor(content.color);
  const type = pieces.named(kind);
  if (pieces === GAME_PIECES && (!type || content.countdown !== undefined)) {
    return `the tile's kind ${shown(kind)} is unknown to a plain game. For a level's moves, use legalActions(attempt)`;
  }
  return type ? faultOfPiece(content, type) : `the tile's kind ${shown(kind)} is unknown`;
}

/** Why a piece is not one of its type; null if it is. */
export function faultOfPiece(
  piece: Omit<Piece, 'id'>,
  { name, counter, maxCount, hasColor }: PieceType,
): string | null {
  const count = counter && piece[counter];
  if (counter && !(Number.isInteger(count) && count! >= Number(counter === 'hits') && count! <= maxCount)) {
    return `a ${name} cannot have ${counter === 'hits' ? `${shown(count)} hits` : `the countdown ${shown(count)}`}`;
  }
  if (hasColor) return faultOfColor(piece.color);
  return piece.color === null ? null : `a ${name} has no colour, so its color must be null`;
}

function faultOfColor(color: unknown): string | null {
  const letter = typeof color === 'string' && color.length === 1 ? color.charCodeAt(0) : 0;
  return letter >= 65 && letter <= 90 ? null : `the tile's color is ${shown(color)}, not a capital letter`;
}

function checkLargePieces({ grid }: Board<Piece>, pieces: PieceTable, check: Checker): void {
  const seen = new Set<string>();
  grid.forEach((line, row) =>
    line.forEach((piece, col) => {
      if (!isTile(piece) || seen.has(`${row} ${col}`)) return;
      const { size, parts } = pieces.named(piece.kind)!;
      const isWhole = parts.every((part) => {
        const other = grid[row + rowOf(part)]?.[col + colOf(part)] ?? null;
        const key = `${row + rowOf(part)} ${col + colOf(part)}`;
        const isSame = isTile(other) && other.id === piece.id && other.kind === piece.kind && other.hits === piece.hits;
        return isSame && !seen.has(key) && seen.add(key) && JSON.stringify(other.size ?? null) === JSON.stringify(size);
      });
      if (!isWhole) check.fail(`At ${describeCell({ row, col })} of the board, the ${piece.kind} has the wrong size.`);
    }),
  );
}
