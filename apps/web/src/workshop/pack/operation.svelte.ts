// Measuring, tuning or generating the levels of a pack. It goes on while another page is shown.
import { plural } from '@campus/input';
import { MECHANICS, type Level } from '@campus/match3-engine';
import { on } from 'svelte/events';
import { newSeed } from '../../ui/links';
import { updates } from '../../update/updates.svelte';
import { onEveryCore, runInWorker } from '../../workers/pool';
import { titleOf, type Draft } from '../draft/draft';
import { drafts } from '../library/drafts.svelte';
import { draftOf } from '../draft/file';
import { cachedReview } from '../draft/review';
import { asPlayed, digestOf, holdsFor, measures, optionsOf, type PlaytestSettings } from './measures';
import { newEntry, withEntry, withEntryAt, type DraftPack, type Entry } from './pack';
import { sharedBy } from './shared-definitions';

/** What an operation needs of a pack's editor. */
interface EditablePack {
  readonly pack: DraftPack | undefined;
  edit(label: string, change: (pack: DraftPack) => DraftPack, gesture: unknown): void;
}

/** What is to be said of one level. */
interface Remark {
  /** Null for a level that could not be generated. */
  readonly id: string | null;
  readonly name: string;
  readonly text: string;
}

/** With fewer, a level is over before it has begun. */
const FEW_MOVES = 5;

const VERBS = {
  measure: ['Measuring', 'Measured'],
  tune: ['Tuning', 'Tuned'],
  generate: ['Generating', 'Generated'],
} as const;

/** The levels whose last measure is not just what these settings would give. An endless one has none to give. */
export const unmeasuredIn = ({ levels }: DraftPack, { player, seed, attempts }: PlaytestSettings): Entry[] =>
  levels.filter(({ id, draft }) => {
    const last = measures.of(id);
    return !draft.endless && !(last?.seed === seed && last.attempts === attempts && holdsFor(last, draft, player));
  });

/** One run over some levels. What is done stays done when it is cancelled. */
export class PackOperation {
  readonly #editor: EditablePack;
  readonly total: number;
  readonly #settings: PlaytestSettings;
  readonly #verb: keyof typeof VERBS;
  readonly #running = new AbortController();
  #done = $state(0);
  #unwanted = 0;
  /** With those that failed. */
  tried = $state(0);
  remarks = $state.raw<readonly Remark[]>([]);
  isRunning = $state(true);

