import { expect, test } from 'vitest';
import { at, DEFINING, examplesIn, MECHANICAL, rowsOf, SMALL } from '../../../test/brush';
import { boardOf } from './cells';
import { painted } from './drawing';
import { resized } from './resize';
import { review } from './review';
import { copied, flipped, pasted } from './selection';
import { withSideEffects } from './side-effects';

const [ACROSS, UPRIGHT] = [
  { rows: false, cols: true },
  { rows: true, cols: false },
];
const pair = (a, b, c, d) => ({ from: at(a, b), to: at(c, d) });
const flip = (draft, ...how) => withSideEffects(draft, flipped(draft, ...how));

test('each of our levels is valid when flipped left to right, and itself when flipped twice', () => {
  for (const draft of [DEFINING, MECHANICAL, ...examplesIn('levels'), ...examplesIn('mechanics')]) {
    const once = flip(draft, ACROSS);
    expect([draft.name, review(once).mistakes]).toEqual([draft.name, []]);
    expect(flip(once, ACROSS)).toEqual(draft);
  }
});

test('a flip turns all that has a place or a way', () => {
  const move = { type: 'hammer', cell: at(0, 1) };
  const draft = {
    ...painted(MECHANICAL, 'flow', at(6, 0), '<'),
    boosters: { hammer: '1' },
    lesson: { title: '', text: '', move },
  };
  const next = flip(draft, ACROSS);
  expect(next).toMatchObject({
    walls: [pair(1, 6, 1, 5), pair(6, 5, 6, 4)],
    belts: [
      [at(3, 6), at(3, 5), at(3, 4), at(3, 3)],
      [at(2, 1), at(2, 0)],
    ],
    curtains: [{ ...at(4, 0), size: [3, 3] }],
    drops: [{ entries: [at(0, 5), at(0, 0)] }, {}],
    lesson: { move: { cell: at(0, 5) } },
  });
  expect([rowsOf(next.flow)[6], flip(draft, UPRIGHT).gravity]).toEqual(['......>', 'up']);
  expect(rowsOf(flip(DEFINING, UPRIGHT).tiles).slice(0, 2)).toEqual(['??w(3)www', 'm?wwww']);
});

test('upside down, a queue and an exit pass the wall that would shut them', () => {
  const queues = [{ ...at(0, 2), tiles: 'RGB$' }];
  const next = flip({ ...SMALL, walls: [pair(0, 2, 1, 2)], queues, exits: [at(3, 2)] }, UPRIGHT);
  expect(next).toMatchObject({ walls: [pair(3, 2, 2, 2)], queues, exits: [at(3, 2)] });
});

test('upside down, a board with no arrows keeps its gravity, so its portals and exits change ends', () => {
  const next = flip({ ...SMALL, portals: [pair(3, 0, 0, 1)], exits: [at(3, 1)] }, UPRIGHT);
  expect(next).toMatchObject({ gravity: 'down', portals: [pair(3, 1, 0, 0)], exits: [at(3, 0)] });
});

test('a flipped selection leaves the rest alone, and loses a wall on its edge that is carried off', () => {
  const draft = { ...painted(SMALL, 'jelly', [at(0, 0), at(0, 4)], '1'), walls: [pair(0, 0, 0, 1), pair(0, 2, 0, 3)] };
  const next = flip(draft, ACROSS, { ...at(0, 0), size: [2, 3] });
  expect([rowsOf(next.jelly)[0], next.walls]).toEqual(['..1.1', [pair(0, 2, 0, 1)]]);
});

test('a paste brings only the definitions that it needs, with what those name', () => {
  const copy = copied(DEFINING, { ...at(2, 2), size: [3, 2] });
  const next = pasted({ ...SMALL, specials: false }, copy, at(0, 1));
  expect([next.pieces, next.layers, next.specials]).toEqual([[DEFINING.pieces[1]], [DEFINING.layers[0]], ['bomb']]);
  expect([rowsOf(next.tiles), rowsOf(next.layerMaps.honey)[0]]).toEqual([
    ['?????', '?w(3)w??', '?ww??', '?????'],
    '.29..',
  ]);
});

test('a name or a mark that is taken changes in the copy and not in the draft, once for any number of pastes', () => {
  const pieces = [
    { name: 'teacup', mark: 'x' },
    { name: 'toad', mark: 't' },
  ];
  const copy = copied(DEFINING, { ...at(0, 5), size: [1, 1] });
  const next = [0, 1].reduce((draft, col) => pasted(draft, copy, at(0, col)), { ...SMALL, pieces });
  expect(next.pieces).toEqual([...pieces, { ...DEFINING.pieces[0], name: 'teacup-2', mark: 'e' }]);
  expect(rowsOf(next.tiles)[0]).toBe('e(1)e(1)???');
});

test('a whole board is pasted with its mechanics, and one that is too large is cut', () => {
  const copy = copied(MECHANICAL, boardOf(MECHANICAL));
  const { tiles, walls, belts, curtains } = MECHANICAL;
  expect(pasted(resized(SMALL, 7, 7), copy, at(3, 3))).toMatchObject({ tiles, walls, belts, curtains });
  expect(rowsOf(pasted(SMALL, copy, at(1, 1)).tiles)).toEqual(['?????', '?R=?G&', '?????', '?????']);
});

test('a paste for which no mark is left is refused', () => {
  const pieces = [...'abcdefghijklmnopqrstuvwxyz'].map((mark) => ({ name: mark + mark, mark }));
  const copy = copied(DEFINING, { ...at(0, 2), size: [1, 1] });
  expect(() => pasted({ ...SMALL, pieces }, copy, at(0, 0))).toThrow('The level has no mark left for the teacup.');
});
