import { sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { levelOf, seeds, stored } from '../../test/small-levels';
import { pond } from '../../test/studio-levels';
import { checkLevel, parseLevel, playtest } from '../index';

const level = pond({ moves: 9 });
const baselineOf = (attempts, more) => stored(playtest({ level, attempts, seed: 'then', ...more }));
const baseline = baselineOf(2000);
const checked = (now, more) => checkLevel(now, { baseline, seed: 1, levels: 500, ...more });

test("an unedited level gives the baseline's own figure, with the baseline's player", () => {
  const own = baselineOf(200, { skill: 0.2 });
  expect(checked(pond({ moves: 9, name: 'Renamed', stars: [1, 2] }), { baseline: own })).toEqual({
    status: 'same',
    before: own.winRate,
    beforeAgain: null,
    after: own.winRate,
    editedKeys: [],
    warnings: [],
    attempts: 200,
  });
});

test.each([8, 10])('one move more or fewer, as %i, is a change in a pack of 500', (moves) => {
  const { status, editedKeys, before, after } = checked(pond({ moves }));
  expect([status, editedKeys, Math.sign(after.value - before.value)]).toEqual(['changed', ['moves'], moves - 9]);
});

test('unless the tolerance allows it', () =>
  expect(checked(pond({ moves: 8 }), { tolerance: 0.2 }).status).toBe('same'));

test('a small baseline is made up for by playing its level again', () =>
  expect(checked(pond({ moves: 8 }), { baseline: baselineOf(10) })).toMatchObject({
    status: 'changed',
    beforeAgain: { value: expect.closeTo(baseline.winRate.value, 1) },
  }));

test('a level that has lost 10 points with no edit, as under other rules, is caught', () =>
  expect(checked(level, { baseline: { ...baseline, wins: baseline.wins + 200 } })).toMatchObject({
    status: 'changed',
    editedKeys: [],
    beforeAgain: null,
  }));

test('a baseline that was 3 standard errors off by luck passes, after the longest look', () => {
  const lucky = { ...baseline, attempts: 200, wins: Math.round(200 * baseline.winRate.value) + 21 };
  expect(checked(level, { baseline: lucky, attempts: 200 })).toMatchObject({ status: 'same', attempts: 200 + 3200 });
});

test('an edit that changes nothing passes on every seed, even alone', () => {
  const edited = pond({ moves: 9, boosters: { hammer: 1 } });
  const statuses = seeds(sweep(20, 500)).map(
    (seed) => checked(edited, { baseline: baselineOf(50, { seed }), seed, levels: 1, attempts: 50 }).status,
  );
  expect([...new Set(statuses)]).toEqual(['same']);
});

test.each([
  [level, []],
  [pond({ moves: 1 }), ['never-won']],
  [parseLevel(levelOf('RRGR')), ['never-won', 'often-stuck']],
  [
    parseLevel({ colors: 'RGBYPO', moves: 30, tiles: Array(4).fill('????'), goals: [{ score: 900 }] }),
    ['often-shuffled'],
  ],
])('new level %# has its warnings', (now, warnings) =>
  expect(checkLevel(now, { seed: 1, attempts: 50 })).toMatchObject({ status: 'new', before: null, warnings }),
);
