import { expect, test } from 'vitest';
import { CATALOG } from '../catalog';
import { newLessonsIn } from './lessons';

test('the levels bring in one idea at a time', () => {
  const levels = CATALOG.map(({ level }) => level);
  const taught = levels.map((level, i) => newLessonsIn(level, levels.slice(0, i)).map(({ title }) => title));
  expect(taught.map(String)).toEqual([
    ...['Matching', 'Blasters', 'Jelly', 'Bombs', 'Points', 'Colour bombs'],
    ...['Crates', 'Sliding', 'Relics', 'Locks', 'Stones', 'The hammer'],
    ...['Thick jelly', 'Moss', 'Queues', 'Taps', 'Flow', 'The free swap,The shuffle'],
    ...['Portals', 'Rare specials', 'More relics', '', '', ''],
  ]);
});
