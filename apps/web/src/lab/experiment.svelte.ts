import { readResults, type NamedResult } from '@campus/reports';
import { parseSummary } from '@campus/war-engine';
import { check, Store } from '../storage/store.svelte';
import { readFile } from '../ui/read-file';
import { updates } from '../update/updates.svelte';
import type { Batch } from './form';
import { runPool } from './run-pool';

const MAX_FILE_MEGABYTES = 64;
const REDRAW_MS = 400;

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
  readonly #store = new Store<{ results: readonly NamedResult[] }>({
    format: { name: 'campus-lab-results', version: 1 },
    title: "laboratory's results",
    area: 'sessionStorage',
    read: (stored) => ({
      results: check.list('results', stored.results).map((value) => {
        const { name, summary, isPartial } = check.record('A result', value);
        return {
          name: check.text('A name', name),
          summary: parseSummary<number>(summary),
          isPartial: check.boolean('isPartial', isPartial),
        };
      }),
    }),
  });

  get results(): readonly NamedResult[] {
    return this.#store.current?.results ?? [];
  }

  get isRunning(): boolean {
    return this.#running !== null;
  }

  async run(batches: readonly Batch[]): Promise<void> {
    this.cancel();
    this.#requests++;
    const running = (this.#running = new AbortController());
    const start = performance.now();
    const results: NamedResult[] = [];
    let drawnAt = -Infinity;
    this.#show([]);
    this.played = 0;
    this.planned = batches.reduce((sum, batch) => sum + batch.options.games, 0);
    this.status = 'Running…';
    this.fileError = '';
    // Whatever ends the run, what was played stays in view.
    running.signal.addEventListener('abort', () => this.#show(results));
    try {
      for (const [i, { name, options }] of batches.entries()) {
        await runPool(options, running.signal, (summary) => {
          results[i] = { name, summary, isPartial: summary.games < options.games };
          this.played = results.reduce((sum, result) => sum + result.summary.games, 0);
          if (performance.now() - drawnAt < REDRAW_MS) return;
          drawnAt = performance.now();
          this.#show(results);
        });
        if (running.signal.aborted) return;
      }
      this.#end(`Done in ${((performance.now() - start) / 1000).toFixed(1)} s.`);
    } catch (error) {
      this.#end(`The run failed: ${(error as Error).message}`);
    }
  }

  cancel(): void {
    if (!this.#running) return;
    this.#end(this.played > 0 ? 'Cancelled. These are the first games of the batch.' : 'Cancelled before any result.');
  }

  /** Shows stored summaries and comparisons. If one cannot be read, nothing changes. */
  async open(files: readonly File[]): Promise<void> {
    const request = ++this.#requests;
    this.fileError = '';
    try {
      const opened = await Promise.all(files.map(resultsIn));
      if (request !== this.#requests) return;
      this.#end(`Opened ${files.map(({ name }) => name).join(' and ')}.`);
      this.#show(distinct(opened.flat()));
    } catch (error) {
      if (request === this.#requests) this.fileError = (error as Error).message;
      updates.heed(this.fileError);
    }
  }

  #show(results: readonly NamedResult[]): void {
    this.#store.update(() => ({ results: [...results] }));
  }

  #end(status: string): void {
    this.#running?.abort();
    this.#running = null;
    this.status = status;
  }
}

async function resultsIn(file: File): Promise<readonly NamedResult[]> {
  try {
    return readResults(await readFile(file, MAX_FILE_MEGABYTES), file.name.replace(/\.json$/i, ''));
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
  }
}

/** Numbers the results if two have one name. */
function distinct(results: readonly NamedResult[]): readonly NamedResult[] {
  const isClear = results.every(({ name }, i) => results.findIndex((other) => other.name === name) === i);
  return isClear ? results : results.map((result, i) => ({ ...result, name: `${i + 1}: ${result.name}` }));
}

export const experiment = new Experiment();

updates.protect(() => experiment.isRunning && 'the laboratory’s run');
