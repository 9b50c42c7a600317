import { expect, test } from 'vitest';
import { stored, VERSION_2 } from '../../test/small-levels';
import { mergePlaytests, parseLevel, playtest } from '../index';

const FILE = {
  colors: 'RGBYP',
  moves: 30,
  specials: true,
  tiles: Array(6).fill('??????'),
  jelly: ['......', '......', '.1111.', '.1111.', '......', '......'],
  goals: [{ clear: 'jelly' }],
};
const run = (more, options) =>
  playtest({ level: parseLevel({ ...FILE, ...more }), seed: 1, attempts: 300, ...options });
const starsOf = ({ suggestedStars, suggestedMoveLeft, starsAdvice }) => [
  suggestedStars,
  suggestedMoveLeft,
  starsAdvice,
];
const shareOf = ({ winningScores: { histogram, count } }, least) =>
  histogram.reduce((sum, [score, wins]) => sum + (score >= least ? wins : 0), 0) / count;

test('no stars are suggested where moves left earn too little, and the advice mends it', () => {
  expect([{}, { scoring: { moveLeft: 50 } }].map((more) => starsOf(run(more)))).toEqual([
    [null, 500, 'Moves left earn no points, so stars would reward slow play. Set scoring.moveLeft to 500.'],
    [null, 500, 'A move left earns only 50, so stars would reward slow play. Set scoring.moveLeft to 500.'],
  ]);
  const mended = run({ scoring: { moveLeft: 500 } });
  expect(starsOf(mended)).toEqual([[13_200, 13_900], null, null]);
  const third = mended.suggestedStars[1];
  expect([run(VERSION_2, { bot: 'random' }), mended].map((each) => shareOf(each, third).toFixed(2))).toEqual([
    '0.04',
    '0.21',
  ]);
});

test('where all wins play for the same points, a single point for a move left is enough', () => {
  expect(starsOf(run({ scoring: { tile: 0, moveLeft: 1 } }))).toEqual([[185, 187], null, null]);
});

test('a level that is won mostly by luck needs more for a move left', () => {
  const hard = { moves: 6, colors: 'RGBY' };
  const [suggested, advised] = starsOf(run({ ...hard, ...VERSION_2 }));
  expect([suggested, advised]).toEqual([null, 1000]);
  expect(starsOf(run({ ...hard, scoring: { moveLeft: advised } }))).toEqual([[3580, 4580], null, null]);
});

test('a level that is never won gets no stars, and no advice unless moves left earn nothing', () => {
  const never = { moves: 2, goals: [{ score: 1e9 }] };
  expect([VERSION_2, {}].map((version) => starsOf(run({ ...never, ...version })).slice(0, 2))).toEqual([
    [null, null],
    [null, 500],
  ]);
});

test('the advice is the same for merged parts as for the whole', () => {
  const more = { scoring: { moveLeft: 50 } };
  const parts = [0, 150].map((firstIndex) => stored(run(more, { firstIndex, attempts: 150 })));
  expect(mergePlaytests(parts)).toEqual(run(more));
});
