import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { check } from '../failure';
import { causeOf } from '../input/read-text';

/** Refuses, before any long work, paths that cannot be written. */
export function checkOutputs(...paths: (string | undefined)[]): void {
  for (const path of paths.filter((each) => each !== undefined)) {
    if (path === '-' || isOwnOutput(path)) {
      check.fail(`Cannot write ${path}: it is where this command prints. Name another file.`);
    }
    try {
      new OutputFile(path).discard();
    } catch (error) {
      check.fail(`Cannot write ${path}: ${causeOf(error)}.`);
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

/** A file that appears whole or not at all: it is written under another name, and takes its place in one step. */
export class OutputFile {
  readonly #target: string;
  /** Null for a pipe or a device, which is written to directly. */
  readonly #draft: string | null;
  readonly #mode: number | undefined;
  #descriptor: number | undefined;

  constructor(path: string) {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
    if (existing) accessSync(path, constants.W_OK);
    this.#target = existing?.isFile() ? realpathSync(path) : path;
    this.#mode = existing?.mode;
    this.#draft =
      existing && !existing.isFile()
        ? null
        : join(dirname(this.#target), `.${basename(this.#target)}.${process.pid}.tmp`);
    if (this.#draft) this.write('');
  }

  write(text: string): void {
    writeFileSync((this.#descriptor ??= openSync(this.#draft ?? this.#target, 'w', this.#mode)), text);
  }

  /** What was cut short goes beside the target, so that it never replaces a whole file. */
  commit(isPartial = false): void {
    if (!this.#draft) return this.discard();
    fsyncSync(this.#descriptor!);
    this.#close();
    renameSync(this.#draft, isPartial ? `${this.#target}.partial` : this.#target);
    if (isPartial) console.error(`The part so far is in ${this.#target}.partial.`);
  }

  /** Harmless after `commit`. */
  discard(): void {
    this.#close();
    if (this.#draft) rmSync(this.#draft, { force: true });
  }

  #close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}

export function writeWhole(path: string, text: string, isPartial = false): void {
  const file = new OutputFile(path);
  try {
    file.write(text);
    file.commit(isPartial);
  } finally {
    file.discard();
  }
}
