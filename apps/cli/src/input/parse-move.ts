// Cells and swaps as people type them, counting from 1. What is none on this board gives text that says why.
import type { Cell, Move } from '@campus/match3-engine';

type Size = { readonly rows: number; readonly cols: number };

const DIRECTIONS: Record<string, readonly [number, number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export const MOVE_HELP = 'Type a row, a column and a direction, such as "2 3 down" or "2 3 d". Or type hint or quit.';

const wordsOf = (text: string, { rows, cols }: Size): string[] =>
  text.toLowerCase().match(rows < 10 && cols < 10 ? /-?\d|[a-z]+/g : /-?\d+|[a-z]+/g) ?? [];

function offBoard(cells: readonly Cell[], { rows, cols }: Size): string | null {
  const isOff = cells.some(({ row, col }) => row < 0 || row >= rows || col < 0 || col >= cols);
  return isOff ? `That is off the board, which has rows 1 to ${rows} and columns 1 to ${cols}.` : null;
}

/** Reads `2 5 down`, `25d` or `2 5 3 5`. */
export function parseMove(text: string, size: Size): Move | string {
  const words = wordsOf(text, size);
  const [row = NaN, col = NaN, toRow = NaN, toCol = NaN] = words.map((word) => Number(word) - 1);
  const direction = Object.entries(DIRECTIONS).find(([name]) => words.length === 3 && name.startsWith(words[2]!))?.[1];
  const from = { row, col };
  const to = direction ? { row: row + direction[0], col: col + direction[1] } : { row: toRow, col: toCol };
  if (words.length > 4 || [row, col, to.row, to.col].some(Number.isNaN)) return `That is not a move. ${MOVE_HELP}`;
  const isBeside = Math.abs(row - to.row) + Math.abs(col - to.col) === 1;
  return offBoard([from, to], size) ?? (isBeside ? { from, to } : 'Those two tiles do not share a side.');
}

/** Reads `2 5`. */
export function parseCell(text: string, size: Size): Cell | string {
  const [row = NaN, col = NaN, ...more] = wordsOf(text, size).map((word) => Number(word) - 1);
  if (more.length > 0 || Number.isNaN(row + col)) return 'That is not a cell. Give a row and a column, such as 2 3.';
  return offBoard([{ row, col }], size) ?? { row, col };
}
