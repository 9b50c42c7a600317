import { expect, test } from 'vitest';
import { hashOf, isSameQuery, parseQuery } from './links';

test.each([
  ['7', '#/war?seed=7'],
  ['a_b.c-d_', '#/war?seed=a_b.c-d%5F'],
  ['wait...', '#/war?seed=wait..%2E'],
  ['*a*', '#/war?seed=%2Aa%2A'],
  ['a b ', '#/war?seed=a+b%20'],
  ['(yes!)~', '#/war?seed=%28yes%21%29%7E'],
  ['', '#/war?seed'],
])('the seed %j is linked as %s', (seed, hash) => expect(hashOf('/war', { seed })).toBe(hash));

test('whatever a value ends in, its link ends in a letter or a digit, and gives it back', () => {
  for (const sign of [...Array.from({ length: 256 }, (_, code) => String.fromCharCode(code)), '😀', '']) {
    const query = { first: sign, last: sign.repeat(2) };
    const hash = hashOf('/war', query);
    expect([hash, parseQuery(hash)]).toEqual([expect.stringMatching(/[a-zA-Z\d]$/), query]);
  }
  expect(hashOf('/war', {})).toBe('#/war');
});

test('a link that ends in a sign opens, as the same game', () => {
  expect(parseQuery('#/war?game=2&seed=*a_')).toEqual({ game: '2', seed: '*a_' });
  expect(isSameQuery('#/war?game=2&seed=*a_', '#/war?seed=%2Aa%5F&game=2')).toBe(true);
  expect(isSameQuery('#/war?seed=a', '#/war?seed=a%5F')).toBe(false);
});
