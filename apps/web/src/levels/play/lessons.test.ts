import { parseLevel } from '@campus/match3-engine';
import { ATTIC, FAIR, oneMoveLevel } from '@campus/testing';
import { expect, test } from 'vitest';
import { CATALOG } from '../catalog';
import { lessonsIn, newLessonsIn } from './lessons';
import { ownLessonsIn } from './own-lessons';

test('the early levels bring in one idea at a time', () => {
  const levels = CATALOG.slice(0, 24).map(({ level }) => level);
  const taught = levels.map((level, i) => newLessonsIn(level, levels.slice(0, i)).map(({ title }) => title));
  expect(taught.map(String)).toEqual([
    ...['Matching', 'Blasters', 'Jelly', 'Bombs', 'Points', 'Colour bombs'],
    ...['Crates', 'Sliding', 'Relics', 'Locks', 'Stones', 'The hammer'],
    ...['Thick jelly', 'Moss', 'Queues', 'Taps', 'Flow', 'The free swap,The shuffle'],
    ...['Portals', 'Rare specials', 'More relics', '', '', ''],
  ]);
});

test('the help explains what a level defines, and takes no count in brackets for a crate', () => {
  const level = parseLevel(ATTIC);
  expect(lessonsIn(level).map(({ title }) => title)).toEqual([
    'Matching',
    'Jelly',
    'Locks',
    'The hammer',
    'The shuffle',
  ]);
  expect(ownLessonsIn(level).map(({ title, text }) => `${title}. ${text}`)).toEqual([
    'Hammer. It falls, and can be swapped. It is hit by a match beside it or a blast, and takes 2 hits.',
    'Constructor. It does not fall, and cannot be swapped. It is hit by a match beside it or a blast, and takes 3 hits. When it goes, it leaves another piece.',
    'Red. It does not fall, and cannot be swapped. It is hit by a match of red beside it, and never breaks. Each hit gives 1 × jelly 2.',
    'Bomb. It matches as any gem of its colour does. Its number counts down with each move, and at 0 the level is lost. When it goes, it sets off a blast.',
    'Acorn. It falls, and can be swapped. Nothing harms it. It leaves at a green exit.',
    'Ivy. It does not fall, and cannot be swapped. It is hit by a match beside it or a blast, and takes 1 hit. After a move that breaks no ivy, it grows one over a gem.',
    'Honey. What it covers does not swap. It loses a layer to a match through it or a blast.',
    'Sand. It loses a layer with each gem that goes from it, unless another lies on top.',
    'Rug. It spreads to the gems of a match that lies partly on it, and of a blast that starts on it.',
    'Bone. It is buried in a dashed frame. Wipe away the layers there to dig it up.',
  ]);
});

test('and its walls, belts, curtains and special tiles', () => {
  const level = parseLevel(FAIR);
  expect(
    lessonsIn(level)
      .map(({ title }) => title)
      .join(),
  ).toBe(
    'Matching,Crates,Locks,Stones,Sliding,Squares,Walls,No entry,Belts,Drops,Starters,The finale,The hammer,The free swap',
  );
  expect(ownLessonsIn(level).map(({ title, text }) => `${title}. ${text}`)).toEqual([
    'The curtain at row 5, column 5. It keeps its cells out of play, and opens once you have collected 5 × red gems.',
    'Rocket. A match with 4 in a line leaves one. It has no colour: swap it with a neighbour to set it off. It sweeps its row.',
    'Kite. A match in the shape of a square leaves one. It has no colour: swap it with a neighbour to set it off. It takes 5 cells where it lies. It flies to the 2 cells that help your goals most. Swapped with another special gem, it may carry that blast there.',
  ]);
});

test("the lessons follow a level's budget and scoring", () => {
  const level = parseLevel(oneMoveLevel({ endless: true, goals: [{ score: 30 }], scoring: { tile: 25 } }));
  expect(lessonsIn(level).slice(0, 2)).toMatchObject([
    { text: 'Swap two neighbours to line up three alike. Meet every goal, in as many moves as you like.' },
    { text: 'Each gem scores 25, and more with every step of a cascade. A high score earns stars.' },
  ]);
});
