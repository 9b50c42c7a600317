import { plural } from '@campus/input';
import { SAVE_NAMES } from '../../storage/save-names';
import { check, Store } from '../../storage/store.svelte';
import type { Bookmark } from '../../ui/feature';
import { hashOf, newSeed } from '../../ui/links';
import { BLANK, titleOf, type Draft } from './draft';
import { readDraft, withRulesOfVersion1 } from './read-draft';

interface Saved {
  readonly id: string;
  readonly draft: Draft;
}

export const isSameDraft = (a: Draft, b: Draft): boolean => a === b || canonical(a) === canonical(b);
const canonical = (draft: Draft): string => JSON.stringify(Object.entries(draft).sort(([a], [b]) => (a < b ? -1 : 1)));

export const NO_DRAFT = 'This browser has no such draft. To pass a level on, use Share or Export.';

export const hashOfDraft = (id: string): string => hashOf('/workshop', { draft: id });

const RESTORED = ' (restored)';
/** Of a level. */
const LONGEST_NAME = 100;

function markedAsRestored(draft: Draft): Draft {
  const name = titleOf(draft) + RESTORED;
  return name.length > LONGEST_NAME || draft.name.endsWith(RESTORED) ? draft : { ...draft, name };
}

/** Adds each draft whose content is not here. Another version of one that is here gets its own id, and a marked name. */
export function mergeDrafts(here: readonly Saved[], other: readonly Saved[]): Saved[] {
  const contentOf = ({ draft }: Saved): string => canonical(markedAsRestored(draft));
  const contents = here.map(contentOf);
  const added = other.filter((each) => !contents.includes(contentOf(each)));
  const isTaken = ({ id }: Saved): boolean => here.some((each) => each.id === id);
  return [
    ...here,
    ...added.map((each) => (isTaken(each) ? { id: newSeed(), draft: markedAsRestored(each.draft) } : each)),
  ];
}

/** Every draft in this browser. The one that was last changed comes first. */
class Drafts {
  /** False while the browser refuses them, and they are only in this tab. */
  areStored = $state(true);
  readonly store = new Store<{ saved: readonly Saved[] }>({
    format: { name: SAVE_NAMES.drafts, version: 3 },
    title: 'drafts',
    read: (stored, version) => ({
      saved: check.list('saved', stored.saved).map((each) => {
        const { id, draft } = check.record('An entry', each);
        return { id: check.text('An id', id), draft: readDraft(draft, version) };
      }),
    }),
  });

  get saved(): readonly Saved[] {
    return this.store.current?.saved ?? [];
  }

  /** The blank draft that a first visit makes is none. */
  get hasWork(): boolean {
    const blanks = [BLANK, withRulesOfVersion1(BLANK)];
    return this.saved.some(({ draft }) => !blanks.some((blank) => isSameDraft(draft, blank)));
  }

  get(id: string | undefined): Draft | undefined {
    return this.saved.find((each) => each.id === id)?.draft;
  }

  catchUp(): void {
    this.store.catchUp();
  }

  /** Gives its id. */
  add(draft: Draft): string {
    const id = newSeed();
    this.put(id, draft);
    return id;
  }

  /** For what comes with the app: a copy that is still unchanged is used again. */
  addOnce(draft: Draft): string {
    this.catchUp();
    return this.saved.find((each) => isSameDraft(each.draft, draft))?.id ?? this.add(draft);
  }

  /** Null deletes it. */
  put(id: string, draft: Draft | null): void {
    this.areStored = this.store.update((latest) => ({
      saved: [...(draft ? [{ id, draft }] : []), ...(latest?.saved.filter((each) => each.id !== id) ?? [])],
    }));
  }
}

export const drafts = new Drafts();

export const bookmark = (): Bookmark => ({
  record: drafts.hasWork ? plural(drafts.saved.length, 'draft') : undefined,
});
