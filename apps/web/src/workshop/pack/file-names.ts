import { fileNameOf } from '../../ui/download';
import { titleOf } from '../draft/draft';
import { nameOf, type DraftPack, type Entry } from './pack';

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
