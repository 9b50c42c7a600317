import { plural, shown } from '@campus/input';
import { describeCell, isTile, MAX_SIDE, type Board, type Content, type Piece, type TileKind } from '../model/board';
import { checker } from '../model/errors';
import { checkBoard } from './check-board';
import { countOf } from './codes';
import { GAME_PIECES, type PieceTable, type PieceType } from './pieces';

/** The type of piece that has this mark, after a colour or alone. */
export const typeMarked = (pieces: PieceTable, mark: string, hasColor: boolean): PieceType | undefined =>
  pieces.placeable.find((type) => type.marks.includes(mark) && type.hasColor === hasColor);

/** A count is written only where it differs from the definition's, and only on a piece's first cell. */
export function symbolOf(pieces: PieceTable, content: Content<Piece>, isFirstCell = true): string {
  if (!isTile(content)) return content ? '#' : '.';
  const { marks, counter, code } = pieces.named(content.kind)!;
  const count = counter ? content[counter]! : countOf(code);
  if (marks.length > 1) return marks[count - 1]!;
  return `${content.color ?? ''}${marks[0]}${isFirstCell && count !== countOf(code) ? `(${count})` : ''}`;
}

/**
 * Reads a board from one line a row: a capital letter for a tile, `.` for an empty cell, `#` for a hole, `%` for a stone
 * and `@` for a colour bomb. After a letter, `-` makes a row blaster, `|` a column blaster and `*` a bomb. Spaces and
 * blank lines are ignored. Tiles are numbered from 0 in reading order.
 */
export function parseBoard(text: string): Board {
  const check = checker('invalid-board');
  const lines = check
    .text('The board', text)
    .split(/[\r\n]/)
    .map((line) => line.match(/[A-Z][-|*]?|\S/gu) ?? [])
    .filter((symbols) => symbols.length > 0);
  const cols = lines[0]?.length ?? check.fail('The board is empty: write one line of capital letters for each row.');
  if (lines.length > MAX_SIDE || cols > MAX_SIDE) {
    check.fail(`The board is ${lines.length} × ${cols}, but a side has at most ${MAX_SIDE} cells.`);
  }

  let nextId = 0;
  const grid = lines.map((symbols, row) => {
    const contents = symbols.map((symbol, col): Content => {
      if (symbol === '.') return null;
      if (symbol === '#') return 'hole';
      const color = /^[A-Z]/.test(symbol) ? symbol[0]! : null;
      const type = typeMarked(GAME_PIECES, symbol.slice(color ? 1 : 0), color !== null);
      if (type) return { id: nextId++, color, kind: type.name as TileKind };
      return check.fail(
        `${shown(symbol)} at ${describeCell({ row, col })} is not a cell. Use a capital letter (with -, | or * after it), ., #, % or @.`,
      );
    });
    if (contents.length !== cols) {
      check.fail(`Row ${row} has ${plural(contents.length, 'cell')}, but row 0 has ${cols}.`);
    }
    return contents;
  });
  return { rows: grid.length, cols, grid };
}

/** The text that {@link parseBoard} reads. Cells are padded only if one needs two characters. */
export function formatBoard(board: Board): string {
  checkBoard(board);
  const lines = board.grid.map((line) => line.map((content) => symbolOf(GAME_PIECES, content)));
  const width = lines.some((line) => line.some((symbol) => symbol.length > 1)) ? 3 : 1;
  return lines
    .map((line) =>
      line
        .map((symbol) => symbol.padEnd(width))
        .join('')
        .trimEnd(),
    )
    .join('\n');
}
