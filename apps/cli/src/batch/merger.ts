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
