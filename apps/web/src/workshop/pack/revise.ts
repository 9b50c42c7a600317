// How the levels of files join a pack.
import { levelFilesOf } from './file-names';
import type { DraftPack, Entry } from './pack';
import { isSameDraft } from './stored';

/** Finds the level of the pack that has the same file as another. */
function finderIn(pack: DraftPack): (entry: Entry) => Entry | undefined {
  const byFile = new Map(levelFilesOf(pack).map((file, i) => [file.toLowerCase(), pack.levels[i]!]));
  return ({ file }) => byFile.get(file?.toLowerCase() ?? '');
}

/** It keeps its id, and so its address and its measure. */
const revised = (old: Entry, next: Entry): Entry =>
  isSameDraft(old.draft, next.draft)
    ? { ...next, id: old.id, draft: old.draft, changedAt: old.changedAt }
    : { ...next, id: old.id };

export const twinsIn = (pack: DraftPack, entries: readonly Entry[]): Entry[] => entries.filter(finderIn(pack));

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
  const levels = next.levels.map((entry) => (find(entry) ? revised(find(entry)!, entry) : entry));
  return { ...next, id: pack.id, player: pack.player, levels };
}
