import { expect, test } from 'vitest';
import { trickyGame } from '../../../test/stages';
import { swapRefusalOf } from '../game/obstacles';
import { Scene } from '../game/scene.svelte';
import { topicAt } from '../help/topics';
import { beltMarkersOf, cellName, previewRemark } from './cell-notes';

const game = trickyGame();
const { battle } = game;

test.each([
  [0, 0, 'barrel, 2 hits, on a belt going right', 'barrel', 'A barrel'],
  [0, 8, 'red, where barrels go off', 'belt', undefined],
  [2, 0, 'ice, 1 hit', 'ice', 'Ice'],
  [2, 1, 'chest, 2 hits', 'chest', 'A chest'],
  [2, 2, 'toadstool, 1 hit', 'toadstool', 'A toadstool'],
  [2, 3, 'red time bomb, goes off in 3 moves', 'time-bomb', undefined],
  [2, 4, 'yellow, coin', 'coins', undefined],
  [2, 5, 'purple, crystal', 'crystals', undefined],
  [2, 6, 'blue, lit', 'lit', undefined],
  [2, 7, 'green, marked for a block of ice', 'omen', undefined],
  [5, 8, 'curtain, opens after 9 more yellow tiles', 'curtain', 'A hidden tile'],
])('the cell %i, %i is called "%s"', (row, col, name, topic, subject) => {
  const cell = { row, col };
  expect([
    cellName(new Scene(game), beltMarkersOf(battle.encounter.board.belts), cell),
    topicAt(battle, cell).id,
    swapRefusalOf(battle.puzzle, cell)?.remark,
  ]).toEqual([name, topic, subject && `${subject} cannot be swapped`]);
});

test('only belts that jump more than once have letters', () => {
  const belt = (row) => [0, 1, 2].map((col) => ({ row, col }));
  const lettersOf = (belts) => beltMarkersOf(belts).flatMap(({ jump }) => jump?.letter ?? []);
  expect([lettersOf([belt(0)]), lettersOf([belt(0), belt(1)])]).toEqual([[], ['A', 'A', 'B', 'B']]);
});

test('a preview tells of coins and crystals, which are no failed attacks', () => {
  const match = (count, collects, hits = []) => ({ cells: Array(count).fill({}), collects, hits });
  const previews = [
    [match(3, 'coins'), match(1, 'coins'), match(3, 'crystals')],
    [match(3), match(1, 'coins')],
    [match(3, undefined, [{}])],
    [match(3)],
  ];
  expect(previews.map(previewRemark)).toEqual(['+4 coins, +3 mana for the team', '+1 coin', '', 'Nobody can attack']);
});
