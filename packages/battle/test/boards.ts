import { parseLevel, startLevel } from '@campus/match3-engine';
import { act } from '../src';
import { boardOf, swap } from './built';

const padded = (rows) => rows.map((row) => row + '#'.repeat(9 - row.replace('-', '').length));

const shape =
  (rows, from, to) =>
  ({ battle }) =>
    act({ ...battle, puzzle: boardOf(padded(rows).join('\n')) }, swap(from, to));

/** Whoever's turn it is makes this, from the first lane, and nothing else. */
export const MOVES = {
  three: shape(['RRG', '##R'], [1, 2], [0, 2]),
  greens: shape(['GGB', '##G'], [1, 2], [0, 2]),
  /** One of them in the second lane. */
  four: shape(['RRGR', '##R'], [1, 2], [0, 2]),
  fourGreens: shape(['GGBG', '##G'], [1, 2], [0, 2]),
  bent: shape(['RRGR', '##R', '##R'], [0, 3], [0, 2]),
  bentBlues: shape(['BBGB', '##B', '##B'], [0, 3], [0, 2]),
  upright: shape(['R', 'R', 'GR'], [2, 1], [2, 0]),
  /** Three reds, then three greens, then three blues, of which one is in the second lane. */
  cascade: shape(['RGGB', 'RBB', 'GR', 'G'], [2, 1], [2, 0]),
  /** The same, with four blues. */
  longCascade: shape(['RGGBB', 'RBB', 'GR', 'G'], [2, 1], [2, 0]),
  /** Three reds, whose blaster takes a blue in the second lane. */
  blast: shape(['R-RGB', '##R'], [1, 2], [0, 2]),
};

/** The battle on a level's board that nothing refills. Its last row gives it a move to spare, so it is never dealt anew. */
export function onLevel({ battle }, tiles, fields = {}) {
  const rows = [...padded(tiles), '######YYP', '########Y'];
  const level = parseLevel({
    colors: 'RGB',
    endless: true,
    gravity: 'up',
    refill: 'none',
    tiles: rows,
    ...fields,
  });
  return { battle: { ...battle, puzzle: startLevel(level, { seed: 1 }) }, events: [] };
}
