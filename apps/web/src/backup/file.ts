// The file of a backup: each document as its own store writes it, and the text of each that could not be read.
import { shown } from '@campus/input';
import { check, keptAside, type Store } from '../storage/store.svelte';
import { download } from '../ui/files';
import { reminder } from './reminder.svelte';
import { STORES } from './spares';

const FORMAT = { name: 'campus-backup', version: 1 };

/** Several times what a browser stores for a site, since an editor may indent the file and save it as UTF-16. */
export const MAX_MEGABYTES = 32;

export interface Backup {
  readonly documents: readonly { readonly store: Store<object>; readonly value: object }[];
  readonly keptAside: readonly { readonly store: Store<object>; readonly text: string }[];
}

/** What this browser holds for a store, and this version cannot use. */
export function unreadOf({ name, isConnected }: Store<object>): string[] {
  try {
    const inPlace = isConnected ? null : localStorage.getItem(name);
    return [...keptAside(localStorage, name).map(({ text }) => text), ...(inPlace === null ? [] : [inPlace])];
  } catch {
    // The browser allows no storage.
    return [];
  }
}

/** It takes each document from its store, so it also holds what full storage has refused. */
export function backupText(): string {
  for (const store of STORES) store.catchUp();
  return JSON.stringify({
    format: FORMAT,
    documents: STORES.flatMap((store) => (store.current ? [store.documentOf(store.current)] : [])),
    keptAside: STORES.flatMap((store) => unreadOf(store).map((text) => ({ name: store.name, text }))),
  });
}

/** Gives what to tell the user. */
export function saveBackup(): string {
  // Sweden writes a date as ISO does, and this one is by the player's own calendar.
  const name = `campus-games-${new Date().toLocaleDateString('sv')}.json`;
  download(name, `${backupText()}\n`, 'application/json');
  reminder.settle();
  return `Saved as ${name}. Keep it somewhere safe.`;
}

const storeNamed = (name: unknown): Store<object> =>
  STORES.find((store) => store.name === name) ?? check.fail(`It holds a ${shown(name)}, from a newer release.`);

const nameOf = (document: unknown): unknown => (document as { format?: { name?: unknown } } | null)?.format?.name;

function readDocument(document: unknown): Backup['documents'][number] {
  const store = storeNamed(check.text('The name of a document', nameOf(document)));
  try {
    return { store, value: store.read(document) };
  } catch (error) {
    check.fail(`Its ${store.options.title} cannot be opened. ${(error as Error).message}`);
  }
}

/** Throws, and says why, unless all of it can be read. One document by itself, as Export progress wrote it, will do. */
export function readBackup(text: string): Backup {
  const file = check.json('It', text);
  const name = nameOf(file);
  if (STORES.some((store) => store.name === name)) return { documents: [readDocument(file)], keptAside: [] };
  if (name !== FORMAT.name) {
    const kind = /^campus-(level|pack)$/.exec(String(name))?.[1];
    check.fail(kind ? `It is a ${kind}, which the Workshop imports.` : 'It is not a backup.');
  }
  const stored = check.record('It', file);
  check.format(stored.format, FORMAT);
  return {
    documents: check.list('Its documents', stored.documents).map(readDocument),
    keptAside: check.list('What it keeps aside', stored.keptAside).map((each) => {
      const { name, text } = check.record('What it keeps aside', each);
      return { store: storeNamed(check.text('A name', name)), text: check.text('A text', text) };
    }),
  };
}
