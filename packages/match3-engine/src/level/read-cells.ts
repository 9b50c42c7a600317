// The cells that a level file names by their row and column.
import type { Path } from '@campus/input';
import { describeCell, type Cell } from '../board';
import { bitOf, HOLE, placeAt, placeOf, rowOf } from '../field/codes';
import { zeros, type Field, type Walls } from '../field/field';
import type { Level } from './level';
import { refuse } from './mistake';

/** Refuses a cell that is off the board, a hole, or named twice. `taken` has those that were named before, and gains these. */
export function readCells(
  field: Field,
  cells: readonly Cell[],
  pathAt: (index: number) => Path,
  taken = new Set<number>(),
): number[] {
  return cells.map((cell, i) => {
    const place = placeAt(cell);
    if (!field.contains(cell.row, cell.col)) {
      const board = `a board of ${field.rows} × ${field.cols}`;
      refuse(pathAt(i), `there is no ${describeCell(cell)} on ${board}. Both count from 0.`);
    }
    if (field.codes[place] === HOLE) refuse(pathAt(i), `${describeCell(cell)} is a hole.`, cell);
    if (taken.has(place)) refuse(pathAt(i), `${describeCell(cell)} is named twice. Keep one.`, cell);
    taken.add(place);
    return place;
  });
}

/** The places of a block of cells, in reading order, holes included. */
export function readBlock(field: Field, block: Cell & { readonly size: readonly number[] }, path: Path): number[] {
  const { row, col } = block;
  const [rows = 1, cols = 1] = block.size;
  if (!field.contains(row + rows - 1, col + cols - 1)) {
    const board = `a board of ${field.rows} × ${field.cols}`;
    refuse(path, `${rows} × ${cols} cells from ${describeCell(block)} do not fit on ${board}.`);
  }
  return Array.from({ length: rows * cols }, (_, i) => placeOf(row + Math.floor(i / cols), col + (i % cols)));
}

export function readWalls({ walls = [] }: Level, field: Field): Walls | null {
  const [right, down] = [zeros(field.rows), zeros(field.rows)];
  walls.forEach(({ from, to }, i) => {
    const first = Math.min(...readCells(field, [from, to], (end) => ['walls', i, end === 0 ? 'from' : 'to']));
    if (Math.abs(from.row - to.row) + Math.abs(from.col - to.col) !== 1) {
      refuse(['walls', i], `${describeCell(from)} and ${describeCell(to)} do not share a side.`, from);
    }
    (from.row === to.row ? right : down)[rowOf(first)]! |= bitOf(first);
  });
  return walls.length > 0 ? { right, down } : null;
}
