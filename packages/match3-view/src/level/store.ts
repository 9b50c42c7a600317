import { parseAttempt, type Attempt } from '@campus/match3-engine';
import { errorOf, type LevelError } from './load';

/** Where a game keeps the attempt at one level. */
export interface AttemptStore {
  /** The attempt last saved, if any. It is asked before each action, so that a tab never rolls another's play back. */
  load(): Attempt | null | undefined;
  /** Called with each new attempt, and after each action before that is shown. */
  save(attempt: Attempt): void;
  /** Calls `changed` when another tab may have saved. Returns a function that stops it. */
  watch?(changed: () => void): () => void;
}

/** A store or a framework may give an equal value anew each time. */
export const areEqual = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** It keeps no object of the page's, which may be a framework's proxy. */
export const copyOf = (attempt: unknown): Attempt => parseAttempt(JSON.parse(JSON.stringify(attempt)));

/** A session's side of a game's store. Play goes on if the store fails. */
export class StoreTracker {
  store: AttemptStore | null;
  readonly #failed: (error: LevelError) => void;
  /** What the store last had, as text; undefined if it could not be read. */
  #seen: string | undefined = 'null';

  constructor(store: AttemptStore | null, failed: (error: LevelError) => void) {
    this.store = store;
    this.#failed = failed;
  }

  /** Whether saving would overwrite nothing. */
  get isEmpty(): boolean {
    return this.#seen === 'null';
  }

  /** The store's attempt, if that is another than when it was last seen. A damaged one throws. */
  loadIfChanged(): Attempt | undefined {
    const before = this.#seen;
    this.markSeen();
    return this.#seen && this.#seen !== before && !this.isEmpty ? parseAttempt(JSON.parse(this.#seen)) : undefined;
  }

  /** After this, what the store has counts as unchanged. */
  markSeen(): void {
    try {
      this.#seen = JSON.stringify(this.store?.load() ?? null);
    } catch (error) {
      if (this.#seen) this.#failed(errorOf('store-failed', error));
      this.#seen = undefined;
    }
  }

  save(attempt: Attempt): void {
    try {
      this.store?.save(attempt);
    } catch (error) {
      this.#failed(errorOf('store-failed', error));
    }
    this.markSeen();
  }
}
