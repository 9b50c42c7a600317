import type { Progress } from '../output/progress';
import { Merger } from './merger';
import { runBatch } from './run-batch';
import type { TaskName, TaskResult, Work } from './tasks';

interface Series<Name extends TaskName> {
  readonly works: readonly Work<Name>[];
  /** The games of each work. */
  readonly games: number;
  readonly threads: number;
  readonly progress: Progress;
  readonly merge: (parts: readonly TaskResult<Name>[]) => TaskResult<Name>;
}

/** Plays one work after another, and gives each one's result. After Ctrl-C, those that finished no game are left out. */
export async function runSeries<Name extends TaskName>(series: Series<Name>): Promise<TaskResult<Name>[]> {
  const { works, games, threads, progress, merge } = series;
  const results: TaskResult<Name>[] = [];
  for (const work of works) {
    const merger = new Merger(merge);
    await runBatch({ work, range: { firstIndex: 0, games }, threads, progress, absorb: (part) => merger.add(part) });
    const result = merger.result();
    if (result) results.push(result);
  }
  return results;
}
