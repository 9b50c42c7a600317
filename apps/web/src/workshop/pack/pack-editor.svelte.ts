import { isDeepEqual, plural } from '@campus/input';
import { drafts } from '../library/drafts.svelte';
import { applyDiff, notAppliedIn } from './diff';
import type { PackOperation } from './operation.svelte';
import { withoutEntry, type DraftPack } from './pack';

const MOST_STEPS = 100;

interface Step {
  /** Such as "deleting Attic". */
  readonly label: string;
  readonly gesture: unknown;
  /** The pack before and after each. */
  readonly changes: readonly (readonly [DraftPack, DraftPack])[];
}

const isSamePack = (a: DraftPack, b: DraftPack): boolean =>
  isDeepEqual({ ...a, levels: a.levels.length }, { ...b, levels: b.levels.length }) &&
  a.levels.every((entry, i) => entry.id === b.levels[i]!.id && isDeepEqual(entry, b.levels[i]));

/** The changing of one pack, and its undoing. Every change is stored at once. */
export class PackEditor {
  readonly id: string;
  #past = $state.raw<readonly Step[]>([]);
  #future = $state.raw<readonly Step[]>([]);
  /** What was last done, in a sentence. */
  message = $state('');
  /** What its page is searched for. */
  search = $state('');
  /** The one that is under way, or the last. */
  operation = $state.raw<PackOperation | null>(null);

  constructor(id: string) {
    this.id = id;
  }

  /** Undefined once it is deleted. */
  get pack(): DraftPack | undefined {
    return drafts.pack(this.id);
  }

  get toUndo(): string | undefined {
    return this.#past.at(-1)?.label;
  }

  get toRedo(): string | undefined {
    return this.#future.at(-1)?.label;
  }

  /** Changes in a row that name the same `gesture`, such as a tuning or a field, are one step to undo. */
  edit(label: string, change: (pack: DraftPack) => DraftPack, gesture?: unknown): void {
    drafts.catchUp();
    const before = this.pack;
    const after = before && change(before);
    if (!before || !after || isSamePack(before, after)) return;
    // An operation's step goes on around whatever is done meanwhile.
    const begun = this.#past.findLast(
      (step, i) =>
        step.gesture === gesture &&
        gesture !== undefined &&
        (gesture === this.operation || i === this.#past.length - 1),
    );
    const step = { label, gesture, changes: [...(begun?.changes ?? []), [before, after] as const] };
    this.#past = [...this.#past.filter((each) => each !== begun), step].slice(-MOST_STEPS);
    [this.#future, this.message] = [[], ''];
    if (this.operation && !this.operation.isRunning && this.operation.remarks.length === 0) this.operation = null;
    this.#apply([[before, after]]);
  }

  remove(id: string, name: string): void {
    this.edit(`deleting ${name}`, (pack) => withoutEntry(pack, id));
    this.message = `Deleted ${name}.`;
  }

  undo(): void {
    const step = this.#past.at(-1);
    if (!step) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, step]];
    this.#replay(`Undid ${step.label}`, step.changes.map(([before, after]) => [after, before] as const).reverse());
  }

  redo(): void {
    const step = this.#future.at(-1);
    if (!step) return;
    [this.#past, this.#future] = [[...this.#past, step], this.#future.slice(0, -1)];
    this.#replay(`Redid ${step.label}`, step.changes);
  }

  #replay(message: string, changes: Step['changes']): void {
    this.#apply(changes);
    const { pack } = this;
    const count = pack ? changes.flatMap(([from, to]) => notAppliedIn(pack, from, to)).length : 0;
    this.message =
      count === 0 ? `${message}.` : `${message}, but for ${plural(count, 'level')} that had changed since.`;
  }

  #apply(changes: Step['changes']): void {
    drafts.change((packs) => {
      const idsIn = (some: readonly DraftPack[]) => some.flatMap(({ levels }) => levels.map(({ id }) => id));
      const elsewhere = idsIn(packs.filter(({ id }) => id !== this.id));
      const apply = (now: DraftPack, [from, to]: Step['changes'][number]): DraftPack =>
        // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing follows it
        applyDiff(now, from, to, new Set([...elsewhere, ...idsIn([now])]));
      return packs.map((pack) => (pack.id === this.id ? changes.reduce(apply, pack) : pack));
    });
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing follows it
const editors = new Map<string, PackEditor>();

/** It outlives its page, so undo still works after a level has been drawn or played. */
export function packEditorOf(id: string): PackEditor {
  if (!editors.has(id)) editors.set(id, new PackEditor(id));
  return editors.get(id)!;
}
