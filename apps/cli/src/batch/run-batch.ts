import { availableParallelism } from 'node:os';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { MessageChannel } from 'node:worker_threads';
import type { Tinypool } from 'tinypool';
import type { Progress } from '../output/progress';
import { ChunkQueue, shareQueue } from './chunk-queue';
import { onInterruption } from './interruption';
import type { Chunk, Delivery, TaskName, TaskResult, Work } from './tasks';
import type { Shift } from './worker';

interface Batch<Name extends TaskName> {
  readonly work: Work<Name>;
  readonly range: Chunk;
  readonly threads: number;
  readonly progress: Progress;
  /** Gets each chunk's result in game order, so what it has seen is always the start of the range. */
  readonly absorb: (result: TaskResult<Name>) => void;
}

/** Plays a range of games on several threads. Ctrl-C ends it early, which its progress then shows, and all later ones. */
export async function runBatch<Name extends TaskName>(batch: Batch<Name>): Promise<void> {
  const { work, range, progress } = batch;
  // More would gain nothing, and starve the thread that answers Ctrl-C.
  const threads = Math.min(batch.threads, 2 * availableParallelism());
  const { areGamesBrief } = work;
  const shared = shareQueue(range, threads);
  const queue = new ChunkQueue(shared);
  const waiting = new Map<number, Delivery<Name>>();
  const outcome = createOutcome();
  let awaited = range.firstIndex;
  let pool: Tinypool | undefined;

  function receive(delivery: Delivery<Name> | null): void {
    if (delivery) waiting.set(delivery.chunk.firstIndex, delivery);
    for (let next = waiting.get(awaited); next && !outcome.isKnown; next = waiting.get(awaited)) {
      waiting.delete(awaited);
      batch.absorb(next.result);
      progress.advance(next.chunk.games);
      queue.close();
      awaited += next.chunk.games;
    }
    if (awaited === shared.end) outcome.settle();
  }

  async function startWorkers(count: number): Promise<void> {
    const { Tinypool } = await import('tinypool');
    if (outcome.isKnown) return;
    pool = new Tinypool({ filename: new URL('worker.js', import.meta.url).href, minThreads: count, maxThreads: count });
    for (let i = 0; i < count; i++) {
      const { port1, port2 } = new MessageChannel();
      port1.on(
        'message',
        (delivery: Delivery<Name>) => void Promise.resolve(delivery).then(receive).catch(outcome.fail),
      );
      pool.run({ work, shared, port: port2 } satisfies Shift, { transferList: [port2] }).catch(outcome.fail);
    }
  }

  async function play(): Promise<void> {
    // A small batch may be over before workers are worth starting.
    const aloneUntil = areGamesBrief && range.games < 100_000 ? performance.now() + 20 : 0;
    while (!outcome.isKnown && performance.now() < aloneUntil) receive(queue.playNext(work));
    const workers = Math.min(threads - Number(areGamesBrief), queue.gamesLeft);
    if (workers > 0) await startWorkers(workers);
    while (areGamesBrief && queue.gamesLeft > 0 && !outcome.isKnown) {
      if (queue.hasRoom) receive(queue.playNext(work));
      // Lets in signals and the workers' results.
      await (queue.hasRoom ? setImmediate() : setTimeout(5));
    }
  }

  onInterruption(outcome.settle);
  play().catch(outcome.fail);
  try {
    await outcome.ended;
  } finally {
    progress.clear();
    await pool?.destroy();
  }
}

/** How a batch ends. Only the first word counts. */
function createOutcome() {
  let resolve: () => void;
  let reject: (error: unknown) => void;
  const outcome = {
    isKnown: false,
    ended: new Promise<void>((...settlers) => ([resolve, reject] = settlers)),
    settle: (): void => {
      outcome.isKnown = true;
      resolve();
    },
    fail: (error: unknown): void => {
      outcome.isKnown = true;
      reject(error);
    },
  };
  return outcome;
}
