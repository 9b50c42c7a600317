import { BOTS, parseLevel, playtest } from '@campus/match3-engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { stubWorkers } from '../../../test/workers';
import { curveOf, difficultyOf } from './difficulty';
import { LivePlaytest } from './live-playtest';

const level = parseLevel({
  colors: 'RGBY',
  moves: 3,
  tiles: Array(5).fill('?????'),
  goals: [{ collect: 'R', count: 12 }],
});
const job = { level, bot: 'greedy', seed: '7', attempts: 40 };
const figuresOf = (result) => ({ ...result, level: result.level.moves });

let workers;
const busy = () => workers.filter((worker) => worker.job);

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(4);
  workers = stubWorkers(playtest);
});

function finish() {
  while (busy().length > 0) busy().at(-1).finish();
}

test('chunks that come in any order give the figures of one playtest', () => {
  const live = new LivePlaytest();
  live.follow(job);
  finish();
  for (const bot of BOTS) expect(figuresOf(live.runs[bot].result)).toEqual(figuresOf(playtest({ ...job, bot })));
  expect(live.longer.result.budgets).toEqual(playtest({ ...job, level: { ...level, moves: 100 } }).budgets);
  expect(live.runs.greedy).toMatchObject({ isDone: true, isStale: false });
});

test('a timed level is played again with more seconds, and its curve is over those', () => {
  const timed = (seconds) => parseLevel({ ...level, moves: 0, seconds });
  const live = new LivePlaytest();
  live.follow({ ...job, level: timed(30) });
  finish();
  expect(live.runs.greedy.result).toEqual(playtest({ ...job, level: timed(30) }));
  expect(live.longer.result).toEqual(playtest({ ...job, level: timed(120) }));
  const { cursor, series } = curveOf(live.longer.result, 100);
  expect([cursor, series[0].points.length]).toEqual([100, 120]);
  expect(series[0].points[8]).toMatchObject({ x: 9, y: playtest({ ...job, level: timed(9) }).winRate.value });
});

test('a change starts again only what it bears on, in the same workers, which leave a core free', () => {
  const live = new LivePlaytest();
  const staleAfter = (change) => {
    live.follow({ ...job, level: parseLevel({ ...level, ...change }) });
    const stale = Object.entries({ ...live.runs, longer: live.longer }).filter(([, run]) => run.isStale);
    finish();
    return stale.map(([name]) => name).join();
  };
  expect(staleAfter({})).toBe('greedy,random,lookahead,longer');
  expect(staleAfter({ name: 'Attic', stars: [1, 2], boosters: { hammer: 1 }, meta: 1 })).toBe('');
  expect(staleAfter({ moves: 4 })).toBe('greedy,random,lookahead');
  expect(workers.length).toBe(3);
});

test('what comes for the level as it was is dropped, and so is a worker that is stuck on it', async () => {
  const live = new LivePlaytest();
  live.follow({ ...job, seed: 'old' });
  live.follow(job);
  workers[0].finish();
  expect(live.runs.greedy.result).toBeNull();
  await vi.advanceTimersByTimeAsync(300);
  expect(workers.map((worker) => worker.job?.seed)).toEqual(['7', undefined, undefined, '7', '7']);
  finish();
  expect(figuresOf(live.runs.greedy.result)).toEqual(figuresOf(playtest(job)));
});

test('a few attempts are shown, but nothing is set by them', () => {
  const live = new LivePlaytest();
  live.follow({ ...job, attempts: 100 });
  workers[0].finish();
  expect([live.runs.greedy.result.attempts, live.runs.greedy.isTelling]).toEqual([24, false]);
  finish();
  expect(live.runs.greedy.isTelling).toBe(true);
  live.follow(null);
  expect(live.runs.greedy.isTelling).toBe(false);
});

test('an endless level is not played', () => {
  const live = new LivePlaytest();
  live.follow({ ...job, level: parseLevel({ ...level, endless: true, moves: 0 }) });
  expect([workers, live.failure]).toEqual([[], undefined]);
});

test('a worker that fails says why, and closing ends the others', () => {
  const live = new LivePlaytest();
  live.follow(job);
  workers[0].onerror({ message: 'Out of memory' });
  expect([live.failure, busy().length]).toEqual(['Out of memory', 3]);
  live.close();
  expect(busy()).toEqual([]);
});

test('a win rate has a name, and the chart ends soon after the last wins', () => {
  expect([1, 0.7, 0.4, 0.01, 0].map(difficultyOf)).toEqual(['Easy', 'Medium', 'Hard', 'Very hard', 'Never won']);
  const budgets = Array.from({ length: 100 }, (_, i) => ({ moves: i + 1, wins: Math.min(i + 1, 10), winRate: {} }));
  const endOf = (moves) => curveOf({ budgets, wins: 10 }, moves).series[0].points.at(-1).x;
  expect([endOf(5), endOf(20), curveOf({ budgets, wins: 10 }, 5).cursor]).toEqual([12, 24, 5]);
});
