import type { Progress } from '../output/progress';
import { Merger } from './merger';
import { runBatch } from './run-batch';
import type { TaskName, TaskResult, Work } from './tasks';

interface Series<Name extends TaskName, Part> {
  readonly works: readonly Work<Name>[];
  /** The games of each work. */
  readonly games: number;
  readonly threads: number;
  readonly progress: Progress;
  /** Takes what a chunk gave, in order, and returns its part of the result. */
  readonly receive: (delivered: TaskResult<Name>) => Promise<Part> | Part;
  readonly merge: (parts: readonly Part[]) => Part;
}

/** Plays one work after another, and gives each one's result. After Ctrl-C, those that finished no game are left out. */
export async function runSeries<Name extends TaskName, Part>(series: Series<Name, Part>): Promise<Part[]> {
  const { works, games, threads, progress, receive, merge } = series;
  const results: Part[] = [];
  for (const work of works) {
    const merger = new Merger(merge);
    const absorb = async (delivered: TaskResult<Name>): Promise<void> => merger.add(await receive(delivered));
    await runBatch({ work, range: { firstIndex: 0, games }, threads, progress, absorb });
    const result = merger.result();
    if (result) results.push(result);
  }
  return results;
}
