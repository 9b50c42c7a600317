import { EXIT } from '../failure';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== 'EPIPE') console.error(`campus: Cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : EXIT.failure);
});
process.stderr.on('error', () => undefined);

/** Resolves once the text is on its way, so that a slow reader slows the writer and memory stays flat. */
export const print = (text: string): Promise<void> => new Promise((done) => process.stdout.write(text, () => done()));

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
