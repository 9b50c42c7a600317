import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { shown } from '@campus/input';
import { causeOf, check, InputError, isBadInput } from '../failure';
import { printable } from '../output/terminal';

export const MEGABYTE = 2 ** 20;
/** The limit on summaries, shards and checkpoints. */
export const RESULT_MEGABYTES = 64;
/** What the decoder puts for bytes that are not of its encoding. */
const LOST = '\uFFFD';

export interface TextFile {
  readonly name: string;
  /** With `\n` line ends. */
  readonly text: string;
  /** Whether some of its bytes could not be decoded, which does no harm in a title, a label or a comment. */
  readonly isLossy: boolean;
  /** Whether its lines ended as they do on Windows. */
  readonly hasCrlf?: boolean;
}

interface ReadOptions {
  /** For a file with no BOM. Null is for the files that only this program writes, which `--encoding` leaves alone. */
  readonly encoding: string | null | undefined;
  readonly megabytes?: number;
}

const advice = (encoding: ReadOptions['encoding'], toTry: string): string =>
  `save it as UTF-8${encoding === null ? '' : `, or try --encoding ${toTry}`}`;

/** Adds the way out to a message that quotes bytes which the file lost in decoding. */
export function withEncodingAdvice(message: string, file: TextFile, encoding: ReadOptions['encoding']): string {
  if (!file.isLossy || !message.includes(LOST)) return message;
  const label = (encoding ?? 'utf-8').toUpperCase();
  return `${message}\n${LOST} marks bytes that are not ${label}: ${advice(encoding, 'windows-1252 (ANSI)')}.`;
}

export const nameOfFile = (path: string): string => (path === '-' ? 'stdin' : printable(path));

/** Reads a text file, or stdin for `-`, and hands it to `parse`. Every refusal names the file. */
export async function readFile<Value>(
  path: string,
  { encoding, megabytes = 1 }: ReadOptions,
  parse: (file: TextFile) => Value,
): Promise<Value> {
  const name = nameOfFile(path);
  const refuse = (cause: string): never => check.fail(`Cannot read ${name || '""'}: ${cause}.`);
  if (path === '-' && process.stdin.readableEnded) refuse('only one file can come from it');

  const bytes = await readBytes(path, megabytes).catch((error) => refuse(causeOf(error)));
  const file = await decode(name, bytes, encoding);
  if (file.text.includes('\0')) {
    refuse(`it is not a text file. If it is UTF-16 without a BOM, ${advice(encoding, 'utf-16le or utf-16be')}`);
  }

  try {
    return parse(file);
  } catch (error) {
    if (!isBadInput(error)) throw error;
    const place = error.message.startsWith(`${name}, line `) ? '' : `${name}: `;
    throw new InputError(withEncodingAdvice(place + error.message, file, encoding));
  }
}

export async function decode(name: string, bytes: Buffer, encoding: ReadOptions['encoding']): Promise<TextFile> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding.js');
  const written = legacyHookDecode(bytes, encoding ?? 'utf-8');
  const text = written.replace(/\r\n?/g, '\n');
  const isLossy = text.includes(LOST) && !(bytes.includes(LOST) && isUtf8(bytes));
  return { name, text, isLossy, hasCrlf: text.length < written.length };
}

/** Reading stops at the limit, whatever the source. */
async function readBytes(path: string, megabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > megabytes * MEGABYTE) throw new Error(`it is larger than the limit of ${megabytes} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Refuses a value, or else the whole of a file, that lost bytes in decoding. */
export function refuseLostBytes(file: TextFile, value = file.text): void {
  const place = file.isLossy ? value.indexOf(LOST) : -1;
  if (place >= 0) check.fail(`The value at ${shown(value.slice(Math.max(0, place - 16)))} is garbled.`);
}
