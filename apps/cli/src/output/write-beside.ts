import { reportFailure } from '../failure';
import type { Output } from './output';
import { writeWhole } from './output-file';

/** A report or a table that cannot be written fails the command, but does not cost it its result. */
export async function writeBeside(output: Output | undefined, text: () => string, isPartial = false): Promise<void> {
  if (output) await writeWhole(output, text(), isPartial).catch(reportFailure);
}

export const titled = (title: string, isPartial: boolean): string => (isPartial ? `${title} (partial result)` : title);
