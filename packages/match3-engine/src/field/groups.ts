// A match is flooded from its first tile, a row's mask of columns at a time: sideways through the runs of that row, and up
// and down through those of the columns. A tile of a square goes both ways, since any neighbour of its colour shares a run
// or the square with it.
import type { Cell } from '../model/board';
import type { Match, Shape } from '../model/events';
import { colorOf, countBits, firstPlaceIn, lowestBit, ROW } from './codes';
import type { Field } from './field';

/** One match, as masks. There is only one such object, which each match of a step uses in turn. */
export class Group {
  /** By row. It is all zeros outside the match's rows. */
  readonly columns = new Int32Array(ROW + 1);
  color = 0;
  top = 0;
  /** The row after its last. */
  end = 0;
  count = 0;

  /** Takes the match whose first tile is the first of some columns. */
  find(field: Field, top: number, among: number): void {
    const { columns } = this;
    const { inRowRun, inColumnRun, inSquare } = field;
    for (let row = this.top; row < this.end; row++) columns[row] = 0;
    const color = (this.color = colorOf(field.codes[firstPlaceIn(top, among)]!));
    columns[(this.top = top)] = among & -among;
    let row = top;
    while (columns[row] !== 0) {
      const square = inSquare.length > 0 ? inSquare[row]! : 0;
      const across = field.columnsOf(color, row) & (inRowRun[row]! | square);
      let reached = columns[row]! & across;
      for (let before = 0; reached !== before; reached |= ((reached << 1) | (reached >>> 1)) & across) before = reached;
      const upright = (columns[row]! |= reached) & (inColumnRun[row]! | square);
      columns[row + 1]! |= upright & field.columnsOf(color, row + 1);
      const risen = row > top ? upright & field.columnsOf(color, row - 1) & ~columns[row - 1]! : 0;
      if (risen === 0) row++;
      else columns[--row]! |= risen;
    }
    this.end = row;
    this.count = 0;
    for (row = top; row < this.end; row++) this.count += countBits(columns[row]!);
  }

  /** That of two runs that cross is told by how many arms leave the crossing. */
  shapeOn({ inRowRun, inColumnRun }: Field): Shape {
    const { columns } = this;
    let runs = 0;
    let arms = 0;
    for (let row = this.top, above = 0; row < this.end; above = columns[row++]!) {
      const across = columns[row]! & inRowRun[row]!;
      const down = columns[row]! & inColumnRun[row]!;
      runs += countBits(across & ~(across << 1)) + countBits(down & ~above);
      const crossing = across & down;
      if (crossing === 0) continue;
      const beside = across & ((crossing << 1) | (crossing >>> 1));
      arms = countBits(beside) + countBits(above & crossing) + countBits(columns[row + 1]! & crossing);
    }
    if (runs < 2) return runs === 0 ? 'square' : 'line';
    if (runs > 2 || arms === 0) return 'other';
    return arms === 2 ? 'L' : arms === 3 ? 'T' : 'cross';
  }
}

const group = /* @__PURE__ */ new Group();
/** The tiles of the step's matches so far, by row. */
const grouped = /* @__PURE__ */ new Int32Array(ROW);

function clearGrouped(field: Field): void {
  for (let rows = field.struckRows; rows !== 0; rows &= rows - 1) grouped[lowestBit(rows)] = 0;
}

/** The first of the matches that `findRuns` found, in the reading order of their first tiles; null if there is none. */
export function firstGroup(field: Field): Group | null {
  clearGrouped(field);
  return nextGroup(field);
}

export function nextGroup(field: Field): Group | null {
  for (let rows = field.struckRows; rows !== 0; rows &= rows - 1) {
    const top = lowestBit(rows);
    const left = field.matchedIn(top) & ~grouped[top]!;
    if (left !== 0) return take(field, top, left);
  }
  return null;
}

function take(field: Field, top: number, among: number): Group {
  group.find(field, top, among);
  for (let row = top; row < group.end; row++) grouped[row]! |= group.columns[row]!;
  return group;
}

/** Gives the match that begins at the bit `first` of a row and adds its tiles to `grouped`, or leaves it to the flood. */
export type QuickMatch = (field: Field, row: number, first: number, grouped: Int32Array) => Match | null;

/** The matches that `findRuns` found, as events and listeners have them. */
export function groupRuns(field: Field, quickMatch: QuickMatch | null = null): Match[] {
  let matches: Match[] = [];
  clearGrouped(field);
  for (let rows = field.struckRows; rows !== 0; rows &= rows - 1) {
    const top = lowestBit(rows);
    for (let left = field.matchedIn(top); (left &= ~grouped[top]!) !== 0;) {
      const match = quickMatch?.(field, top, left & -left, grouped) ?? matchOf(field, take(field, top, left));
      // Most steps have one match, and a first push would make room for 17.
      if (matches.length === 0) matches = [match];
      else matches.push(match);
    }
  }
  return matches;
}

function matchOf(field: Field, found: Group): Match {
  const cells: Cell[] = [];
  for (let row = found.top; row < found.end; row++) {
    for (let rest = found.columns[row]!; rest !== 0; rest &= rest - 1) cells.push({ row, col: lowestBit(rest) });
  }
  return { color: field.palette[found.color]!, shape: found.shapeOn(field), cells };
}
