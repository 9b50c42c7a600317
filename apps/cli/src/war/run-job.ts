import { Merger } from '@campus/batches';
import { grouped, plural } from '@campus/input';
import type { TaskName, TaskResult, Work } from '../batch/tasks';
import { WorkerPool } from '../batch/worker-pool';
import { reportFailure } from '../failure';
import { allCores } from '../input/settings';
import { printResult, Progress } from '../output/progress';
import { printStderr } from '../output/terminal';
import { resume, saveCheckpoint, type Checkpoint } from './checkpoint';
import { rangeOf, type Job, type RangedResult, type ResultKind, type Shard } from './job';

const SAVE_EVERY_MS = 2000;

interface JobRun<Name extends TaskName, Result extends RangedResult> {
  readonly work: Work<Name>;
  readonly kind: ResultKind<Result>;
  readonly job: Job;
  /** The games of the whole job, over all shards. */
  readonly total: number;
  readonly values: { threads?: number; shard?: Shard; json?: boolean };
  readonly checkpoint: Checkpoint | null;
  /** Takes what a chunk gave, in game order, and returns its part of the result. */
  readonly receive: (delivered: TaskResult<Name>) => Promise<Result> | Result;
  /** Runs before the result is printed, since a reader who leaves ends the program. */
  readonly writeFiles?: (result: Result, isPartial: boolean) => Promise<void>;
}

/** Runs `war sim` or `war enumerate`, or one shard of it, from its checkpoint if it has one, and prints the result. */
export async function runJob<Name extends TaskName, Result extends RangedResult>(
  run: JobRun<Name, Result>,
): Promise<void> {
  const { kind, total, checkpoint, work } = run;
  const { threads = allCores(), shard, json } = run.values;
  const range = rangeOf(shard ?? { index: 1, count: 1 }, total);
  const job = {
    command: kind.command,
    ...run.job,
    games: total,
    shard: shard ? `${shard.index}/${shard.count}` : null,
  };

  const merger = new Merger(kind.merge);
  const earlier = checkpoint && resume(checkpoint, kind, job, range);
  const done = earlier?.ranges[0]?.games ?? 0;
  if (earlier) merger.add(earlier);
  if (checkpoint?.saved) {
    printStderr(
      `Resuming from ${checkpoint.output.path}: ${grouped(done)} of ${plural(range.games, kind.noun)} are done.`,
    );
  }

  const save = async (): Promise<void> => {
    if (checkpoint) await saveCheckpoint(checkpoint, job, merger.result());
  };
  await save();
  let savedAt = performance.now();
  let lastError = '';
  async function saveIfDue(): Promise<void> {
    if (!checkpoint || performance.now() - savedAt < SAVE_EVERY_MS) return;
    if (!checkpoint.isHeld()) {
      throw new Error(`The lock on ${checkpoint.output.path} is no longer this run's, so it stops.`);
    }
    // A full disk may be cleared before the next save.
    await save().catch(({ message }: Error) => {
      if (message !== lastError) printStderr(`Note: ${(lastError = message)} The run goes on, and will try again.`);
    });
    savedAt = performance.now();
  }

  const progress = new Progress(kind.noun, range.games, done);
  const onResult = async (delivered: TaskResult<Name>): Promise<void> => {
    merger.add(await run.receive(delivered));
    await saveIfDue();
  };
  const rest = { firstIndex: range.firstIndex + done, games: range.games - done };
  try {
    if (rest.games > 0) await WorkerPool.during(threads, (pool) => pool.run({ work, range: rest, progress, onResult }));
  } finally {
    await save().catch(reportFailure);
    checkpoint?.release();
  }

  const result = merger.result();
  if (result) await run.writeFiles?.(result, progress.shortfall !== null);
  const labelled = result && shard ? { ...result, shard: { ...shard, total } } : result;
  await printResult(progress, labelled, json || shard !== undefined, kind.toText);
}
