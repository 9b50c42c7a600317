import { LIMITS } from '@campus/war-engine';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fileOf } from '../../test/fixtures';
import { stubWorkers } from '../../test/workers';
import { LiveCheck, TextLoader } from './live-check.svelte';

let loader, taken;

beforeEach(() => {
  taken = [];
  loader = new TextLoader((text) => taken.push(text));
});

test.each([
  ['an empty file', () => loader.open([fileOf('a.txt', '')]), 'a.txt could not be opened. It is empty.'],
  ['a program', () => loader.open([fileOf('a.exe', 'MZ\0')]), 'a.exe could not be opened. It is not a text file'],
  ['two files', () => loader.open([fileOf('a', 'a'), fileOf('b', 'b')]), 'These are 2 files. Give one at a time.'],
  ['too long a paste', () => loader.take('x'.repeat(LIMITS.transcript + 1)), 'That text is past the limit'],
])('after %s the last text stays, but is not up for a verdict until it is given again', async (_, give, cause) => {
  loader.take('old');
  await give();
  expect([taken, loader.isCurrent, loader.refusal]).toEqual([['old'], false, expect.stringContaining(cause)]);
  loader.take('old');
  expect([loader.isCurrent, loader.refusal]).toEqual([true, '']);
});

test.each(['slow', '\0'])('a slow file of %j does not undo what was typed meanwhile', async (text) => {
  const opening = loader.open([fileOf('slow.txt', text)]);
  expect(loader.isCurrent).toBe(false);
  loader.take('typed');
  await opening;
  expect([taken, loader.isCurrent]).toEqual([['typed'], true]);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a result goes with its text, and is not shown while the next is awaited', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const workers = stubWorkers(({ text }) => `on ${text}`);
  const check = new LiveCheck();
  const cancel = check.start({ text: 'old' });
  vi.runAllTimers();
  await workers[0].finish();
  expect([check.result, check.isBusy]).toEqual(['on old', false]);
  cancel();
  check.start({ text: 'new' });
  vi.runAllTimers();
  expect([check.result, check.isBusy]).toEqual([null, true]);
  await workers[0].finish();
  expect(check.result).toBe('on new');
});
