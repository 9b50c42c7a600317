// Reads levels and packs from files as the CLI does, with comments and trailing commas, and puts them into a pack.
import { isDeepEqual } from '@campus/input';
import { parseDocument } from '@campus/input/json-file';
import { Match3Error, parseLevel, parsePack, type Level } from '@campus/match3-engine';
import { check } from '../../storage/store.svelte';
import { readFile } from '../../ui/files';
import { updates } from '../../update/updates.svelte';
import type { Draft } from '../draft/draft';
import { canStore } from '../library/drafts.svelte';
import { draftOf, fileOf } from '../draft/file';
import { cachedReview } from '../draft/review';
import { isSameDraft, textOf, VERSION } from '../library/format';
import { readDraft } from '../library/read-draft';
import { LONGEST_NAME, newEntry, newPack, type DraftPack, type Entry } from './pack';

type Json = Readonly<Record<string, unknown>>;

const MAX_MEGABYTES = 32;
const ADVICE = 'A level has colors, moves, tiles and goals.';
/** What `fileOf` leaves out while it is empty. */
const LEFT_OUT = { pieces: [], layers: [], layerMaps: {}, buried: [], portals: [], queues: [], weights: {} };

/** Undefined unless its export would be this very file, so nothing is guessed or lost. */
function draftWithMistakes(json: unknown): Draft | undefined {
  try {
    const file = json as Level;
    const [boosters, scoring] = [
      { ...{ hammer: '', swap: '', shuffle: '' }, ...file.boosters },
      { ...{ tile: '', hit: '', relic: '', moveLeft: '' }, ...file.scoring },
    ];
    const relics = file.relics && { ...{ atOnce: '' }, ...file.relics };
    const read = draftOf({ ...LEFT_OUT, ...file, boosters, scoring, relics });
    const budget = 'seconds' in file ? 'seconds' : 'moves';
    const draft = readDraft(
      {
        ...read,
        budget,
        [budget]: String(file[budget] ?? read[budget]),
        tiles: file.tiles.map((row) => row.split(/ +/)),
        boosters: Object.fromEntries(Object.entries(boosters).map(([key, count]) => [key, String(count)])),
      },
      VERSION,
    );
    // The editor has no field in which to mend one of its other keys.
    const canBeMended = cachedReview(draft).mistakes.every(({ key }) => !Object.hasOwn(draft.otherKeys, key));
    return isDeepEqual(fileOf(draft), json) && canBeMended ? draft : undefined;
  } catch {
    return undefined;
  }
}

function refuse(error: unknown): never {
  if (error instanceof Match3Error && error.cell) error.message += ' In a file, rows and columns count from 0.';
  throw error;
}

function draftIn(json: unknown): Draft {
  try {
    return draftOf(parseLevel(json));
  } catch (error) {
    return draftWithMistakes(json) ?? refuse(error);
  }
}

function packIn(json: Json, fileName: string): DraftPack {
  const mistakes = new Map<number, Match3Error>();
  const read = parsePack(json, { onMistake: (error, index) => mistakes.set(index, error) });
  const {
    name = fileName.replace(/\.jsonc?$/i, '').slice(0, LONGEST_NAME),
    specials,
    pieces,
    layers,
    scoring,
    $schema,
    meta,
  } = read;
  const shared = JSON.parse(JSON.stringify({ specials, pieces, layers, scoring })) as DraftPack['shared'];
  const valid = new Map(read.levels.map(({ file, level }) => [file, level]));
  const given = json.levels as (Partial<Entry> & { file: string; level: unknown })[];
  const levels = given.map(({ file, level, winRate = null, standalone = false }, index) => {
    const mistake = mistakes.get(index);
    if (!mistake) return newEntry(draftOf(valid.get(file)!), { file, winRate, standalone });
    const isWhole = standalone || Object.keys(shared).length === 0;
    return newEntry((isWhole && draftWithMistakes(level)) || refuse(mistake), { file, winRate });
  });
  return newPack(name, { shared, otherKeys: JSON.parse(JSON.stringify({ $schema, meta })) as Json, levels });
}

/** What a file holds: a pack, or one level. */
type Contents =
  { readonly pack: DraftPack; readonly levels: readonly Entry[] } | { pack?: never; readonly levels: readonly [Entry] };

