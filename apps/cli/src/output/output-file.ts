import { statSync } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { isatty } from 'node:tty';
import { bomFor } from '@campus/reports';
import { cannotWrite, isBadInput, reportFailure } from '../failure';
import { unlessStalled } from '../interruption';
import { partialOf, temporaryOf, type Output } from './output';
import { forTerminal, printStderr } from './terminal';

/** On Windows a virus scanner may hold a new file open, which makes a rename fail for a moment. */
const RENAME_TIMEOUT_MS = 5000;

/** A file that appears whole or not at all: it is written as a temporary file, which takes its place in one step. */
class OutputFile {
  readonly #output: Output;
  readonly #target: string | null;
  #handle: FileHandle | undefined;

  constructor(output: Output) {
    this.#output = output;
    this.#target = output.target;
  }

  /** A failure removes the temporary file, and names the file and the cause. */
  write(text: string): Promise<void> {
    const append = async (): Promise<void> => {
      const { path } = this.#output;
      const place = this.#target === null ? path : temporaryOf(this.#target);
      this.#handle ??= await open(place, 'w', statSync(path, { throwIfNoEntry: false })?.mode);
      await this.#handle.writeFile(isatty(this.#handle.fd) ? forTerminal(text) : text);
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
    const place = isPartial ? partialOf(target) : target;
    try {
      // Something else may have been saved there during the run.
      await this.#output.refuseToReplace(place);
      await stubborn.retry.rename({ timeout: RENAME_TIMEOUT_MS })(temporaryOf(target), place);
    } catch (error) {
      throw this.#failure(error, ` What was written is in ${temporaryOf(target)} until the next run.`);
    }
    if (isPartial) printStderr(`The part so far is in ${place}.`);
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
    return new Error((isBadInput(cause) ? cause.message : cannotWrite(this.#output.path, cause)) + more, { cause });
  }
}

export async function writeWhole(output: Output, text: string, isPartial = false): Promise<void> {
  const file = new OutputFile(output);
  await file.write(text);
  await file.commit(isPartial);
}

/** A report or a table that cannot be written fails the command, but does not cost it its result. */
export async function writeIfWanted(output: Output | undefined, text: () => string, isPartial = false): Promise<void> {
  if (output) await writeWhole(output, text(), isPartial).catch(reportFailure);
}

export const markPartial = (title: string, isPartial: boolean): string =>
  isPartial ? `${title} (partial result)` : title;

/** Rows wait in memory for those before them, so their chunks are kept small. */
export const ROWS_PER_CHUNK = 16_384;

/** The file of `--csv`, if there is one. A failure is reported and ends the file, but the summary is still worth finishing. */
export class RowFile {
  #file: OutputFile | undefined;

  /**
   * What `run` has not committed by its end is discarded. `texts` are all the user's texts that a row may hold, since the
   * BOM comes before the first row.
   */
  static async during<Result>(
    output: Output | undefined,
    { header, texts }: { header: string; texts: readonly string[] },
    run: (rows: RowFile) => Promise<Result>,
  ): Promise<Result> {
    const rows = new RowFile();
    rows.#file = output && new OutputFile(output);
    try {
      await rows.write(bomFor(header + texts.join()) + header);
      return await run(rows);
    } finally {
      await rows.#file?.discard();
    }
  }

  get isOpen(): boolean {
    return this.#file !== undefined;
  }

  async write(text: string): Promise<void> {
    await this.#file?.write(text).catch(this.#giveUp);
  }

  async commit(isPartial: boolean): Promise<void> {
    await this.#file?.commit(isPartial).catch(this.#giveUp);
  }

  readonly #giveUp = (error: unknown): void => {
    this.#file = undefined;
    reportFailure(error);
  };
}
