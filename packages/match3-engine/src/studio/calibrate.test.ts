import { mixSeed, Random } from '@campus/random';
import { LONG } from '@campus/testing';
import { expect, test } from 'vitest';
import { refusalOf, seeds } from '../../test/small-levels';
import { gate, pond } from '../../test/studio-levels';
import { calibrateSkill, calibrationSteps, playtest } from '../index';
import { fitSkill } from './calibrate';

const LEVELS = [pond(), pond({ moves: 10 }), pond({ moves: 17 }), gate(), gate({ moves: 22 })];
const resultsAt = (skill) =>
  LEVELS.map((level, i) => ({ level, attempts: 300, wins: playtest({ level, attempts: 300, seed: i, skill }).wins }));
const RESULTS = resultsAt(0.26);
const calibrated = (results) => calibrateSkill(results, { seed: 1, attempts: 300 });

test('it finds the skill that gave the results', () => {
  const { skill, low, high } = calibrated(RESULTS);
  expect([low, skill, high]).toMatchInlineSnapshot(`
    [
      0.255,
      0.275,
      0.3,
    ]
  `);
});

test('one odd level is named, and does not move it, however much it was played', LONG, () => {
  const { skill, levels } = calibrated([...RESULTS, { level: pond({ moves: 15 }), attempts: 1e7, wins: 1e5 }]);
  expect(skill).toBeCloseTo(0.26, 1);
  expect(levels.map(({ surprise }) => surprise < -3)).toEqual([false, false, false, false, false, true]);
});

test('players who never win are at 0', () =>
  expect(calibrated(RESULTS.map((each) => ({ ...each, wins: 0 })))).toMatchObject({ skill: 0, low: 0 }));

test('a level that every skill wins says nothing', () =>
  expect(
    calibrateSkill([{ level: pond({ goals: [{ score: 1 }] }), attempts: 50, wins: 50 }], { seed: 1, attempts: 20 }),
  ).toMatchObject({ low: 0, high: 1 }));

test('cut short, it gives what the first levels say', () => {
  const steps = calibrationSteps(RESULTS, { seed: 1, attempts: 100 });
  let step = steps.next();
  while (!step.done) step = steps.next(step.value.slice(0, LEVELS.length).map((each) => playtest(each)));
  expect(step.value.levels).toHaveLength(2);
});

test.each([
  [8, 0],
  [8, 0.15],
  [40, 0.15],
])('with %i levels that miss by %d, the interval holds the truth 95 times in 100', (count, misfit) => {
  const random = new Random(mixSeed(1));
  const normal = () => seeds(12).reduce((sum) => sum + random.fraction(), -6);
  const countsAt = (angle, attempts) => ({
    attempts,
    wins: Math.round(attempts * Math.sin((angle + normal() / Math.sqrt(attempts)) / 2) ** 2),
  });
  const holds = seeds(200).filter(() => {
    const starts = seeds(count).map(() => 0.5 + 0.6 * random.fraction());
    const samples = [0.1, 0.2, 0.3, 0.4, 0.5].map((skill) => ({
      skill,
      levels: starts.map((start) => countsAt(start + 3 * skill, 1000)),
    }));
    const { low, high } = fitSkill(
      starts.map((start) => countsAt(start + 3 * 0.33 + misfit * normal(), 400)),
      samples,
    );
    return low <= 0.33 && 0.33 <= high;
  });
  expect(holds.length).toBeGreaterThanOrEqual(184);
  expect(holds.length).toBeLessThan(200);
});

test('more wins than attempts are refused', () =>
  expect(refusalOf(() => calibrated([{ level: pond(), attempts: 5, wins: 6 }])).message).toBe(
    'results[0].wins must be a whole number from 0 to 5, not 6.',
  ));
