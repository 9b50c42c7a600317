import { bitOf, canMatch, colOf, colorOf, rowOf } from './codes';
import { MARGIN, type Field } from './field';
import { findSquares, makesSquare } from './squares';

/** Fills `inRowRun` and `inColumnRun`, any `inSquare`, and `doomed` with them all. Returns whether anything matches. */
export function findRuns(field: Field): boolean {
  const { masks, stride, rows, inRowRun, inColumnRun, doomed } = field;
  let any = 0;
  for (let row = 0; row < rows; row++) {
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
    doomed[row] = across | down;
    any |= across | down;
  }
  return (field.pieces.hasSquares && findSquares(field)) || any !== 0;
}

/** The same, straight after a swap on a board that had no run, where every run passes through one of the two. */
export function findRunsOfSwap(field: Field, a: number, b: number): void {
  const { rows, inRowRun, inColumnRun, doomed } = field;
  // Where all colours share a word, the whole search has no branch, and is quicker.
  if (field.masks.length === field.stride) return void findRuns(field);
  for (let row = 0; row < rows; row++) inRowRun[row] = inColumnRun[row] = doomed[row] = 0;
  addRunsThrough(field, a);
  addRunsThrough(field, b);
  if (field.pieces.hasSquares) findSquares(field);
}

function addRunsThrough(field: Field, place: number): void {
  const { codes, masks, inRowRun, inColumnRun, doomed } = field;
  const code = codes[place]!;
  if (!canMatch(code)) return;
  const row = rowOf(place);
  const own = field.columnsOf(colorOf(code), row);
  const middles = own & (own << 1) & (own >>> 1);
  inRowRun[row]! |= middles | (middles << 1) | (middles >>> 1);
  doomed[row]! |= inRowRun[row]!;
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
    doomed[each]! |= bitOf(place);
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
