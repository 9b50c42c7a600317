import type { Cell } from '../board';
import type { Match } from '../events';
import type { SpecialMatch } from '../special-tiles';
import { colorOf, canMatch, isCovered, placeAt, withColor } from './codes';
import type { Field } from './field';

/** A special tile that a match leaves. */
interface LeftSpecial {
  readonly place: number;
  readonly code: number;
}

export const NO_SPECIALS: readonly LeftSpecial[] = [];

/** Whether the runs that `findRuns` found may hold a match of more than three. Most do not, and need no grouping. */
export function mayLeaveSpecials({ rows, inRowRun, inColumnRun }: Field): boolean {
  let signs = 0;
  // The columns whose run reaches the row above, the two above, and the three above.
  for (let row = 0, one = 0, two = 0, three = 0; row < rows; row++) {
    const across = inRowRun[row]!;
    const down = inColumnRun[row]!;
    signs |= (across & (down | ((across >>> 1) & (across >>> 2) & (across >>> 3)))) | (down & three);
    three = two & down;
    two = one & down;
    one = down;
  }
  return signs !== 0;
}

/** What the matches leave, and where. `from` and `to` are the swap's, in a move's first step. */
export function specialsLeftBy(field: Field, matches: readonly Match[], from: number, to: number): LeftSpecial[] {
  const left: LeftSpecial[] = [];
  for (const match of matches) {
    if (match.cells.length === 3) continue;
    const color = colorOf(field.codes[placeAt(match.cells[0]!)]!);
    const special = field.pieces.specials.find((each) => each.match && fits(field, match, color, each.match));
    const cell = special && cellFor(field, match, from, to);
    if (!cell) continue;
    left.push({ place: placeAt(cell), code: canMatch(special.code) ? withColor(special.code, color) : special.code });
  }
  return left;
}

function fits(field: Field, { cells, shape }: Match, color: number, wanted: SpecialMatch): boolean {
  const { tiles = 0, run = 3, along, shapes } = wanted;
  if (cells.length < Math.max(tiles, run) || shapes?.includes(shape) === false) return false;
  const startsRun = ({ row, col }: Cell, down: number, right: number): boolean => {
    let length = 1;
    while (length < run && field.hasColorAt(color, row + length * down, col + length * right)) length++;
    return length === run;
  };
  return cells.some(
    (cell) => (along !== 'column' && startsRun(cell, 0, 1)) || (along !== 'row' && startsRun(cell, 1, 0)),
  );
}

/** The swap's `to` or `from`, else the first crossing, else the middle; but if that is covered, the first that is not. */
function cellFor(
  { codes, inRowRun, inColumnRun }: Field,
  { cells }: Match,
  from: number,
  to: number,
): Cell | undefined {
  const due =
    cells.find((cell) => placeAt(cell) === to) ??
    cells.find((cell) => placeAt(cell) === from) ??
    cells.find(({ row, col }) => ((inRowRun[row]! & inColumnRun[row]!) >> col) & 1) ??
    cells[(cells.length - 1) >> 1]!;
  return isCovered(codes[placeAt(due)]!) ? cells.find((cell) => !isCovered(codes[placeAt(cell)]!)) : due;
}
