import { bomFor } from '@campus/reports';
import { reportFailure } from '../failure';
import type { Output } from './output';
import { OutputFile } from './output-file';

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
