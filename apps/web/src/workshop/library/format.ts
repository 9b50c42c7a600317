// The document that holds every pack. Each stroke writes all of it, so a draft is serialized once and read once.
import { canonicalJson } from '@campus/input';
import { BOTS } from '@campus/match3-engine';
import { check } from '../../storage/store.svelte';
import { isBlank, LAYERS, type Draft, type Signs } from '../draft/draft';
import { DEFAULT_PACK, newEntry, type DraftPack, type Entry, type Player } from '../pack/pack';
import { readDraft } from './read-draft';

export interface Library {
  readonly packs: readonly DraftPack[];
  /** For each of the last tabs that wrote, how many of its changes this holds. */
  readonly writes: Readonly<Record<string, number>>;
}

export const VERSION = 4;

type Json = Readonly<Record<string, unknown>>;

interface Serialized {
  readonly json: Json;
  readonly text: string;
  content?: string;
}

const serializedDrafts = new WeakMap<Draft, Serialized>();
/** Those of the last document that was read or written, by their text. */
let knownDrafts = new Map<string, Draft>();

/** The draft with each of its maps changed. */
function withMaps(draft: Json, change: (map: unknown, isTiles: boolean) => unknown): Json {
  const own = Object.entries(check.record('layerMaps', draft.layerMaps));
  return {
    ...draft,
    ...Object.fromEntries(LAYERS.map((key) => [key, change(draft[key], key === 'tiles')])),
    layerMaps: Object.fromEntries(own.map(([name, map]) => [name, change(map, false)])),
  };
}

/** A map is a list of rows with a space between signs, and a blank one is null. */
function serialized(draft: Draft): Serialized {
  if (!serializedDrafts.has(draft)) {
    const rowsOf = (map: Signs, isTiles: boolean) =>
      !isTiles && isBlank(map) ? null : map.map((row) => row.join(' '));
    const json = withMaps({ ...draft }, (map, isTiles) => rowsOf(map as Signs, isTiles));
    serializedDrafts.set(draft, { json, text: JSON.stringify(json) });
  }
  return serializedDrafts.get(draft)!;
}

function deserialized(json: Json, version: number): Draft {
  const text = JSON.stringify(json);
  if (knownDrafts.has(text)) return knownDrafts.get(text)!;
  const signsOf = (map: unknown) => check.list('A map', map).map((row) => check.text('A row', row).split(' '));
  const blank = signsOf(json.tiles).map((row) => row.map(() => '.'));
  const draft = readDraft(
    withMaps(json, (map) => (map === null ? blank : signsOf(map))),
    version,
  );
  if (version === VERSION) serializedDrafts.set(draft, { json, text });
  return draft;
}

/** As it is stored. */
export const textOf = (draft: Draft): string => serialized(draft).text;

/** It is the same for drafts that are alike. */
export const contentOf = (draft: Draft): string =>
  (serialized(draft).content ??= canonicalJson(serialized(draft).json));

export const isSameDraft = (a: Draft, b: Draft): boolean => a === b || contentOf(a) === contentOf(b);

function remember({ packs }: Library): void {
  knownDrafts = new Map(packs.flatMap(({ levels }) => levels.map(({ draft }) => [textOf(draft), draft] as const)));
}

export function writeLibrary(library: Library): object {
  remember(library);
  const write = (entry: Entry) => ({ ...entry, draft: serialized(entry.draft).json });
  return { ...library, packs: library.packs.map((pack) => ({ ...pack, levels: pack.levels.map(write) })) };
}

function readEntry(value: unknown, version: number): Entry {
  const { id, draft, file, exportedAs, winRate, standalone, changedAt } = check.record('A level', value);
  return {
    id: check.text('An id', id),
    draft: deserialized(check.record('A draft', draft), version),
    file: file === null ? null : check.text('A file name', file),
    exportedAs: exportedAs === null ? null : check.text('A file name', exportedAs),
    winRate: winRate === null ? null : check.share('A win rate', winRate),
    standalone: check.boolean('standalone', standalone),
    changedAt: check.integer('A date', changedAt, 0),
  };
}

export const readPlayer = (player: unknown): Player =>
  typeof player === 'number' && player >= 0 && player <= 1 ? player : check.choice('The player', player, BOTS);

function readPack(value: unknown, version: number): DraftPack {
  const { id, name, player, shared, otherKeys, levels } = check.record('A pack', value);
  return {
    id: check.text('An id', id),
    name: check.text('A name', name),
    player: readPlayer(player),
    shared: check.record('What a pack shares', shared),
    otherKeys: check.record('otherKeys', otherKeys),
    levels: check.list('levels', levels).map((entry) => readEntry(entry, version)),
  };
}

/** Up to version 3, there was one list of drafts, with no dates. */
function fromList(stored: Json, version: number): Library {
  const levels = check.list('saved', stored.saved).map((each) => {
    const { id, draft } = check.record('An entry', each);
    return newEntry(readDraft(draft, version), { id: check.text('An id', id), changedAt: 0 });
  });
  return { packs: levels.length > 0 ? [{ ...DEFAULT_PACK, levels }] : [], writes: {} };
}

export function readLibrary(stored: Json, version: number): Library {
  if (version < 4) return fromList(stored, version);
  const writes = Object.entries(check.record('writes', stored.writes));
  const library = {
    packs: check.list('packs', stored.packs).map((pack) => readPack(pack, version)),
    writes: Object.fromEntries(writes.map(([tab, count]) => [tab, check.integer('A count', count, 0)])),
  };
  remember(library);
  return library;
}
