// The games of all of a pool's batches stand in one line, in the order of their batches. A position is a place in that
// line, and a counter in shared memory says up to which position the games are taken.
import { perform, type Chunk, type Delivery, type TaskName, type Work } from './tasks';

const SHORTEST_MS = 30;
const LONGEST_MS = 300;
/** Games in hand are split if they would take longer. It is lenient, since a batch's first game also prepares for it. */
const TOO_LONG_MS = 1000;
const GROWTH = 32;
/** How many games of a batch a thread takes before it knows their pace. */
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

export interface PlayedChunk extends Delivery<TaskName> {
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
  /** Those that may still have games to take. */
  readonly batches: QueuedBatch[] = [];
  /** The games that this thread has taken, and not yet played. */
  #hand = { position: 0n, games: 0 };
  /** Of this thread's last chunk. */
  #pace: { batch: QueuedBatch; games: number; gamesPerMs: number } | undefined;

  constructor(shared: SharedQueue) {
    this.#shared = shared;
  }

  /** Puts games at the end of the line. The other threads must be given the result, to `learn`. */
  append(work: Work<TaskName>, { firstIndex, games }: Chunk): QueuedBatch {
    const start = Atomics.add(this.#shared.counters, END, BigInt(games));
    const batch = { work, firstIndex, start, end: start + BigInt(games) };
    this.learn([batch]);
    return batch;
  }

  learn(batches: readonly QueuedBatch[]): void {
    for (const batch of batches) this.batches.push(batch);
  }

  /** Those that no thread has taken. */
  get gamesLeft(): number {
    const { counters } = this.#shared;
    return Number(Atomics.load(counters, END) - Atomics.load(counters, NEXT));
  }

  /** How long they would take this thread, at the pace of its last chunk. */
  get millisecondsLeft(): number {
    return this.gamesLeft / (this.#pace?.gamesPerMs ?? Infinity);
  }

  get hasGamesInHand(): boolean {
    return this.#hand.games > 0;
  }

  /** Games in hand go ahead in any case, since the results that fill the room may be waiting for them. */
  get hasRoom(): boolean {
    const { counters, threads } = this.#shared;
    return this.hasGamesInHand || Atomics.load(counters, OPEN) < OPEN_CHUNKS_PER_THREAD * threads;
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

  /** Plays the next chunk; null if this thread knows of none. */
  playNext(): PlayedChunk | null {
    if (!this.hasGamesInHand && !this.#take()) return null;
    const batch = this.batches[0]!;
    const { position, games: held } = this.#hand;
    const firstIndex = batch.firstIndex + Number(position - batch.start);
    // One game, whose result is dropped, tells whether all in hand fit in a chunk. That is cheaper than a merge.
    if (batch.work.areGamesBrief && this.#pace?.batch !== batch) this.#timed(batch, { firstIndex, games: 1 });
    const gamesPerMs = this.#pace?.batch === batch ? this.#pace.gamesPerMs : Infinity;
    const games = held / gamesPerMs > TOO_LONG_MS ? Math.ceil(LONGEST_MS * gamesPerMs) : held;
    this.#hand = { position: position + BigInt(games), games: held - games };
    Atomics.add(this.#shared.counters, OPEN, 1n);
    return { position, ...this.#timed(batch, { firstIndex, games }) };
  }

  /** Takes games into the hand, and leaves their batch first in `batches`. */
  #take(): boolean {
    const { counters } = this.#shared;
    for (let batch = this.batches[0]; batch; batch = this.batches[0]) {
      const position = Atomics.load(counters, NEXT);
      if (position >= batch.end) {
        this.batches.shift();
        continue;
      }
      const games = Math.min(this.#gamesWanted(batch), batch.work.maxChunk ?? Infinity, Number(batch.end - position));
      if (Atomics.compareExchange(counters, NEXT, position, position + BigInt(games)) !== position) continue;
      this.#hand = { position, games };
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
    return Math.ceil(Math.min(milliseconds * this.#pace.gamesPerMs, GROWTH * this.#pace.games));
  }

  #timed(batch: QueuedBatch, chunk: Chunk): Delivery<TaskName> {
    const start = performance.now();
    const delivery = perform(batch.work, chunk);
    this.#pace = { batch, games: chunk.games, gamesPerMs: chunk.games / (performance.now() - start) };
    return delivery;
  }
}
