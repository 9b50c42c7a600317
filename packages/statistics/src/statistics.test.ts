import { expect, test } from 'vitest';
import { meanAndDeviation, percentile, rate, rebin, roundStep } from './index';

test('rate gives Wilson intervals', () => {
  expect(rate(81, 263)).toEqual({ value: 81 / 263, low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(rate(0, 20)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.1611, 4) });
  expect(rate(20, 20).high).toBe(1);
});

test('percentiles are nearest-rank', () => {
  const histogram = [15, 20, 35, 40, 50].map((value) => [value, 1]);
  expect([5, 30, 40, 50, 100].map((percent) => percentile(histogram, percent))).toEqual([15, 20, 20, 35, 50]);
  expect(percentile([], 50)).toBeNull();
});

test('the deviation survives a large mean', () => {
  const values = [10n ** 9n - 1n, 10n ** 9n + 1n];
  expect(meanAndDeviation(2, values[0] + values[1], values[0] ** 2n + values[1] ** 2n)).toEqual({ mean: 1e9, sd: 1 });
});

test('rebin keeps every count, in round steps', () => {
  expect([0, 10, 11, 730].map((span) => roundStep(span, 10))).toEqual([1, 1, 2, 100]);
  const histogram = [1, 10, 11, 21, 500].map((value) => [value, 2]);
  expect(rebin(histogram, 10, 3)).toEqual([4, 2, 4]);
});
