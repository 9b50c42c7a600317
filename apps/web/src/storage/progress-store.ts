import { check, Store, type Layout } from './store.svelte';

interface ProgressLayout<Value> extends Layout<Value> {
  readonly none: Value;
  /** Keeps the better of each result. */
  readonly merge: (a: Value, b: Value) => Value;
}

/** What has been won so far. It only ever grows, whether from a win, an import or another tab. */
export class ProgressStore<Value extends object> {
  readonly #store: Store<Value>;
  readonly #layout: ProgressLayout<Value>;

  constructor(layout: ProgressLayout<Value>) {
    this.#store = new Store(layout);
    this.#layout = layout;
  }

  get name(): string {
    return this.#store.name;
  }

  get current(): Value {
    return this.#store.current ?? this.#layout.none;
  }

  add(more: Value): void {
    this.#store.update((latest) => this.#layout.merge(latest ?? this.#layout.none, more));
  }

  exportText(): string {
    return `${JSON.stringify({ format: this.#layout.format, ...this.current }, null, 2)}\n`;
  }

  /** Throws, and changes nothing, unless the text is a whole export. */
  importText(text: string): void {
    const { format, read } = this.#layout;
    const stored = check.record('The file', check.json('The file', text));
    this.add(read(stored, check.format(stored.format, format)));
  }
}
