// How the packs of a backup join those that are here.
import type { Draft } from '../draft/draft';
import { newId, withNameMarked, type DraftPack, type Entry } from './pack';
import { contentOf, type Library } from './stored';

const RESTORED = ' (restored)';

const marked = (draft: Draft): Draft => (draft.name.endsWith(RESTORED) ? draft : withNameMarked(draft, RESTORED));

const keyOf = ({ draft }: Entry): string => contentOf(marked(draft));

/** Adds each draft whose content is not here. Another version of one that is here gets its own id, and a marked name. */
export function mergeLibraries(here: Library, other: Library): Library {
  const known = new Map(here.packs.flatMap(({ levels }) => levels.map((entry) => [entry.id, entry] as const)));

  function merged(own: DraftPack, { levels }: DraftPack): DraftPack {
    const contents = new Set(own.levels.map(keyOf));
    const added = levels.flatMap((entry) => {
      const twin = known.get(entry.id);
      if (contents.has(keyOf(entry)) || (twin && keyOf(twin) === keyOf(entry))) return [];
      return twin ? { ...entry, id: newId(), file: null, draft: marked(entry.draft) } : entry;
    });
    const rates = new Map(levels.map(({ id, winRate }) => [id, winRate]));
    const rated = own.levels.map((entry) => ({ ...entry, winRate: entry.winRate ?? rates.get(entry.id) ?? null }));
    return { ...own, levels: [...rated, ...added] };
  }

  const packIn = ({ packs }: Library, { id }: DraftPack) => packs.find((pack) => pack.id === id);
  return {
    ...here,
    packs: [
      ...here.packs.map((pack) => merged(pack, packIn(other, pack) ?? pack)),
      ...other.packs.flatMap((pack) => (packIn(here, pack) ? [] : merged({ ...pack, levels: [] }, pack))),
    ],
  };
}
