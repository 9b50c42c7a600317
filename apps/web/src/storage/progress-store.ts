import { Store, type Layout } from './store.svelte';

interface ProgressLayout<Value> extends Layout<Value> {
  readonly none: Value;
  /** Keeps the better of each result. */
  readonly merge: (a: Value, b: Value) => Value;
}

/** What has been won so far. It only ever grows, whether from a win, a backup or another tab. */
export class ProgressStore<Value extends object> {
  readonly store: Store<Value>;
  readonly layout: ProgressLayout<Value>;

  constructor(layout: ProgressLayout<Value>) {
    this.store = new Store(layout);
    this.layout = layout;
  }

  get current(): Value {
    return this.store.current ?? this.layout.none;
  }

  add(more: Value): void {
    this.store.update((latest) => this.layout.merge(latest ?? this.layout.none, more));
  }
}
