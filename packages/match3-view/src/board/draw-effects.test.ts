import { expect, test } from 'vitest';
import { cellsIn } from '../cells';
import { shapeOf } from './draw-effects';

// `o` is the origin, `x` a cell that is reached, and `#` a hole.
test.each([
  ['a row', '..... xxoxx .....', 0, '1,0 1,4'],
  ['a row that a piece stops', '..... .xoxx .....', 0, '1,1 1,4'],
  ['a row over a hole', '..... oxx#x .....', 0, '1,4'],
  ['a cross', '..x.. xxoxx ..x..', 0, '0,2 1,0 1,4 2,2'],
  ['a square', '.xxx. .xox. .xxx.', 1, ''],
  ['a square in a corner', 'ox... xx... .....', 1, ''],
  ['a larger square', 'xxxxx. xxoxx. xxxxx.', 2, ''],
  ['diagonal rays', 'o.... .x... ..x..', 0, '2,2'],
  ['a colour', 'x...x ..o.. ...x.', 0, '0,0 0,4 2,3'],
])('%s is drawn from the cells that it reaches', (_, picture, rings, tips) => {
  const grid = picture.split(' ').map((line) => [...line]);
  const cells = cellsIn(grid);
  const blast = {
    origin: cells.find(({ value }) => value === 'o'),
    reach: cells.filter(({ value }) => 'ox'.includes(value)),
  };
  const shape = shapeOf(blast, ({ row, col }) => (grid[row]?.[col] ?? '#') !== '#');
  expect([shape.rings, shape.tips.map(({ row, col }) => `${row},${col}`).join(' ')]).toEqual([rings, tips]);
});
