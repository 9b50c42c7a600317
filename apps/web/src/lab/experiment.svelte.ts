import { Merger, nextChunkSize, ReorderBuffer } from '@campus/batches';
import { plural } from '@campus/input';
import { readResults, type NamedResult } from '@campus/reports';
import { mergeSummaries, parseSummary, type SimulateOptions, type Summary } from '@campus/war-engine';
import { check, Store } from '../storage/store.svelte';
import { readFile } from '../ui/files';
import { updates } from '../update/updates.svelte';
import { onEveryCore, timeInWorker } from '../workers/pool';
import type { Batch } from './form';

const MAX_FILE_MEGABYTES = 64;
const REDRAW_MS = 400;
const FIRST_CHUNK = 8;
const CHUNK_MS = 200;
const CHUNK_GROWTH = 16;

interface Outcome {
  readonly results: readonly NamedResult[];
  /** The rule sets of a comparison that have no result, each as a sentence would name it. */
  readonly unplayed: readonly string[];
}

/** The laboratory's runs. They go on while another page is shown, and their results outlive a reload. */
export class Experiment {
  played = $state(0);
  planned = $state(0);
  status = $state('');
  /** Why the files last chosen were not opened. */
  fileError = $state('');
  #running = $state.raw<AbortController | null>(null);
  /** Counts what has been asked for, so that a slow file cannot replace what came after it. */
  #requests = 0;
  // Results can be large, so they stay out of the storage that the saved games share.
  readonly #store = new Store<Outcome>({
    format: { name: 'campus-lab-results', version: 2 },
    title: "laboratory's results",
    area: 'sessionStorage',
    read: (stored, version) => ({
      results: check.list('results', stored.results).map((value) => {
        const { name, summary, isPartial } = check.record('A result', value);
        return {
          name: check.text('A name', name),
          summary: parseSummary<number>(summary),
          isPartial: check.boolean('isPartial', isPartial),
        };
      }),
      unplayed: version > 1 ? check.list('unplayed', stored.unplayed).map((name) => check.text('A name', name)) : [],
    }),
  });

  get results(): readonly NamedResult[] {
    return this.#store.current?.results ?? [];
  }

  get isRunning(): boolean {
    return this.#running !== null;
  }

  /** What the results lack, in sentences. */
  get gaps(): string[] {
    const unplayed = this.#store.current?.unplayed ?? [];
    const isAlone = this.results.length + unplayed.length === 1;
    const partial = this.results
      .filter(({ isPartial }) => isPartial)
      .map(({ name, summary }) => {
        const whose = isAlone ? '' : ` of “${name}”`;
        return `Partial result${whose}: the first ${plural(summary.games, 'game')} of its batch.`;
      });
    return [...partial, ...unplayed.map((name) => (this.isRunning ? `${name} is still to come.` : neverRan(name)))];
  }

  async run(batches: readonly Batch[]): Promise<void> {
    this.cancel();
    this.#requests++;
    const running = (this.#running = new AbortController());
    const start = performance.now();
    const results: NamedResult[] = [];
    let drawnAt = -Infinity;
    const show = (): void => {
      const unplayed = results.length > 0 ? batches.slice(results.length).map(({ name }) => `“${name}”`) : [];
      this.#store.update(() => ({ results: [...results], unplayed }));
    };
    show();
    this.played = 0;
    this.planned = batches.reduce((sum, batch) => sum + batch.options.games, 0);
    this.status = 'Running…';
    this.fileError = '';
    // Whatever ends the run, what was played stays in view.
    running.signal.addEventListener('abort', show);
    try {
      for (const [i, { name, options }] of batches.entries()) {
        await runBatch(options, running.signal, (summary) => {
          results[i] = { name, summary, isPartial: summary.games < options.games };
          this.played = results.reduce((sum, result) => sum + result.summary.games, 0);
          if (performance.now() - drawnAt < REDRAW_MS) return;
          drawnAt = performance.now();
          show();
        });
      }
      this.#end(`Done in ${((performance.now() - start) / 1000).toFixed(1)} s.`);
    } catch (error) {
      if (!running.signal.aborted) this.#cutShort(`The run failed: ${(error as Error).message}`);
    }
  }

  cancel(): void {
    if (!this.#running) return;
    this.#cutShort(this.played > 0 ? 'Cancelled. These are the games played so far.' : 'Cancelled before any result.');
  }

  /** Shows stored summaries and comparisons. If one cannot be read, nothing changes. */
  async open(files: readonly File[]): Promise<void> {
    const request = ++this.#requests;
    this.fileError = '';
    try {
      const opened = await Promise.all(files.map(outcomeIn));
      if (request !== this.#requests) return;
      this.#end(`Opened ${files.map(({ name }) => name).join(' and ')}.`);
      this.#store.update(() => ({
        results: distinct(opened.flatMap(({ results }) => results)),
        unplayed: opened.flatMap(({ unplayed }) => unplayed),
      }));
    } catch (error) {
      if (request === this.#requests) this.fileError = (error as Error).message;
      updates.noteRefusal(this.fileError);
    }
  }

  #cutShort(cause: string): void {
    this.#end(cause);
    this.status = [cause, ...this.#store.current!.unplayed.map(neverRan)].join(' ');
  }

  #end(status: string): void {
    this.#running?.abort();
    this.#running = null;
    this.status = status;
  }
}

const neverRan = (name: string): string => `${name} never ran.`;

async function outcomeIn(file: File): Promise<Outcome> {
  try {
    const ownName = file.name.replace(/\.json$/i, '');
    const results = readResults(await readFile(file, MAX_FILE_MEGABYTES), ownName);
    const { name, isPartial } = results.at(-1)!;
    // Only a comparison names its results itself. Its file does not say which were still to come.
    const isCutComparison = isPartial && name !== ownName;
    return { results, unplayed: isCutComparison ? [`Any rule set after “${name}” in ${file.name}`] : [] };
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
  }
}

/** Numbers the results if two have one name. */
function distinct(results: readonly NamedResult[]): readonly NamedResult[] {
  const isClear = results.every(({ name }, i) => results.findIndex((other) => other.name === name) === i);
  return isClear ? results : results.map((result, i) => ({ ...result, name: `${i + 1}: ${result.name}` }));
}

/** Plays a batch in workers. `onSummary` gets its first games, with no gap. Aborting rejects at once. */
async function runBatch(
  job: SimulateOptions<number>,
  signal: AbortSignal,
  onSummary: (summary: Summary<number>) => void,
): Promise<void> {
  const [played, merger] = [new ReorderBuffer<Summary<number>>(), new Merger(mergeSummaries<number>)];
  let next = 0;
  await onEveryCore(async () => {
    for (let size = FIRST_CHUNK; next < job.games;) {
      const [firstIndex, games] = [next, Math.min(size, job.games - next)];
      next += games;
      const { value, milliseconds } = await timeInWorker('simulate', { ...job, firstIndex, games }, signal);
      size = nextChunkSize({ games, milliseconds }, CHUNK_MS, CHUNK_GROWTH);
      played.add(BigInt(firstIndex), games, value);
      if (!played.hasNext) continue;
      while (played.hasNext) merger.add(played.take());
      onSummary(merger.result()!);
    }
  });
}

export const experiment = new Experiment();

updates.protect(() => experiment.isRunning && 'the laboratory’s run');
