import { expect, test, vi } from 'vitest';
import { levelOf, rowsOf } from '../../../test/small-levels';
import { parseLevel, startLevel } from '../../index';
import * as dealing from './deal';

test('a seed whose search for a start fails gets the board that proved the level', () => {
  const level = parseLevel(levelOf('R??? ????'));
  const dealPlaces = vi.spyOn(dealing, 'dealPlaces');
  const [first, second] = [1, 2].map((seed) => {
    dealPlaces.mockReturnValueOnce(false);
    return rowsOf(startLevel(level, { seed }));
  });
  dealPlaces.mockRestore();
  expect([first, second]).toEqual([expect.stringMatching(/^R[RGB]{3} [RGB]{4}$/), first]);
});
