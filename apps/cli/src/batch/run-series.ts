import type { Progress } from '../output/progress';
import { Merger } from './merger';
import type { TaskName, TaskResult, Work } from './tasks';
import type { WorkerPool } from './worker-pool';

interface Series<Name extends TaskName, Part> {
  readonly works: readonly Work<Name>[];
  /** The games of each work. */
  readonly games: number;
  readonly progress: Progress;
  /** Takes what a chunk gave, in order, and returns its part of the result. */
  readonly receive: (delivered: TaskResult<Name>, work: Work<Name>) => Promise<Part> | Part;
  readonly merge: (parts: readonly Part[]) => Part;
}

/** Gives each work's result. After Ctrl-C, the last works are left out if they finished no game. */
export async function runSeries<Name extends TaskName, Part>(
  pool: WorkerPool,
  { works, games, progress, receive, merge }: Series<Name, Part>,
): Promise<Part[]> {
  const results = await Promise.all(
    works.map(async (work) => {
      const merger = new Merger(merge);
      const absorb = async (delivered: TaskResult<Name>): Promise<void> => merger.add(await receive(delivered, work));
      await pool.run({ work, range: { firstIndex: 0, games }, progress, absorb });
      return merger.result();
    }),
  );
  return results.filter((result) => result !== undefined);
}
