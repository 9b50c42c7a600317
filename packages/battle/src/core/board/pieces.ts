// What an effect can put on the board. A row gives a piece's words, and what it makes of a plain tile.
import { plural } from '@campus/input';
import type { Cell, LayerPlacement, LevelSimulator, Piece, PiecePlacement } from '@campus/match3-engine';
import { TILE_COLORS } from '../definition/colors';
import type { PieceName } from '../definition/effect';
import type { Obstacles } from '../state/live-battle';

export const countObstacles = (board: Partial<Pick<LevelSimulator, 'count'>>): Obstacles | undefined =>
  board.count && { locks: board.count('locks'), crates: board.count('crates'), moss: board.count('moss') };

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

const KIND_NAMES: Readonly<Record<string, string>> = {
  plain: '',
  'row-blaster': 'row blaster',
  'column-blaster': 'column blaster',
  'color-bomb': 'colour bomb',
};

/** `red`, `blue bomb`, `stone` */
export const tileName = ({ color, kind }: Pick<Piece, 'color' | 'kind'>): string =>
  `${TILE_COLORS[color ?? ''] ?? ''} ${KIND_NAMES[kind] ?? kind}`.trim();
