import { isTile, TILE_KINDS, type Board, type Content, type Tile } from '../board';
import { COLOR, EMPTY, HOLE, isSpecial, lowestBit, placeOf, STONE } from './codes';
import { Field } from './field';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const NO_COLORS = ALPHABET.map(() => COLOR);
const letterIndex = (letter: string): number => letter.charCodeAt(0) - 65;

/** `colors`, then any other letters on the board, in alphabetical order. */
export function paletteOf({ grid }: Board, colors = ''): string[] {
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

export function toField(board: Board, colors = ''): Field {
  const { rows, cols, grid } = board;
  const field = new Field(rows, cols, paletteOf(board, colors));
  const colorOfLetter = NO_COLORS.slice();
  field.palette.forEach((letter, color) => (colorOfLetter[letterIndex(letter)] = color));

  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const content = grid[row]![col]!;
      let code = content ? HOLE : EMPTY;
      if (isTile(content)) {
        code = content.color === null ? COLOR : colorOfLetter[letterIndex(content.color)]!;
        if (content.kind !== 'plain') code |= TILE_KINDS.indexOf(content.kind) << 5;
      }
      field.fill(placeOf(row, col), code);
      if (isSpecial(code)) field.mayHaveSpecials = true;
      else if (code === STONE) field.mayHaveStones = true;
      else if (code === EMPTY) field.mayHaveGaps = true;
    }
  }
  return field;
}

export const letterOf = (field: Field, code: number): string | null =>
  (code & COLOR) === COLOR ? null : field.palette[code & COLOR]!;

export const tileOf = (field: Field, code: number, id: number): Tile => ({
  id,
  color: letterOf(field, code),
  kind: TILE_KINDS[code >> 5]!,
});

/** The board of a field, with its tiles numbered from `firstId`. */
export function toBoard(field: Field, firstId: number): { board: Board; nextId: number } {
  const { rows, cols } = field;
  let nextId = firstId;
  const contentOf = (code: number): Content =>
    code === HOLE ? 'hole' : code === EMPTY ? null : tileOf(field, code, nextId++);
  const grid = Array.from({ length: rows }, (_, row) =>
    field.codes.slice(placeOf(row, 0), placeOf(row, 0) + cols).map(contentOf),
  );
  return { board: { rows, cols, grid }, nextId };
}
