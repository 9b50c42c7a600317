import { parseAttempt, type Attempt } from '@campus/match3-engine';
import type { AttemptStore } from '@campus/match3-view';
import { check, Store, type StoreOptions } from '../../storage/store.svelte';

interface Saved {
  readonly key: string;
  readonly attempt: Attempt;
}

/** A finished attempt stays among the latest few, for Back to return to its result. */
const RECENT = 3;

/** An attempt for each level, so that looking at one never costs another. The latest comes first. */
export class Attempts {
  readonly store: Store<{ saved: readonly Saved[] }>;
  readonly #most: number;

  constructor(options: Omit<StoreOptions<never>, 'read'>, most = Infinity, readKey = (key: string) => key) {
    this.#most = most;
    this.store = new Store({
      ...options,
      read: (stored) => ({
        saved: check.list('saved', stored.saved).map((each) => {
          const { key, attempt } = check.record('An entry', each);
          return { key: readKey(check.text('A key', key)), attempt: parseAttempt(attempt) };
        }),
      }),
    });
  }

  get saved(): readonly Saved[] {
    return this.store.current?.saved ?? [];
  }

  /** `onsave` hears of each attempt before it is saved. */
  storeOf(key: string, onsave?: (attempt: Attempt) => void): Required<AttemptStore> {
    return {
      load: () => {
        this.store.catchUp();
        return this.saved.find((each) => each.key === key)?.attempt;
      },
      save: (attempt) => {
        onsave?.(attempt);
        this.store.update((latest) => {
          const isWanted = (each: Saved, i: number) => each.attempt.status === 'playing' || i < RECENT;
          const others = latest?.saved.filter((each, i) => each.key !== key && isWanted(each, i)) ?? [];
          return { saved: [{ key, attempt }, ...others].slice(0, this.#most) };
        });
      },
      watch: (watcher) => this.store.watch(watcher),
    };
  }
}
