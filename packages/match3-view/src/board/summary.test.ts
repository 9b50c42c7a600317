import { createGame, parseLevel, startLevel } from '@campus/match3-engine';
import { ATTIC, FAIR } from '@campus/testing';
import { expect, test } from 'vitest';
import { at, cell, create, useElements } from '../../test/elements';
import { Legend } from '../legend';
import { summaryOf } from './summary';

useElements();

const [attic, fair] = [ATTIC, FAIR].map((file) => startLevel(parseLevel(file), { seed: 1 }));
const nameAt = async (state, place, words) =>
  cell(await create('match3-board', { state, words }), place)
    .getAttribute('aria-label')
    .replace(/, row \d, column \d$/, '');

test.each([
  [0, 2, 'hammer of 1 hit'],
  [2, 5, 'hammer of 2 hits, 1 lock'],
  [2, 1, 'green bomb with a countdown of 12'],
  [5, 5, '2 by 2 constructor of 3 hits, exit'],
  [4, 0, 'red'],
  [1, 2, 'gem, under 2 layers of honey'],
  [3, 2, 'gem, 2 layers of sand, on rug, buried bone'],
  [3, 3, 'gem, 1 layer of jelly, 1 layer of sand, buried bone'],
])('the cell at %i, %i is called %s', async (row, col, name) => {
  expect((await nameAt(attic, at(row, col))).replace(/^\w+ gem/, 'gem')).toBe(name);
});

test.each([
  [0, 2, 'wall below'],
  [1, 2, 'wall above, no entry'],
  [0, 4, 'drop'],
  [2, 0, '3 locks, belt moves right, belt from row 4 column 4'],
  [2, 3, 'belt moves down'],
  [3, 3, 'belt to row 3 column 1'],
  [4, 4, 'curtain (red gems: 5 to go)'],
  [5, 5, 'hole'],
])('among walls, belts and curtains, the cell at %i, %i is called %s', async (row, col, name) => {
  expect((await nameAt(fair, at(row, col))).replace(/^(\w+ gem|kite|rocket), /, '')).toBe(name);
});

test.each([
  [{ collect: 'jelly-2' }, 'jelly 2'],
  [{ clear: 'constructor' }, 'constructor'],
  [{ cover: 'rug' }, 'cells without rug'],
  [{ collect: 'crate' }, 'crates'],
  [{ collect: '$' }, 'relics'],
  [{ collect: 'row-blaster' }, 'row blaster'],
  [{ collect: 'R' }, 'red gems'],
  [{ collect: 'Q' }, 'letter Q gems'],
  [{ score: 5 }, 'points'],
])('the goal %j is called %s', (goal, name) => {
  expect(new Legend(attic.level).goalName(goal)).toBe(name);
});

test('a translation names things, orders the words, and leaves the rest English', async () => {
  const words = {
    names: { G: 'verte', bomb: 'mèche', crate: 'caisse' },
    colored: (color, name) => `${name} ${color}`,
    withCountdown: (name, moves) => `${name} à ${moves}`,
    place: (row, column) => `ligne ${row}, colonne ${column}`,
    hint: undefined,
  };
  const legend = new Legend(attic.level, words);
  expect([await nameAt(attic, at(2, 1), words), legend.goalName({ clear: 'crates' }), legend.words.hint]).toEqual([
    'mèche verte à 12, ligne 3, colonne 2',
    'caisse',
    'Hint',
  ]);
});

const spend = { type: 'spend', cost: 'move', left: 19 };
const score = (points) => ({ type: 'score', points });
const fuse = (countdown) => ({ tile: { kind: 'fuse', color: 'B', countdown } });

test.each([
  [
    [spend, score(30), { type: 'goal', index: 0, left: 1 }, score(1000), { type: 'goal', index: 0, left: 0 }],
    '1,030 points. Crates: done. 19 moves left.',
  ],
  [
    [
      { type: 'spend', cost: 'hammer', left: 0 },
      { type: 'curtain', index: 0, left: 2 },
    ],
    '0 points. For the curtain, red gems: 2 to go.',
  ],
  [
    [
      { type: 'curtain', index: 0, left: 0 },
      { type: 'open', index: 0 },
    ],
    '0 points. The curtain has opened.',
  ],
  [[spend, { type: 'countdown', tiles: [fuse(4), fuse(2)] }], '0 points. The blue fuse is at 2. 19 moves left.'],
  [[spend, score(1), { type: 'end', reason: 'stuck' }], '1 point. No match is left.'],
])('the news comes from the events alone: %#', (events, text) => {
  expect(summaryOf(events, fair, new Legend(fair.level))).toBe(text);
});

test('a plain game tells what was cleared', () => {
  const clear = (count) => ({ type: 'clear', tiles: Array(count) });
  expect(summaryOf([clear(3), clear(4)], createGame({ seed: 1 }), new Legend())).toBe('7 pieces cleared.');
});
