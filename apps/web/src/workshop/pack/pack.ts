// A pack as the Workshop keeps it: drafts in order, and the names of their files. Every draft is whole, and takes nothing
// from its pack.
import type { BotName, Shared } from '@campus/match3-engine';
import { fileNameOf } from '../../ui/files';
import { titleOf, type Draft } from '../draft/draft';

/** A bot, or a skill from 0 to 1. */
export type Player = BotName | number;

/** A draft in its pack. */
export interface Entry {
  readonly id: string;
  readonly draft: Draft;
  /** The name of the file that it came from, by which curves and results know it. */
  readonly file: string | null;
  /** The name of the file that it last left as. */
  readonly exportedAs: string | null;
  /** The share of attempts that should win it. */
  readonly winRate: number | null;
  /** Whether its pack's file said that it takes nothing shared. */
  readonly standalone: boolean;
  /** In milliseconds since 1970, or 0 if that is not known. */
  readonly changedAt: number;
}

export interface DraftPack {
  readonly id: string;
  readonly name: string;
  /** For whom it is measured and tuned. */
  readonly player: Player;
  /** What its file shares. A new level starts with it, and an export leaves it out of each level again. */
  readonly shared: Shared;
  /** `$schema` and `meta`, which are exported as they came. */
  readonly otherKeys: Readonly<Record<string, unknown>>;
  readonly levels: readonly Entry[];
}

/** Of a level, and of a pack. */
export const LONGEST_NAME = 100;

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export const newEntry = (draft: Draft, more: Partial<Entry> = {}): Entry => ({
  id: newId(),
  draft,
  file: null,
  exportedAs: null,
  winRate: null,
  standalone: false,
  changedAt: Date.now(),
  ...more,
});

export const newPack = (name: string, more: Partial<DraftPack> = {}): DraftPack => ({
  id: newId(),
  name,
  player: 'greedy',
  shared: {},
  otherKeys: {},
  levels: [],
  ...more,
});

/** For a level that comes with no pack. It is made when it is needed. */
export const DEFAULT_PACK = newPack('My levels', { id: 'drafts' });

export const nameOf = ({ name }: DraftPack): string => name.trim() || 'Untitled pack';

export const withEntry = (pack: DraftPack, id: string, changes: Partial<Entry>): DraftPack => ({
  ...pack,
  levels: pack.levels.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry)),
});

export const withoutEntry = (pack: DraftPack, id: string): DraftPack => ({
  ...pack,
  levels: pack.levels.filter((entry) => entry.id !== id),
});

/** Puts it at an index, or last. If it is in the pack already, it moves. */
export function withEntryAt(pack: DraftPack, entry: Entry, index = Infinity): DraftPack {
  return { ...pack, levels: withoutEntry(pack, entry.id).levels.toSpliced(index, 0, entry) };
}

/** A long name gives way to the mark, and is not cut inside a character. */
export function withNameMarked(draft: Draft, mark: string): Draft {
  const start = titleOf(draft).slice(0, LONGEST_NAME - mark.length);
  return { ...draft, name: start.replace(/[\uD800-\uDBFF]$/, '') + mark };
}

export const copyOfEntry = ({ draft, winRate }: Entry): Entry =>
  newEntry(withNameMarked(draft, ' (copy)'), { winRate });

export const packFileOf = (pack: DraftPack): string => `${fileNameOf(nameOf(pack)) || 'pack'}.json`;

const stemOf = ({ file, draft }: Entry): string =>
  file?.replace(/\.jsonc?$/i, '') ?? (fileNameOf(titleOf(draft)) || 'level');

/** The file that it was last exported as, unless it has been renamed since. */
function keptFileOf(entry: Entry): string | null {
  const last = entry.exportedAs;
  return last && [last.replace(/\.jsonc?$/i, ''), last.replace(/-\d+\.json$/, '')].includes(stemOf(entry))
    ? last
    : null;
}

/** For each level, that of the file it came from, or else one made from its name. No two are alike in any letter case. */
export function levelFilesOf({ levels }: DraftPack): string[] {
  const owners = new Map<string, string>();
  const claim = (name: string | null, { id }: Entry): boolean => {
    if (name && !owners.has(name.toLowerCase())) owners.set(name.toLowerCase(), id);
    return name !== null && owners.get(name.toLowerCase()) === id;
  };
  const kept = levels.map((entry) => (claim(keptFileOf(entry), entry) ? entry.exportedAs : null));
  const given = levels.map((entry, i) => kept[i] ?? (claim(entry.file, entry) ? entry.file : null));
  return levels.map((entry, i) => {
    let name = given[i] ?? `${stemOf(entry)}.json`;
    for (let copy = 2; !claim(name, entry); copy++) name = `${stemOf(entry)}-${copy}.json`;
    return name;
  });
}

/** Notes the files that some levels now leave as, by their ids, so that a revised file finds its own level wherever that has moved. */
export function withExportsNoted(pack: DraftPack, files: ReadonlyMap<string, string>): DraftPack {
  const taken = new Set([...files.values()].map((name) => name.toLowerCase()));
  const lastOf = ({ exportedAs }: Entry) => (exportedAs && !taken.has(exportedAs.toLowerCase()) ? exportedAs : null);
  return {
    ...pack,
    levels: pack.levels.map((entry) => ({ ...entry, exportedAs: files.get(entry.id) ?? lastOf(entry) })),
  };
}
