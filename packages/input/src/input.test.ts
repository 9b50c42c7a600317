import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Checker, grouped, parseCount, suggestion } from './index';

class Refusal extends Error {}
const check = new Checker((message) => new Refusal(message));
const count = (text) => parseCount(check, 'games', text, 1, 1e15);

describe('parseCount', () => {
  test.each([
    '1000000',
    '1e6',
    '1E+06',
    '1_000_000',
    '1,000,000',
    '1 000 000',
    '1M',
    '1m',
    '1000k',
    ' 0.001B ',
    '1000000.0',
  ])('reads %j', (text) => expect(count(text)).toBe(1e6));

  test('is exact with decimals', () => expect(count('1.1M')).toBe(1_100_000));

  test.each([
    ['0', 'the least is 1'],
    ['-5', 'the least is 1'],
    ['1.5', 'not a whole number'],
    ['1e-3', 'not a whole number'],
    ['1.000', 'ambiguous'],
    ['1.000.000', 'write 1000000'],
    ['1,5', 'write a whole number'],
    ['0x10', 'write a whole number'],
    ['', 'write a whole number'],
    ['1000000000000001', 'the limit is 1,000,000,000,000,000'],
    ['1e999', 'the limit'],
  ])('refuses %j', (text, cause) => expect(() => count(text)).toThrow(cause));

  test('gives a count or a refusal for any text', () => {
    const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'0019.,_ ekM+-') }));
    const holds = (text) => {
      try {
        return Number.isSafeInteger(count(text));
      } catch (error) {
        return error instanceof Refusal;
      }
    };
    fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 5000 });
  });
});

test('suggestion offers the nearest choice, or all of them', () => {
  const choices = ['winner-first', 'shuffled', 'won-pile'];
  expect(suggestion('shufled', choices)).toBe('Did you mean "shuffled"?');
  expect(suggestion('winner', choices)).toBe('Did you mean "winner-first"?');
  expect(suggestion('banana', choices)).toBe('Use winner-first, shuffled or won-pile.');
});

test('a misspelt key is refused', () => {
  expect(() => check.record('the rules', { maxRound: 1 }, ['maxRounds'])).toThrow('Did you mean "maxRounds"?');
});

test('grouped keeps every digit', () => {
  expect([-1234567.8901, 999, 2n ** 64n].map(grouped)).toEqual([
    '-1,234,567.8901',
    '999',
    '18,446,744,073,709,551,616',
  ]);
});
