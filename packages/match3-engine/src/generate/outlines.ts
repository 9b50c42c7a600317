// The shapes of generated boards.
import type { Cell } from '../model/board';
import type { RandomPicker } from './picker';

/** A cell, by the measures in which shapes are drawn. None tells left from right, so every shape is symmetric. */
export interface Position extends Cell {
  /** The rows below it. */
  readonly up: number;
  /** The columns between it and the nearer side. */
  readonly side: number;
  /** Whole columns from the middle one or two. */
  readonly x: number;
  /** Whole rows from the middle one or two. */
  readonly y: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** In reading order. */
function positionsOf({ rows, cols }: Size): Position[] {
  const fromMiddle = (place: number, length: number): number => Math.floor(Math.abs(place - (length - 1) / 2));
  return Array.from({ length: rows * cols }, (_, i) => {
    const [row, col] = [Math.floor(i / cols), i % cols];
    const side = Math.min(col, cols - 1 - col);
    return { row, col, up: rows - 1 - row, side, x: fromMiddle(col, cols), y: fromMiddle(row, rows) };
  });
}

export interface Outline extends Size {
  readonly name: string;
  /** Its cells, without the holes. */
  readonly positions: readonly Position[];
}

/** Whether a cell is a hole. `a` and `b` are 0 or 1, and give each shape four forms. */
type IsHole = (position: Position, n: (length: number) => number, a: number, b: number) => boolean;

/** Each is drawn for a board of 9 × 9, and `n` scales a length to the board at hand. */
const SHAPES: Readonly<Record<string, IsHole>> = {
  Court: ({ side, row, up }, n, a, b) => side + row < n(a) || side + up < n(b),
  Medal: ({ side, row, up }, n, a, b) => side + row < n(2 + a) || side + up < n(2 + b),
  Gem: ({ side, row, up }, n, a, b) =>
    side + row < n(1 + a) || side + up < n(3) + b * Number(side === 0 && up === n(3)),
  Dome: ({ side, row, up }, n, a, b) => side + row < n(2 + a) || side + up < n(b),
  Bowl: ({ side, up }, n, a, b) => side + up < n(2 + a) || (b > 0 && side === 0 && up < n(4)),
  Heart: ({ side, row, up, x }, n, a, b) =>
    side + row < n(1) || x + row < n(1 + a) || side + up < n(3 + b) - b * Number(up === 0),
  Hourglass: ({ side, row, up, y }, n, a, b) => (side + y < n(2 + a) && side < n(2)) || side + Math.min(row, up) < n(b),
  Cross: ({ side, row, up }, n, a, b) => side < n(2) && (row < n(1 + a) || up < n(1 + b)),
  Arch: ({ side, row, up, x }, n, a, b) => side + row < n(1 + a) || (x < n(2) && x + up < n(2 + b)),
  Ring: ({ side, row, up, x, y }, n, a, b) => side + Math.min(row, up) < n(1 + a) || x + y < n(1 + b),
  Butterfly: ({ side, row, up, x, y }, n, a, b) => x + row < n(2) || x + up < n(1 + a) || side + y < n(1 + b),
  Crown: ({ side, row, up }, n, a, b) => (row <= a && side % 3 === 2) || side + up < n(1 + b),
  Goblet: ({ side, up }, n, a, b) => side < n(2) && (b > 0 ? side + up < n(3 + a) : up < n(2 + a)),
  Tower: ({ side, row }, n, a, b) => side < n(2) && (b > 0 ? side + row < n(3 + a) : row < n(2 + a)),
  Window: ({ side, row, up, x, y }, n, a, b) => (x === n(2) && y === n(1 + a)) || side + Math.min(row, up) < n(b),
  Horseshoe: ({ side, row, up, x }, n, a, b) => (x < n(2) && x + row < n(2 + a)) || side + up < n(1 + b),
  Mask: ({ side, row, up, x }, n, a, b) => (x === n(2) && row === n(2 + a)) || side + up < n(3) || side + row < n(b),
  Gate: ({ side, row, up, x }, n, a, b) => (x === 0 && up < n(2 + a)) || side + row < n(2 * b),
  Vase: ({ side, row, up }, n, a, b) => side + Math.abs(row - n(2)) < n(1 + a) || side + up < n(1 + b),
  Banner: ({ side, row, up, x }, n, a, b) => x + up < n(2 + a) || side + row < n(b),
};

/** Of the cells. */
const LEAST_FILLED = 0.65;

function outlineOf(name: string, size: Size, a: number, b: number): Outline {
  const scale = Math.min(size.rows, size.cols) / 9;
  const n = (length: number): number => Math.round(length * scale);
  return { name, ...size, positions: positionsOf(size).filter((position) => !SHAPES[name]!(position, n, a, b)) };
}

/** It fills its size, and every cell has room for a run of three, and a neighbour in its row and in its column. */
function isSound({ rows, cols, positions }: Outline): boolean {
  const keys = new Set(positions.map(({ row, col }) => `${row} ${col}`));
  const has = (row: number, col: number): boolean => keys.has(`${row} ${col}`);
  const isInRun = ({ row, col }: Position, down: number, right: number): boolean =>
    [-2, -1, 0].some((first) => [0, 1, 2].every((i) => has(row + (first + i) * down, col + (first + i) * right)));
  const hasBeside = ({ row, col }: Position): boolean =>
    (has(row - 1, col) || has(row + 1, col)) && (has(row, col - 1) || has(row, col + 1));
  return (
    positions.length >= LEAST_FILLED * rows * cols &&
    (['row', 'up', 'side'] as const).every((edge) => positions.some((position) => position[edge] === 0)) &&
    positions.every((position) => (isInRun(position, 1, 0) || isInRun(position, 0, 1)) && hasBeside(position))
  );
}

/** All that differ, in an order that has each shape once before any comes again. */
export function outlinesFor(sizes: readonly Size[], picker: RandomPicker): Outline[] {
  const seen = new Set<string>();
  const isNew = ({ positions }: Outline): boolean => {
    const key = positions.map(({ row, col }) => `${row} ${col}`).join();
    return !seen.has(key) && Boolean(seen.add(key));
  };
  const byShape = Object.keys(SHAPES).map((name) =>
    picker.shuffled(
      sizes
        .flatMap((size) => [0, 1, 2, 3].map((form) => outlineOf(name, size, form & 1, form >> 1)))
        .filter((outline) => isSound(outline) && isNew(outline)),
    ),
  );
  const rounds = Math.max(...byShape.map(({ length }) => length));
  return Array.from({ length: rounds }, (_, round) =>
    picker.shuffled(byShape.flatMap((each) => each[round] ?? [])),
  ).flat();
}
