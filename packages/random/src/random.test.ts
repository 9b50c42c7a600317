import { expect, test } from 'vitest';
import { mixSeed, Random, shuffle, streamState } from './index';

test('gives the reference sequence of xoshiro128++', () => {
  const random = new Random([1, 2, 3, 4]);
  expect(Array.from({ length: 6 }, () => random.word())).toEqual([
    641, 1573767, 3222811527, 3517856514, 836907274, 4247214768,
  ]);
});

test('carries on from a state that passed through JSON', () => {
  const random = new Random(mixSeed('saved'));
  random.word();
  expect(new Random(JSON.parse(JSON.stringify(random.state))).word()).toBe(random.word());
});

test.each([1, 3, 52, 2 ** 21 + 1, 3 * 2 ** 30, 2 ** 32 - 1])('below(%i) is exact', (bound) => {
  const [random, twin] = [new Random(mixSeed(bound)), new Random(mixSeed(bound))];
  for (let i = 0; i < 2000; i++) {
    let product;
    do product = BigInt(twin.word()) * BigInt(bound);
    while (product % 2n ** 32n < 2n ** 32n % BigInt(bound));
    expect(random.below(bound)).toBe(Number(product >> 32n));
  }
});

test('a number and its digits are one seed', () => {
  expect(mixSeed(42)).toEqual(mixSeed('42'));
  expect(mixSeed('42')).not.toEqual(mixSeed('42\0'));
});

test.each([0, 7, 31, 32, 49])('bit %i of the index flips each bit of the state half the time', (bit) => {
  const flips = new Array(128).fill(0);
  for (let seed = 0; seed < 4000; seed++) {
    const [a, b] = [streamState(mixSeed(seed), 0), streamState(mixSeed(seed), 2 ** bit)];
    flips.forEach((_, i) => (flips[i] += ((a[i >> 5] ^ b[i >> 5]) >>> i) & 1));
  }
  expect(Math.max(...flips.map((count) => Math.abs(count - 2000)))).toBeLessThan(150);
});

test('consecutive streams shuffle five items into all 120 orders alike', () => {
  const counts = new Map();
  const key = mixSeed(1);
  for (let index = 0; index < 120_000; index++) {
    const items = [0, 1, 2, 3, 4];
    shuffle(items, new Random(streamState(key, index)));
    counts.set(items.join(), (counts.get(items.join()) ?? 0) + 1);
  }
  expect(counts.size).toBe(120);
  // The 99.9th percentile of chi-squared with 119 degrees of freedom.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(173);
});
