import type { Named } from '@campus/reports';
import { parseSummary, type SimulateOptions } from '@campus/war-engine';
import { readFile } from '../ui/read-file';
import { runPool } from './run-pool';

const MAX_FILE_MEGABYTES = 64;
const REDRAW_MS = 400;

/** The laboratory's results. They outlive the page, so that a visit to the table does not lose them. */
class Experiment {
  results = $state.raw<readonly Named[]>([]);
  played = $state(0);
  planned = $state(0);
  status = $state('');
  #running = $state.raw<AbortController | null>(null);

  get isRunning(): boolean {
    return this.#running !== null;
  }

  async run(jobs: readonly { name: string; options: SimulateOptions }[]): Promise<void> {
    this.cancel();
    const running = (this.#running = new AbortController());
    const start = performance.now();
    const results: Named[] = [];
    let drawnAt = 0;
    this.results = [];
    this.played = 0;
    this.planned = jobs.reduce((sum, job) => sum + job.options.games, 0);
    this.status = 'Running…';
    // Whatever ends the run, what was played stays in view.
    running.signal.addEventListener('abort', () => (this.results = [...results]));
    try {
      for (const [i, { name, options }] of jobs.entries()) {
        await runPool(options, running.signal, (summary) => {
          results[i] = { name, summary };
          this.played = results.reduce((sum, result) => sum + result.summary.games, 0);
          if (performance.now() - drawnAt < REDRAW_MS) return;
          drawnAt = performance.now();
          this.results = [...results];
        });
        if (running.signal.aborted) return;
      }
      this.#end(`Done in ${((performance.now() - start) / 1000).toFixed(1)} s.`);
    } catch (error) {
      this.#end(`The run failed: ${(error as Error).message}`);
    }
  }

  cancel(): void {
    if (this.#running) this.#end('Cancelled. These are the games played so far.');
  }

  /** Shows stored summaries. If one cannot be read, nothing changes. */
  async open(files: readonly File[]): Promise<void> {
    const opened = await Promise.all(
      files.map(async (file) => {
        try {
          return { name: file.name, summary: parseSummary(await readFile(file, MAX_FILE_MEGABYTES)) };
        } catch (error) {
          throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
        }
      }),
    );
    this.#end(`Opened ${opened.map(({ name }) => name).join(' and ')}.`);
    this.results = opened;
  }

  #end(status: string): void {
    this.#running?.abort();
    this.#running = null;
    this.status = status;
  }
}

export const experiment = new Experiment();
