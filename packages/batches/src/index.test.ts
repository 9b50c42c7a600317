import { expect, test } from 'vitest';
import { Merger, nextChunkSize, ReorderBuffer } from './index';

test.each([
  [100, 50, 400],
  [100, 300, 67],
  [8, 1, 128],
  [8, 0, 128],
  [1, 60_000, 1],
])('after %i games in %i ms, a chunk of 200 ms that may grow 16 times has %i', (games, milliseconds, size) => {
  expect(nextChunkSize({ games, milliseconds }, 200, 16)).toBe(size);
});

function takeAll(buffer) {
  const results = [];
  while (buffer.hasNext) results.push(buffer.take());
  return results;
}

test('a result waits for all those before it', () => {
  const buffer = new ReorderBuffer();
  const finish = (...chunk) => (buffer.add(...chunk), takeAll(buffer));
  expect([
    finish(8n, 2, 'c'),
    finish(0n, 3, 'a'),
    finish(11n, 1, 'e'),
    finish(3n, 5, 'b'),
    finish(10n, 1, 'd'),
  ]).toEqual([[], ['a'], [], ['b', 'c'], ['d', 'e']]);
});

test('positions stay exact past 2^53', () => {
  const buffer = new ReorderBuffer();
  buffer.add(2n ** 53n + 1n, 1, 'c');
  buffer.add(0n, 2 ** 53, 'a');
  expect(takeAll(buffer)).toEqual(['a']);
  buffer.add(2n ** 53n, 1, 'b');
  expect(takeAll(buffer)).toEqual(['b', 'c']);
});

test('parts are merged in order, nine at a time, and one alone is not merged', () => {
  const merger = new Merger((parts) => `(${parts.join('')})`);
  expect(merger.result()).toBeUndefined();
  merger.add('a');
  expect(merger.result()).toBe('a');
  for (const part of 'bcdefghijk') merger.add(part);
  expect([merger.result(), merger.result()]).toEqual(['((abcdefghi)jk)', '((abcdefghi)jk)']);
});
