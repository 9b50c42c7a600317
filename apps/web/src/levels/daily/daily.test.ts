import { createHash } from 'node:crypto';
import { act, formatLayers, generateLevel, parseLevel, startLevel } from '@campus/match3-engine';
import { LONG, oneMoveLevel, ONLY_MOVE } from '@campus/testing';
import { expect, test, vi } from 'vitest';
import { fixture } from '../../../test/fixtures';
import { openTab, stored } from '../../../test/tabs';
import { optionsOf, problemWith, seedOf } from './days';

const DAY = '2026-12-29';
const LEVEL = parseLevel(oneMoveLevel({ moves: 3, goals: [{ score: 30 }], stars: [500, 2000] }));
const dealt = (index) => startLevel(LEVEL, { seed: seedOf(DAY), index });
const won = (index, score) => ({ ...act(dealt(index), ONLY_MOVE).attempt, score });

async function open() {
  const runInWorker = vi.fn(async () => ({ level: LEVEL }));
  vi.doMock('../../workers/pool', () => ({ runInWorker }));
  const tab = await openTab(
    () => import('../save-summary'),
    () => import('./saves'),
  );
  vi.doUnmock('../../workers/pool');
  return { ...tab, runInWorker };
}

// If this fails, players of two releases get different levels for one date. See docs/daily-level.md.
test('what some dates yield is locked', LONG, () => {
  const yieldOf = (day) => {
    const { level } = generateLevel(optionsOf(day));
    const deals = [0, 1].map((index) => formatLayers(startLevel(level, { seed: seedOf(day), index })).tiles);
    const digest = createHash('sha256')
      .update(JSON.stringify([level, deals]))
      .digest('hex');
    return `${level.name}, ${level.moves} moves, ${digest.slice(0, 12)}`;
  };
  expect(['2026-12-28', DAY, '2027-01-01'].map(yieldOf)).toMatchInlineSnapshot(`
    [
      "Turning Medal, 20 moves, 985b4e1019fc",
      "Crowded Hourglass, 25 moves, 02a18debb9e8",
      "Bright Bowl, 26 moves, 40be227589a6",
    ]
  `);
});

test('the levels get harder from Monday to Sunday', () => {
  const week = [4, 5, 6, 7, 8, 9, 10, 11].map((date) => optionsOf(`2027-01-${String(date).padStart(2, '0')}`).winRate);
  expect(week).toEqual([0.85, 0.8, 0.7, 0.65, 0.55, 0.5, 0.4, 0.85]);
});

test.each([
  [DAY, null],
  ['2024-02-29', null],
  ['2026-12-30', 'The level of 30 Dec 2026 opens on that day. On this device it is 29 Dec 2026.'],
  ['2023-12-31', 'The first level is that of 1 Jan 2024.'],
  ...['2026-02-30', '2026-13-01', '2026-12-2', 'today', ''].map((day) => [
    day,
    `"${day}" is no date. The link may have been mistyped, or cut short.`,
  ]),
])('the problem with %j is %j', (day, problem) => {
  expect(problemWith(day, DAY)).toBe(problem);
});

test('a level is generated once, and is new once', async () => {
  const tab = await open();
  expect([await tab.openDay(DAY), tab.storeOf(DAY).load()]).toEqual([{ level: LEVEL, isNew: true }, dealt(0)]);
  const later = await open();
  expect(await later.openDay(DAY)).toEqual({ level: LEVEL, isNew: false });
  expect([tab.runInWorker.mock.calls, later.runInWorker.mock.calls]).toEqual([
    [['generateLevel', optionsOf(DAY), undefined]],
    [],
  ]);
});

test('the best result stays, and the tries are counted on once the attempt is gone', async () => {
  const tab = await open();
  [dealt(0), won(1, 900), won(2, 900), won(3, 100), dealt(4)].forEach(tab.storeOf(DAY).save);
  const best = { stars: 2, score: 900, movesLeft: 2, tryNumber: 2 };
  expect(stored('campus-daily-results').days).toEqual({ [DAY]: { tries: 4, best } });
  localStorage.removeItem('campus-daily-attempts');
  expect([(await tab.openDay(DAY)).isNew, tab.storeOf(DAY).load()]).toEqual([false, dealt(4)]);
  expect(
    [best, { ...best, stars: 1, score: 1200, movesLeft: 0 }].map((each) => tab.resultText(DAY, each, 'LINK')),
  ).toEqual([
    'Level of the day, 29 Dec 2026\n★★☆ 900 points, 2 moves to spare, try 2\nLINK',
    'Level of the day, 29 Dec 2026\n★☆☆ 1,200 points, on the last move, try 2\nLINK',
  ]);
});

test('the stored attempts and results open', async () => {
  const [attempts, results] = ['attempts', 'results'].map((name) => JSON.parse(fixture(`daily-${name}-v1.json`)));
  for (const each of [attempts, results]) localStorage.setItem(each.format.name, JSON.stringify(each));
  const tab = await open();
  expect([tab.attempts.saved, tab.results.current.days]).toEqual([attempts.saved, results.days]);
  expect(tab.saveSummary().resume).toEqual({
    hash: '#/levels/daily?day=2026-12-29',
    text: 'The level of 29 Dec 2026, with 24 moves left.',
  });
});
