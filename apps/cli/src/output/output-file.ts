import { accessSync, constants, existsSync, fstatSync, realpathSync, statSync } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { check } from '../failure';
import { cannotWrite } from '../file-errors';
import { unlessStalled } from '../interruption';
import { clearDeadTemporaries, temporaryOf } from './temporary-files';
import { tell } from './tell';

/** On Windows a virus scanner may hold a new file open, which makes a rename fail for a moment. */
const RENAME_PATIENCE_MS = 5000;

/** Refuses, before any long work, paths that cannot be written. */
export async function checkOutputs(...paths: (string | undefined)[]): Promise<void> {
  for (const path of paths.filter((each) => each !== undefined)) {
    if (path === '-' || isOwnOutput(path)) {
      check.fail(`Cannot write ${path}: it is where this command prints. Name another file.`);
    }
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing?.isDirectory() || /[\\/]$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
      if (existing) accessSync(path, constants.W_OK);
      const target = targetOf(path);
      if (target === null) continue;
      await clearDeadTemporaries(target);
      await (await open(temporaryOf(target), 'w')).close();
      await rm(temporaryOf(target));
    } catch (error) {
      check.fail(cannotWrite(path, error));
    }
  }
}

/** Whether stdout or stderr goes there too. A terminal or /dev/null can take both. */
function isOwnOutput(path: string): boolean {
  if (!existsSync(path)) return false;
  const file = statSync(path, { bigint: true });
  const streams = [1, 2].map((descriptor) => fstatSync(descriptor, { bigint: true }));
  return !file.isCharacterDevice() && streams.some(({ dev, ino }) => dev === file.dev && ino === file.ino);
}

/** The file that a path stands for; null for a pipe or a device, which is written to directly. */
export function targetOf(path: string): string | null {
  if (!existsSync(path)) return path;
  return statSync(path).isFile() ? realpathSync(path) : null;
}

/** A file that appears whole or not at all: it is written as a temporary file, which takes its place in one step. */
export class OutputFile {
  readonly #path: string;
  readonly #target: string | null;
  #handle: FileHandle | undefined;

  constructor(path: string) {
    this.#path = path;
    this.#target = targetOf(path);
  }

  /** A failure removes the temporary file, and names the file and the cause. */
  write(text: string): Promise<void> {
    const append = async (): Promise<void> => {
      const place = this.#target === null ? this.#path : temporaryOf(this.#target);
      this.#handle ??= await open(place, 'w', statSync(this.#path, { throwIfNoEntry: false })?.mode);
      await this.#handle.writeFile(text);
    };
    return this.#orDiscard(this.#target === null ? unlessStalled(append()) : append());
  }

  /** What was cut short goes beside the target, so that it never replaces a whole file. */
  async commit(isPartial = false): Promise<void> {
    const [handle, target] = [this.#handle!, this.#target];
    if (target === null) return this.discard();
    await this.#orDiscard(handle.sync().then(() => handle.close()));
    this.#handle = undefined;
    const { default: stubborn } = await import('stubborn-fs');
    try {
      await stubborn.retry.rename({ timeout: RENAME_PATIENCE_MS })(
        temporaryOf(target),
        isPartial ? `${target}.partial` : target,
      );
    } catch (error) {
      throw this.#failure(error, ` What was written is in ${temporaryOf(target)} until the next run.`);
    }
    if (isPartial) tell(`The part so far is in ${target}.partial.`);
  }

  /** Harmless after `commit`. */
  async discard(): Promise<void> {
    const closed = this.#handle?.close().catch(() => undefined);
    this.#handle = undefined;
    // A pipe does not close while a write is stuck in it.
    if (!closed || this.#target === null) return;
    await closed;
    await rm(temporaryOf(this.#target), { force: true });
  }

  async #orDiscard(work: Promise<void>): Promise<void> {
    try {
      await work;
    } catch (error) {
      await this.discard();
      throw this.#failure(error);
    }
  }

  #failure(cause: unknown, more = ''): Error {
    return new Error(cannotWrite(this.#path, cause) + more, { cause });
  }
}

export async function writeWhole(path: string, text: string, isPartial = false): Promise<void> {
  const file = new OutputFile(path);
  await file.write(text);
  await file.commit(isPartial);
}
