import { mergeSummaries, type SimulateOptions, type Summary } from '@campus/war-engine';

const CHUNK_MS = 200;

/** Plays a batch in Web Workers. `onSummary` gets all that has been played so far; aborting stops at once. */
export async function runPool(
  job: SimulateOptions,
  signal: AbortSignal,
  onSummary: (summary: Summary) => void,
): Promise<void> {
  let next = 0;
  let summary: Summary | undefined;

  const playInWorker = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      const stop = (): void => {
        worker.terminate();
        resolve();
      };
      let games = 8;
      let sentAt = 0;
      const send = (): void => {
        games = Math.min(games, job.games - next);
        if (games === 0) return stop();
        worker.postMessage({ ...job, firstIndex: next, games } satisfies SimulateOptions);
        next += games;
        sentAt = performance.now();
      };
      worker.onmessage = ({ data }: MessageEvent<Summary>) => {
        if (signal.aborted) return;
        // A game may take a microsecond or a second, so chunks are sized by the pace so far.
        games = Math.ceil(games * Math.min(16, CHUNK_MS / (performance.now() - sentAt)));
        send();
        onSummary((summary = summary ? mergeSummaries([summary, data]) : data));
      };
      worker.onerror = (event) => reject(new Error(event.message || 'A worker could not start.'));
      signal.addEventListener('abort', stop);
      send();
    });

  await Promise.all(Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, 16) }, playInWorker));
}
