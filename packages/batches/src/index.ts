// A batch of games is played in chunks, on several threads at once.

/** How long a thread took for a chunk. */
export interface ChunkTiming {
  readonly games: number;
  readonly milliseconds: number;
}

/**
 * The games that should take `wantedMs`, at the pace of the last chunk. A game may take a microsecond or a minute, and a
 * quick chunk says little of the pace, so the next is at most `growth` times as large.
 */
export const nextChunkSize = (last: ChunkTiming, wantedMs: number, growth: number): number =>
  Math.ceil(last.games * Math.min(growth, wantedMs / last.milliseconds));

/** Takes the results of chunks as they finish, and gives them back in the order of their games, with no gap. */
export class ReorderBuffer<Result> {
  readonly #waiting = new Map<bigint, { readonly games: number; readonly result: Result }>();
  #next = 0n;

  /** `position` counts the games before the chunk. Those of several batches may be more than a number holds. */
  add(position: bigint, games: number, result: Result): void {
    this.#waiting.set(position, { games, result });
  }

  get hasNext(): boolean {
    return this.#waiting.has(this.#next);
  }

  /** Only if `hasNext`. */
  take(): Result {
    const { games, result } = this.#waiting.get(this.#next)!;
    this.#waiting.delete(this.#next);
    this.#next += BigInt(games);
    return result;
  }
}

const MAX_PENDING = 8;

/** Joins results as they come. Each merge reads the whole so far again, so several are merged at a time. */
export class Merger<Part> {
  readonly #merge: (parts: readonly Part[]) => Part;
  #parts: Part[] = [];

  constructor(merge: (parts: readonly Part[]) => Part) {
    this.#merge = merge;
  }

  add(part: Part): void {
    if (this.#parts.push(part) > MAX_PENDING) this.result();
  }

  result(): Part | undefined {
    if (this.#parts.length > 1) this.#parts = [this.#merge(this.#parts)];
    return this.#parts[0];
  }
}
