import { Checker } from '@campus/input';
import { notices } from '../ui/notices.svelte';

class StoredError extends Error {}

export const check: Checker = new Checker((message) => new StoredError(message));

interface Layout<Value> {
  readonly format: { readonly name: string; readonly version: number };
  /** What to call it in a notice. */
  readonly title: string;
  /** Checks what was stored, in this version or an earlier one, and throws if it is damaged. */
  readonly read: (stored: Readonly<Record<string, unknown>>, version: number) => Value;
}

const NO_STORAGE = 'This browser will not store anything, so the game cannot be saved. You can still play.';

/** One versioned document in local storage. What cannot be read is kept aside, and never overwritten. */
export class Store<Value extends object> {
  readonly #layout: Layout<Value>;
  readonly #key: string;
  #isWritable = true;

  constructor(layout: Layout<Value>) {
    this.#layout = layout;
    this.#key = layout.format.name;
  }

  load(): Value | null {
    try {
      const text = localStorage.getItem(this.#key);
      return text === null ? null : this.#readOrKeepAside(text);
    } catch {
      this.#isWritable = false;
      notices.tell(NO_STORAGE);
      return null;
    }
  }

  /** Null removes the document. */
  save(value: Value | null): void {
    if (!this.#isWritable) return;
    try {
      if (value) localStorage.setItem(this.#key, JSON.stringify({ format: this.#layout.format, ...value }));
      else localStorage.removeItem(this.#key);
    } catch {
      notices.tell(NO_STORAGE);
    }
  }

  #readOrKeepAside(text: string): Value | null {
    const { format, title, read } = this.#layout;
    try {
      const stored = check.record('It', check.json('It', text));
      return read(stored, check.format(stored.format, format));
    } catch (error) {
      let copy = 1;
      while (localStorage.getItem(`${this.#key}.kept-${copy}`) !== null) copy++;
      localStorage.setItem(`${this.#key}.kept-${copy}`, text);
      localStorage.removeItem(this.#key);
      const cause = (error as Error).message;
      notices.tell(
        `Your ${title} could not be opened. ${cause} It is kept aside in this browser, as ${this.#key}.kept-${copy}.`,
      );
      return null;
    }
  }
}
