import { readFileSync } from 'node:fs';
import { FAIR } from '@campus/testing';
import { expect, test } from 'vitest';
import { act, checkLevel, parseAttempt, parseLevel, playtest, startLevel, tuneLevel } from '../index';
import { isValidLevel } from './parse-level';

const STORED = readFileSync(new URL('../../../../compatibility/stored/level-lesson-v2.json', import.meta.url), 'utf8');
const { lesson: LESSON, ...BARE } = JSON.parse(STORED);
const BOOSTERS = { hammer: 1, swap: 1, shuffle: 1 };

const at = (row, col) => ({ row, col });
const swap = (a, b, c, d, type = 'swap') => ({ type, from: at(a, b), to: at(c, d) });
const DOWN = swap(1, 2, 2, 2);

function mistakeOf(file) {
  try {
    parseLevel(file);
  } catch ({ message, path, cell }) {
    return [message, path.join('.'), cell];
  }
}

test('a lesson is kept in the level and in its attempts, and a level without one has no such key', () => {
  const level = parseLevel(STORED);
  expect(level.lesson).toEqual(LESSON);
  expect(parseAttempt(JSON.parse(JSON.stringify(startLevel(level, { seed: 1 })))).level.lesson).toEqual(LESSON);
  expect(Object.keys(parseLevel(BARE))).toEqual(Object.keys(level).filter((key) => key !== 'lesson'));
});

// prettier-ignore
test.each([
  [{ title: 'x'.repeat(41) }, 'lesson.title', 'a line of 1 to 40 characters'],
  [{ text: 'x'.repeat(201) }, 'lesson.text', 'a line of 1 to 200 characters'],
  [{ txt: 'x' }, 'lesson.txt', 'Did you mean "text"?'],
  [{ move: { type: 'wait', seconds: 1 } }, 'lesson.move.type', 'free-swap'],
  [{ move: { type: 'hammer' } }, 'lesson.move', 'lesson.move.cell is missing'],
])('the reader refuses %j', (lesson, path, words) => {
  expect(mistakeOf({ ...BARE, lesson })).toEqual([expect.stringContaining(words), path, null]);
});

// prettier-ignore
test.each([
  [{}, swap(0, 0, 0, 1), 'lesson.move: the drawn tiles alone make no match of this swap. Draw all the tiles of its match in place of ?.', at(0, 0)],
  [{}, swap(1, 2, 3, 2), 'lesson.move: cannot swap row 1, column 2 with row 3, column 2: they do not share a side.', at(1, 2)],
  [{}, swap(3, 2, 4, 2), 'lesson.move.to: there is no row 4, column 2 on a board of 4 × 5. Both count from 0.', null],
  [{ walls: [{ from: DOWN.from, to: DOWN.to }] }, DOWN, 'lesson.move: cannot swap row 1, column 2 with row 2, column 2: a wall is between them.', at(1, 2)],
  [{ locks: ['.....', '..1..', '.....', '.....'] }, DOWN, 'lesson.move: cannot swap row 1, column 2 with row 2, column 2: one is locked.', at(1, 2)],
  [{ starters: ['color-bomb'] }, DOWN, 'lesson.move: a color-bomb of starters may replace a tile that this swap needs. Draw it in tiles instead.', at(1, 2)],
  [{}, { type: 'hammer', cell: at(0, 0) }, 'lesson.move.type: the level has no such booster. Set boosters.hammer to 1 or more.', null],
  [{}, swap(0, 0, 0, 1, 'free-swap'), 'lesson.move.type: the level has no such booster. Set boosters.swap to 1 or more.', null],
  [{}, { type: 'shuffle' }, 'lesson.move.type: the level has no such booster. Set boosters.shuffle to 1 or more.', null],
  [{}, { type: 'tap', cell: at(0, 0) }, 'lesson.move.type: the level has no taps. Set tap to true.', null],
  [{ tap: true, starters: ['bomb'] }, { type: 'tap', cell: at(0, 0) }, 'lesson.move.cell: cannot tap row 0, column 0: it is a plain tile.', at(0, 0)],
  [{ boosters: BOOSTERS, tiles: ['$????', ...BARE.tiles.slice(1)] }, { type: 'hammer', cell: at(0, 0) }, 'lesson.move.cell: cannot hammer row 0, column 0: it is a relic.', at(0, 0)],
])('with %j, the move %j is a mistake', (more, move, message, cell) => {
  expect(mistakeOf({ ...BARE, ...more, lesson: { move } })).toEqual([message, message.split(':')[0], cell]);
});

