import { fileNameOf } from '../../ui/download';
import { titleOf } from '../draft/draft';
import type { DraftPack } from './pack';
import { nameOf } from './pack';

export const packFileOf = (pack: DraftPack): string => `${fileNameOf(nameOf(pack)) || 'pack'}.json`;

/** For each level, that of the file it came from, or else one made from its name. No two are alike in any letter case. */
export function levelFilesOf({ levels }: DraftPack): string[] {
  const owners = new Map(levels.toReversed().flatMap(({ id, file }) => (file ? [[file.toLowerCase(), id]] : [])));
  return levels.map(({ id, file, draft }) => {
    const stem = file?.replace(/\.jsonc?$/i, '') ?? (fileNameOf(titleOf(draft)) || 'level');
    let name = file ?? `${stem}.json`;
    for (let copy = 2; (owners.get(name.toLowerCase()) ?? id) !== id; copy++) name = `${stem}-${copy}.json`;
    owners.set(name.toLowerCase(), id);
    return name;
  });
}
