// A lock is a file that names its owner, who keeps touching it. The touch is the one sign of life that crosses
// machines and survives the reuse of a process's number, and it is only watched for change, so clocks need not agree.
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { cannotWrite, check, codeOf } from '../failure';
import { isRunning } from './output';

const TOUCH_EVERY_MS = 500;
const DEAD_AFTER_MS = 5000;

export interface Lock {
  /** False once another run has taken it over, as it may while this one is suspended. */
  isHeld(): boolean;
  release(): void;
}

function readLock(path: string): { owner: string; touchedAt: number } | null {
  try {
    // Reading comes first, since it makes NFS fetch the time anew.
    return { owner: readFileSync(path, 'utf8'), touchedAt: statSync(path).mtimeMs };
  } catch {
    return null;
  }
}

/** Who holds the lock; null if nobody does any more. */
async function livingOwner(path: string): Promise<string | null> {
  const first = readLock(path);
  const [, pid, host] = /^process (\d+) on (.*)/.exec(first?.owner ?? '') ?? [];
  if (host === hostname() && !isRunning(Number(pid))) return null;
  for (const start = performance.now(); performance.now() - start < DEAD_AFTER_MS;) {
    await setTimeout(TOUCH_EVERY_MS / 5);
    const now = readLock(path);
    if (!now) break;
    if (now.touchedAt !== first?.touchedAt) return now.owner.split('\n')[0]!;
  }
  return null;
}

/** Keeps other runs from a file, or refuses this one. */
export async function lock(target: string, name: string): Promise<Lock> {
  const path = `${target}.campus-lock`;
  // Containers can share a host's name and a process's number.
  const owner = `process ${process.pid} on ${hostname()}\n${Math.random()}\n`;

  function create(): boolean {
    try {
      writeFileSync(path, owner, { flag: 'wx' });
      return true;
    } catch (error) {
      if (codeOf(error) === 'EEXIST') return false;
      rmSync(path, { force: true });
      throw new Error(cannotWrite(name, error), { cause: error });
    }
  }

  if (!create()) {
    // A run may have died before it wrote its name.
    if (!/^$|^process \d/.test(readLock(path)?.owner ?? '')) {
      check.fail(
        `${name} needs ${path} for its lock, but that holds something else. It is left alone: name another file.`,
      );
    }
    const holder = await livingOwner(path);
    if (holder === null) rmSync(path, { force: true });
    if (holder !== null || !create()) {
      check.fail(
        `${name} is in use by another run${holder ? ` (${holder})` : ''}. Stop that one, or name another file.`,
      );
    }
  }

  const isHeld = (): boolean => readLock(path)?.owner === owner;
  const timer = setInterval(() => {
    try {
      if (isHeld()) utimesSync(path, new Date(), new Date());
    } catch {
      // The next touch may succeed, and a save checks the lock in any case.
    }
  }, TOUCH_EVERY_MS).unref();
  const release = (): void => {
    clearInterval(timer);
    process.off('exit', release);
    if (isHeld()) rmSync(path, { force: true });
  };
  process.once('exit', release);
  return { isHeld, release };
}
