import type { Playtest, PlaytestOptions } from '@campus/match3-engine';

/** Some attempts for a worker to play. */
export interface Chunk {
  readonly options: PlaytestOptions;
  readonly isWanted: () => boolean;
  readonly deliver: (part: Playtest, milliseconds: number) => void;
  readonly fail: (cause: string) => void;
}

/** A new worker is slow until its code is compiled, so one with an unwanted chunk gets this long to finish it. */
const GRACE_MS = 300;
const MOST_WORKERS = 8;

/** Workers that stay warm from one stroke to the next. They leave one core to the page. */
export class Crew {
  readonly #size = Math.min(MOST_WORKERS, Math.max(1, (navigator.hardwareConcurrency || 2) - 1));
  readonly #nextChunk: () => Chunk | undefined;
  readonly #idle: Worker[] = [];
  readonly #busy = new Map<Worker, Chunk>();

  constructor(nextChunk: () => Chunk | undefined) {
    this.#nextChunk = nextChunk;
  }

  /** Hands out chunks for as long as there are any, and workers for them. */
  wake(): void {
    while (this.#busy.size < this.#size) {
      const chunk = this.#nextChunk();
      if (!chunk) return;
      const worker = this.#idle.pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      const sentAt = performance.now();
      this.#busy.set(worker, chunk);
      worker.onmessage = ({ data }: MessageEvent<Playtest>) => {
        if (!this.#busy.delete(worker)) return;
        this.#idle.push(worker);
        if (chunk.isWanted()) chunk.deliver(data, performance.now() - sentAt);
        this.wake();
      };
      worker.onerror = ({ message }) => {
        if (chunk.isWanted()) chunk.fail(message || 'A worker could not start.');
        this.#dismiss(worker);
      };
      worker.postMessage(chunk.options);
    }
  }

  /** One attempt at a huge level may take minutes. */
  dropUnwanted(): void {
    for (const [worker, chunk] of this.#busy) {
      if (!chunk.isWanted()) setTimeout(() => this.#busy.get(worker) === chunk && this.#dismiss(worker), GRACE_MS);
    }
  }

  close(): void {
    for (const worker of [...this.#idle.splice(0), ...this.#busy.keys()]) worker.terminate();
    this.#busy.clear();
  }

  #dismiss(worker: Worker): void {
    worker.terminate();
    this.#busy.delete(worker);
    this.wake();
  }
}
