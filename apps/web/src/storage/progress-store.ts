import { Store, type StoreOptions } from './store.svelte';

interface ProgressOptions<Value> extends StoreOptions<Value> {
  readonly none: Value;
  /** Keeps the better of each result. */
  readonly merge: (a: Value, b: Value) => Value;
}

/** What has been won so far. It only ever grows, whether from a win, a backup or another tab. */
export class ProgressStore<Value extends object> {
  readonly store: Store<Value>;
  readonly options: ProgressOptions<Value>;

  constructor(options: ProgressOptions<Value>) {
    this.store = new Store(options);
    this.options = options;
  }

  get current(): Value {
    return this.store.current ?? this.options.none;
  }

  add(more: Value): void {
    this.store.update((latest) => this.options.merge(latest ?? this.options.none, more));
  }
}
