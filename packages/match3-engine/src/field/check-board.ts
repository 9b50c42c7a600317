// Refuses a board that is not whole. It may have come from storage.
import { shown, type Checker } from '@campus/input';
import { describeCell, isTile, MAX_SIDE, type Board, type Content, type Piece } from '../model/board';
import { checker } from '../model/errors';
import { colOf, rowOf } from './codes';
import { GAME_PIECES, type PieceTable, type PieceType } from './pieces';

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

export function checkIds(check: Checker, name: string, game: { board: Board<Piece>; nextId: number }): void {
  const nextId = check.integer(`${name}.nextId`, game.nextId, 0);
  // A set would cost a tenth of a move. Ids that differ in their low bits differ, and nearly all do.
  const seen = NO_BITS.slice();
  for (const line of game.board.grid) {
    for (const content of line) {
      if (!isTile(content)) continue;
      const { id } = content;
      if (id >= nextId) check.fail(`A tile has the id ${id}, but ${name}.nextId is only ${nextId}.`);
      const word = (id >> 4) & (NO_BITS.length - 1);
      if (seen[word]! & (1 << (id & 15)) && countTilesWithId(game.board, id) > cellsOf(content)) {
        check.fail(`Two tiles have the id ${id}.`);
      }
      seen[word]! |= 1 << (id & 15);
    }
  }
}

const NO_BITS = Array.from({ length: 256 }, () => 0);

const cellsOf = ({ size }: Piece): number => (size ? size[0] * size[1] : 1);

function countTilesWithId({ grid }: Board<Piece>, id: number): number {
  let count = 0;
  for (const line of grid) for (const content of line) if (isTile(content) && content.id === id) count++;
  return count;
}
