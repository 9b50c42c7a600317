import { perform, type Chunk, type Delivery, type TaskName, type Work } from './tasks';

const SHORTEST_MS = 30;
const LONGEST_MS = 300;
const GROWTH = 32;
// Results wait for those before them. This bounds how many, and so the memory.
const OPEN_CHUNKS_PER_THREAD = 16;

const NEXT = 0;
const OPEN = 1;

/** What the threads of a batch share. */
export interface SharedQueue {
  readonly counters: BigInt64Array<SharedArrayBuffer>;
  readonly end: number;
  readonly threads: number;
}

export function shareQueue({ firstIndex, games }: Chunk, threads: number): SharedQueue {
  const counters = new BigInt64Array(new SharedArrayBuffer(16));
  counters[NEXT] = BigInt(firstIndex);
  return { counters, end: firstIndex + games, threads };
}

/**
 * One thread's view of the games left. Threads help themselves, so none waits for another to hand out work. A game may
 * take a microsecond or a minute, so chunks are cut by the pace so far: long enough to hide their overhead, short
 * enough for Ctrl-C, and shorter at the end so that threads finish together.
 */
export class ChunkQueue {
  readonly #shared: SharedQueue;
  #lastGames = 1;
  #gamesPerMs = Infinity;

  constructor(shared: SharedQueue) {
    this.#shared = shared;
  }

  get gamesLeft(): number {
    return Math.max(0, this.#shared.end - Number(Atomics.load(this.#shared.counters, NEXT)));
  }

  get hasRoom(): boolean {
    return Atomics.load(this.#shared.counters, OPEN) < OPEN_CHUNKS_PER_THREAD * this.#shared.threads;
  }

  /** Blocks, so it is not for the main thread. */
  waitForRoom(): void {
    const { counters } = this.#shared;
    while (!this.hasRoom) Atomics.wait(counters, OPEN, Atomics.load(counters, OPEN), SHORTEST_MS);
  }

  /** Says that a chunk's result has been taken in. */
  close(): void {
    Atomics.sub(this.#shared.counters, OPEN, 1n);
    Atomics.notify(this.#shared.counters, OPEN);
  }

  /** Takes the next chunk and plays it; null if none is left. */
  playNext<Name extends TaskName>(work: Work<Name>): Delivery<Name> | null {
    const { counters, end, threads } = this.#shared;
    const share = this.gamesLeft / this.#gamesPerMs / (1.5 * threads);
    const milliseconds = Math.max(SHORTEST_MS, Math.min(share, LONGEST_MS));
    const wanted = Math.ceil(
      Math.min(milliseconds * this.#gamesPerMs, GROWTH * this.#lastGames, work.maxChunk ?? Infinity),
    );
    const firstIndex = Number(Atomics.add(counters, NEXT, BigInt(wanted)));
    if (firstIndex >= end) return null;
    Atomics.add(counters, OPEN, 1n);

    const start = performance.now();
    this.#lastGames = Math.min(wanted, end - firstIndex);
    const delivery = perform(work, { firstIndex, games: this.#lastGames });
    this.#gamesPerMs = this.#lastGames / (performance.now() - start);
    return delivery;
  }
}
