// The games of all of a pool's batches stand in one queue, in the order of their batches. A position is a place in that
// queue, and a counter in shared memory says up to which position the games are claimed.
import { nextChunkSize, type ChunkTiming } from '@campus/batches';
import { runTask, type Chunk, type ChunkResult, type TaskName, type Work } from './tasks';

const SHORTEST_MS = 30;
const LONGEST_MS = 300;
/** Claimed games are split if they would take longer. It is lenient, since a batch's first game also prepares for it. */
const TOO_LONG_MS = 1000;
const GROWTH = 32;
/** How many games of a batch a thread claims before it knows their pace. */
const FIRST_GAMES = { brief: 256, long: 32 };
// Results wait for those before them. This bounds how many, and so the memory.
const OPEN_CHUNKS_PER_THREAD = 16;

const NEXT = 0;
const END = 1;
const OPEN = 2;

/** What the threads of a pool share. */
export interface SharedQueue {
  readonly counters: BigInt64Array<SharedArrayBuffer>;
  readonly threads: number;
}

export const shareQueue = (threads: number): SharedQueue => ({
  counters: new BigInt64Array(new SharedArrayBuffer(3 * BigInt64Array.BYTES_PER_ELEMENT)),
  threads,
});

/** A batch's games, from position `start` to just before `end`. */
export interface QueuedBatch {
  readonly work: Work<TaskName>;
  readonly firstIndex: number;
  readonly start: bigint;
  readonly end: bigint;
}

export interface PlayedChunk extends ChunkResult<TaskName> {
  readonly position: bigint;
}

/**
 * One thread's view of the games left. Threads help themselves, so none waits for another to hand out work. A game may
 * take a microsecond or a minute, so chunks are cut by the pace so far: long enough to hide their overhead, short
 * enough for Ctrl-C, and shorter at the end so that threads finish together. A small batch of brief games is one chunk,
 * so that only one thread prepares for it and nothing needs merging.
 */
export class ChunkQueue {
  readonly #shared: SharedQueue;
  /** Those that may still have games to claim. */
  readonly batches: QueuedBatch[] = [];
  /** The games that this thread has claimed, and not yet played. */
  #claimed = { position: 0n, games: 0 };
  /** Of this thread's last chunk. */
  #pace: (ChunkTiming & { readonly batch: QueuedBatch }) | undefined;

  constructor(shared: SharedQueue) {
    this.#shared = shared;
  }

  /** Puts games at the end of the queue. The other threads must be given the result, for `addBatches`. */
  append(work: Work<TaskName>, { firstIndex, games }: Chunk): QueuedBatch {
    const start = Atomics.add(this.#shared.counters, END, BigInt(games));
    const batch = { work, firstIndex, start, end: start + BigInt(games) };
    this.addBatches([batch]);
    return batch;
  }

  addBatches(batches: readonly QueuedBatch[]): void {
    for (const batch of batches) this.batches.push(batch);
  }

  /** Those that no thread has claimed. */
  get gamesLeft(): number {
    const { counters } = this.#shared;
    return Number(Atomics.load(counters, END) - Atomics.load(counters, NEXT));
  }

  /** How long they would take this thread, at the pace of its last chunk. */
  get millisecondsLeft(): number {
    return this.#millisecondsFor(this.gamesLeft);
  }

  get hasClaimedGames(): boolean {
    return this.#claimed.games > 0;
  }

  /** Claimed games go ahead in any case, since the results that fill the room may be waiting for them. */
  get hasRoom(): boolean {
    const { counters, threads } = this.#shared;
    return this.hasClaimedGames || Atomics.load(counters, OPEN) < OPEN_CHUNKS_PER_THREAD * threads;
  }

  /** Blocks, so it is not for the main thread. */
  waitForRoom(): void {
    const { counters } = this.#shared;
    while (!this.hasRoom) Atomics.wait(counters, OPEN, Atomics.load(counters, OPEN), SHORTEST_MS);
  }

  /** Says that a chunk's result has been taken in. */
  releaseChunk(): void {
    Atomics.sub(this.#shared.counters, OPEN, 1n);
    Atomics.notify(this.#shared.counters, OPEN);
  }

  /** Plays the next chunk; null if this thread knows of none. */
  playNext(): PlayedChunk | null {
    if (!this.hasClaimedGames && !this.#claim()) return null;
    const batch = this.batches[0]!;
    const { position, games: claimed } = this.#claimed;
    const firstIndex = batch.firstIndex + Number(position - batch.start);
    // One game, whose result is dropped, tells whether all the claimed ones fit in a chunk. That is cheaper than a merge.
    if (batch.work.areGamesBrief && this.#pace?.batch !== batch) this.#playTimed(batch, { firstIndex, games: 1 });
    const pace = this.#pace;
    const isTooLong = pace?.batch === batch && this.#millisecondsFor(claimed) > TOO_LONG_MS;
    const games = isTooLong ? nextChunkSize(pace, LONGEST_MS, Infinity) : claimed;
    this.#claimed = { position: position + BigInt(games), games: claimed - games };
    Atomics.add(this.#shared.counters, OPEN, 1n);
    return { position, ...this.#playTimed(batch, { firstIndex, games }) };
  }

  /** Claims games, and leaves their batch first in `batches`. */
  #claim(): boolean {
    const { counters } = this.#shared;
    for (let batch = this.batches[0]; batch; batch = this.batches[0]) {
      const position = Atomics.load(counters, NEXT);
      if (position >= batch.end) {
        this.batches.shift();
        continue;
      }
      const games = Math.min(this.#gamesWanted(batch), batch.work.maxChunk ?? Infinity, Number(batch.end - position));
      if (Atomics.compareExchange(counters, NEXT, position, position + BigInt(games)) !== position) continue;
      this.#claimed = { position, games };
      return true;
    }
    return false;
  }

  #gamesWanted(batch: QueuedBatch): number {
    const { threads } = this.#shared;
    if (this.#pace?.batch !== batch) {
      return Math.min(FIRST_GAMES[batch.work.areGamesBrief ? 'brief' : 'long'], Math.ceil(this.gamesLeft / threads));
    }
    const milliseconds = Math.max(SHORTEST_MS, Math.min(this.millisecondsLeft / (1.5 * threads), LONGEST_MS));
    return nextChunkSize(this.#pace, milliseconds, GROWTH);
  }

  #millisecondsFor(games: number): number {
    return this.#pace ? (games * this.#pace.milliseconds) / this.#pace.games : 0;
  }

  #playTimed(batch: QueuedBatch, chunk: Chunk): ChunkResult<TaskName> {
    const start = performance.now();
    const played = runTask(batch.work, chunk);
    this.#pace = { batch, games: chunk.games, milliseconds: performance.now() - start };
    return played;
  }
}
