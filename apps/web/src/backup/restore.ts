// Restoring, and swapping a spare game in. Each is worked out in memory, and then stored whole or not at all.
import { isDeepEqual } from '@campus/input';
import { check, freeKey, keptAside, type KeptDocument, type Store } from '../storage/store.svelte';
import type { Backup } from './file';
import { PARTS, type Games } from './parts';
import { gamesIn, occupantOf, partOf, spareOf, spares, STORES, type Spare } from './spares';

/** Whether to have `later` is to have `game` too. */
const isHeldBy = (part: Games, game: object, later: object): boolean =>
  isDeepEqual(game, later) || (part.leadsTo?.(game, later) ?? false);

/** A change to several documents. */
class Change {
  readonly #values = new Map<Store<object>, object | null>();
  /** By key. Null removes one. */
  readonly #keptTexts = new Map<string, string | null>();

  constructor() {
    for (const store of STORES) {
      store.catchUp();
      if (!store.isConnected) check.fail('This tab cannot save. Reload it, and see that this site may store data.');
    }
  }

  get spares(): readonly Spare[] {
    return (this.#valueOf(spares) as typeof spares.current)?.games ?? [];
  }

  set spares(games: readonly Spare[]) {
    this.#values.set(spares, games.length > 0 ? { games } : null);
  }

  add(store: Store<object>, value: object): void {
    const [part, here] = [PARTS.find((each) => each.store === store), this.#valueOf(store)];
    if (!part) {
      for (const { format, game } of (value as { games: Spare[] }).games) this.#addSpare(partOf(format), game);
    } else if ('merge' in part) {
      this.#values.set(store, here ? part.merge(here, value) : value);
    } else if ('homeOf' in part) {
      if (!isDeepEqual(here, value)) this.#addGame(part.homeOf(value), value);
    } else {
      for (const game of gamesIn(part, value)) this.#addGame(part, game);
    }
  }

  /** What this version can read is restored, and the rest stays aside. */
  addText(store: Store<object>, text: string): void {
    const value = store.tryReading(text);
    if (value) return this.add(store, value);
    const added = [...this.#keptTexts].map(([key, each]): KeptDocument => ({ key, text: each ?? '' }));
    const kept = [
      ...keptAside(localStorage, store.name),
      ...added.filter(({ key }) => key.startsWith(`${store.name}.`)),
    ];
    if (!kept.some((each) => each.text === text)) this.#keptTexts.set(freeKey(store.name, kept), text);
  }

  takeBack(store: Store<object>, { key, text }: KeptDocument): void {
    const value = store.tryReading(text);
    if (!value) return;
    this.add(store, value);
    this.#keptTexts.set(key, null);
  }

  /** Puts a game in its slot. The one that was there becomes a spare. */
  play(part: Games, game: object): void {
    const here = this.#valueOf(part.store);
    const occupant = occupantOf(part, here, game);
    const all = gamesIn(part, here);
    const games = occupant ? all.map((each) => (isDeepEqual(each, occupant) ? game : each)) : [...all, game];
    this.#values.set(part.store, part.slots?.join(games) ?? game);
    this.#dropSparesHeldBy(part, game);
    if (occupant) this.#addSpare(part, occupant);
  }

  /** Says whether anything has changed. */
  commit(): boolean {
    const changed = STORES.filter((store) => !isDeepEqual(this.#valueOf(store), store.current));
    const texts = changed.map((store): [string, string | null] => {
      const value = this.#valueOf(store);
      return [store.name, value && JSON.stringify(store.documentOf(value))];
    });
    writeAll([...texts, ...this.#keptTexts]);
    for (const store of changed) store.catchUp();
    return changed.length + this.#keptTexts.size > 0;
  }

  #valueOf(store: Store<object>): object | null {
    const value = this.#values.get(store);
    return value === undefined ? store.current : value;
  }

  /** The game that is here keeps its slot, unless the other goes on from it, or only the other is under way. */
  #addGame(part: Games, game: object): void {
    if (this.#holds(part, game)) return;
    const occupant = occupantOf(part, this.#valueOf(part.store), game);
    const isUnderWay = (each: object): boolean => part.stateOf(each) === 'under way';
    const takesSlot = !occupant || isHeldBy(part, occupant, game) || (isUnderWay(game) && !isUnderWay(occupant));
    if (takesSlot) this.play(part, game);
    else this.#addSpare(part, game);
  }

  #addSpare(part: Games, game: object): void {
    if (part.stateOf(game) === 'void' || this.#holds(part, game)) return;
    this.#dropSparesHeldBy(part, game);
    this.spares = [...this.spares, spareOf(part, game)];
  }

  #holds(part: Games, game: object): boolean {
    const waiting = this.spares.filter(({ format }) => partOf(format) === part).map((spare) => spare.game);
    return [...gamesIn(part, this.#valueOf(part.store)), ...waiting].some((each) => isHeldBy(part, game, each));
  }

  #dropSparesHeldBy(part: Games, game: object): void {
    this.spares = this.spares.filter((spare) => partOf(spare.format) !== part || !isHeldBy(part, spare.game, game));
  }
}

function write(key: string, text: string | null): void {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

function writeAll(texts: readonly [key: string, text: string | null][]): void {
  const undo: [string, string | null][] = [];
  try {
    for (const [key, text] of texts) {
      const before = localStorage.getItem(key);
      write(key, text);
      undo.unshift([key, before]);
    }
  } catch {
    // Each step back leads to a state that has fitted.
    for (const [key, text] of undo) write(key, text);
    check.fail('This browser’s storage is too full. Delete drafts or spare games that you no longer need.');
  }
}

/** Merges a backup into what this browser holds. Throws, and changes nothing, unless all of it can be stored. */
export function restore(backup: Backup): { isChanged: boolean; newSpares: number } {
  const change = new Change();
  const before = change.spares;
  for (const { store, value } of backup.documents) change.add(store, value);
  for (const { store, text } of backup.keptAside) change.addText(store, text);
  const newSpares = change.spares.filter((spare) => !before.includes(spare)).length;
  return { isChanged: change.commit(), newSpares };
}

/** Merges in what an older version kept aside, and this one can read. */
export function restoreKeptAside(): void {
  const change = new Change();
  for (const store of STORES) for (const kept of keptAside(localStorage, store.name)) change.takeBack(store, kept);
  change.commit();
}

export function swapIn({ format, game }: Spare): void {
  const change = new Change();
  change.play(partOf(format), game);
  change.commit();
}

export function deleteSpare(spare: Spare): void {
  const change = new Change();
  change.spares = change.spares.filter((each) => !isDeepEqual(each, spare));
  change.commit();
}
