// What an effect can put on the board. A row gives a piece's words, and what it makes of a plain tile.
import { plural } from '@campus/input';
import type { Cell, LayerPlacement, LevelSimulator, PiecePlacement } from '@campus/match3-engine';
import type { Side } from './fighter';

export type PieceName = 'blaster' | 'bomb' | 'color-bomb' | 'lock' | 'crate' | 'moss';

/** How many cells have each. */
export type Obstacles = Readonly<Record<'locks' | 'crates' | 'moss', number>>;

export const NO_OBSTACLES: Obstacles = { locks: 0, crates: 0, moss: 0 };

export const countObstacles = (board: Partial<Pick<LevelSimulator, 'count'>>): Obstacles | undefined =>
  board.count && { locks: board.count('locks'), crates: board.count('crates'), moss: board.count('moss') };

/** Pieces that an effect has asked for. */
export interface Order {
  /** Of the effect's user. */
  readonly side: Side;
  readonly lane: number;
  /** The name of the ability or the charm. */
  readonly cause: string;
  readonly piece: PieceName;
  readonly layers: number;
  readonly count: number;
}

/** The warning of obstacles, which come as their side's next move ends. */
export interface Omen extends Omit<Order, 'count'> {
  readonly cells: readonly Cell[];
}

interface Traits {
  /** An obstacle gives warning, and its cells lie together. Other pieces come at once, anywhere. */
  readonly obstacle?: keyof Obstacles;
  /** Whether its cells lie by a piece of its kind, if there is one. */
  readonly spreads?: boolean;
  readonly text: (count: number) => string;
  readonly news: (count: number) => string;
  readonly make: (cell: Cell, layers: number) => PiecePlacement | LayerPlacement;
}

function special(noun: string, make: Traits['make']): Traits {
  const text = (count: number): string => `makes ${count === 1 ? `a ${noun}` : plural(count, noun)}`;
  return { text, news: text, make };
}

export const PIECES: Readonly<Record<PieceName, Traits>> = {
  blaster: special('blaster', (cell) => ({
    cell,
    kind: (cell.row + cell.col) % 2 === 0 ? 'row-blaster' : 'column-blaster',
  })),
  bomb: special('bomb', (cell) => ({ cell, kind: 'bomb' })),
  'color-bomb': special('colour bomb', (cell) => ({ cell, kind: 'color-bomb' })),
  lock: {
    obstacle: 'locks',
    text: (count) => `marks ${plural(count, 'cell')} to be locked`,
    news: (count) => `locks ${plural(count, 'tile')}`,
    make: (cell, count) => ({ cell, layer: 'locks', count }),
  },
  crate: {
    obstacle: 'crates',
    text: (count) => `marks ${plural(count, 'cell')} for crates`,
    news: (count) => `drops ${plural(count, 'crate')}`,
    make: (cell, hits) => ({ cell, kind: 'crate', hits }),
  },
  moss: {
    obstacle: 'moss',
    spreads: true,
    text: (count) => `marks ${plural(count, 'cell')} for moss`,
    news: (count) => `spreads moss over ${plural(count, 'cell')}`,
    make: (cell) => ({ cell, kind: 'moss' }),
  },
};

export const OBSTACLE_PIECES = (Object.keys(PIECES) as PieceName[]).filter((name) => PIECES[name].obstacle);
