import type { Cell } from '../board';
import type { Match } from '../events';
import { bitOf, canMatch, colorOf, isCovered, NOWHERE, placeAt, rowOf, withColor } from './codes';
import type { Field } from './field';
import type { Special, Wanted } from './pieces';

/** A special tile that a match leaves. */
interface LeftSpecial {
  readonly place: number;
  readonly code: number;
}

export const NO_SPECIALS: readonly LeftSpecial[] = [];

/** Whether the runs that `findRuns` found may hold a match of more than three. Most do not, and need no grouping. */
export function mayLeaveSpecials({ rows, inRowRun, inColumnRun, inSquare }: Field): boolean {
  let signs = 0;
  for (let row = 0; row < inSquare.length; row++) signs |= inSquare[row]!;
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
  for (let i = 0; i < matches.length; i++) {
    const match = matches[i]!;
    if (match.cells.length === 3) continue;
    const color = colorOf(field.codes[placeAt(match.cells[0]!)]!);
    const special = specialFor(field, match, color);
    const place = special ? placeFor(field, match, from, to) : NOWHERE;
    if (!special || place === NOWHERE) continue;
    left.push({ place, code: canMatch(special.code) ? withColor(special.code, color) : special.code });
  }
  return left;
}

function specialFor(field: Field, match: Match, color: number): Special | null {
  const { specials } = field.pieces;
  for (let i = 0; i < specials.length; i++) {
    const special = specials[i]!;
    if (special.match && fits(field, match, color, special.match)) return special;
  }
  return null;
}

function fits(field: Field, { cells, shape }: Match, color: number, wanted: Wanted): boolean {
  const { tiles, run, along, shapes, takesSquares } = wanted;
  if (cells.length < Math.max(tiles, run)) return false;
  if (shapes?.includes(shape) === false && !(takesSquares && holdsSquare(field, cells))) return false;
  if (run === 0) return true;
  for (let i = 0; i < cells.length; i++) {
    const { row, col } = cells[i]!;
    let across = 1;
    let down = 1;
    while (along !== 'column' && across < run && field.hasColorAt(color, row, col + across)) across++;
    while (along !== 'row' && down < run && field.hasColorAt(color, row + down, col)) down++;
    if (across === run || down === run) return true;
  }
  return false;
}

const holdsSquare = ({ inSquare }: Field, cells: Match['cells']): boolean =>
  cells.some(({ row, col }) => (inSquare[row]! >>> col) & 1);

/**
 * The swap's `to` or `from`, else the first crossing, else the middle of a lone run, else the first cell; but if that is
 * covered, the first that is not.
 */
function placeFor(field: Field, { cells, shape }: Match, from: number, to: number): number {
  const { codes, inRowRun, inColumnRun } = field;
  const isInRun = ({ row, col }: Cell): boolean => (((inRowRun[row]! | inColumnRun[row]!) >>> col) & 1) === 1;
  const run = field.pieces.hasSquares && shape === 'line' ? cells.filter(isInRun) : cells;
  let due = placeAt(shape === 'line' ? run[(run.length - 1) >> 1]! : cells[0]!);
  let free = NOWHERE;
  for (let i = 0, best = 0; i < cells.length; i++) {
    const place = placeAt(cells[i]!);
    const isCrossing = (inRowRun[rowOf(place)]! & inColumnRun[rowOf(place)]! & bitOf(place)) !== 0;
    const rank = place === to ? 3 : place === from ? 2 : Number(isCrossing);
    if (rank > best) {
      best = rank;
      due = place;
    }
    if (free === NOWHERE && !isCovered(codes[place]!)) free = place;
  }
  return isCovered(codes[due]!) ? free : due;
}
