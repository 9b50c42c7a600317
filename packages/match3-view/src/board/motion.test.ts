import { expect, test } from 'vitest';
import { keyframesOf } from './motion';

test('a piece waits its turn, turns at a bend, and vanishes into one portal to grow out of the other', () => {
  const way = [
    { row: 2, col: 0, by: 'flow', start: 1, end: 3 },
    { row: 2, col: 1, by: 'flow', start: 3, end: 4 },
    { row: 0, col: 5, by: 'portal', start: 5, end: 6 },
  ];
  const frames = keyframesOf({ from: { row: 0, col: 0 }, way, isNew: false, ticks: 8 });
  expect([...new Set(frames.map(({ offset, translate, scale }) => `${8 * offset}: ${translate} × ${scale}`))]).toEqual([
    '0: 0% 0% × 1',
    '1: 0% 0% × 1',
    '3: 0% 200% × 1',
    '4: 100% 200% × 1',
    '5: 100% 200% × 1',
    '5.5: 100% 200% × 0',
    '5.5: 500% 0% × 0',
    '6: 500% 0% × 1',
    '8: 500% 0% × 1',
  ]);
});

test('a new piece is unseen until its turn', () => {
  const way = [{ row: 0, col: 0, by: 'flow', start: 1, end: 2 }];
  const frames = keyframesOf({ from: { row: -1, col: 0 }, way, isNew: true, ticks: 2 });
  expect(frames.flatMap(({ offset, opacity }) => (opacity === undefined ? [] : `${offset}: ${opacity}`))).toEqual([
    '0: 0',
    '0.5: 0',
    '0.9: 1',
    '1: 1',
  ]);
});
