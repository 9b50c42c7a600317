import type { Query } from '../ui/links';
import { BLANK } from './draft/draft';
import { drafts, NO_DRAFT } from './draft/drafts.svelte';
import { copyOf, draftOf } from './draft/file';

/** The id of the draft that an address names, or of a copy of the level that it holds or names. */
export async function openDraft(query: Query): Promise<string> {
  drafts.catchUp();
  if (query.draft !== undefined) {
    if (!drafts.get(query.draft)) throw new Error(NO_DRAFT);
    return query.draft;
  }
  if (query.from !== undefined) {
    const entry = (await import('../levels/catalog')).entryOf(query.from);
    if (!entry) throw new Error('No level has that name.');
    return drafts.addOnce(copyOf(entry.level));
  }
  if ('v' in query || 'level' in query) {
    const { levelOf } = await import('../levels/shared/link');
    return drafts.addOnce(draftOf(await levelOf(query)));
  }
  return drafts.lastChanged?.id ?? drafts.add(BLANK);
}
