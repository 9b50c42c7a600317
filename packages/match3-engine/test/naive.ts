// The rules again, as plainly as they can be written, to hold the engine against.
import { expect } from 'vitest';

const cellsOf = (board) => board.grid.flatMap((line, row) => line.map((_, col) => ({ row, col })));
const tileAt = (grid, { row, col }) => (grid[row]?.[col]?.kind ? grid[row][col] : null);
const key = ({ row, col }) => row * 100 + col;

function runsOf(board) {
  return cellsOf(board).flatMap((start) =>
    [
      [0, 1],
      [1, 0],
    ].flatMap(([down, across]) => {
      const cell = (i) => ({ row: start.row + i * down, col: start.col + i * across });
      const color = tileAt(board.grid, start)?.color;
      if (!color || tileAt(board.grid, cell(-1))?.color === color) return [];
      const run = [];
      while (tileAt(board.grid, cell(run.length))?.color === color) run.push(cell(run.length));
      return run.length >= 3 ? [run] : [];
    }),
  );
}

function squaresOf(board) {
  return cellsOf(board).flatMap(({ row, col }) => {
    const block = [0, 1, 2, 3].map((i) => ({ row: row + (i >> 1), col: col + (i & 1) }));
    const [color, ...others] = block.map((cell) => tileAt(board.grid, cell)?.color);
    return color && others.every((each) => each === color) ? [block] : [];
  });
}

export function naiveMatches(board) {
  const touches = (a, b) => a.some((cell) => b.some((other) => key(cell) === key(other)));
  const squares = board.unseen?.includes('squares') ? squaresOf(board) : [];
  let groups = [];
  for (const part of [...runsOf(board), ...squares]) {
    const joined = groups.filter((parts) => touches(parts.flat(), part));
    groups = [...groups.filter((parts) => !joined.includes(parts)), [...joined.flat(), part]];
  }
  const matches = groups.map((parts) => {
    const cells = cellsOf(board).filter((cell) => touches(parts.flat(), [cell]));
    const runs = parts.filter((part) => !squares.includes(part));
    const meetsAtEnd = (run, i) => touches([run[0], run.at(-1)], runs[1 - i]);
    const crosses = runs.length === 2 && touches(...runs);
    const shape = crosses
      ? ['cross', 'T', 'L'][runs.filter(meetsAtEnd).length]
      : (['square', 'line'][runs.length] ?? 'other');
    return { color: tileAt(board.grid, cells[0]).color, shape, cells };
  });
  return matches.sort((a, b) => key(a.cells[0]) - key(b.cells[0]));
}

function swap(grid, { from, to }) {
  [grid[from.row][from.col], grid[to.row][to.col]] = [grid[to.row][to.col], grid[from.row][from.col]];
}

export function naiveMoves(board) {
  const swaps = cellsOf(board).flatMap((from) => [
    { from, to: { row: from.row, col: from.col + 1 } },
    { from, to: { row: from.row + 1, col: from.col } },
  ]);
  return swaps.filter((move) => {
    const tiles = [move.from, move.to].map((cell) => tileAt(board.grid, cell));
    if (tiles.some((tile) => !tile || tile.kind === 'stone')) return false;
    if (tiles.some((tile) => tile.kind === 'color-bomb') || tiles.every((tile) => tile.kind !== 'plain')) return true;
    if (tiles[0].color === tiles[1].color) return false;
    const grid = board.grid.map((line) => [...line]);
    swap(grid, move);
    return [move.from, move.to].some(({ row, col }) =>
      [-2, -1, 0].some((first) =>
        [
          [0, 1],
          [1, 0],
        ].some(([down, across]) =>
          [first, first + 1, first + 2].every(
            (i) => tileAt(grid, { row: row + i * down, col: col + i * across })?.color === grid[row][col].color,
          ),
        ),
      ),
    );
  });
}

/** The tiles of each line in the order of falling, and the empty cells among them. */
function linesOf(board, gravity) {
  const { grid, cols } = board;
  const lines = ['up', 'down'].includes(gravity)
    ? Array.from({ length: cols }, (_, col) => grid.map((line) => line[col]))
    : grid;
  return lines.map((line) =>
    (['down', 'right'].includes(gravity) ? line.toReversed() : line).filter((content) => content !== 'hole'),
  );
}

/** Rebuilds the next board from the events alone, checking each against the board that it meets. */
export function replay({ board: start, gravity }, events) {
  const board = { ...start, grid: start.grid.map((line) => [...line]) };
  const { grid } = board;
  const must = (holds, what) => holds || expect.fail(what);
  const lift = (cell, tile) => {
    must(grid[cell.row][cell.col]?.id === tile.id, 'the tile is not where the event says');
    grid[cell.row][cell.col] = null;
  };
  const drop = (cell, tile) => {
    must(grid[cell.row][cell.col] === null, 'the cell is not empty');
    grid[cell.row][cell.col] = tile;
  };
  let doomed = [];
  let stones = [];

  for (const event of events) {
    if (event.type === 'swap') swap(grid, event);
    if (event.type === 'match') {
      expect(event.matches).toEqual(naiveMatches(board));
      doomed = event.matches.flatMap((match) => match.cells);
      const isBesideMatch = (cell) =>
        doomed.some(({ row, col }) => Math.abs(row - cell.row) + Math.abs(col - cell.col) === 1);
      stones = cellsOf(board).filter((cell) => tileAt(grid, cell)?.kind === 'stone' && isBesideMatch(cell));
    }
    if (event.type === 'blast') doomed.push(...event.cells);
    if (event.type === 'break' || event.type === 'clear') event.tiles.forEach(({ cell, tile }) => lift(cell, tile));
    if (event.type === 'break') {
      must(
        event.tiles.every(({ cell }) => [...doomed, ...stones].map(key).includes(key(cell))),
        'a stone broke for no reason',
      );
    }
    if (event.type === 'clear') {
      must(
        [...doomed, ...stones].every((cell) => !tileAt(grid, cell)),
        'a doomed tile is left',
      );
      must(
        event.tiles.every(({ cell }) => doomed.map(key).includes(key(cell))),
        'a tile went for no reason',
      );
    }
    if (event.type === 'create') event.tiles.forEach(({ cell, tile }) => drop(cell, tile));
    if (event.type === 'spawn') {
      must(
        event.tiles.every(({ from }) => grid[from.row]?.[from.col] === undefined),
        'a tile entered from inside',
      );
      event.tiles.forEach(({ to, tile }) => drop(to, tile));
    }
    if (event.type === 'fall' || event.type === 'shuffle') {
      const packed = linesOf(board, gravity).map((line) => [...line.filter(Boolean), ...line.filter((tile) => !tile)]);
      event.tiles.forEach(({ from, tile }) => lift(from, tile));
      event.tiles.forEach(({ to, tile }) => drop(to, tile));
      if (event.type === 'fall') expect(linesOf(board, gravity)).toEqual(packed);
    }
  }
  return board;
}
