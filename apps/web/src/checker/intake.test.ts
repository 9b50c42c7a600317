import { LIMITS } from '@campus/war-engine';
import { beforeEach, expect, test } from 'vitest';
import { fileOf } from '../../test/fixtures';
import { Intake } from './intake.svelte';

let intake, taken;

beforeEach(() => {
  taken = [];
  intake = new Intake((text) => taken.push(text));
});

test.each([
  ['an empty file', () => intake.open([fileOf('a.txt', '')]), 'a.txt could not be opened. It is empty.'],
  ['a program', () => intake.open([fileOf('a.exe', 'MZ\0')]), 'a.exe could not be opened. It is not a text file'],
  ['two files', () => intake.open([fileOf('a', 'a'), fileOf('b', 'b')]), 'These are 2 files. Give one at a time.'],
  ['too long a paste', () => intake.take('x'.repeat(LIMITS.transcript + 1)), 'That text is past the limit'],
])('after %s the last text stays, but is not up for a verdict until it is given again', async (_, give, cause) => {
  intake.take('old');
  await give();
  expect([taken, intake.isCurrent, intake.refusal]).toEqual([['old'], false, expect.stringContaining(cause)]);
  intake.take('old');
  expect([intake.isCurrent, intake.refusal]).toEqual([true, '']);
});

test.each(['slow', '\0'])('a slow file of %j does not undo what was typed meanwhile', async (text) => {
  const opening = intake.open([fileOf('slow.txt', text)]);
  expect(intake.isCurrent).toBe(false);
  intake.take('typed');
  await opening;
  expect([taken, intake.isCurrent]).toEqual([['typed'], true]);
});
