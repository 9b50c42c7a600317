import { mergeSummaries, type SimulateOptions, type Summary } from '@campus/war-engine';

const CHUNK_MS = 200;

/** Plays a batch in Web Workers. `onSummary` gets its first games, with no gap; aborting stops at once. */
export async function runPool(
  job: SimulateOptions<number>,
  signal: AbortSignal,
  onSummary: (summary: Summary<number>) => void,
): Promise<void> {
  let next = 0;
  let summary: Summary<number> | undefined;
  /** Chunks that are done before an earlier one, by their first game. */
  const early = new Map<number, Summary<number>>();

  function receive(firstIndex: number, chunk: Summary<number>): void {
    early.set(firstIndex, chunk);
    if (firstIndex !== (summary?.games ?? 0)) return;
    for (let first = firstIndex; early.has(first); first = summary.games) {
      summary = mergeSummaries([...(summary ? [summary] : []), early.get(first)!]);
      early.delete(first);
    }
    onSummary(summary!);
  }

  const playInWorker = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      const stop = (): void => {
        worker.terminate();
        resolve();
      };
      let games = 8;
      let firstIndex = 0;
      let sentAt = 0;
      const send = (): void => {
        games = Math.min(games, job.games - next);
        if (games === 0) return stop();
        firstIndex = next;
        worker.postMessage({ ...job, firstIndex, games } satisfies SimulateOptions<number>);
        next += games;
        sentAt = performance.now();
      };
      worker.onmessage = ({ data }: MessageEvent<Summary<number>>) => {
        if (signal.aborted) return;
        const done = firstIndex;
        // A game may take a microsecond or a second, so chunks are sized by the pace so far.
        games = Math.ceil(games * Math.min(16, CHUNK_MS / (performance.now() - sentAt)));
        send();
        receive(done, data);
      };
      worker.onerror = (event) => reject(new Error(event.message || 'A worker could not start.'));
      signal.addEventListener('abort', stop);
      send();
    });

  await Promise.all(Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, 16) }, playInWorker));
}
