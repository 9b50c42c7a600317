import { parseLevel, startLevel } from '@campus/match3-engine';
import { expect, test } from 'vitest';
import { ATTIC, FAIR } from '../../test/own-levels';
import { attributesOf, lookIn } from '../board/look';
import { playersMarkers } from './markers';
import { LevelScene } from './play/scene.svelte';
import { cellName, hammerRefusal, newsOf, subjectOf, swapRefusal } from './words';

const level = parseLevel(ATTIC);
const scene = new LevelScene(startLevel(level, { seed: 1 }));
const classesOf = (look) => attributesOf(look).class.filter(Boolean).join(' ');

test.each([
  [0, 2, 'hammer of 1 hit'],
  [2, 5, 'hammer of 2 hits, 1 lock'],
  [2, 1, 'green bomb with a countdown of 12'],
  [5, 5, '2 by 2 constructor of 3 hits, exit'],
  [4, 0, 'red'],
  [1, 2, 'gem, under 2 layers of honey'],
  [3, 2, 'gem, 2 layers of sand, on rug, buried bone'],
  [3, 3, 'gem, 1 layer of jelly, 1 layer of sand, buried bone'],
])('the cell at %i, %i is called %s', (row, col, name) => {
  expect(cellName(scene, playersMarkers(level), { row, col }).replace(/^\w+ gem/, 'gem')).toBe(name);
});

test("a level's own piece is one plain shape, whatever its name", () => {
  const own = scene.sprites.filter(({ tile }) => tile.kind !== 'plain');
  expect(own.map(({ tile }) => `${tile.kind}: ${classesOf(lookIn(level, tile))}`)).toEqual([
    'hammer: gem own-piece',
    'ivy: gem own-piece',
    'bomb: gem green own-tile',
    'hammer: gem own-piece',
    'red: gem own-piece',
    'acorn: gem own-piece',
    'constructor: gem own-piece',
  ]);
});

test.each([
  [{ collect: 'jelly-2' }, 'jelly 2', 'gem own-item'],
  [{ clear: 'constructor' }, 'constructor', 'gem own-piece'],
  [{ collect: 'bomb' }, 'bomb', 'gem random own-tile'],
  [{ collect: 'honey' }, 'honey', 'gem own-over'],
  [{ cover: 'rug' }, 'cells without rug', 'gem own-carpet'],
  [{ collect: 'crate' }, 'crates', 'gem crate-2'],
  [{ clear: 'relics' }, 'relics', 'gem relic'],
  [{ collect: 'row-blaster' }, 'row blaster', 'gem random row-blaster'],
  [{ collect: 'R' }, 'red gems', 'gem red plain'],
])('the goal %j has a name and a picture', (goal, ...expected) => {
  const { name, look } = subjectOf(goal, level);
  expect([name, classesOf(look)]).toEqual(expected);
});

const fair = startLevel(parseLevel(FAIR), { seed: 1 });
const fairScene = new LevelScene(fair);

test.each([
  [0, 2, 'wall below'],
  [1, 2, 'wall above, no entry'],
  [0, 4, 'drop'],
  [2, 0, '3 locks, belt moves right, belt from row 4 column 4'],
  [2, 3, 'belt moves down'],
  [3, 3, 'belt to row 3 column 1'],
  [4, 4, 'curtain (red gems: 5 to go)'],
  [5, 5, 'hole'],
])('among walls, belts and curtains, the cell at %i, %i is called %s', (row, col, name) => {
  expect(cellName(fairScene, playersMarkers(fair.level), { row, col }).replace(/^(\w+ gem|kite|rocket), /, '')).toBe(
    name,
  );
});

test('walls and curtains are named in refusals, and curtains in the news', () => {
  const swap = (col, next) => swapRefusal(fairScene, fair.level, { from: { row: 4, col }, to: { row: 4, col: next } });
  const news = (curtain) => newsOf(fair, { ...fair, curtains: [curtain] });
  expect([
    swap(2, 1),
    swap(3, 4),
    hammerRefusal(fairScene, { row: 5, col: 4 }),
    news({ left: 2, open: false }),
    news({ left: 0, open: true }),
  ]).toEqual([
    'Nothing swaps across a wall.',
    'Nothing reaches behind a curtain until it opens.',
    'Nothing reaches behind a curtain until it opens.',
    '0 points. For the curtain, red gems: 2 to go. 20 moves left.',
    '0 points. The curtain has opened. 20 moves left.',
  ]);
});

test('a tile with no colour shows what it takes, and its mark only if another takes the same', () => {
  const rocket = FAIR.specials[1];
  const reachIn = (...specials) => lookIn({ specials }, { kind: 'rocket', color: null }).reach;
  expect([reachIn(...FAIR.specials), reachIn(rocket, { ...rocket, name: 'twin', mark: '=' })]).toEqual([
    { takes: ['+x+'], seeks: 0 },
    { takes: ['+x+'], seeks: 0, mark: '-' },
  ]);
});

test('a refused hammer names the cover before the piece', () => {
  expect([4, 1].map((row) => hammerRefusal(scene, { row, col: 2 }))).toEqual([
    'The hammer does nothing to the acorn.',
    'The hammer does nothing to the honey.',
  ]);
});
