// How the levels of files join a pack.
import type { DraftPack, Entry } from './pack';
import { isSameDraft } from './stored';

/** Finds the level of the pack that came from a file, or left as it. */
function finderIn({ levels }: DraftPack): (entry: Entry) => Entry | undefined {
  const under = (key: 'file' | 'exportedAs') =>
    levels.toReversed().map((entry) => [entry[key]?.toLowerCase(), entry] as const);
  const byFile = new Map([...under('file'), ...under('exportedAs')]);
  return ({ file }) => (file === null ? undefined : byFile.get(file.toLowerCase()));
}

/** It keeps its id, and so its address and its measure. */
const revised = (old: Entry, next: Entry): Entry =>
  isSameDraft(old.draft, next.draft)
    ? { ...next, id: old.id, draft: old.draft, changedAt: old.changedAt }
    : { ...next, id: old.id };

/** The levels of a pack whose places some others would take. */
export const twinsIn = (pack: DraftPack, entries: readonly Entry[]): Entry[] => [
  ...new Set(entries.map(finderIn(pack)).filter((entry) => entry !== undefined)),
];

export const withAdded = (pack: DraftPack, entries: readonly Entry[]): DraftPack => ({
  ...pack,
  levels: [...pack.levels, ...entries],
});

/** Each takes the place of the level with its file's name, or else comes last. */
export function withRevised(pack: DraftPack, entries: readonly Entry[]): DraftPack {
  const find = finderIn(pack);
  const news = new Map(entries.map((entry) => [find(entry), entry]));
  const levels = pack.levels.map((old) => {
    const next = news.get(old);
    return next ? revised(old, { ...next, winRate: next.winRate ?? old.winRate }) : old;
  });
  return {
    ...pack,
    levels: [...levels, ...entries.filter((entry) => !find(entry) || news.get(find(entry)) !== entry)],
  };
}

/** The pack becomes the file's, in its order. */
export function replacedBy(pack: DraftPack, next: DraftPack): DraftPack {
  const find = finderIn(pack);
  const unused = new Set(pack.levels);
  const levels = next.levels.map((entry) => {
    const old = find(entry);
    return old && unused.delete(old) ? revised(old, entry) : entry;
  });
  return { ...next, id: pack.id, player: pack.player, levels };
}
