import { statSync } from 'node:fs';
import type { GameRange } from '@campus/war-engine';
import { check, from } from '../failure';
import { readText, RESULT_MEGABYTES } from '../input/read-text';
import { writeWhole } from '../output/output-file';
import { differenceOf, type Covering, type Kind, type Settings } from './kinds';

const FORMAT = { name: 'campus-war-checkpoint', version: 1 };
const LEFT_ALONE = 'It is left alone: name another file, or delete it to start afresh.';

/** A job, and the result of its first games. */
export interface Checkpoint {
  readonly path: string;
  readonly job: Settings;
  readonly result: unknown;
}

/** Null if the file is missing or empty, and so has nothing to lose. */
export async function loadCheckpoint(path: string | undefined): Promise<Checkpoint | null> {
  if (path === undefined || !statSync(path, { throwIfNoEntry: false })?.size) return null;
  const text = await readText(path, RESULT_MEGABYTES);
  return from(
    path,
    () => {
      const stored = check.record('The checkpoint', check.json('The checkpoint', text));
      check.format(stored.format, FORMAT);
      return { path, job: check.record('job', stored.job), result: stored.result };
    },
    LEFT_ALONE,
  );
}

/** What a checkpoint has of this job, which is always the start of its range. */
export function resume<Result extends Covering>(
  checkpoint: Checkpoint,
  kind: Kind<Result>,
  job: Settings,
  range: GameRange,
): Result | null {
  return from(
    checkpoint.path,
    () => {
      const difference = differenceOf(checkpoint.job, job);
      if (difference) check.fail(`This is the checkpoint of another job: ${difference}.`);
      if (checkpoint.result === null) return null;
      const result = kind.parse(checkpoint.result);
      const [done, ...others] = result.ranges;
      if (
        done?.firstIndex !== range.firstIndex ||
        done.games > range.games ||
        others.length > 0 ||
        differenceOf(job, kind.settingsOf(result))
      ) {
        check.fail('The checkpoint is damaged: its result is not of its job.');
      }
      return result;
    },
    LEFT_ALONE,
  );
}

export function saveCheckpoint(path: string, job: Settings, result: Covering | undefined): void {
  writeWhole(path, `${JSON.stringify({ format: FORMAT, job, result: result ?? null })}\n`);
}
