import { Merger } from '@campus/batches';
import type { Progress } from '../output/progress';
import type { TaskName, TaskResult, Work } from './tasks';
import { WorkerPool } from './worker-pool';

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
      const onResult = async (delivered: TaskResult<Name>): Promise<void> => merger.add(await receive(delivered, work));
      await pool.run({ work, range: { firstIndex: 0, games }, progress, onResult });
      return merger.result();
    }),
  );
  return results.filter((result) => result !== undefined);
}

/** For a task that is one long game, once for each of `jobs`. `receive` gets their results in order, as they finish. */
export function runEach<Name extends TaskName, Part>(
  threads: number,
  task: Name,
  jobs: readonly Work<Name>['options'][],
  progress: Progress,
  receive: (delivered: TaskResult<Name>, index: number) => Promise<Part> | Part,
): Promise<Part[]> {
  let received = 0;
  return WorkerPool.during(threads, (pool) =>
    runSeries(pool, {
      works: jobs.map((options) => ({ task, options, areGamesBrief: false })),
      games: 1,
      progress,
      receive: (delivered) => receive(delivered, received++),
      merge: ([only]) => only!,
    }),
  );
}
