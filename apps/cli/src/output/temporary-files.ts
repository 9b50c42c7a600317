// A file is written under a name of its process's own, in plain view, until it is whole.
import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../file-errors';

export const temporaryOf = (target: string): string => `${target}.campus-${process.pid}.tmp`;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes what killed runs have left of this file. A temporary file that cannot be removed is no reason to stop. */
export async function clearDeadTemporaries(target: string): Promise<void> {
  for (const name of await readdir(dirname(target)).catch(() => [])) {
    const [, file, pid] = /^(.*)\.campus-(\d+)\.tmp$/.exec(name) ?? [];
    if (file === basename(target) && !isRunning(Number(pid))) {
      await rm(join(dirname(target), name)).catch(() => undefined);
    }
  }
}
