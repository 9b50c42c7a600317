import { BOTS, parseLevel, playtest } from '@campus/match3-engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { openTab } from '../../../test/tabs';
import { finishAll, stubWorkers } from '../../../test/workers';
import { curveOf, difficultyOf } from './difficulty';

const level = parseLevel({
  colors: 'RGBY',
  moves: 3,
  tiles: Array(5).fill('?????'),
  goals: [{ collect: 'R', count: 12 }],
});
const options = { level, seed: '7', attempts: 40 };
const job = { ...options, player: 'greedy' };
const figuresOf = (result) => ({ ...result, level: result.level.moves });

let workers, LivePlaytest;
const busy = () => workers.filter((worker) => worker.job);

beforeEach(async () => {
  ({ LivePlaytest } = await openTab(() => import('./live-playtest.svelte')));
  vi.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(4);
  workers = stubWorkers(playtest);
});

const finish = () => finishAll(workers);

test('chunks that come in any order give the figures of one playtest', async () => {
  const live = new LivePlaytest();
  live.follow(job);
  await finish();
  for (const bot of BOTS) expect(figuresOf(live.runs[bot].result)).toEqual(figuresOf(playtest({ ...options, bot })));
  expect(live.longer.result.budgets).toEqual(playtest({ ...options, level: { ...level, moves: 100 } }).budgets);
  expect(live.runs.greedy).toMatchObject({ isDone: true, isStale: false });
});

test('a skill is played beside the bots, and the curve is its own', async () => {
  const live = new LivePlaytest();
  live.follow({ ...job, player: 0.3 });
  await finish();
  expect(live.runOf(0.3).result).toEqual(playtest({ ...options, skill: 0.3 }));
  expect(live.longer.result).toEqual(playtest({ ...options, skill: 0.3, level: { ...level, moves: 100 } }));
});

test('a timed level is played again with more seconds, and its curve is over those', async () => {
  const timed = (seconds) => parseLevel({ ...level, moves: 0, seconds });
  const live = new LivePlaytest();
  live.follow({ ...job, level: timed(30) });
  await finish();
  expect(live.runs.greedy.result).toEqual(playtest({ ...options, level: timed(30) }));
  expect(live.longer.result).toEqual(playtest({ ...options, level: timed(120) }));
  const { cursor, series } = curveOf(live.longer.result, 100);
  expect([cursor, series[0].points.length]).toEqual([100, 120]);
  expect(series[0].points[8]).toMatchObject({ x: 9, y: playtest({ ...options, level: timed(9) }).winRate.value });
});

test('a change starts again only what it bears on, in the same workers, which leave a core free', async () => {
  const live = new LivePlaytest();
  const staleAfter = async (change) => {
    live.follow({ ...job, level: parseLevel({ ...level, ...change }) });
    const stale = Object.entries({ ...live.runs, longer: live.longer }).filter(([, run]) => run.isStale);
    await finish();
    return stale.map(([name]) => name).join();
  };
  expect(await staleAfter({})).toBe('greedy,random,lookahead,longer');
  expect(await staleAfter({ name: 'Attic', stars: [1, 2], boosters: { hammer: 1 }, meta: 1 })).toBe('');
  expect(await staleAfter({ moves: 4 })).toBe('greedy,random,lookahead');
  expect(workers.length).toBe(3);
});

test('what comes for the level as it was is dropped', async () => {
  const live = new LivePlaytest();
  live.follow({ ...job, seed: 'old' });
  live.follow(job);
  await workers[0].finish();
  expect(live.runs.greedy.result).toBeNull();
  await finish();
  expect(figuresOf(live.runs.greedy.result)).toEqual(figuresOf(playtest(options)));
});

test('a few attempts are shown, but nothing is set by them', async () => {
  const live = new LivePlaytest();
  live.follow({ ...job, attempts: 100 });
  await workers[0].finish();
  expect([live.runs.greedy.result.attempts, live.runs.greedy.isReliable]).toEqual([24, false]);
  await finish();
  expect(live.runs.greedy.isReliable).toBe(true);
  live.follow(null);
  expect(live.runs.greedy.isReliable).toBe(false);
});

test('an endless level is not played', async () => {
  const live = new LivePlaytest();
  live.follow({ ...job, level: parseLevel({ ...level, endless: true, moves: 0 }) });
  expect([workers, live.failure]).toEqual([[], undefined]);
});

test('a worker that fails says why, and closing stops the others', async () => {
  const live = new LivePlaytest();
  live.follow(job);
  await workers[0].fail('Out of memory');
  expect([live.failure, busy().length]).toEqual(['Out of memory', 3]);
  live.close();
  await finish();
  expect(live.runs.greedy.result).toBeNull();
});

test('a win rate has a name, and the chart ends soon after the last wins', async () => {
  expect([1, 0.7, 0.4, 0.01, 0].map(difficultyOf)).toEqual(['Easy', 'Medium', 'Hard', 'Very hard', 'Never won']);
  const budgets = Array.from({ length: 100 }, (_, i) => ({ moves: i + 1, wins: Math.min(i + 1, 10), winRate: {} }));
  const endOf = (moves) => curveOf({ budgets, wins: 10 }, moves).series[0].points.at(-1).x;
  expect([endOf(5), endOf(20), curveOf({ budgets, wins: 10 }, 5).cursor]).toEqual([12, 24, 5]);
});
