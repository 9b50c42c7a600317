// The patterns in which the generator lays things on a board.
import type { Position } from './outlines';

/** What a pattern suits: layers under the tiles, pieces that are in the way, or covers. */
export type Use = 'ground' | 'heap' | 'cover';

/** A cell of an outline. */
export interface OutlineCell extends Position {
  /** The cells below it in its column. */
  readonly floor: number;
  /** The cells between it and the nearest hole or edge. */
  readonly rim: number;
}

interface Pattern {
  readonly uses: readonly Use[];
  /** 0 or less leaves a cell alone, 1 takes it, and more is the core, which may be thicker. `a` is a length, and `b` 0 or 1. */
  readonly depthAt: (cell: OutlineCell, a: number, b: number) => number;
}

const ALL: readonly Use[] = ['ground', 'heap', 'cover'];
const where = (isIn: boolean, isCore = false): number => (isIn ? 1 + Number(isCore) : 0);

export const PATTERNS: Readonly<Record<string, Pattern>> = {
  floor: { uses: ['ground', 'heap'], depthAt: ({ floor }, a) => a - floor },
  cellar: { uses: ['ground', 'heap'], depthAt: ({ up }, a) => a - up },
  pyramid: { uses: ['ground', 'heap'], depthAt: ({ x, up }, a) => a + 2 - x - up },
  valley: { uses: ['ground', 'heap'], depthAt: ({ side, up }, a) => a + 1 - side - up },
  towers: { uses: ['ground', 'heap'], depthAt: ({ side, up }, a, b) => where(side <= b && up < a + 2, up < a) },
  altar: { uses: ['ground', 'heap'], depthAt: ({ x, floor }, a, b) => where(x <= 1 + b && floor < a, x <= b) },
  teeth: { uses: ['heap'], depthAt: ({ x, floor }, a, b) => where(x % 2 === b && floor < a, floor === 0) },
  diamond: { uses: ['ground'], depthAt: ({ x, y }, a) => a + 1 - x - y },
  square: { uses: ['ground'], depthAt: ({ x, y }, a) => a + 1 - Math.max(x, y) },
  border: { uses: ['ground'], depthAt: ({ rim, row }, _, b) => where(rim === b && row > 0) },
  plus: { uses: ['ground'], depthAt: ({ x, y }, a, b) => where(Math.min(x, y) <= b && x + y <= a + 2, x + y <= 1) },
  wings: { uses: ['ground'], depthAt: ({ side, y }, a, b) => (b > 0 ? a + 1 - side - y : where(side < 2 && y < a)) },
  stripes: { uses: ['ground'], depthAt: ({ x, y }, a, b) => where(x % 2 === b && y <= a) },
  plots: { uses: ['ground'], depthAt: ({ x, y }, a, b) => where(x > 0 && y > 0 && x <= 2 + b && y <= a, x + y === 2) },
  lozenge: { uses: ALL, depthAt: ({ x, y }, a) => where(x + y === a, x * y === 0) },
  frame: { uses: ['ground', 'cover'], depthAt: ({ x, y }, a) => where(Math.max(x, y) === a, x === y) },
  saltire: { uses: ALL, depthAt: ({ x, y }, a) => where(x === y && x <= a, x <= 1) },
  chevron: { uses: ALL, depthAt: ({ x, up }, a, b) => where(up - x === a - 2 || (b > 0 && up - x === a - 1), x === 0) },
  roof: { uses: ALL, depthAt: ({ x, up }, a, b) => where(x + up === a + 2 || (b > 0 && x + up === a + 1), x === 0) },
  bar: {
    uses: ['heap', 'cover'],
    depthAt: ({ side, x, up }, a, b) => where(up === a && (b > 0 ? x > 0 : side > 0), x < 2),
  },
  posts: { uses: ['heap', 'cover'], depthAt: ({ x, y }, a, b) => where(x === 2 + b && y < a, y === 0) },
  checks: { uses: ALL, depthAt: ({ x, up }, a, b) => where((x + up) % 2 === b && up <= a, up === 0) },
};
