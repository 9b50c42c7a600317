import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { cannotWrite, codeOf, EXIT } from '../failure';
import { exitIfStalled, unlessStalled } from '../interruption';
import { forTerminal, printStderr } from './terminal';

function exitOnError(error: unknown): never {
  // A reader that has seen enough, such as `head`, is no failure.
  if (codeOf(error) !== 'EPIPE') {
    printStderr(`campus: ${cannotWrite('the output', error)}`);
    process.exitCode ||= EXIT.failure;
  }
  exitIfStalled();
  process.exit();
}

process.stdout.on('error', exitOnError);

/** Node writes to these on the main thread, however long their reader takes. */
export const canPrintBlock = process.stdout.isTTY || process.platform === 'win32';

/** Resolves once the text is on its way, so that a slow reader slows the writer and memory stays flat. */
export async function print(styled: string): Promise<void> {
  const text = forTerminal(styled);
  try {
    // Node's stream for a file drops the rest of a write that is cut short.
    if (!(process.stdout instanceof Socket)) writeFileSync(1, text);
    else await unlessStalled(new Promise((done) => process.stdout.write(text, () => done())));
  } catch (error) {
    exitOnError(error);
  }
}

export const printJson = (value: unknown): Promise<void> => print(`${JSON.stringify(value)}\n`);

export async function printLines(lines: Iterable<string>): Promise<void> {
  let pending = '';
  for (const line of lines) {
    pending += `${line}\n`;
    if (pending.length < 2 ** 16) continue;
    await print(pending);
    pending = '';
  }
  await print(pending);
}
