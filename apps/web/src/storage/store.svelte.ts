import { Checker } from '@campus/input';
import { on } from 'svelte/events';
import { notices } from '../ui/notices.svelte';
import { updates } from '../update/updates.svelte';

/** A document that cannot be read is never overwritten. It moves to NAME.kept-1, or to the next number that is free. */
export interface KeptDocument {
  readonly key: string;
  readonly text: string;
}

export const keptAside = (storage: Storage, name: string): KeptDocument[] =>
  Object.keys(storage)
    .filter((key) => key.startsWith(`${name}.kept-`))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .map((key) => ({ key, text: storage.getItem(key)! }));

export function freeKey(name: string, kept: readonly KeptDocument[]): string {
  let copy = 1;
  while (kept.some(({ key }) => key === `${name}.kept-${copy}`)) copy++;
  return `${name}.kept-${copy}`;
}

class StoredError extends Error {}

export const check: Checker = new Checker((message) => new StoredError(message));

export interface Format {
  /** It is also the key. */
  readonly name: string;
  readonly version: number;
}

export interface StoreOptions<Value> {
  readonly format: Format;
  /** What to call it in a notice. */
  readonly title: string;
  /** Local storage is shared by all tabs. Session storage belongs to one, and outlives only its reloads. */
  readonly area?: 'localStorage' | 'sessionStorage';
  /** Checks what was stored, in this version or an earlier one, and throws if it is damaged. */
  readonly read: (stored: Readonly<Record<string, unknown>>, version: number) => Value;
  /** Gives what is stored, where that is not the value as it is. */
  write?(value: Value): object;
  /** For one whose own pages tell that storage is full. */
  readonly isQuiet?: boolean;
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
  readonly options: StoreOptions<Value>;
  #value = $state.raw<Value | null>(null);
  #isUnsaved = $state(false);
  /** As last read or written. */
  #text: string | null = null;
  #isConnected = true;
  #watchers: readonly (() => void)[] = [];

  constructor(options: StoreOptions<Value>) {
    this.options = options;
    this.name = options.format.name;
    opened.add(this.name);
    updates.protect(() => this.#isUnsaved && `your ${options.title}`);
    try {
      this.#open();
    } catch {
      this.#disconnect(NO_STORAGE);
    }
    // A page that comes back from the history has missed the events.
    for (const type of ['storage', 'pageshow']) on(window, type, () => this.catchUp());
  }

  get current(): Value | null {
    return this.#value;
  }

  /** False once it may not write: there is no storage, or that holds what only another version can read. */
  get isConnected(): boolean {
    return this.#isConnected;
  }

  /** Checks a document of this format, of any version so far, and throws if it is damaged. */
  read(document: unknown): Value {
    const stored = check.record('It', document);
    return this.options.read(stored, check.format(stored.format, this.options.format));
  }

  /** Undefined if the text is no such document. */
  tryReading(text: string): Value | undefined {
    try {
      return this.read(JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  documentOf(value: Value): object {
    return { format: this.options.format, ...(this.options.write?.(value) ?? value) };
  }

  /** Calls `watcher` after each change by another tab. Returns a function that stops it. */
  watch(watcher: () => void): () => void {
    this.#watchers = [...this.#watchers, watcher];
    return () => (this.#watchers = this.#watchers.filter((each) => each !== watcher));
  }

  /** Takes in what another tab has written, and says whether there was anything. */
  catchUp(): boolean {
    if (!this.#isConnected) return false;
    if (this.#storage.getItem(this.name) === this.#text) return false;
    try {
      const text = this.#storage.getItem(this.name) ?? this.#bringBack();
      if (text === this.#text) return false;
      this.#load(text);
    } catch (error) {
      this.#stopWriting(error as Error);
      return false;
    }
    for (const watcher of this.#watchers) watcher();
    return true;
  }

  /** Null stands for no document. Says whether the change is stored. */
  update(change: (latest: Value | null) => Value | null): boolean {
    this.catchUp();
    const value = (this.#value = change(this.#value));
    this.#isUnsaved = true;
    if (!this.#isConnected) return false;
    const text = value && JSON.stringify(this.documentOf(value));
    try {
      if (text) this.#storage.setItem(this.name, text);
      else this.#storage.removeItem(this.name);
      this.#text = text;
      this.#isUnsaved = false;
      return true;
    } catch {
      if (!this.options.isQuiet) notices.show(NO_STORAGE);
      return false;
    }
  }

  get #storage(): Storage {
    return window[this.options.area ?? 'localStorage'];
  }

  #open(): void {
    const text = this.#storage.getItem(this.name) ?? this.#bringBack();
    try {
      this.#load(text);
    } catch (error) {
      // This tab is out of date, and a newer one may be using the document.
      if (updates.isReady) return this.#stopWriting(error as Error);
      const aside = freeKey(this.name, keptAside(this.#storage, this.name));
      this.#storage.setItem(aside, text!);
      this.#storage.removeItem(this.name);
      const cause = (error as Error).message;
      notices.show(
        `Your ${this.options.title} could not be opened. ${cause} It is kept aside in this browser, as ${aside}.`,
      );
      updates.noteRefusal(cause);
    }
    // What an older version kept aside has been replaced since, so the two are merged as a backup would be.
    if (this.#storage === localStorage && this.#readableAside()) {
      import('../backup/restore').then(({ restoreKeptAside }) => restoreKeptAside()).catch(() => undefined);
    }
  }

  #readableAside(): KeptDocument | undefined {
    return keptAside(this.#storage, this.name).findLast(({ text }) => this.tryReading(text));
  }

  /** With no document in place, brings back one that an older version could not read. Gives its text. */
  #bringBack(): string | null {
    const kept = this.#readableAside();
    if (!kept) return null;
    this.#storage.setItem(this.name, kept.text);
    this.#storage.removeItem(kept.key);
    return kept.text;
  }

  #load(text: string | null): void {
    this.#value = text === null ? null : this.read(check.json('It', text));
    this.#text = text;
    this.#isUnsaved = false;
  }

  #stopWriting({ message }: Error): void {
    this.#disconnect(`Another tab has changed your ${this.options.title}. ${message} Reload, to save from here again.`);
    updates.noteRefusal(message);
  }

  #disconnect(notice: string): void {
    this.#isConnected = false;
    notices.show(notice);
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
