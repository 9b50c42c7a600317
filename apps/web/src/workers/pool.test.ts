import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openTab } from '../../test/tabs';
import { stubWorkers } from '../../test/workers';

let workers, runInWorker;
const jobs = () => workers.map(({ job }) => job);

beforeEach(async () => {
  ({ runInWorker } = await openTab(() => import('./pool')));
  vi.useFakeTimers();
  vi.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(2);
  workers = stubWorkers((input, task) => (input === 'bad' ? input.no.such : `${task} of ${input}`));
});
afterEach(() => vi.useRealTimers());

test('tasks of any kind share a worker for each core and one more, and the others wait their turn', async () => {
  const results = [...'abcde'].map((input, i) => runInWorker(i % 2 ? 'simulate' : 'playtest', input));
  expect(jobs()).toEqual(['a', 'b', 'c']);
  await workers[2].finish();
  expect(jobs()).toEqual(['a', 'b', 'd']);
  await workers[2].finish();
  expect(await Promise.all(results.slice(2, 4))).toEqual(['playtest of c', 'simulate of d']);
});

test('an unwanted task is never started, and one under way loses its worker unless it ends soon', async () => {
  const wanted = new AbortController();
  const results = Promise.allSettled([...'abcd'].map((input) => runInWorker('playtest', input, wanted.signal)));
  wanted.abort();
  expect((await results).map(({ reason }) => reason.name)).toEqual(Array(4).fill('AbortError'));
  await workers[0].finish();
  vi.advanceTimersByTime(300);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([undefined, true, true]);
  void runInWorker('playtest', 'e');
  expect(jobs()).toEqual(['e', null, null]);
});

test('a task that throws keeps its worker, one that breaks it does not, and an idle worker ends after a minute', async () => {
  const results = Promise.allSettled(['bad', 'huge'].map((input) => runInWorker('playtest', input)));
  await workers[0].finish();
  await workers[1].fail('Out of memory.');
  expect((await results).map(({ reason }) => reason.message)).toEqual([
    "Cannot read properties of undefined (reading 'such')",
    'Out of memory.',
  ]);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([undefined, true]);
  vi.advanceTimersByTime(60_000);
  expect(workers[0].isEnded).toBe(true);
});
