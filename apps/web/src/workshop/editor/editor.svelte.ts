import type { Query } from '../../ui/links';
import { BLANK, type Draft } from '../draft/draft';
import { drafts, NO_DRAFT, type Place } from '../library/drafts.svelte';
import { copyOf, draftOf } from '../draft/file';
import { review, type Review } from '../draft/review';
import { withSideEffects } from '../draft/side-effects';
import { isSameDraft } from '../library/format';

const MOST_STEPS = 500;

/** The changing of one draft. Every change is stored at once, and is made to what any tab has stored last. */
export class Editor {
  readonly id: string;
  /** As this tab last left it. */
  #own: Draft;
  #past = $state.raw<readonly Draft[]>([]);
  #future = $state.raw<readonly Draft[]>([]);
  #gesture: unknown;

  #seen: Place;

  /** One that another tab has deleted stays here as it was last seen. */
  readonly place: Place = $derived.by(() => (this.#seen = drafts.placeOf(this.id) ?? this.#seen));
  readonly draft: Draft = $derived(this.place.entry.draft);
  readonly review: Review = $derived(review(this.draft));
  /** Undo would roll back what another tab has drawn. */
  readonly #isForeign = $derived.by(() => !isSameDraft(this.draft, this.#own));

  constructor(id: string) {
    this.id = id;
    this.#seen = drafts.placeOf(id)!;
    this.#own = $state.raw(this.#seen.entry.draft);
  }

  get isDeleted(): boolean {
    return !drafts.get(this.id);
  }

  get canUndo(): boolean {
    return this.#past.length > 0 && !this.#isForeign;
  }

  get canRedo(): boolean {
    return this.#future.length > 0 && !this.#isForeign;
  }

  /** Changes in a row that name the same `gesture`, such as a stroke or a field, are one step to undo. */
  edit(change: (draft: Draft) => Draft, gesture?: unknown): void {
    drafts.catchUp();
    const before = this.draft;
    const after = withSideEffects(before, change(before));
    if (isSameDraft(before, after)) return;
    if (this.#isForeign) this.#past = [before];
    else if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past, before].slice(-MOST_STEPS);
    }
    this.#future = [];
    this.#store(after, gesture);
  }

  set(changes: Partial<Draft>, gesture?: unknown): void {
    this.edit((draft) => ({ ...draft, ...changes }), gesture);
  }

  /** Brings back a deleted draft, as any change does. */
  restore(): void {
    drafts.putAt(this.place);
  }

  undo(): void {
    drafts.catchUp();
    if (!this.canUndo) return;
    this.#future = [...this.#future, this.draft];
    this.#store(this.#past.at(-1)!);
    this.#past = this.#past.slice(0, -1);
  }

  redo(): void {
    drafts.catchUp();
    if (!this.canRedo) return;
    this.#past = [...this.#past, this.draft];
    this.#store(this.#future.at(-1)!);
    this.#future = this.#future.slice(0, -1);
  }

  #store(draft: Draft, gesture?: unknown): void {
    if (this.isDeleted) this.restore();
    this.#own = draft;
    this.#gesture = gesture;
    drafts.put(this.id, draft);
    this.#seen = drafts.placeOf(this.id)!;
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing follows it
const editors = new Map<string, Editor>();

/**
 * An editor outlives its page, so undo still works after playing the level. Call this outside any component or effect,
 * with which its derived values would end.
 */
export function editorOf(id: string): Editor {
  if (!editors.has(id)) editors.set(id, new Editor(id));
  return editors.get(id)!;
}

/** The id of the draft that an address names, or of a copy of the level that it holds or names. */
export async function openDraft(query: Query): Promise<string> {
  drafts.catchUp();
  if (query.draft !== undefined) {
    if (!drafts.get(query.draft)) throw new Error(NO_DRAFT);
    return query.draft;
  }
  if (query.from !== undefined) {
    const entry = (await import('../../levels/catalog')).entryOf(query.from);
    if (!entry) throw new Error('No level has that name.');
    return drafts.addOnce(copyOf(entry.level));
  }
  if ('v' in query || 'level' in query) {
    const { levelOf } = await import('../../levels/shared/link');
    return drafts.addOnce(draftOf(await levelOf(query)));
  }
  return drafts.lastChanged?.id ?? drafts.add(BLANK);
}
