import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { Merger, ReorderBuffer } from '@campus/batches';
import { onInterruption } from '../interruption';
import type { Progress } from '../output/progress';
import { printStderr } from '../output/terminal';
import { ChunkQueue, shareQueue, type PlayedChunk, type QueuedBatch, type SharedQueue } from './chunk-queue';
import { startWorker } from './start-worker';
import type { Chunk, TaskName, TaskResult, Work } from './tasks';

/** About how long a worker takes to start. One is started for each such stretch of brief games. */
const WORKER_START_MS = 100;
/** The first games are slow, so the main thread plays for this long before it judges the rest by its pace. */
const WARM_UP_MS = 20;
/** So many games are worth every thread, whatever their pace. */
const MANY_GAMES = 100_000;

interface Batch<Name extends TaskName> {
  readonly work: Work<Name>;
  readonly range: Chunk;
  readonly progress: Progress;
  /**
   * Gets each chunk's result in game order, one at a time, and after those of all earlier batches. So what it has seen
   * is always the start of the range, and it must not wait for another batch.
   */
  readonly onResult: (result: TaskResult<Name>) => Promise<void> | void;
}

interface OpenBatch extends Batch<TaskName> {
  readonly end: bigint;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** The threads of one command, which play all its batches. The main thread is one of them while all games are brief. */
export class WorkerPool {
  readonly #shared: SharedQueue;
  readonly #queue: ChunkQueue;
  readonly #workers: Worker[] = [];
  readonly #open: OpenBatch[] = [];
  /** The batches that the workers have not been sent. */
  #unsent: QueuedBatch[] = [];
  readonly #played = new ReorderBuffer<PlayedChunk>();
  readonly #printedNotes = new Set<string>();
  #doesMainPlay = true;
  #mainPlayedMs = 0;
  #isStopped = false;
  #failure: { readonly error: unknown } | undefined;
  #wake = (): void => undefined;

  /** No thread outlives `use`. */
  static async during<Result>(threads: number, use: (pool: WorkerPool) => Promise<Result>): Promise<Result> {
    const pool = new WorkerPool(threads);
    onInterruption(() => pool.#stop());
    const running = pool.#runMainThread();
    try {
      return await use(pool);
    } finally {
      pool.#stop();
      await Promise.all([running, ...pool.#workers.map((worker) => worker.terminate())]);
    }
  }

  private constructor(threads: number) {
    // More would gain nothing, and starve the thread that answers Ctrl-C.
    this.#shared = shareQueue(Math.min(threads, 2 * availableParallelism()));
    this.#queue = new ChunkQueue(this.#shared);
  }

  /**
   * Plays a range of one game or more. Any number of batches may be under way, and one may be added at any time. Ctrl-C
   * ends them all early, later ones too, which their progress then shows. A failure of one is a failure of all.
   */
  run<Name extends TaskName>(batch: Batch<Name>): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#isStopped) return this.#settle({ resolve, reject });
      const queued = this.#queue.append(batch.work, batch.range);
      this.#unsent.push(queued);
      this.#open.push({ ...(batch as unknown as Batch<TaskName>), end: queued.end, resolve, reject });
      this.#doesMainPlay &&= batch.work.areGamesBrief;
      this.#wake();
    });
  }

