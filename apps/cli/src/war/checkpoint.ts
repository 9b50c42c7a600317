import { statSync } from 'node:fs';
import type { GameRange } from '@campus/war-engine';
import { check, from } from '../failure';
import { readFile, refuseLostBytes, RESULT_MEGABYTES, type TextFile } from '../input/read-file';
import { lock, type Lock } from '../output/lock';
import type { Output, OutputKind } from '../output/output';
import { writeWhole } from '../output/output-file';
import { differenceOf, type Job, type RangedResult, type ResultKind } from './job';

const FORMAT = { name: 'campus-war-checkpoint', version: 2 };
const LEFT_ALONE = 'It is left alone: name another file, or delete it to start afresh.';

/** Whether it is of this job is told once it is read. */
export const CHECKPOINT: OutputKind = {
  name: 'a checkpoint',
  matchesStart: (start) => start.includes(`"${FORMAT.name}"`),
  isNeverPartial: true,
};

/** A job, and the result of its first games. */
interface Saved {
  readonly job: Job;
  readonly result: unknown;
}

/** A checkpoint's file, locked for this run. */
export interface Checkpoint extends Lock {
  readonly output: Output;
  /** Null if the file was missing or empty, and so had nothing to lose. */
  readonly saved: Saved | null;
}

/** Holds the checkpoint, if there is one, while `run` runs. */
export async function withCheckpoint(
  output: Output | undefined,
  run: (checkpoint: Checkpoint | null) => Promise<void>,
): Promise<void> {
  if (!output) return run(null);
  const { path, target } = output;
  // A device such as /dev/null keeps nothing, so runs may share it.
  const held = target === null ? { isHeld: () => true, release() {} } : await lock(target, path);
  try {
    const isEmpty = !statSync(path, { throwIfNoEntry: false })?.size;
    const saved = isEmpty
      ? null
      : await readFile(path, { encoding: null, megabytes: RESULT_MEGABYTES }, parseCheckpoint);
    await run({ ...held, output, saved });
  } finally {
    held.release();
  }
}

function parseCheckpoint(file: TextFile): Saved {
  const parse = (): Saved => {
    const stored = check.record('The checkpoint', check.json('The checkpoint', file.text));
    check.format(stored.format, FORMAT);
    refuseLostBytes(file);
    return { job: check.record('job', stored.job), result: stored.result };
  };
  return from('', parse, LEFT_ALONE);
}

/** What a checkpoint has of this job, which is always the start of its range. */
export function resume<Result extends RangedResult>(
  { output, saved }: Checkpoint,
  kind: ResultKind<Result>,
  job: Job,
  range: GameRange,
): Result | null {
  if (!saved) return null;
  const read = (): Result | null => {
    const difference = differenceOf(saved.job, job);
    if (difference) check.fail(`This is the checkpoint of another job: ${difference}.`);
    if (saved.result === null) return null;
    const result = kind.parse(saved.result);
    const [done, ...others] = result.ranges;
    if (
      done?.firstIndex !== range.firstIndex ||
      done.games > range.games ||
      others.length > 0 ||
      differenceOf(job, { command: job.command, ...kind.jobOf(result), games: job.games, shard: job.shard })
    ) {
      check.fail('The checkpoint is damaged: its result is not of its job.');
    }
    return result;
  };
  return from(output.path, read, LEFT_ALONE);
}

/** Saves nothing once the file is another run's. */
export async function saveCheckpoint(
  checkpoint: Checkpoint,
  job: Job,
  result: RangedResult | undefined,
): Promise<void> {
  if (!checkpoint.isHeld()) return;
  await writeWhole(checkpoint.output, `${JSON.stringify({ format: FORMAT, job, result: result ?? null })}\n`);
}
