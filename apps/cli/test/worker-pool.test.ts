import { parseLevel, playtest } from '@campus/match3-engine';
import { simulate } from '@campus/war-engine';
import { LONG } from '@campus/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { ChunkQueue, shareQueue } from '../src/batch/chunk-queue';
import { WorkerPool } from '../src/batch/worker-pool';
import { Progress } from '../src/output/progress';
import { preloading, start, underWay } from './binary';
import { stdoutOf } from './campus';
import { save } from './scratch';

const SMALL = { colors: 'RGBY', moves: 3, tiles: ['?????', '?????', '?????', '?????'], goals: [{ score: 900 }] };
const workOf = (seed, areGamesBrief = false) => ({ task: 'simulate', options: { seed }, areGamesBrief });
const rangeOf = (games, firstIndex = 0) => ({ firstIndex, games });

afterEach(() => {
  vi.restoreAllMocks();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
});

describe('the queue', () => {
  /** Two threads' views of some batches, on a clock by which every chunk takes so long. */
  function threadsOf(milliseconds, areGamesBrief, ...sizes) {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += milliseconds));
    const shared = shareQueue(2);
    const [first, second] = [new ChunkQueue(shared), new ChunkQueue(shared)];
    second.addBatches(sizes.map((games, seed) => first.append(workOf(seed, areGamesBrief), rangeOf(games))));
    return [first, second];
  }
  const nextOf = (queue) => {
    const { result, chunk } = queue.playNext();
    return [result.seed, chunk.firstIndex, chunk.games];
  };

  test('gives each small batch to one thread whole, and splits the last', () => {
    const [a, b] = threadsOf(1, true, 100, 100, 100);
    expect([a, b, a, a].map(nextOf)).toEqual([
      ['0', 0, 100],
      ['1', 0, 100],
      ['2', 0, 50],
      ['2', 50, 50],
    ]);
    expect([a.playNext(), b.playNext()]).toEqual([null, null]);
  });

  test('shares a large batch before it starts the next', () => {
    expect(threadsOf(1, false, 1000, 1000).map(nextOf)).toEqual([
      ['0', 0, 32],
      ['0', 32, 32],
    ]);
  });

  test('keeps chunks short if brief games prove slow, and plays those claimed though results pile up behind them', () => {
    const [slow, other] = threadsOf(100, true, 100, ...Array(40).fill(1));
    expect(nextOf(slow)).toEqual(['0', 0, 3]);
    while (other.hasRoom) other.playNext();
    expect([other.gamesLeft, slow.hasRoom, nextOf(slow)]).toEqual([11, true, ['0', 3, 9]]);
  });
});

describe('the pool', () => {
  const progress = new Progress('game', 1);

  test.each([true, false])(
    'delivers in order, and takes batches that follow from results (brief: %s)',
    async (isBrief) => {
      const seen = [];
      await WorkerPool.during(2, (pool) => {
        const play = (seed, range) =>
          pool.run({
            work: workOf(seed, isBrief),
            range,
            progress,
            onResult({ ranges: [{ firstIndex, games }] }) {
              for (let i = 0; i < games; i++) seen.push(`${seed}${firstIndex + i}`);
            },
          });
        return Promise.all([play('a', rangeOf(70)).then(() => play('c', rangeOf(2, 5))), play('b', rangeOf(1))]);
      });
      expect(seen).toEqual([...Array.from({ length: 70 }, (_, i) => `a${i}`), 'b0', 'c5', 'c6']);
    },
  );

  test('hands over to workers when long games follow brief ones', async () => {
    const seen = [];
    await WorkerPool.during(1, async (pool) => {
      for (const isBrief of [true, false, true]) {
        await pool.run({ work: workOf(1, isBrief), range: rangeOf(1), progress, onResult: (part) => seen.push(part) });
      }
    });
    expect(seen).toEqual(Array(3).fill(simulate({ seed: 1, games: 1 })));
  });

  test('fails every batch, later ones too, with the first failure', async () => {
    const reason = new Error('No room.');
    const outcomes = await WorkerPool.during(2, async (pool) => {
      const play = (onResult) => pool.run({ work: workOf(1), range: rangeOf(1), progress, onResult });
      const first = await Promise.allSettled([play(() => {}), play(() => Promise.reject(reason)), play(() => {})]);
      return [...first, ...(await Promise.allSettled([play(() => {})]))];
    });
    expect(outcomes).toEqual([{ status: 'fulfilled' }, ...Array(3).fill({ status: 'rejected', reason })]);
  });
});

describe('a folder of levels', () => {
  for (let i = 0; i < 12; i++) save(`many/${i}.json`, JSON.stringify({ ...SMALL, goals: [{ score: 900 + 300 * i }] }));
  const counting = () =>
    preloading('counting', "process.on('worker', () => require('node:fs').writeSync(2, 'A worker starts.\\n'));");

  test.each([
    ['--bot random --threads 1', 0],
    ['--bot lookahead --threads 2', 2],
  ])('with %s starts %i workers, for the longer budgets too', async (flags, workers) => {
    const command = `level sim many --attempts 3 --seed 1 --win-rate 90% --json ${flags}`;
    const { status, stdout, stderr } = await start(command, counting()).ended;
    expect([status, stderr.split('A worker starts.').length - 1]).toEqual([0, workers]);
    expect(stdout).toBe(await stdoutOf(`${command} --threads 1`));
  });

  test.skipIf(process.platform === 'win32')('keeps its first levels whole after Ctrl-C', LONG, async () => {
    const run = await underWay(`level sim ${'many '.repeat(40)}--attempts 250 --seed 1 --threads 2 --json`);
    run.child.kill('SIGINT');
    const { status, stdout } = await run.ended;
    const { partial, levels } = JSON.parse(stdout);
    expect([status, partial]).toEqual([130, true]);
    expect(levels).toMatchObject(
      levels.map(({ attempts }, i) => ({
        file: expect.stringMatching(new RegExp(`\\b${i % 12}.json`)),
        ...playtest({
          level: parseLevel({ ...SMALL, goals: [{ score: 900 + 300 * (i % 12) }] }),
          seed: 1,
          attempts: i < levels.length - 1 ? 250 : attempts,
        }),
      })),
    );
  });
});
