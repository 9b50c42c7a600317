import { mergeSummaries, type SimulateOptions, type Summary } from '@campus/war-engine';
import { onEveryCore, timeInWorker } from '../workers/pool';

const CHUNK_MS = 200;

/** Plays a batch in workers. `onSummary` gets its first games, with no gap. Aborting rejects at once. */
export async function runBatch(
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

  await onEveryCore(async () => {
    for (let size = 8; next < job.games;) {
      const [firstIndex, games] = [next, Math.min(size, job.games - next)];
      next += games;
      const { value, milliseconds } = await timeInWorker('simulate', { ...job, firstIndex, games }, signal);
      // A game may take a microsecond or a second, so chunks are sized by the pace so far.
      size = Math.ceil(games * Math.min(16, CHUNK_MS / milliseconds));
      receive(firstIndex, value);
    }
  });
}
