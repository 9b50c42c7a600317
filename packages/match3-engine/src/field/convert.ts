import { isTile, type Board, type Content, type Piece, type Tile } from '../board';
import { colorOf, EMPTY, HOLE, lowestBit, NO_COLOR, placeOf, withColor } from './codes';
import { Field } from './field';
import { GAME_PIECES } from './pieces';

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
        else field.fill(placeOf(row, col), withColor(pieces.named(kind, content.hits)!.code, color));
      } else if (content) field.dig(placeOf(row, col));
      else field.mayHaveGaps = true;
    }
  }
  return field;
}

export const letterOf = (field: Field, code: number): string | null =>
  colorOf(code) === NO_COLOR ? null : field.palette[colorOf(code)]!;

/** `Held` is `Tile` for a field of a game's pieces. */
export function pieceOf<Held extends Piece>(field: Field, code: number, id: number): Held {
  const { kind, hits } = field.pieces.typeOf(code);
  const color = letterOf(field, code);
  return (hits === undefined ? { id, color, kind } : { id, color, kind, hits }) as Held;
}

/** The board of a field, with its pieces numbered from `firstId`. */
export function toBoard<Held extends Piece = Tile>(
  field: Field,
  firstId: number,
): { board: Board<Held>; nextId: number } {
  let nextId = firstId;
  const grid = field.mapCells((place): Content<Held> => {
    const code = field.codes[place]!;
    return code === HOLE ? 'hole' : code === EMPTY ? null : pieceOf<Held>(field, code, nextId++);
  });
  return { board: { rows: field.rows, cols: field.cols, grid }, nextId };
}
