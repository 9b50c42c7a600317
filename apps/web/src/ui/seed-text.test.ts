import { expect, test } from 'vitest';
import { spelledOut, typedSeed } from './seed-text';

test.each([
  ['7', '7', '7'],
  ['week 3', 'week 3', 'week 3'],
  ['7 ', '7', '7[space]'],
  [' 7', '7', '[space]7'],
  ['  ', '', '[space][space]'],
  ['\u200b7\u00a0\t', '7', '[U+200B]7[U+00A0][U+0009]'],
  ['week  3', 'week  3', 'week[space][space]3'],
  ['week\u00a03', 'week\u00a03', 'week[U+00A0]3'],
  ['Zoé 👩‍🚀', 'Zoé 👩‍🚀', 'Zoé 👩‍🚀'],
])('%j is the seed %j when typed, and is shown as %j when it comes from a link', (text, typed, shown) => {
  expect([typedSeed(text), spelledOut(text)]).toEqual([typed, shown]);
});