/** Drawn matches, some through a lock, a cover that hides a colour, or a curtain; special tiles; and a piece that only swaps. */
const MIXED = {
  colors: 'RGBY',
  moves: 5,
  tap: true,
  specials: FAIR.specials.concat('color-bomb').filter((each, i, all) => all.indexOf(each) === i),
  boosters: BOOSTERS,
  pieces: [{ name: 'cup', mark: 't', falls: true, swaps: true }],
  layers: [{ name: 'fog', lies: 'over', matches: false }],
  tiles: ['R R ? t @ ?', '? ? R ? ? Y', 'G G ? B Y ?', '? ? G ? ? Y', 'B B ? ? G ?', '? ? B $ G G'],
  locks: ['1.....', '......', '......', '......', '......', '......'],
  layerMaps: { fog: ['......', '......', '1.....', '......', '......', '......'] },
  curtains: [{ row: 4, col: 0, opens: { score: 500 } }],
  walls: [{ from: at(0, 4), to: at(0, 5) }],
  goals: [{ score: 1e5 }],
};

test.each([[[]], [['rocket']], [['color-bomb']]])(
  'with the starters %j, a move is accepted if every deal allows it, and only then',
  (starters) => {
    const file = { ...MIXED, starters };
    const level = parseLevel(file);
    const deals = Array.from({ length: 300 }, (_, index) => startLevel(level, { seed: 'deals', index }));
    const allows = (move) => (attempt) => {
      try {
        return Boolean(act(attempt, move));
      } catch {
        return false;
      }
    };
    const cells = Array.from({ length: 36 }, (_, i) => at(Math.floor(i / 6), i % 6));
    const moves = cells.flatMap((cell) => [
      ...[at(cell.row + 1, cell.col), at(cell.row, cell.col + 1)].map((to) => ({ type: 'swap', from: cell, to })),
      { type: 'tap', cell },
      ...(cell.row === 0
        ? [
            { type: 'hammer', cell },
            { type: 'free-swap', from: cell, to: at(1, cell.col) },
          ]
        : []),
    ]);
    const accepted = moves.filter((move) => isValidLevel({ ...file, lesson: { move } }));
    expect(accepted).toEqual(moves.filter((move) => deals.every(allows(move))));
    expect(accepted.length).toBeGreaterThan(8);
  },
);

test('a starter with a colour spoils no match', () => {
  expect(mistakeOf({ ...BARE, starters: ['bomb'], lesson: LESSON })).toBeUndefined();
});

test('a shuffle is refused where it may find no order', () => {
  const lesson = { move: { type: 'shuffle' } };
  const pair = { specials: true, tiles: ['R- G- #', ...Array(15).fill(['# # #', 'B # Y']).flat()] };
  expect(mistakeOf({ ...BARE, boosters: BOOSTERS, lesson })).toBeUndefined();
  expect(mistakeOf({ ...BARE, ...pair, boosters: BOOSTERS, lesson })?.[1]).toBe('lesson.move');
});

test('a lesson changes no deal, playtest, tuning or check', () => {
  const [bare, taught] = [parseLevel(BARE), parseLevel(STORED)];
  const baseline = playtest({ level: bare, seed: 1, attempts: 100 });
  const resultsOf = (level) =>
    [
      startLevel(level, { seed: 1 }),
      playtest({ level, seed: 1, attempts: 100 }),
      tuneLevel(level, { seed: 1, winRate: 0.5, attempts: 100 }),
      checkLevel(level, { seed: 1, baseline, attempts: 100 }),
    ].map((result) => ({ ...result, level: null }));
  expect(resultsOf(taught)).toEqual(resultsOf(bare));
  expect(tuneLevel(taught, { seed: 1, winRate: 0.5, attempts: 100 }).level.lesson).toEqual(LESSON);
});
