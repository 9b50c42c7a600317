import { expect, test } from 'vitest';
import { extentOf, headlineOf, listsOf } from './verdict-text';

const VALID = { valid: true, status: 'valid', problem: null, cap: null, rounds: 1200, games: 1, pickups: [] };
const stopped = (status) => ({ ...VALID, valid: false, status, problem: 'Line 3: why.' });

test.each([
  [VALID, 'valid', 'A valid game'],
  [{ ...VALID, games: 3 }, 'valid', '3 valid games'],
  [{ ...VALID, games: 3, cap: 1000 }, 'capped', 'Valid only if the round cap is 1,000'],
  [{ ...stopped('mistake'), cap: 26 }, 'mistake', 'The first mistake'],
  [stopped('unreadable'), 'unreadable', 'Unreadable'],
])('verdict %# is of the kind and title that it should be', (verdict, kind, title) => {
  expect(headlineOf(verdict)).toMatchObject({ kind, title });
});

test('an unreadable text is said to be no verdict, before its problem', () => {
  expect(headlineOf(stopped('unreadable')).sentences).toEqual([expect.stringContaining('no verdict'), 'Line 3: why.']);
});

test('the rounds and games are told, unless no round was followed', () => {
  expect([VALID, { ...stopped('mistake'), games: 2 }, { ...stopped('unreadable'), rounds: 0 }].map(extentOf)).toEqual([
    'Followed 1,200 rounds in 1 game.',
    'Followed 1,200 rounds in 2 games, up to that line.',
    '',
  ]);
});

test('a case never came up only if the whole text was followed', () => {
  const cases = ['war', 'out-of-cards'];
  const seen = { title: 'Seen to be right', items: ['a war', 'a player out of cards'] };
  const items = ['a double war', 'too few cards for a war', 'the round cap'];
  expect(listsOf({ ...VALID, cases })).toEqual([seen, { title: 'Never came up', items }]);
  expect(listsOf({ ...stopped('mistake'), cases })).toEqual([seen, { title: 'Not seen before that line', items }]);
  expect(listsOf({ ...stopped('unreadable'), rounds: 0, cases: [] })).toEqual([]);
});
