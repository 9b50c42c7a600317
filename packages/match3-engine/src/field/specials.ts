import type { Cell } from '../board';
import type { Match } from '../events';
import { BOMB, COLOR, COLOR_BOMB, COLUMN_BLASTER, lowestBit, placeOf, ROW_BLASTER, STONE } from './codes';
import type { Field } from './field';

/** A special tile that a match leaves. */
export interface Special {
  readonly place: number;
  readonly code: number;
}

const placeOfCell = ({ row, col }: Cell): number => placeOf(row, col);

/** What the matches leave, and where: at the swap's `to` or `from` if a match has one, and else at its heart. */
export function specialsLeftBy(field: Field, matches: readonly Match[], from: number, to: number): Special[] {
  const specials: Special[] = [];
  for (const match of matches) {
    if (match.cells.length === 3) continue;
    const has = (place: number): boolean => match.cells.some((cell) => placeOfCell(cell) === place);
    specials.push({ place: has(to) ? to : has(from) ? from : heartOf(field, match), code: codeLeftBy(field, match) });
  }
  return specials;
}

/** The first place that is in two runs, or the middle of a line. */
function heartOf({ inRowRun, inColumnRun }: Field, { cells }: Match): number {
  const crossing = cells.find(({ row, col }) => ((inRowRun[row]! & inColumnRun[row]!) >> col) & 1);
  return placeOfCell(crossing ?? cells[(cells.length - 1) >> 1]!);
}

function codeLeftBy(field: Field, { cells, shape }: Match): number {
  const color = field.codes[placeOfCell(cells[0]!)]! & COLOR;
  if (cells.some((cell) => startsFive(field, color, cell))) return COLOR_BOMB;
  if (shape !== 'line') return BOMB | color;
  return (cells[0]!.row === cells[1]!.row ? ROW_BLASTER : COLUMN_BLASTER) | color;
}

function startsFive(field: Field, color: number, { row, col }: Cell): boolean {
  let down = 1;
  while (down < 5 && (field.columnsOf(color, row + down) >> col) & 1) down++;
  return down === 5 || ((field.columnsOf(color, row) >>> col) & 0b11111) === 0b11111;
}

/** Dooms the stones that share a side with a matched tile. It comes straight after `findRuns`. */
export function breakStones({ rows, allColumns, codes, doomed }: Field): void {
  for (let row = 0, above = 0; row < rows; row++) {
    const matched = doomed[row]!;
    const beside = above | (matched << 1) | (matched >>> 1) | (row + 1 < rows ? doomed[row + 1]! : 0);
    for (let rest = beside & ~matched & allColumns; rest !== 0; rest &= rest - 1) {
      if (codes[placeOf(row, lowestBit(rest))] === STONE) doomed[row]! |= rest & -rest;
    }
    above = matched;
  }
}
