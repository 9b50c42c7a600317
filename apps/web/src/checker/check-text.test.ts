import { expect, test } from 'vitest';
import { excerptOf } from './check-text';

const rowsOf = (text, line) => excerptOf(text, line).map((row) => `${row.number}:${row.text}`);

test('it has seven lines before and two after', () => {
  const text = Array.from({ length: 20 }, (_, i) => `l${i + 1}`).join('\n');
  expect(rowsOf(text, 10).join(' ')).toBe('3:l3 4:l4 5:l5 6:l6 7:l7 8:l8 9:l9 10:l10 11:l11 12:l12');
});

test('any line end counts once, and an empty text has no line', () => {
  expect(rowsOf('a\r\n\rb\n', 3)).toEqual(['1:a', '2:', '3:b']);
  expect(rowsOf('', 1)).toEqual([]);
});

test('a long line is cut short', () => {
  expect(rowsOf('x'.repeat(1e6), 1)).toEqual([`1:${'x'.repeat(160)}…`]);
});
