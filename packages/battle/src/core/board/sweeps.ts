// Effects that clear cells. A row gives a sweep's words, and the cells that it strikes.
import { plural } from '@campus/input';
import type { Attempt, Cell, Piece } from '@campus/match3-engine';
import type { Random } from '@campus/random';
import { letterOf, type Amounts, type Effect, type SweepName } from '../definition/encounter';
import type { Order } from '../state/live-battle';
import { inReadingOrder, shuffled } from './cells';

interface Traits {
  readonly amounts: readonly (keyof Amounts)[];
  /** `whose` is `its` for that of a match, and otherwise `a`. */
  readonly text: (whose: string, effect: Effect) => string;
  /** What is said of so many cells. */
  readonly message: (count: number) => string;
  /** `free` has all the cells that it may strike, in reading order. */
  readonly cells: (free: Cell[], order: Order, attempt: Attempt, random: Random) => Cell[];
}

const area = (text: (whose: string) => string, reaches: (down: number, across: number) => boolean): Traits => ({
  amounts: [],
  text: (whose) => `clears ${text(whose)}`,
  message: (count) => `strikes ${plural(count, 'cell')} of ${text('a')}`,
  cells: (free, { cell }) => free.filter(({ row, col }) => reaches(Math.abs(row - cell.row), Math.abs(col - cell.col))),
});

const drawn =
  (test: (piece: Piece, effect: Effect) => boolean): Traits['cells'] =>
  (free, { effect }, attempt, random) => {
    const fitting = free.filter(
      ({ row, col }) => attempt.locks[row]![col] === 0 && test(attempt.board.grid[row]![col] as Piece, effect),
    );
    return inReadingOrder(shuffled(fitting, random).slice(0, effect.count));
  };

const SPECIAL_KINDS = ['row-blaster', 'column-blaster', 'bomb', 'color-bomb'];

export const SWEEPS: Readonly<Record<SweepName, Traits>> = {
  'sweep-row': area(
    (whose) => `${whose} row`,
    (down) => down === 0,
  ),
  'sweep-column': area(
    (whose) => `${whose} column`,
    (_, across) => across === 0,
  ),
  'sweep-around': area(
    (whose) => (whose === 'a' ? 'a 3 × 3 square' : 'the 3 × 3 square around it'),
    (down, across) => down <= 1 && across <= 1,
  ),
  zap: {
    amounts: ['count', 'color'],
    text: (_, { count, color }) => `zaps ${plural(count!, `${color} tile`)}`,
    message: (count) => `zaps ${plural(count, 'tile')}`,
    cells: drawn(({ kind, color }, effect) => kind === 'plain' && color === letterOf(effect.color!)),
  },
  'set-off': {
    amounts: ['count'],
    text: (_, { count }) => `sets off ${plural(count!, 'special tile')}`,
    message: (count) => `sets off ${plural(count, 'special tile')}`,
    cells: drawn(({ kind }) => SPECIAL_KINDS.includes(kind)),
  },
};
