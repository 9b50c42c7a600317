import { expect, test } from 'vitest';
import { idleColorsText } from './team-picker.svelte';

const colored = (colors) => colors.split(' ').map((color) => ({ color }));

test.each([
  ['blue red green', 'blue red green', undefined],
  ['blue green blue', 'blue red green', 'Nobody in this team is red, so your red matches hit no one.'],
  [
    'red red blue',
    'blue red green yellow',
    'Nobody in this team is green or yellow, so your green and yellow matches hit no one.',
  ],
])('a team of %s, on a board of %s', (team, board, text) => {
  expect(idleColorsText(colored(team), colored(board))).toBe(text);
});
