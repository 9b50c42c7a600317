import type { Board, Move } from '@campus/match3-engine';

const DIRECTIONS: Record<string, readonly [number, number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export const MOVE_HELP = 'Type a row, a column and a direction, such as "2 3 down" or "2 3 d". Or type hint or quit.';

/** Reads `2 5 down`, `25d` or `2 5 3 5`, counting from 1. If it is no move on this board, says why. */
export function parseMove(text: string, { rows, cols }: Board): Move | string {
  const words = text.toLowerCase().match(rows < 10 && cols < 10 ? /-?\d|[a-z]+/g : /-?\d+|[a-z]+/g) ?? [];
  const [row = NaN, col = NaN, toRow = NaN, toCol = NaN] = words.map((word) => Number(word) - 1);
  const direction = Object.entries(DIRECTIONS).find(([name]) => words.length === 3 && name.startsWith(words[2]!))?.[1];
  const from = { row, col };
  const to = direction ? { row: row + direction[0], col: col + direction[1] } : { row: toRow, col: toCol };
  if (words.length > 4 || [row, col, to.row, to.col].some(Number.isNaN)) return `That is not a move. ${MOVE_HELP}`;
  if ([from, to].some((cell) => cell.row < 0 || cell.row >= rows || cell.col < 0 || cell.col >= cols)) {
    return `That is off the board, which has rows 1 to ${rows} and columns 1 to ${cols}.`;
  }
  return Math.abs(row - to.row) + Math.abs(col - to.col) === 1 ? { from, to } : 'Those two tiles do not share a side.';
}
