// Runs one of the teacher's commands in a folder, within limits. Its three streams are files, and not pipes: a program
// never waits for us to read, `process.exit()` drops none of Node's output, and no child that lingers keeps a run open.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cannotWrite } from '../../failure';
import { MEGABYTE } from '../../input/read-file';
import { ProcessTree } from './process-tree';

const POLL_EVERY_MS = 20;
const SAMPLE_EVERY_MS = 200;
/** However busy the machine is, a run ends after so many times its limit. */
const MOST_SLOWDOWN = 20;

export interface ShellCommand {
  readonly command: string;
  readonly input: string;
  readonly seconds: number;
  readonly megabytes: number;
}

export interface Run {
  /** The limit that it passed. */
  readonly limit: 'time' | 'output' | null;
  /** Its exit code, or the signal that ended it. */
  readonly exit: number | NodeJS.Signals;
  readonly stdout: Buffer;
  readonly stderr: Buffer;
}

/** No process of the command is left when this settles. `signal` ends it early, and what it returns is then of no use. */
export async function runCommand(folder: string, shell: ShellCommand, signal: AbortSignal): Promise<Run> {
  const files: number[] = [];
  try {
    for (const contents of [shell.input, '', '']) files.push(unlinkedFile(contents));
    const [, stdout, stderr] = files as [number, number, number];
    const bytes = shell.megabytes * MEGABYTE;
    const isTooLong = (): boolean => fstatSync(stdout).size + fstatSync(stderr).size > bytes;

    const tree = new ProcessTree();
    const child = spawn(shell.command, {
      shell: true,
      cwd: folder,
      stdio: files,
      // In a session of its own, which can be ended whole, and which has no terminal to read or write.
      detached: process.platform !== 'win32',
      windowsHide: true,
      // What Python holds in its buffer at the time limit would be lost, and is just what shows where it waits.
      env: { PYTHONUNBUFFERED: '1', ...process.env, ...tree.environment },
    });
    const exited = once(child, 'exit') as Promise<[number, null] | [null, NodeJS.Signals]>;
    let isLate = false;
    let timer: NodeJS.Timeout | undefined;
    const stopped = new Promise<void>((stop) => {
      const secondsUsed = clockOf(() => tree.usage(child.pid!));
      timer = setInterval(() => {
        isLate = secondsUsed() > shell.seconds;
        if (isLate || isTooLong() || signal.aborted) stop();
      }, POLL_EVERY_MS);
    });
    const hasExited = await Promise.race([exited, stopped]).finally(() => clearInterval(timer));
    await tree.end(child.pid!, Boolean(hasExited));
    const [code, cause] = await exited;
    return {
      limit: isTooLong() ? 'output' : isLate ? 'time' : null,
      exit: code ?? cause,
      stdout: startOf(stdout, bytes),
      stderr: startOf(stderr, bytes),
    };
  } finally {
    for (const file of files) closeSync(file);
  }
}

/** Counts the seconds that a program computes or waits, but not those in which it only queues for a core. */
function clockOf(usage: () => ReturnType<ProcessTree['usage']>): () => number {
  let sampledAt = performance.now();
  let wasBusy = true;
  let [passed, waited, computed] = [0, 0, 0];
  return () => {
    const gap = performance.now() - sampledAt;
    if (gap >= SAMPLE_EVERY_MS) {
      sampledAt += gap;
      // Of a longer gap nothing is known: we were busy, or suspended.
      const seconds = Math.min(gap, 2 * SAMPLE_EVERY_MS) / 1000;
      const { cpuSeconds, isBusy } = usage();
      passed += seconds;
      if (!isBusy && !wasBusy) waited += seconds;
      wasBusy = isBusy;
      computed = Math.max(computed, cpuSeconds);
    }
    return Math.max(Math.min(passed, waited + computed), passed / MOST_SLOWDOWN);
  };
}

/** It is deleted at once, so that it goes with its descriptor, however we end. */
function unlinkedFile(contents: string): number {
  const path = join(tmpdir(), `campus.${randomUUID()}`);
  try {
    writeFileSync(path, contents, { flag: 'wx', mode: 0o600 });
    return openSync(path, 'a+');
  } catch (error) {
    throw new Error(cannotWrite(`in ${tmpdir()}`, error), { cause: error });
  } finally {
    rmSync(path, { force: true });
  }
}

function startOf(file: number, most: number): Buffer {
  const buffer = Buffer.allocUnsafe(Math.min(fstatSync(file).size, most));
  return buffer.subarray(0, readSync(file, buffer, 0, buffer.length, 0));
}
