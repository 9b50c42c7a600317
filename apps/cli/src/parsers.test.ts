// Whatever the text, each parser gives a value or a refusal of its own.
import { sweep } from '@campus/testing';
import { simulate, WarError } from '@campus/war-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from './failure';
import { parseParameters } from './input/json-file';
import { parseMove } from './input/prompt';
import { CENSUS } from './war/enumerate';
import { WAR_SETTINGS } from './war/settings';
import { SUMMARY } from './war/sim';

const textOf = (...pieces) =>
  fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }));

function expectOwnErrorsOnly(inputs, parse) {
  const holds = (input) => {
    try {
      return parse(input) !== undefined;
    } catch (error) {
      if (error instanceof InputError || error instanceof WarError) return true;
      throw error;
    }
  };
  expect(fc.check(fc.property(inputs, holds), { seed: 1, numRuns: sweep(200, 3000) })).toMatchObject({
    failed: false,
  });
}

test('parameter files', () => {
  const texts = textOf(
    '{',
    '}',
    '"seed"',
    '"p1"',
    '"max-rounds"',
    ':',
    ',',
    '1',
    '1.000',
    '"AS"',
    '[',
    ']',
    'null',
    '//',
    '\n',
    '#',
  );
  const objects = fc
    .dictionary(fc.constantFrom(...Object.keys(WAR_SETTINGS), '__proto__'), fc.jsonValue())
    .map(JSON.stringify);
  expectOwnErrorsOnly(fc.oneof(texts, objects), (text) =>
    parseParameters({ name: 'file.json', text, isLossy: false }, '.', WAR_SETTINGS),
  );
});

test.each(Object.entries(WAR_SETTINGS))('the setting %s', (key, setting) => {
  expectOwnErrorsOnly(textOf(...'0129/.,-e kMAS'), (text) => setting.parse(text, key));
});

test('typed moves', () =>
  expectOwnErrorsOnly(textOf(...'0169 -,udlr', 'down'), (text) => parseMove(text, { rows: 6, cols: 9 })));

test('summaries with any field replaced', () => {
  const summary = simulate({ games: 5, seed: 1 });
  const damaged = fc
    .tuple(fc.constantFrom(...Object.keys(summary)), fc.jsonValue())
    .map(([key, value]) => ({ ...summary, [key]: value }));
  for (const kind of [SUMMARY, CENSUS]) {
    expectOwnErrorsOnly(fc.oneof(damaged, fc.jsonValue(), fc.string()), (json) => kind.toText(kind.parse(json)));
  }
});
