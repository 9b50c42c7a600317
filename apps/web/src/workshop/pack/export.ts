import { isDeepEqual } from '@campus/input';
import { Match3Error, parsePack, type Shared } from '@campus/match3-engine';
import { download } from '../../ui/files';
import { drafts } from '../library/drafts.svelte';
import { fileOf } from '../draft/file';
import { levelFilesOf, packFileOf, type DraftPack, type Entry } from './pack';

type Json = Readonly<Record<string, unknown>>;

const FORMAT = { name: 'campus-pack', version: 1 };

function withoutShared(whole: Json, shared: Shared): Json {
  const some = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);
  const own = (key: 'pieces' | 'layers') =>
    some(((whole[key] ?? []) as unknown[]).filter((item) => !shared[key]?.some((each) => isDeepEqual(each, item))));
  const points = some(
    Object.entries(whole.scoring ?? {}).filter(([key, value]) => (shared.scoring as Json)?.[key] !== value),
  );
  return {
    ...whole,
    specials: isDeepEqual(whole.specials, shared.specials) ? undefined : whole.specials,
    pieces: own('pieces'),
    layers: own('layers'),
    scoring: points && Object.fromEntries(points),
  };
}

/** Null if it has a mistake. */
function readIn(shared: Shared, level: Json): unknown {
  try {
    return parsePack({ format: FORMAT, ...shared, levels: [{ file: 'a.json', level }] }).levels[0]!.level;
  } catch (error) {
    if (error instanceof Match3Error) return null;
    throw error;
  }
}

/** It plays exactly as it does alone: if what the pack shares would change it, it is `standalone`. */
function levelOf({ draft, standalone }: Entry, shared: Shared): Json {
  const whole = fileOf(draft);
  if (Object.keys(shared).length === 0 && !standalone) return { level: whole };
  const alone = !standalone && readIn({}, whole);
  const level = alone && [withoutShared(whole, shared), whole].find((each) => isDeepEqual(readIn(shared, each), alone));
  return level ? { level } : { standalone: true, level: whole };
}

/** The file that the CLI takes. A level with a mistake is in it as it is. */
export function packFile(pack: DraftPack): Json {
  const { name, shared, otherKeys, levels } = pack;
  const files = levelFilesOf(pack);
  return {
    $schema: otherKeys.$schema,
    format: FORMAT,
    name: name.trim() || undefined,
    ...shared,
    levels: levels.map((entry, i) => ({
      file: files[i],
      winRate: entry.winRate ?? undefined,
      ...levelOf(entry, shared),
    })),
    ...otherKeys,
  };
}

export function exportPack(pack: DraftPack): void {
  download(packFileOf(pack), `${JSON.stringify(packFile(pack), null, 2)}\n`, 'application/json');
  drafts.noteExport(pack, new Map(levelFilesOf(pack).map((name, i) => [pack.levels[i]!.id, name])));
}
