import { CLASSIC } from '@campus/battle';
import { expect, test } from 'vitest';
import { chainsOf, isCycle } from './color-chart';

const chart = (deals) => Object.entries(deals).map(([color, own]) => ({ name: color, color, deals: own }));
const CYCLE = { red: { green: 2, blue: 0.5 }, green: { blue: 2, red: 0.5 }, blue: { red: 2, green: 0.5 } };

test.each([
  ['ours', CLASSIC.elements, ['blue red green blue'], true],
  ['ours with an outsider', chart({ yellow: {}, ...CYCLE }), ['red green blue red'], true],
  ['one with an immunity', chart({ ...CYCLE, yellow: { red: 0 } }), ['red green blue red'], false],
  ['one that halves nothing', chart({ ...CYCLE, yellow: { red: 2 } }), ['yellow red green blue red'], false],
  [
    'two pairs',
    chart({ red: { blue: 3 }, blue: {}, green: { white: 2 }, white: {} }),
    ['red blue', 'green white'],
    false,
  ],
  ['an even one', chart({ red: {}, green: {}, blue: {} }), [], false],
])('the chart of %s', (_, elements, chains, isToldByArrows) => {
  expect([chainsOf(elements).map((chain) => chain.join(' ')), isCycle(elements)]).toEqual([chains, isToldByArrows]);
});