function contentsOf(json: Json, name: string): Contents {
  const format = (json.format as Json | null | undefined)?.name;
  if (format === 'campus-backup') check.fail('It is a backup. Open it with Restore, at the foot of this page.');
  if (format !== 'campus-pack' && (format !== undefined || !('levels' in json))) {
    // A pack would refuse any other name.
    return { levels: [newEntry(draftIn(json), { file: /^[^./\\][^/\\]{0,249}\.jsonc?$/i.test(name) ? name : null })] };
  }
  const pack = packIn(json, name);
  return { pack, levels: pack.levels };
}

async function contentsIn(file: File): Promise<Contents> {
  try {
    const text = (await readFile(file, MAX_MEGABYTES)).replace(/\r\n?/g, '\n');
    return parseDocument(check, { name: 'In the file', text }, ADVICE, (json) => contentsOf(json as Json, file.name));
  } catch (error) {
    updates.noteRefusal((error as Error).message);
    throw new Error(`${file.name} was not imported. ${(error as Error).message} Nothing has changed.`, {
      cause: error,
    });
  }
}

/** In the order of their names. Throws, with all that the user is to be told, unless all can be read and stored. */
export async function readFiles(files: readonly File[]): Promise<Contents[]> {
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const all = await Promise.all(sorted.map(contentsIn));
  const size = all.flatMap(({ levels }) => levels).reduce((sum, { draft }) => sum + textOf(draft).length + 400, 0);
  if (!canStore(size)) {
    throw new Error('This browser’s storage has no room for that. Export a pack and delete it. Nothing has changed.');
  }
  return all;
}

/** Finds the level of the pack that came from a file, or left as it. */
function finderIn({ levels }: DraftPack): (entry: Entry) => Entry | undefined {
  const under = (key: 'file' | 'exportedAs') =>
    levels.toReversed().map((entry) => [entry[key]?.toLowerCase(), entry] as const);
  const byFile = new Map([...under('file'), ...under('exportedAs')]);
  return ({ file }) => (file === null ? undefined : byFile.get(file.toLowerCase()));
}

/** It keeps its id, and so its address and its measure. */
const replacing = (old: Entry, next: Entry): Entry =>
  isSameDraft(old.draft, next.draft)
    ? { ...next, id: old.id, draft: old.draft, changedAt: old.changedAt }
    : { ...next, id: old.id };

/** The levels of a pack whose places some others would take. */
export const replacedIn = (pack: DraftPack, entries: readonly Entry[]): Entry[] => [
  ...new Set(entries.map(finderIn(pack)).filter((entry) => entry !== undefined)),
];

export const withAdded = (pack: DraftPack, entries: readonly Entry[]): DraftPack => ({
  ...pack,
  levels: [...pack.levels, ...entries],
});

/** Each takes the place of the level with its file's name, or else comes last. */
export function withReplaced(pack: DraftPack, entries: readonly Entry[]): DraftPack {
  const find = finderIn(pack);
  const byOld = new Map(entries.map((entry) => [find(entry), entry]));
  const levels = pack.levels.map((old) => {
    const next = byOld.get(old);
    return next ? replacing(old, { ...next, winRate: next.winRate ?? old.winRate }) : old;
  });
  return {
    ...pack,
    levels: [...levels, ...entries.filter((entry) => !find(entry) || byOld.get(find(entry)) !== entry)],
  };
}

/** The pack becomes the file's, in its order. */
export function replacedBy(pack: DraftPack, next: DraftPack): DraftPack {
  const find = finderIn(pack);
  const unused = new Set(pack.levels);
  const levels = next.levels.map((entry) => {
    const old = find(entry);
    return old && unused.delete(old) ? replacing(old, entry) : entry;
  });
  return { ...next, id: pack.id, player: pack.player, levels };
}

/** A sentence to follow the message about an import or an export, or nothing. */
export function mistakesText(levels: readonly Entry[]): string {
  const count = levels.filter(({ draft }) => !cachedReview(draft).level).length;
  if (count === 0) return '';
  return ` ${count === 1 ? 'One has' : `${count} have`} mistakes, and cannot be played: search for “mistake”.`;
}
