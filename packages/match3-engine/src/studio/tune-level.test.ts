import { LONG } from '@campus/testing';
import { expect, test } from 'vitest';
import { levelOf, refusalOf } from '../../test/small-levels';
import { example, gate, pond, rateOf } from '../../test/studio-levels';
import { parseLevel, playtest, tuneLevel } from '../index';
import { withChanges } from './adjustments';

const tuned = (level, winRate, more) => tuneLevel(level, { winRate, seed: 1, attempts: 1000, ...more });
/** Without the stars. */
const summaryOf = ({ changes }) =>
  changes
    .slice(0, -1)
    .map(({ path, from, to }) => `${path.join('.')} ${from} → ${to}`)
    .join('; ');

test.each([
  ['by its moves', pond(), 0.62, {}, 'moves 13 → 10'],
  ['by many more moves', pond({ moves: 2 }), 0.9, {}, 'moves 2 → 15'],
  ["by a goal's count", example('levels/05-the-moondial.json'), 0.4, {}, 'moves 15 → 8; goals.0.score 2000 → 1910'],
  [
    'by its weights',
    example('levels/04-bonfire-night.json'),
    0.48,
    {},
    'moves 12 → 3; weights.R 1 → 1.72; weights.O 1 → 0.459',
  ],
  [
    'by a count and another budget',
    example('mechanics/12-moss-fountain.json'),
    0.4,
    {},
    'moves 14 → 12; goals.0.count 11 → 12',
  ],
  ['by its seconds', example('mechanics/25-time-limit.json'), 0.4, {}, 'seconds 35 → 25'],
  ['for a skill', pond(), 0.5, { skill: 0.2 }, 'moves 13 → 15'],
  ['within its limits', gate(), 0.75, { minMoves: 22 }, 'moves 18 → 22; weights.P 1 → 0.5'],
])('a level is tuned %s', LONG, (_, level, wanted, options, changes) => {
  const result = tuned(level, wanted, options);
  expect([summaryOf(result), result.isReached, result.problem]).toEqual([changes, true, null]);
  expect(result.level).toEqual(parseLevel(withChanges(level, result.changes)));
  expect(Math.abs(rateOf(result.level, { skill: options.skill }) - wanted)).toBeLessThan(0.05);
});

test('a level that is right keeps its moves and its stars, and costs only a look and the confirmation', () => {
  const { changes, attempts, tolerance } = tuned(gate(), 0.73);
  expect([changes.map(({ path }) => path), attempts]).toEqual([[], 1700]);
  expect(tolerance).toBeCloseTo(0.038, 3);
});

test('limits that put the rate out of reach give the nearest budget, and no stars from a few wins', () =>
  expect(tuned(gate(), 0.5, { maxMoves: 2 })).toMatchObject({
    isReached: false,
    changes: [{ path: ['moves'], to: 2 }],
  }));

test('its stars are reached by half of the wins and by a fifth', () => {
  const { level } = tuned(pond(), 0.62);
  const { wins, winningScores } = playtest({ level, attempts: 1500, seed: 'anew' });
  const shareOf = (needed) =>
    winningScores.histogram.reduce((sum, [score, count]) => sum + (score >= needed ? count : 0), 0) / wins;
  expect(level.stars.map(shareOf)).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.2, 1)]);
});

test('with no points for moves left it keeps its stars, and says what to set', () => {
  const { level, starsAdvice } = tuned(pond({ scoring: { moveLeft: 0 }, stars: [5, 6] }), 0.62);
  expect(level.stars).toEqual([5, 6]);
  expect(starsAdvice).toMatch(/^Moves left earn no points, .* Set scoring.moveLeft to \d+\.$/);
});

test.each([
  [
    'RRGR1 A$#~D',
    { goals: [{ score: 9 }, { clear: 'jelly' }], jelly: '..... ....1' },
    'As it was, it wins 0% even with 100 moves. Most losses are for want of a move.',
  ],
  ['RRGR', { goals: [{ collect: 'R', count: 3 }] }, 'As it was, it wins 100% even with 1 move.'],
])('%s cannot get there, says why, and stays as it was', (rows, more, problem) =>
  expect(tuned(parseLevel(levelOf(rows, more)), 0.4, { attempts: 100 })).toMatchObject({
    changes: [],
    isReached: false,
    problem,
  }),
);

test.each([
  [pond(), { winRate: 40 }, 'winRate must be above 0 and up to 1, such as 0.4 for 40%, not 40.'],
  [pond(), { minMoves: 9, maxMoves: 8 }, 'maxMoves must be a whole number from 9 to 10,000, not 8.'],
  [pond({ endless: true, moves: 0 }), {}, 'An endless level cannot be tuned. Give it moves and goals.'],
])('refusal %#', (level, options, message) =>
  expect(refusalOf(() => tuned(level, 0.5, options)).message).toBe(message),
);
