import { expect, test } from 'vitest';
import { fileAt, jsonText, keyWithFile, withItems, without, withValue } from './json-text';

test.each([
  ['{ "a": 1 /* one */, "b": 2 }', ['a'], 5, '{ "a": 5 /* one */, "b": 2 }'],
  ['{"a": [1, // second\n 2]}', ['a'], [3, 4], '{"a": [3, // second\n 4]}'],
  ['{ "a": 1 }', ['b'], [3, 4], '{ "a": 1, "b": [3, 4] }'],
  ['{ "a": 1, }', ['b'], 2, '{ "a": 1, "b": 2 }'],
  ['{ "a": {} }', ['a', 'R'], 2, '{ "a": { "R": 2 } }'],
  ['{\n\t"a": 1 // one, too\n}', ['b', 'R'], 2, '{\n\t"a": 1, // one, too\n\t"b": { "R": 2 }\n}'],
  ['{\n  "a": 1,\n  # last\n}', ['b'], 2, '{\n  "a": 1,\n  # last\n  "b": 2,\n}'],
  ['{\n  "a": 1\n,,,\n}', ['b'], 2, '{\n  "a": 1,\n,,,\n  "b": 2\n}'],
  ['{ "a": { // none\n} }', ['a', 'b'], 2, '{ "a": { // none\n  "b": 2\n} }'],
])('%j takes %j', (text, path, value, changed) => expect(withValue(text, path, value)).toBe(changed));

test.each([
  ['{ "a": 1, "b": 2 }', ['b'], '{ "a": 1 }'],
  ['{ "a": 1, "b": 2 }', ['a'], '{ "b": 2 }'],
  ['{\n  "a": 1, // one\n  "b": 2\n}', ['b'], '{\n  "a": 1 // one\n}'],
  ['{ "a": 1, // one\n  "b": 2 }', ['b'], '{ "a": 1 // one\n   }'],
  ['{ "a": [1, 2, 3,] }', ['a', 2], '{ "a": [1, 2,] }'],
])('%j loses %j', (text, path, changed) => expect(without(text, path)).toBe(changed));

test.each(['{"a":1}\n', '// head\n{\n  "a": 1, /* b\n  c */\n\n  # d\n} // tail\n', '# head\n{ "a": 1 }\n# tail\n'])(
  'the file %j goes into an object, and comes out as it was',
  (file) => {
    for (const holder of ['{ "x": 1 }', '    {\n      "x": 1\n    }']) {
      expect(fileAt(withItems(holder, [], [keyWithFile('file', file)]), ['file'])).toBe(file);
    }
  },
);

test('a picture has a row a line, and what is short has one line', () =>
  expect(jsonText({ tiles: [...'abcde'], goals: [{ score: 1 }], none: {} })).toBe(
    '{\n  "tiles": [\n    "a",\n    "b",\n    "c",\n    "d",\n    "e"\n  ],\n  "goals": [{ "score": 1 }],\n  "none": {}\n}',
  ));
