import { expect, test, vi } from 'vitest';
import { levelOf, rowsOf } from '../../test/small-levels';
import { parseLevel, startLevel } from '../index';
import { deal } from './deal';

vi.mock('./deal', { spy: true });

test('a seed whose search for a start fails gets the board that proved the level', () => {
  const level = parseLevel(levelOf('R??? ????'));
  const [first, second] = [1, 2].map((seed) => {
    deal.mockReturnValueOnce(false);
    return rowsOf(startLevel(level, { seed }));
  });
  expect([first, second]).toEqual([expect.stringMatching(/^R[RGB]{3} [RGB]{4}$/), first]);
});