  /** The main thread's part. It does one thing at a time, so no batch ends while a result of it is being delivered. */
  async #runMainThread(): Promise<void> {
    try {
      let hasJustPlayed = false;
      while (!this.#isStopped) {
        this.#shareWork();
        if (this.#played.hasNext) await this.#deliver(this.#played.take());
        else if (hasJustPlayed) {
          hasJustPlayed = false;
          // Lets in signals and the workers' results.
          await setImmediate();
        } else if (this.#play()) hasJustPlayed = true;
        else await new Promise<void>((resolve) => (this.#wake = resolve));
      }
    } catch (error) {
      this.#stop({ error });
    }
    for (const batch of this.#open) this.#settle(batch);
  }

  #shareWork(): void {
    if (this.#unsent.length > 0) for (const worker of this.#workers) worker.postMessage(this.#unsent);
    this.#unsent = [];
    for (let count = this.#workersWanted() - this.#workers.length; count > 0; count--) {
      const worker = startWorker(this.#shared, this.#receive, (error) => this.#stop({ error }));
      this.#workers.push(worker);
      worker.postMessage(this.#queue.batches);
    }
  }

  #workersWanted(): number {
    const { threads } = this.#shared;
    const { gamesLeft, millisecondsLeft } = this.#queue;
    if (!this.#doesMainPlay) return Math.min(threads, gamesLeft);
    if (gamesLeft >= MANY_GAMES) return threads - 1;
    if (this.#mainPlayedMs < WARM_UP_MS) return 0;
    return Math.min(threads - 1, gamesLeft, Math.floor(millisecondsLeft / WORKER_START_MS));
  }

  #play(): boolean {
    const mayPlay = this.#queue.hasClaimedGames || (this.#doesMainPlay && this.#queue.hasRoom);
    const start = performance.now();
    const played = mayPlay ? this.#queue.playNext() : null;
    this.#mainPlayedMs += performance.now() - start;
    if (played) this.#receive(played);
    return played !== null;
  }

  readonly #receive = (played: PlayedChunk): void => {
    if (played.note && !this.#printedNotes.has(played.note)) {
      this.#printedNotes.add(played.note);
      printStderr(played.note);
    }
    this.#played.add(played.position, played.chunk.games, played);
    this.#wake();
  };

  async #deliver({ position, chunk, result }: PlayedChunk): Promise<void> {
    const batch = this.#open[0]!;
    await batch.onResult(result);
    batch.progress.advance(chunk.games);
    this.#queue.releaseChunk();
    if (position + BigInt(chunk.games) === batch.end) this.#open.shift()!.resolve();
  }

  /** Only the first cause counts. */
  #stop(failure?: { readonly error: unknown }): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.#failure = failure;
    this.#wake();
  }

  #settle({ resolve, reject }: Pick<OpenBatch, 'resolve' | 'reject'>): void {
    if (this.#failure) reject(this.#failure.error);
    else resolve();
  }
}

interface Series<Name extends TaskName, Part> {
  readonly works: readonly Work<Name>[];
  /** The games of each work. */
  readonly games: number;
  readonly progress: Progress;
  /** Takes what a chunk gave, in order, and returns its part of the result. */
  readonly receive: (delivered: TaskResult<Name>, work: Work<Name>) => Promise<Part> | Part;
  readonly merge: (parts: readonly Part[]) => Part;
}

/** Gives each work's result. After Ctrl-C, the last works are left out if they finished no game. */
export async function runSeries<Name extends TaskName, Part>(
  pool: WorkerPool,
  { works, games, progress, receive, merge }: Series<Name, Part>,
): Promise<Part[]> {
  const results = await Promise.all(
    works.map(async (work) => {
      const merger = new Merger(merge);
      const onResult = async (delivered: TaskResult<Name>): Promise<void> => merger.add(await receive(delivered, work));
      await pool.run({ work, range: { firstIndex: 0, games }, progress, onResult });
      return merger.result();
    }),
  );
  return results.filter((result) => result !== undefined);
}

/** For a task that is one long game, once for each of `jobs`. `receive` gets their results in order, as they finish. */
export function runEach<Name extends TaskName, Part>(
  threads: number,
  task: Name,
  jobs: readonly Work<Name>['options'][],
  progress: Progress,
  receive: (delivered: TaskResult<Name>, index: number) => Promise<Part> | Part,
): Promise<Part[]> {
  let received = 0;
  return WorkerPool.during(threads, (pool) =>
    runSeries(pool, {
      works: jobs.map((options) => ({ task, options, areGamesBrief: false })),
      games: 1,
      progress,
      receive: (delivered) => receive(delivered, received++),
      merge: ([only]) => only!,
    }),
  );
}
