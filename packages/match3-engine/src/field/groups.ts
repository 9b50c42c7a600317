// A match is flooded from its first tile, a row's mask of columns at a time: sideways through the runs of that row, and up
// and down through those of the columns. A tile of a square goes both ways, since any neighbour of its colour shares a run
// or the square with it.
import type { Cell } from '../board';
import type { Match, Shape } from '../events';
import { colorOf, countBits, lowestBit, placeOf, ROW } from './codes';
import type { Field } from './field';

// The tiles of the matches found so far and of the one at hand, by row. Both are all zeros between calls.
const grouped = new Int32Array(ROW);
const flooded = new Int32Array(ROW + 1);

/** Joins the runs and squares that `findRuns` found into matches, in the reading order of their first tiles. */
export function groupRuns(field: Field): Match[] {
  const hasSquares = field.inSquare.some(Boolean);
  let matches: Match[] = [];
  for (let row = 0; row < field.rows; row++) {
    for (let left = field.matchedIn(row) & ~grouped[row]!; left !== 0; left &= ~grouped[row]!) {
      const col = lowestBit(left);
      const color = colorOf(field.codes[placeOf(row, col)]!);
      const three = hasSquares ? null : takeThree(field, color, row, col);
      const match = three ?? takeMatch(field, color, row, flood(field, color, row, 1 << col));
      // Most steps have one match, and a first push would make room for 17.
      if (matches.length === 0) matches = [match];
      else matches.push(match);
    }
    grouped[row] = 0;
  }
  return matches;
}

/** Most matches are a bare line of three, which needs no flood. Null for any other. */
function takeThree(field: Field, color: number, row: number, col: number): Match | null {
  const { inRowRun, inColumnRun } = field;
  const first = 1 << col;
  let cells: Cell[];
  if ((inRowRun[row]! & first) !== 0) {
    const line = 0b111 << col;
    if ((inColumnRun[row]! & line) !== 0 || (field.columnsOf(color, row) & (first << 3)) !== 0) return null;
    grouped[row]! |= line;
    cells = [
      { row, col },
      { row, col: col + 1 },
      { row, col: col + 2 },
    ];
  } else {
    if (((inRowRun[row + 1]! | inRowRun[row + 2]! | field.columnsOf(color, row + 3)) & first) !== 0) return null;
    for (let i = 0; i < 3; i++) grouped[row + i]! |= first;
    cells = [
      { row, col },
      { row: row + 1, col },
      { row: row + 2, col },
    ];
  }
  return { color: field.palette[color]!, shape: 'line', cells };
}

/** Fills `flooded` from one tile of the top row, and returns the number of tiles. */
function flood(field: Field, color: number, top: number, start: number): number {
  const { inRowRun, inColumnRun, inSquare } = field;
  let count = 1;
  flooded[top] = start;
  for (let row = top; flooded[row] !== 0;) {
    const own = field.columnsOf(color, row);
    const square = field.pieces.hasSquares ? inSquare[row]! : 0;
    const across = own & (inRowRun[row]! | square);
    let reached = flooded[row]! & across;
    for (let before = 0; reached !== before; reached |= ((reached << 1) | (reached >>> 1)) & across) before = reached;
    count += add(row, reached);

    const upright = flooded[row]! & (inColumnRun[row]! | square);
    count += add(row + 1, upright & field.columnsOf(color, row + 1));
    const risen = row > top ? add(row - 1, upright & field.columnsOf(color, row - 1)) : 0;
    count += risen;
    row += risen > 0 ? -1 : 1;
  }
  return count;
}

/** Returns how many of the columns are new. */
function add(row: number, columns: number): number {
  const fresh = columns & ~flooded[row]!;
  if (fresh === 0) return 0;
  flooded[row]! |= fresh;
  return countBits(fresh);
}

/** Moves `flooded` into `grouped`. */
function takeMatch(field: Field, color: number, top: number, count: number): Match {
  const cells = new Array<Cell>(count);
  let runs = 0;
  let crossings = 0;
  let arms = 0;
  for (let row = top, i = 0, above = 0; i < count; row++) {
    const columns = flooded[row]!;
    for (let rest = columns; rest !== 0; rest &= rest - 1) cells[i++] = { row, col: lowestBit(rest) };
    const across = columns & field.inRowRun[row]!;
    const down = columns & field.inColumnRun[row]!;
    runs += countBits(across & ~(across << 1)) + countBits(down & ~above);
    const crossing = across & down;
    if (crossing !== 0) {
      crossings += countBits(crossing);
      const beside = columns & ((crossing << 1) | (crossing >>> 1));
      arms = countBits(beside) + countBits(above & crossing) + countBits(flooded[row + 1]! & crossing);
    }
    grouped[row]! |= above = columns;
    flooded[row] = 0;
  }
  return { color: field.palette[color]!, shape: shapeOf(runs, crossings, arms), cells };
}

/** The shape of two runs that cross is told by how many arms leave the crossing. */
function shapeOf(runs: number, crossings: number, arms: number): Shape {
  if (runs < 2) return runs === 0 ? 'square' : 'line';
  if (runs > 2 || crossings === 0) return 'other';
  return arms === 2 ? 'L' : arms === 3 ? 'T' : 'cross';
}
