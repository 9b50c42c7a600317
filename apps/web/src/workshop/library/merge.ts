// How the packs of a backup join those that are here.
import type { Draft } from '../draft/draft';
import { contentOf, type Library } from './format';
import { withInserted } from '../pack/diff';
import { LONGEST_NAME, nameOf, newId, withNameMarked, type DraftPack, type Entry } from '../pack/pack';

const RESTORED = ' (restored)';

const marked = (draft: Draft): Draft => (draft.name.endsWith(RESTORED) ? draft : withNameMarked(draft, RESTORED));

const keyOf = ({ draft }: Entry): string => contentOf(marked(draft));

/** A pack, and the one that holds the other versions of its levels, are of one family. */
const familyOf = ({ id }: DraftPack): string => id.replace(RESTORED, '');

const asideOf = (pack: DraftPack): DraftPack =>
  pack.id.endsWith(RESTORED)
    ? pack
    : { ...pack, id: pack.id + RESTORED, name: nameOf(pack).slice(0, LONGEST_NAME - RESTORED.length) + RESTORED };

/** Some levels of `source` take their places in the pack of its id, which is made if it is not there. */
function withLevelsOf(packs: readonly DraftPack[], source: DraftPack, inserted: readonly Entry[]): DraftPack[] {
  const all = packs.some(({ id }) => id === source.id) ? packs : [...packs, { ...source, levels: [] }];
  const byId = new Map(inserted.map((entry) => [entry.id, entry]));
  return all.map((pack) =>
    pack.id === source.id ? { ...pack, levels: withInserted(pack.levels, byId, source) } : pack,
  );
}

/** Adds each draft whose content is not here. Another version of one that is here goes to a pack of its own, with a marked name. */
export function mergeLibraries(here: Library, other: Library): Library {
  const entriesIn = (packs: readonly DraftPack[]) => packs.flatMap(({ levels }) => levels);
  const known = new Map(entriesIn(here.packs).map((entry) => [entry.id, entry]));
  const rates = new Map(entriesIn(other.packs).map(({ id, winRate }) => [id, winRate]));
  const rated = (entry: Entry): Entry => ({ ...entry, winRate: entry.winRate ?? rates.get(entry.id) ?? null });

  let packs = here.packs.map((pack): DraftPack => ({ ...pack, levels: pack.levels.map(rated) }));
  for (const pack of other.packs) {
    const contents = new Set(entriesIn(here.packs.filter((each) => familyOf(each) === familyOf(pack))).map(keyOf));
    const added = pack.levels.filter((entry) => {
      const existing = known.get(entry.id);
      return !contents.has(keyOf(entry)) && !(existing && keyOf(existing) === keyOf(entry));
    });
    const missing = added.filter(({ id }) => !known.has(id));
    if (missing.length > 0 || pack.levels.length === 0) packs = withLevelsOf(packs, pack, missing);
    const versions = added.flatMap((entry) =>
      known.has(entry.id) ? { ...entry, id: newId(), draft: marked(entry.draft) } : [],
    );
    if (versions.length > 0) packs = withLevelsOf(packs, { ...asideOf(pack), levels: versions }, versions);
  }
  return { ...here, packs };
}
