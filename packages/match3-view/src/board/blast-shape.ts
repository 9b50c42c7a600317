// How a blast looks follows from the cells that it reaches, so a stranger's is drawn as well as ours.
import type { Cell } from '@campus/match3-engine';
import { blockOf, keyOf } from '../cells';

export interface Flash {
  readonly origin: Cell;
  readonly reach: readonly Cell[];
}

export interface BlastShape {
  /** How many rings of cells around the origin it fills. */
  readonly rings: number;
  /** The far ends of its lines, and the cells that it picks out singly. A beam goes to each. */
  readonly tips: readonly Cell[];
}

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;
/** A blast of the whole board needs no larger ring than this. */
const MOST_RINGS = 6;

export const distanceOf = (a: Cell, b: Cell): number => Math.hypot(a.row - b.row, a.col - b.col);

/** `isCell` is false for a hole, and off the board. */
export function shapeOf({ origin, reach }: Flash, isCell: (cell: Cell) => boolean): BlastShape {
  const reached = new Set(reach.map(keyOf));
  const isReached = (cell: Cell): boolean => reached.has(keyOf(cell));
  const cellsWithin = (rings: number): Cell[] =>
    blockOf({ row: origin.row - rings, col: origin.col - rings }, [2 * rings + 1, 2 * rings + 1]).filter(isCell);
  let rings = 0;
  while (rings < MOST_RINGS && cellsWithin(rings + 1).every(isReached)) rings++;

  // Of the tips that lie in one direction, the farthest has the beam.
  const tips = new Map<string, Cell>();
  for (const cell of reach) {
    const neighbours = SIDES.filter(([down, right]) => isReached({ row: cell.row + down, col: cell.col + right }));
    if (neighbours.length > 1 || distanceOf(cell, origin) === 0) continue;
    const direction = Math.atan2(cell.row - origin.row, cell.col - origin.col).toFixed(6);
    if (distanceOf(cell, origin) > distanceOf(tips.get(direction) ?? origin, origin)) tips.set(direction, cell);
  }
  return { rings, tips: [...tips.values()] };
}
