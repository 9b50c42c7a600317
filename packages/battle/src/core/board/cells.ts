// Finding cells on a level's board.
import { isTile, type Attempt, type Cell, type Piece } from '@campus/match3-engine';
import { shuffle, type Random } from '@campus/random';

export const hasCell = (cells: readonly Cell[], { row, col }: Cell): boolean =>
  cells.some((cell) => cell.row === row && cell.col === col);

export const inReadingOrder = (cells: Cell[]): Cell[] => cells.sort((a, b) => a.row - b.row || a.col - b.col);

/** In reading order. */
export function cellsWhere({ board }: Attempt, test: (piece: Piece, cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++) {
      const content = board.grid[row]![col]!;
      if (isTile(content) && test(content, { row, col })) cells.push({ row, col });
    }
  }
  return cells;
}

/** Those with a plain tile that is not locked. */
export const plainCells = (attempt: Attempt): Cell[] =>
  cellsWhere(attempt, ({ kind }, { row, col }) => kind === 'plain' && attempt.locks[row]![col] === 0);

export function shuffled(cells: Cell[], random: Random): Cell[] {
  shuffle(cells, random);
  return cells;
}

export function colorAt({ board }: Attempt, { row, col }: Cell): string | null {
  const content = board.grid[row]?.[col] ?? null;
  return isTile(content) ? content.color : null;
}

/** The longest line of a colour that a cell would be in, if it and the `others` had that colour. */
export function lineThrough(attempt: Attempt, { row, col }: Cell, letter: string, others: readonly Cell[]): number {
  const has = (cell: Cell): boolean => colorAt(attempt, cell) === letter || hasCell(others, cell);
  const reach = (down: number, across: number): number => {
    let length = 0;
    while (has({ row: row + (length + 1) * down, col: col + (length + 1) * across })) length++;
    return length;
  };
  return 1 + Math.max(reach(0, -1) + reach(0, 1), reach(-1, 0) + reach(1, 0));
}
