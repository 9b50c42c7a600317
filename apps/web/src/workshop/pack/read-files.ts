// Levels and packs from files. It reads them as the CLI does, with comments and trailing commas.
import { parseDocument } from '@campus/input/json-file';
import { Match3Error, parseLevel, parsePack, type Level } from '@campus/match3-engine';
import { isSame } from '../../storage/same';
import { check } from '../../storage/store.svelte';
import { readFile } from '../../ui/read-file';
import { updates } from '../../update/updates.svelte';
import type { Draft } from '../draft/draft';
import { draftOf, fileOf } from '../draft/file';
import { readDraft } from '../draft/read-draft';
import { LONGEST_NAME, newEntry, newPack, type DraftPack, type Entry } from './pack';
import { reviewOf } from './reviews';
import { roomFor } from './room';
import { textOf, VERSION } from './stored';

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
    const canBeMended = reviewOf(draft).mistakes.every(({ key }) => !Object.hasOwn(draft.otherKeys, key));
    return isSame(fileOf(draft), json) && canBeMended ? draft : undefined;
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
export type Contents =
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
    updates.heed((error as Error).message);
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
  if (!roomFor(size)) {
    throw new Error('This browser’s storage has no room for that. Export a pack and delete it. Nothing has changed.');
  }
  return all;
}
