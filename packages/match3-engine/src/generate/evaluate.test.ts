import { expect, test } from 'vitest';
import { example, gate, pond } from '../../test/studio-levels';
import { evaluateLevel } from './evaluate';

const small = { colors: 'RGBYPO', moves: 9, tiles: Array(4).fill('????'), goals: [{ score: 1200 }] };

test.each([
  ['invalid', { ...pond(), goals: [{ clear: 'moss' }] }, 0.4],
  ['too easy', pond(), 0.6],
  ['too hard', pond({ goals: [{ score: 1e6 }] }), 0.4],
  [
    'countdown',
    { ...example('mechanics/10-countdown-bomb.json'), goals: [{ score: 1e6 }] },
    0.4,
    { pieces: [{ name: 'fuse', mark: 'f', matches: true, countdown: 1 }] },
  ],
  ['stuck', small, 0.4],
  ['lucky', example('levels/05-the-moondial.json'), 0.9],
  ['dull', gate({ goals: [{ clear: 'jelly' }, { collect: 'P', count: 1 }] }), 0.75],
])('a level that is %s is not kept', (fault, level, winRate, more = {}) =>
  expect(evaluateLevel({ ...level, ...more }, { winRate, seed: '1', player: {}, byLuck: winRate / 4 })).toBe(fault),
);