  private constructor(verb: keyof typeof VERBS, editor: EditablePack, settings: PlaytestSettings, total: number) {
    [this.#verb, this.#editor, this.#settings, this.total] = [verb, editor, settings, total];
  }

  static measure(editor: EditablePack, settings: PlaytestSettings): PackOperation {
    const entries = unmeasuredIn(editor.pack!, settings);
    const operation = new PackOperation('measure', editor, settings, entries.length);
    return operation.#forEach(entries, (id, playable) => operation.#measure(id, playable));
  }

  /** Those that have a wanted rate. */
  static tune(editor: EditablePack, settings: PlaytestSettings): PackOperation {
    const entries = editor.pack!.levels.filter(({ winRate }) => winRate !== null);
    const operation = new PackOperation('tune', editor, settings, entries.length);
    operation.#unwanted = editor.pack!.levels.length - entries.length;
    return operation.#forEach(entries, (id, playable) => operation.#tune(id, playable));
  }

  static generate(editor: EditablePack, settings: PlaytestSettings, rates: readonly number[]): PackOperation {
    const operation = new PackOperation('generate', editor, settings, rates.length);
    const options = { seed: newSeed(), like: sharedBy(editor.pack!), ...optionsOf(settings.player) };
    const made: string[] = [];
    return operation.#start(
      (index) => ({ id: null, name: `New level ${index + 1}` }),
      async (index) => {
        const winRate = rates[index]!;
        // Otherwise every level would be about one of the pack's own pieces.
        const mechanics = index % 2 === 1 ? MECHANICS : undefined;
        const { level } = await runInWorker(
          'generateLevel',
          { ...options, winRate, index, mechanics },
          operation.#running.signal,
        );
        const entry = newEntry(draftOf(level), { winRate });
        made[index] = entry.id;
        // A later one may have been done first.
        const later = made.slice(index + 1);
        operation.#edit((pack) => {
          const before = pack.levels.findIndex(({ id }) => later.includes(id));
          return withEntryAt(pack, entry, before < 0 ? Infinity : before);
        });
        await operation.#measure(entry.id, { draft: entry.draft, level });
      },
    );
  }

  get text(): string {
    const [doing, done] = VERBS[this.#verb];
    const all = plural(this.total, 'level');
    if (this.isRunning) return `${doing} ${Math.min(this.tried + 1, this.total)} of ${all}…`;
    const count = this.#done === this.total ? all : `${this.#done} of ${all}`;
    const rest = this.#unwanted > 0 ? ` ${this.#unwanted} had no wanted rate.` : '';
    return `${this.tried < this.total ? 'Stopped. ' : ''}${done} ${count}.${rest}`;
  }

  cancel(): void {
    this.#running.abort();
    this.isRunning = false;
  }

  #start(subjectOf: (index: number) => Omit<Remark, 'text'>, process: (index: number) => Promise<void>): this {
    const release = updates.protect(() => this.isRunning && 'the work on your pack');
    const stopListening = on(window, 'beforeunload', (event) => this.isRunning && event.preventDefault());
    let next = 0;
    void onEveryCore(async () => {
      while (next < this.total && this.isRunning) {
        const index = next++;
        try {
          await process(index);
          this.#done++;
        } catch (error) {
          if (!this.isRunning) return;
          this.remarks = [...this.remarks, { ...subjectOf(index), text: (error as Error).message }];
        }
        this.tried++;
        // More would only be lost.
        if (!drafts.areStored || !this.#editor.pack) this.cancel();
      }
    }).then(() => {
      this.isRunning = false;
      release();
      stopListening();
    });
    return this;
  }

  /** Each is taken as it is when its turn comes. */
  #forEach(entries: readonly Entry[], process: (id: string, playable: Playable) => Promise<void>): this {
    return this.#start(
      (index) => ({ id: entries[index]!.id, name: titleOf(entries[index]!.draft) }),
      async (index) => {
        const { id } = entries[index]!;
        await process(id, playableOf(drafts.get(id)));
      },
    );
  }

  async #measure(id: string, playable: Playable): Promise<void> {
    const { player, seed, attempts } = this.#settings;
    const options = { level: asPlayed(playable.level), seed, attempts, ...optionsOf(player) };
    measures.record(id, playable, player, await runInWorker('playtest', options, this.#running.signal));
  }

  async #tune(id: string, { draft, level }: Playable): Promise<void> {
    const { player, seed } = this.#settings;
    const { winRate } = drafts.placeOf(id)!.entry;
    if (winRate === null) throw new Error('It has no wanted rate any more.');
    const tuned = await runInWorker('tuneLevel', { level, winRate, seed, ...optionsOf(player) }, this.#running.signal);
    drafts.catchUp();
    const now = drafts.get(id);
    if (!now || digestOf(now) !== digestOf(draft)) throw new Error('It was changed meanwhile, and is left as it is.');
    const source = draftOf(tuned.level);
    const keys = tuned.changes.map(({ path }) => path[0] as keyof Draft);
    const next: Draft = { ...now, ...Object.fromEntries(keys.map((key) => [key, source[key]])) };
    if (keys.length > 0) {
      this.#edit((pack) => withEntry(pack, id, { draft: next, changedAt: Date.now() }));
    }
    await this.#measure(id, { draft: next, level: tuned.level });
    if (tuned.problem) throw new Error(`It cannot be brought to its rate. ${tuned.problem}`);
    const { moves } = tuned.level;
    const text = [
      moves > 0 && moves < FEW_MOVES && `It now has only ${plural(moves, 'move')}. Give it more to do.`,
      tuned.starsAdvice && 'Its stars reward slow play. Open it, and give more points for what is left of its budget.',
    ]
      .filter(Boolean)
      .join(' ');
    if (text) this.remarks = [...this.remarks, { id, name: titleOf(next), text }];
  }

  #edit(change: (pack: DraftPack) => DraftPack): void {
    this.#editor.edit(VERBS[this.#verb][0].toLowerCase(), change, this);
  }
}

interface Playable {
  readonly draft: Draft;
  readonly level: Level;
}

function playableOf(draft: Draft | undefined): Playable {
  if (!draft) throw new Error('It has been deleted.');
  const { level, mistakes } = cachedReview(draft);
  if (!level) throw new Error(`It has a mistake. ${mistakes[0]!.text}`);
  if (level.endless) throw new Error('It is endless, so it has no win rate.');
  return { draft, level };
}
