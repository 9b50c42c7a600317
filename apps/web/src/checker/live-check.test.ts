import { afterEach, expect, test, vi } from 'vitest';
import { stubWorkers } from '../../test/workers';
import { LiveCheck } from './live-check.svelte';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('an answer goes with its question, and is not shown while the next is awaited', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const workers = stubWorkers(({ text }) => `on ${text}`);
  const check = new LiveCheck();
  const drop = check.ask({ text: 'old' });
  vi.runAllTimers();
  await workers[0].finish();
  expect([check.finding, check.isBusy]).toEqual(['on old', false]);
  drop();
  check.ask({ text: 'new' });
  vi.runAllTimers();
  expect([check.finding, check.isBusy]).toEqual([null, true]);
  await workers[0].finish();
  expect(check.finding).toBe('on new');
});
