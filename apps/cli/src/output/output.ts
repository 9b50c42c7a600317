// Where a command may write. Nothing can be written but to an Output, and each says what it may replace.
import { accessSync, constants, existsSync, fstatSync, realpathSync, statSync } from 'node:fs';
import { open, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { cannotWrite, check, codeOf, isBadInput } from '../failure';
import { inputFile, type Setting } from '../input/settings';

/** How much of a file is read to tell its kind. */
const START_BYTES = 2 ** 16;

export interface OutputKind {
  /** `a CSV of "war sim"` */
  readonly name: string;
  /** Whether a file of this kind, from any release, starts so. The text has `\n` line ends and no BOM. */
  readonly matchesStart: (start: string) => boolean;
  /** Otherwise an interrupted run writes `FILE.partial`. */
  readonly isNeverPartial?: boolean;
}

/** A CSV is known by its whole header, so one to which a column of grades was added is no longer of the kind. */
export const csvKind = (command: string, ...headers: readonly (string | RegExp)[]): OutputKind => ({
  name: `a CSV of "${command}"`,
  matchesStart(start) {
    const [line = ''] = start.split('\n', 1);
    return headers.some((header) => (typeof header === 'string' ? line === header.trimEnd() : header.test(line)));
  },
});

/** A flag that names a file to write. */
export function outputFile(help: string, kind: OutputKind): Setting<Output> {
  const file = inputFile(help);
  return { ...file, parse: (text, name) => new Output(file.parse(text, name), name, kind) };
}

/** A file is written under a name of its process's own, in plain view, until it is whole. */
export const temporaryOf = (target: string): string => `${target}.campus-${process.pid}.tmp`;

export const partialOf = (target: string): string => `${target}.partial`;

export class Output {
  readonly path: string;
  readonly #flag: string;
  readonly #kind: OutputKind;

  constructor(path: string, flag: string, kind: OutputKind) {
    this.path = path;
    this.#flag = flag;
    this.#kind = kind;
  }

  /** The file that the path stands for; null for a pipe or a device, which is written to directly. */
  get target(): string | null {
    if (!existsSync(this.path)) return this.path;
    return statSync(this.path).isFile() ? realpathSync(this.path) : null;
  }

  /** All that a run may write. */
  get paths(): string[] {
    const { path, target } = this;
    return target === null || this.#kind.isNeverPartial ? [path] : [path, partialOf(target)];
  }

  /** Refuses, before any work, a path that cannot be written or that holds something else. */
  async check(): Promise<void> {
    const { path, target } = this;
    if (path === '-' || isOwnOutput(path)) {
      check.fail(`Cannot write ${path}: it is where this command prints. Name another file.`);
    }
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing?.isDirectory() || /[\\/]$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
      if (existing) accessSync(path, constants.W_OK);
      if (target === null) return;
      for (const each of this.paths) await this.refuseToReplace(each);
      await clearDeadTemporaries(target);
      await (await open(temporaryOf(target), 'w')).close();
      await rm(temporaryOf(target));
    } catch (error) {
      if (isBadInput(error)) throw error;
      check.fail(cannotWrite(path, error));
    }
  }

  /** Only an empty file or an earlier output of this kind may be replaced. */
  async refuseToReplace(path: string): Promise<void> {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) return;
    const start = existing.isFile() ? await startOf(path) : null;
    if (start !== null && (this.#kind.matchesStart(start) || (existing.size <= START_BYTES && !start.trim()))) return;
    check.fail(
      `${this.#flag} would replace ${path}, which is not ${this.#kind.name}. ` +
        'It is left alone: name another file, or delete it first.',
    );
  }
}

async function startOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(START_BYTES) });
    return new TextDecoder().decode(buffer.subarray(0, bytesRead)).replaceAll('\r\n', '\n');
  } finally {
    await file.close();
  }
}

/** Whether stdout or stderr goes there too. A terminal or /dev/null can take both. */
function isOwnOutput(path: string): boolean {
  if (!existsSync(path)) return false;
  const file = statSync(path, { bigint: true });
  const streams = [1, 2].map((descriptor) => fstatSync(descriptor, { bigint: true }));
  return !file.isCharacterDevice() && streams.some(({ dev, ino }) => dev === file.dev && ino === file.ino);
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes what killed runs have left of this file. A temporary file that cannot be removed is no reason to stop. */
async function clearDeadTemporaries(target: string): Promise<void> {
  for (const name of await readdir(dirname(target)).catch(() => [])) {
    const [, file, pid] = /^(.*)\.campus-(\d+)\.tmp$/.exec(name) ?? [];
    if (file === basename(target) && !isRunning(Number(pid))) {
      await rm(join(dirname(target), name)).catch(() => undefined);
    }
  }
}
