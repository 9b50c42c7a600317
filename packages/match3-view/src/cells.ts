import type { Action, Cell } from '@campus/match3-engine';

/** Whether both are there, and name one cell. */
export const isSameCell = (a: Cell | null | undefined, b: Cell): boolean => a?.row === b.row && a.col === b.col;

export const areNeighbours = (a: Cell, b: Cell): boolean => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;

export const keyOf = ({ row, col }: Cell): string => `${row} ${col}`;

/** The cells of a grid in reading order, each with what it holds. */
export const cellsIn = <Value>(grid: readonly (readonly Value[])[]): (Cell & { value: Value })[] =>
  grid.flatMap((line, row) => line.map((value, col) => ({ row, col, value })));

/** The cells of something that may be larger than one, from its first cell and its rows and columns. */
export const blockOf = ({ row, col }: Cell, size: readonly number[] = []): Cell[] => {
  const [rows = 1, cols = 1] = size;
  return Array.from({ length: rows * cols }, (_, i) => ({ row: row + Math.floor(i / cols), col: col + (i % cols) }));
};

export const cellsOf = (action: Action): Cell[] =>
  'cell' in action ? [action.cell] : 'from' in action ? [action.from, action.to] : [];
