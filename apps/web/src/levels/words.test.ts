import { parseLevel, startLevel } from '@campus/match3-engine';
import { expect, test } from 'vitest';
import { ATTIC } from '../../test/own-levels';
import { attributesOf, lookIn } from '../board/look';
import { playersMarkers } from './markers';
import { LevelScene } from './play/scene.svelte';
import { cellName, hammerRefusal, subjectOf } from './words';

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

test('a refused hammer names the cover before the piece', () => {
  expect([4, 1].map((row) => hammerRefusal(scene, { row, col: 2 }))).toEqual([
    'The hammer does nothing to the acorn.',
    'The hammer does nothing to the honey.',
  ]);
});
