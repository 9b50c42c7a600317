// Finds the cells that match: runs of three or more, and 2 × 2 blocks in the levels where those do.
import { bitOf, canMatch, colOf, colorOf, lowestBit, MARGIN, rowOf } from './codes';
import type { Field } from './field';

/** Fills `inRowRun` and `inColumnRun`, any `inSquare`, and `struck` with them all. Returns whether anything matches. */
export function findRuns(field: Field): boolean {
  const { masks, stride, rows, inRowRun, inColumnRun, struck } = field;
  field.clearStruck();
  const found = rowsWithRuns(masks, stride, rows);
  for (let rest = (field.struckRows = found); rest !== 0; rest &= rest - 1) {
    const row = lowestBit(rest);
    let across = 0;
    let down = 0;
    for (let i = row + MARGIN; i < masks.length; i += stride) {
      const here = masks[i]!;
      const above = masks[i - 1]!;
      const below = masks[i + 1]!;
      const middles = here & (here << 1) & (here >>> 1);
      across |= middles | (middles << 1) | (middles >>> 1);
      down |= here & ((above & (masks[i - 2]! | below)) | (below & masks[i + 2]!));
    }
    inRowRun[row] = across = field.mergeLanes(across);
    inColumnRun[row] = down = field.mergeLanes(down);
    struck[row] = across | down;
  }
  return (field.pieces.hasSquares && findSquares(field)) || found !== 0;
}

/** A bit for each. Every cascade ends with a search that finds none, so this pass is short and has no branch. */
function rowsWithRuns(masks: readonly number[], stride: number, rows: number): number {
  let across = 0;
  let down = 0;
  for (let first = MARGIN; first < masks.length; first += stride) {
    for (let row = 0, above = 0, here = masks[first]!; row < rows; row++) {
      const below = masks[first + row + 1]!;
      across |= Number((here & (here << 1) & (here >>> 1)) !== 0) << row;
      down |= Number((here & above & below) !== 0) << row;
      above = here;
      here = below;
    }
  }
  return across | down | (down << 1) | (down >>> 1);
}

/** The same, straight after a swap on a board that had no run, where every run passes through one of the two. */
export function findRunsOfSwap(field: Field, a: number, b: number): void {
  field.clearStruck();
  addRunsThrough(field, a);
  addRunsThrough(field, b);
  if (field.pieces.hasSquares && (isInSquare(field, a) || isInSquare(field, b))) findSquares(field);
}

function isInSquare(field: Field, place: number): boolean {
  const code = field.codes[place]!;
  return canMatch(code) && makesSquare(field, place, colorOf(code));
}

function addRunsThrough(field: Field, place: number): void {
  const { codes, masks, inRowRun, inColumnRun, struck } = field;
  const code = codes[place]!;
  if (!canMatch(code)) return;
  const row = rowOf(place);
  const own = field.columnsOf(colorOf(code), row);
  const middles = own & (own << 1) & (own >>> 1);
  inRowRun[row]! |= middles | (middles << 1) | (middles >>> 1);
  struck[row]! |= inRowRun[row]!;
  field.struckRows |= Number(middles !== 0) << row;
  const i = field.firstRow[colorOf(code)]! + row;
  const bit = field.firstBit[colorOf(code)]! << colOf(place);
  const above = masks[i - 1]! & bit;
  const below = masks[i + 1]! & bit;
  const twoAbove = masks[i - 2]! & above;
  const twoBelow = masks[i + 2]! & below;
  // One branch, since each is a toss-up.
  if ((twoAbove | twoBelow | (above & below)) === 0) return;
  const bottom = row + Number(below !== 0) + Number(twoBelow !== 0);
  for (let each = row - Number(above !== 0) - Number(twoAbove !== 0); each <= bottom; each++) {
    inColumnRun[each]! |= bitOf(place);
    field.strike(each, bitOf(place));
  }
}

/** Whether a tile of this colour, at this place, is or would be in a match. */
export function makesMatch(field: Field, place: number, color: number): boolean {
  const { masks, firstRow, firstBit } = field;
  if (firstBit[color] === 0) return false;
  if (field.pieces.hasSquares && makesSquare(field, place, color)) return true;
  const i = firstRow[color]! + rowOf(place);
  const left = masks[i]! << 1;
  const right = masks[i]! >>> 1;
  const inRow = (left & ((left << 1) | right)) | (right & (right >>> 1));
  const inColumn = (masks[i - 1]! & (masks[i - 2]! | masks[i + 1]!)) | (masks[i + 1]! & masks[i + 2]!);
  return ((inRow | inColumn) & (firstBit[color]! << colOf(place))) !== 0;
}

/** Fills `inSquare`, and adds it to `struck`. Returns whether there is any square. */
function findSquares(field: Field): boolean {
  const { masks, stride, rows, inSquare } = field;
  let any = 0;
  for (let row = 0, above = 0; row < rows; row++) {
    let corners = 0;
    for (let i = row + MARGIN; i < masks.length; i += stride) {
      const upright = masks[i]! & masks[i + 1]!;
      corners |= upright & (upright >>> 1);
    }
    const here = corners === 0 ? 0 : field.mergeLanes(corners | (corners << 1));
    if ((above | here) !== 0) field.strike(row, (inSquare[row] = above | here));
    any |= above = here;
  }
  return any !== 0;
}

/** Whether a tile of this colour, at this place, is or would be in a square. */
export function makesSquare({ masks, firstRow, firstBit }: Field, place: number, color: number): boolean {
  const i = firstRow[color]! + rowOf(place);
  const completed = completing(masks[i]!, masks[i - 1]!) | completing(masks[i]!, masks[i + 1]!);
  return (completed & (firstBit[color]! << colOf(place))) !== 0;
}

/** The cells of a row at which a tile completes a square with the row above or below. */
function completing(here: number, other: number): number {
  const upright = here & other;
  return other & ((upright << 1) | (upright >>> 1));
}
