import { grouped, plural } from '@campus/input';
import { Merger } from '../batch/merger';
import { runBatch } from '../batch/run-batch';
import type { TaskName, TaskResult, Work } from '../batch/tasks';
import { allCores } from '../input/common-settings';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { resume, saveCheckpoint, type Checkpoint } from './checkpoint';
import type { Covering, Kind, Settings } from './kinds';
import { rangeOf, type Shard } from './shard';

const SAVE_EVERY_MS = 2000;

interface LongRun<Name extends TaskName, Result extends Covering> {
  readonly work: Work<Name>;
  readonly kind: Kind<Result>;
  readonly settings: Settings;
  /** The games of the whole job, over all shards. */
  readonly total: number;
  readonly values: { threads?: number; shard?: Shard; checkpoint?: string; json?: boolean };
  readonly saved: Checkpoint | null;
  /** Takes what a chunk gave, in game order, and returns its part of the result. */
  readonly receive: (delivered: TaskResult<Name>) => Result;
  /** Runs before the result is printed, since a reader who leaves ends the program. */
  readonly writeFiles?: (result: Result, isPartial: boolean) => void;
}

/** Runs `war sim` or `war enumerate`, or one shard of it, from its checkpoint if it has one, and prints the result. */
export async function longRun<Name extends TaskName, Result extends Covering>(
  run: LongRun<Name, Result>,
): Promise<void> {
  const { kind, total, saved, work } = run;
  const { threads = allCores(), shard, checkpoint: path, json } = run.values;
  const range = rangeOf(shard ?? { index: 1, count: 1 }, total);
  const job = {
    command: kind.command,
    ...run.settings,
    games: total,
    shard: shard ? `${shard.index}/${shard.count}` : null,
  };

  const merger = new Merger(kind.merge);
  const earlier = saved && resume(saved, kind, job, range);
  const done = earlier?.ranges[0]?.games ?? 0;
  if (earlier) merger.add(earlier);
  if (saved) {
    console.error(`Resuming from ${saved.path}: ${grouped(done)} of ${plural(range.games, kind.noun)} are done.`);
  }

  let savedAt = 0;
  const save = (): void => {
    if (path !== undefined) saveCheckpoint(path, job, merger.result());
    savedAt = performance.now();
  };
  save();
  const progress = new Progress(kind.noun, range.games, done);
  const absorb = (delivered: TaskResult<Name>): void => {
    merger.add(run.receive(delivered));
    if (performance.now() - savedAt > SAVE_EVERY_MS) save();
  };
  const rest = { firstIndex: range.firstIndex + done, games: range.games - done };
  if (rest.games > 0) await runBatch({ work, range: rest, threads, progress, absorb });
  save();

  const result = merger.result();
  if (result) run.writeFiles?.(result, progress.shortfall !== null);
  const labelled = result && shard ? { ...result, shard: { ...shard, total } } : result;
  await printResult(progress, labelled, json || shard !== undefined, kind.toText);
}
