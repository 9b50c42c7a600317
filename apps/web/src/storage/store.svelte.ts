import { Checker } from '@campus/input';
import { on } from 'svelte/events';
import { notices } from '../ui/notices.svelte';

class StoredError extends Error {}

export const check: Checker = new Checker((message) => new StoredError(message));

export interface Layout<Value> {
  /** Its name is also the key. */
  readonly format: { readonly name: string; readonly version: number };
  /** What to call it in a notice. */
  readonly title: string;
  /** Local storage is shared by all tabs. Session storage belongs to one, and outlives only its reloads. */
  readonly area?: 'localStorage' | 'sessionStorage';
  /** Checks what was stored, in this version or an earlier one, and throws if it is damaged. */
  readonly read: (stored: Readonly<Record<string, unknown>>, version: number) => Value;
}

const NO_STORAGE = 'This browser will not store any more, so your place cannot be saved. You can still play.';

/** These may hold what the browser would not store. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing follows it
const opened = new Set<string>();

/**
 * One versioned document, which follows what other tabs write. A change is always made to the latest value, so a stale
 * tab rolls nothing back. What cannot be read is never overwritten, and what cannot be written still holds in this tab.
 */
export class Store<Value extends object> {
  readonly name: string;
  #value = $state.raw<Value | null>(null);
  /** As last read or written. */
  #text: string | null = null;
  #isConnected = true;
  #watchers: readonly (() => void)[] = [];
  readonly #layout: Layout<Value>;

  constructor(layout: Layout<Value>) {
    this.#layout = layout;
    this.name = layout.format.name;
    opened.add(this.name);
    try {
      this.#open();
    } catch {
      this.#disconnect(NO_STORAGE);
    }
    // A page that comes back from the history has missed the news.
    for (const type of ['storage', 'pageshow']) on(window, type, () => this.catchUp());
  }

  get current(): Value | null {
    return this.#value;
  }

  /** Calls `watcher` after each change by another tab. Returns a function that stops it. */
  watch(watcher: () => void): () => void {
    this.#watchers = [...this.#watchers, watcher];
    return () => (this.#watchers = this.#watchers.filter((each) => each !== watcher));
  }

  /** Takes in what another tab has written, and says whether there was anything. */
  catchUp(): boolean {
    if (!this.#isConnected) return false;
    const text = this.#storage.getItem(this.name);
    if (text === this.#text) return false;
    try {
      this.#take(text);
    } catch (error) {
      const cause = (error as Error).message;
      this.#disconnect(`Another tab has changed your ${this.#layout.title}. ${cause} Reload, to save from here again.`);
      return false;
    }
    for (const watcher of this.#watchers) watcher();
    return true;
  }

  /** Null stands for no document. Says whether the change is stored. */
  update(change: (latest: Value | null) => Value | null): boolean {
    this.catchUp();
    const value = (this.#value = change(this.#value));
    if (!this.#isConnected) return false;
    const text = value && JSON.stringify({ format: this.#layout.format, ...value });
    try {
      if (text) this.#storage.setItem(this.name, text);
      else this.#storage.removeItem(this.name);
      this.#text = text;
      return true;
    } catch {
      notices.tell(NO_STORAGE);
      return false;
    }
  }

  get #storage(): Storage {
    return window[this.#layout.area ?? 'localStorage'];
  }

  #open(): void {
    const text = this.#storage.getItem(this.name);
    try {
      this.#take(text);
    } catch (error) {
      let copy = 1;
      while (this.#storage.getItem(`${this.name}.kept-${copy}`) !== null) copy++;
      const aside = `${this.name}.kept-${copy}`;
      this.#storage.setItem(aside, text!);
      this.#storage.removeItem(this.name);
      const cause = (error as Error).message;
      notices.tell(
        `Your ${this.#layout.title} could not be opened. ${cause} It is kept aside in this browser, as ${aside}.`,
      );
    }
  }

  #take(text: string | null): void {
    const { format, read } = this.#layout;
    const stored = text === null ? null : check.record('It', check.json('It', text));
    this.#value = stored && read(stored, check.format(stored.format, format));
    this.#text = text;
  }

  #disconnect(notice: string): void {
    this.#isConnected = false;
    notices.tell(notice);
  }
}

/** Whether there may be a document of this name, without the code that reads it. */
export function mayBeStored(name: string): boolean {
  if (opened.has(name)) return true;
  try {
    return [localStorage, sessionStorage].some((storage) => storage.getItem(name) !== null);
  } catch {
    return false;
  }
}
