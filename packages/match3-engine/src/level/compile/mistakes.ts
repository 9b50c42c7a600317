// Refuses a level file with the path and the cell of its mistake, and finds the mistakes that many of its keys can have.
import { plural, shown, suggestion, type Path } from '@campus/input';
import { HOLE, placeAt, placeOf } from '../../field/codes';
import type { Field } from '../../field/field';
import { describeCell, type Cell } from '../../model/board';
import { Match3Error } from '../../model/errors';

const nameOf = (path: Path): string =>
  path
    .map((key, i) => (i === 0 ? key : /^[a-z][\w-]{0,39}$/i.test(String(key)) ? `.${key}` : `[${shown(key)}]`))
    .join('');

/** Refuses a level for what one of its keys holds. */
export function refuse(path: Path, problem: string, cell: Cell | null = null): never {
  throw new Match3Error('invalid-level', `${nameOf(path)}: ${problem}`, path, cell && { row: cell.row, col: cell.col });
}

/** Refuses a level for one cell of a layer. */
export function refuseCell(layer: Path, cell: Cell, problem: string): never {
  const message = `${nameOf(layer)}, ${describeCell(cell)}: ${problem}`;
  throw new Match3Error('invalid-level', message, [...layer, cell.row], cell);
}

/** Refuses a cell that a key names. The problem follows its name, as in "is a hole". */
export function refuseNamedCell(path: Path, cell: Cell, problem: string): never {
  return refuse(path, `${describeCell(cell)} ${problem}`, cell);
}

/** The one that has a name. If none has, it refuses with the problem and a suggestion. */
export function findNamed<Item extends { name: string }>(
  items: readonly Item[],
  name: string,
  path: Path,
  problem: string,
): Item {
  const names = items.map((item) => item.name);
  return items[names.indexOf(name)] ?? refuse(path, `${problem} ${suggestion(name, names)}`);
}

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
    if (field.codes[place] === HOLE) refuseNamedCell(pathAt(i), cell, 'is a hole.');
    if (taken.has(place)) refuseNamedCell(pathAt(i), cell, 'is named twice. Keep one.');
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

export function checkWidths(
  path: readonly string[],
  rows: readonly (readonly string[])[],
  cols: number,
  standard: string,
  showsCells = false,
): void {
  const row = rows.findIndex((line) => line.length !== cols);
  if (row < 0) return;
  const reading = showsCells ? ` It reads as ${JSON.stringify(rows[row]!.join(' '))}.` : '';
  refuse([...path, row], `row ${row} has ${plural(rows[row]!.length, 'cell')}, but ${standard} ${cols}.${reading}`);
}
