import { plural } from '@campus/input';
import { on } from 'svelte/events';
import { SAVE_NAMES } from '../../storage/save-names';
import { Store } from '../../storage/store.svelte';
import type { SaveSummary } from '../../ui/feature';
import { hashOf } from '../../ui/links';
import { isSameDraft, readLibrary, VERSION, writeLibrary, type Library } from './format';
import { withRulesOfVersion1 } from './read-draft';
import {
  DEFAULT_PACK,
  newEntry,
  newId,
  withEntry,
  withEntryAt,
  withExportsNoted,
  withoutEntry,
  type DraftPack,
  type Entry,
} from '../pack/pack';
import { BLANK, type Draft } from '../draft/draft';

export const NO_DRAFT = 'This browser has no such draft. To pass a level on, use Share or Export.';
export const PACKS = '#/workshop/packs';

export const hashOfDraft = (id: string): string => hashOf('/workshop', { draft: id });
/** With a `level`, the page opens at its card. */
export const hashOfPack = (id: string, level?: string): string =>
  hashOf('/workshop/pack', { pack: id, ...(level && { level }) });

/** Where a draft is. */
export interface Place {
  readonly pack: DraftPack;
  readonly entry: Entry;
  readonly index: number;
}

type Change = (packs: readonly DraftPack[]) => readonly DraftPack[];

/** Far longer than a browser takes to tell one tab what another has written. */
const SYNC_MS = 10_000;
const MOST_TABS = 8;

/** Every pack in this browser, with its drafts. */
class Drafts {
  /** False while the browser refuses them, and they are only in this tab. */
  areStored = $state(true);
  readonly store = new Store<Library>({
    format: { name: SAVE_NAMES.drafts, version: VERSION },
    title: 'drafts',
    read: readLibrary,
    write: writeLibrary,
    isQuiet: true,
  });
  readonly #tab = `tab ${newId()}`;
  #count = 0;
  /** This tab's changes that another may yet write over: the latest, and all that the browser has refused. */
  #recent: { readonly count: number; readonly change: Change; storedAt: number }[] = [];

  readonly places: readonly Place[] = $derived(
    this.packs.flatMap((pack) => pack.levels.map((entry, index) => ({ pack, entry, index }))),
  );

  constructor() {
    this.store.watch(() => this.#redoWhatWasLost());
    for (const type of ['storage', 'focus', 'beforeunload']) on(window, type, () => this.areStored || this.#write([]));
    on(window, 'beforeunload', (event) => this.areStored || event.preventDefault());
  }

  get packs(): readonly DraftPack[] {
    return this.store.current?.packs ?? [];
  }

  /** The blank draft that a first visit makes is none. */
  get hasWork(): boolean {
    const blanks = [BLANK, withRulesOfVersion1(BLANK)];
    return this.places.some(({ entry }) => !blanks.some((blank) => isSameDraft(entry.draft, blank)));
  }

  get lastChanged(): Entry | undefined {
    return this.places.map(({ entry }) => entry).sort((a, b) => b.changedAt - a.changedAt)[0];
  }

  placeOf(id: string | undefined): Place | undefined {
    return this.places.find(({ entry }) => entry.id === id);
  }

  get(id: string | undefined): Draft | undefined {
    return this.placeOf(id)?.entry.draft;
  }

  pack(id: string | undefined): DraftPack | undefined {
    return this.packs.find((pack) => pack.id === id);
  }

  catchUp(): void {
    this.store.catchUp();
  }

  /** At the end of a pack, which is made if it is not there. Gives its id. */
  add(draft: Draft, pack = DEFAULT_PACK): string {
    const entry = newEntry(draft);
    this.putAt({ pack, entry, index: Infinity });
    return entry.id;
  }

  /** For what comes with the app or from a link: a draft that is still just the same is used again. */
  addOnce(draft: Draft): string {
    this.catchUp();
    return this.places.find(({ entry }) => isSameDraft(entry.draft, draft))?.entry.id ?? this.add(draft);
  }

  put(id: string, draft: Draft): void {
    this.update(id, { draft, changedAt: Date.now() });
  }

  update(id: string, changes: Partial<Entry>): void {
    this.change((packs) => packs.map((pack) => withEntry(pack, id, changes)));
  }

  /** Adds a draft, moves it, or brings it back, and its pack too if that has gone. */
  putAt({ pack, entry, index }: Place): void {
    this.change((packs) =>
      (packs.some(({ id }) => id === pack.id) ? packs : [...packs, { ...pack, levels: [] }]).map((each) =>
        each.id === pack.id ? withEntryAt(each, entry, index) : withoutEntry(each, entry.id),
      ),
    );
  }

  /** Another tab may have brought back some of its drafts already. */
  bringBack(pack: DraftPack): void {
    this.change((packs) => {
      const isMissing = ({ id }: Entry) => !packs.some(({ levels }) => levels.some((each) => each.id === id));
      const levels = [...pack.levels.filter(isMissing), ...(packs.find(({ id }) => id === pack.id)?.levels ?? [])];
      return [...packs.filter(({ id }) => id !== pack.id), { ...pack, levels }];
    });
  }

  /** `files` are by the levels' ids. */
  noteExport(pack: DraftPack, files: ReadonlyMap<string, string>): void {
    this.change((packs) => packs.map((each) => (each.id === pack.id ? withExportsNoted(each, files) : each)));
  }

  /** It is made to what any tab has stored last, and may be made again. */
  change(change: Change): void {
    this.catchUp();
    this.#forgetOld();
    this.#recent.push({ count: ++this.#count, change, storedAt: Infinity });
    this.#write([change]);
  }

  #write(changes: readonly Change[]): void {
    this.areStored = this.store.update((latest) => {
      const others = Object.entries(latest?.writes ?? {}).filter(([tab]) => tab !== this.#tab);
      return {
        packs: changes.reduce((packs, change) => change(packs), latest?.packs ?? []),
        writes: { ...Object.fromEntries(others.slice(1 - MOST_TABS)), [this.#tab]: this.#count },
      };
    });
    if (this.areStored) for (const each of this.#recent) each.storedAt = Math.min(each.storedAt, Date.now());
  }

  #forgetOld(): void {
    this.#recent = this.#recent.filter(({ storedAt }) => storedAt > Date.now() - SYNC_MS);
  }

  /** Of two tabs that write in one moment, as when one tunes while the other is drawn in, the browser keeps only the later. */
  #redoWhatWasLost(): void {
    if (!this.store.current && this.areStored) return;
    this.#forgetOld();
    const lost = this.#recent.filter(({ count }) => count > (this.store.current?.writes[this.#tab] ?? 0));
    if (lost.length > 0) this.#write(lost.map(({ change }) => change));
  }
}

export const drafts = new Drafts();

export const saveSummary = (): SaveSummary => ({
  record: drafts.hasWork ? plural(drafts.places.length, 'draft') : undefined,
});

const PROBE = 'campus: is there room?';

/** Whether so many more characters can be stored. Browsers differ in their limits and tell none, so it tries. */
export function canStore(characters: number): boolean {
  try {
    localStorage.setItem(PROBE, `0${' '.repeat(characters)}`);
    localStorage.removeItem(PROBE);
    return true;
  } catch {
    return false;
  }
}
