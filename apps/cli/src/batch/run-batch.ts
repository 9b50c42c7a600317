import { availableParallelism } from 'node:os';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { onInterruption } from '../interruption';
import type { Progress } from '../output/progress';
import { tell } from '../output/tell';
import { ChunkQueue, shareQueue } from './chunk-queue';
import { startWorker } from './start-worker';
import type { Chunk, Delivery, TaskName, TaskResult, Work } from './tasks';

interface Batch<Name extends TaskName> {
  readonly work: Work<Name>;
  readonly range: Chunk;
  readonly threads: number;
  readonly progress: Progress;
  /** Gets each chunk's result in game order, one at a time, so what it has seen is always the start of the range. */
  readonly absorb: (result: TaskResult<Name>) => Promise<void> | void;
}

const toldNotes = new Set<string>();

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
  let absorbing = Promise.resolve();
  const workers: Worker[] = [];

  async function absorbInOrder(): Promise<void> {
    for (let next = waiting.get(awaited); next && !outcome.isKnown; next = waiting.get(awaited)) {
      waiting.delete(awaited);
      await batch.absorb(next.result);
      progress.advance(next.chunk.games);
      queue.close();
      awaited += next.chunk.games;
    }
    if (awaited === shared.end) outcome.settle();
  }

  function receive(delivery: Delivery<Name> | null): void {
    if (!delivery) return;
    if (delivery.note && !toldNotes.has(delivery.note)) {
      toldNotes.add(delivery.note);
      tell(delivery.note);
    }
    waiting.set(delivery.chunk.firstIndex, delivery);
    absorbing = absorbing.then(absorbInOrder).catch(outcome.fail);
  }

  async function play(): Promise<void> {
    // A small batch may be over before workers are worth starting.
    const aloneUntil = areGamesBrief && range.games < 100_000 ? performance.now() + 20 : 0;
    while (!outcome.isKnown && queue.gamesLeft > 0 && performance.now() < aloneUntil) receive(queue.playNext(work));
    const wanted = outcome.isKnown ? 0 : Math.min(threads - Number(areGamesBrief), queue.gamesLeft);
    while (workers.length < wanted) workers.push(startWorker({ work, shared }, receive, outcome.fail));
    while (areGamesBrief && queue.gamesLeft > 0 && !outcome.isKnown) {
      if (queue.hasRoom) receive(queue.playNext(work));
      // Lets in signals and the workers' results, and lets files be written.
      await (queue.hasRoom ? setImmediate() : setTimeout(5));
      await absorbing;
    }
  }

  onInterruption(outcome.settle);
  play().catch(outcome.fail);
  try {
    await outcome.ended;
  } finally {
    await Promise.all([absorbing, ...workers.map((worker) => worker.terminate())]);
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
