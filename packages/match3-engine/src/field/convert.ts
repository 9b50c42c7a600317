import { isTile, type Board, type Content, type Piece, type Tile } from '../model/board';
import {
  colOf,
  colorOf,
  countOf,
  EMPTY,
  firstPartOf,
  HOLE,
  isFirstPart,
  isUnusual,
  lowestBit,
  NO_COLOR,
  placeOf,
  rowOf,
  withColor,
  withCount,
} from './codes';
import { Field } from './field';
import { GAME_PIECES, type PieceTable } from './pieces';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const NO_COLORS = ALPHABET.map(() => NO_COLOR);

function letterIndex(letter: string): number {
  return letter.charCodeAt(0) - 65;
}

/** `colors`, then any other letters on the board, in alphabetical order. */
export function paletteOf({ grid }: Board<Piece>, colors = ''): string[] {
  let others = 0;
  for (const line of grid) {
    for (const content of line) {
      if (isTile(content) && content.color !== null) others |= 1 << letterIndex(content.color);
    }
  }
  const palette = colors.split('');
  for (const letter of palette) others &= ~(1 << letterIndex(letter));
  for (; others !== 0; others &= others - 1) palette.push(ALPHABET[lowestBit(others)]!);
  return palette;
}

/** Takes a board that has been checked. */
export function toField(board: Board<Piece>, colors = '', pieces = GAME_PIECES): Field {
  const { rows, cols, grid } = board;
  const field = new Field(rows, cols, paletteOf(board, colors), pieces);
  const colorOfLetter = NO_COLORS.slice();
  field.palette.forEach((letter, color) => (colorOfLetter[letterIndex(letter)] = color));

  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const content = grid[row]![col]!;
      if (isTile(content)) {
        const { kind, color: letter } = content;
        const color = letter === null ? NO_COLOR : colorOfLetter[letterIndex(letter)]!;
        if (kind === 'plain') field.fillPlain(placeOf(row, col), color);
        // A larger piece has filled its other cells from its first.
        else if (field.codes[placeOf(row, col)] === EMPTY) {
          field.putWhole(placeOf(row, col), codeOfPiece(pieces, content, color));
        }
      } else if (content) field.makeHole(placeOf(row, col));
      else field.mayHaveGaps = true;
    }
  }
  return field;
}

export const letterOf = (field: Field, code: number): string | null =>
  colorOf(code) === NO_COLOR ? null : field.palette[colorOf(code)]!;

/** Takes a piece that has been checked. */
export function codeOfPiece(pieces: PieceTable, piece: Omit<Piece, 'id'>, color: number): number {
  const { code, counter } = pieces.named(piece.kind)!;
  return withColor(counter ? withCount(code, piece[counter]!) : code, color);
}

export function pieceOf(field: Field, code: number, id: number): Piece {
  const color = letterOf(field, code);
  if (!isUnusual(code)) return { id, color, kind: 'plain' };
  const { name: kind, counter, size } = field.pieces.typeOf(code);
  if (!counter && !size) return { id, color, kind };
  return { id, color, kind, ...(counter && { [counter]: countOf(code) }), ...(size && { size: [...size] }) };
}

/** The board of a field, with its pieces numbered from `firstId`. `Held` is `Tile` for a field of a game's pieces. */
export function toBoard<Held extends Piece = Tile>(
  field: Field,
  firstId: number,
): { board: Board<Held>; nextId: number } {
  let nextId = firstId;
  const grid = field.mapCells((place): Content<Piece> => {
    const code = field.codes[place]!;
    return code === HOLE ? 'hole' : code === EMPTY || !isFirstPart(code) ? null : pieceOf(field, code, nextId++);
  });
  for (const place of field.pieces.hasLarge ? field.placesWhere((code) => !isFirstPart(code)) : []) {
    const first = firstPartOf(place, field.codes[place]!);
    grid[rowOf(place)]![colOf(place)] = grid[rowOf(first)]![colOf(first)]!;
  }
  return { board: { rows: field.rows, cols: field.cols, grid: grid as Content<Held>[][] }, nextId };
}
