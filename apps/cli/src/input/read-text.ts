import { createReadStream } from 'node:fs';
import { decodeText } from '@campus/input';
import { check, InputError } from '../failure';

const MEGABYTE = 2 ** 20;
/** The limit on summaries, shards and checkpoints. */
export const RESULT_MEGABYTES = 64;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EROFS: 'the file system is read-only',
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;

export const nameOf = (path: string): string => (path === '-' ? 'stdin' : path);

let isStdinUsed = false;

/** The text of a file in any usual encoding; `-` is stdin. Reading stops at the limit, whatever the source. */
export async function readText(path: string, megabytes = 1): Promise<string> {
  const refuse = (cause: string): never => check.fail(`Cannot read ${nameOf(path) || '""'}: ${cause}.`);
  if (path === '-' && isStdinUsed) refuse('only one file can come from it');
  isStdinUsed ||= path === '-';

  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > megabytes * MEGABYTE) refuse(`it is larger than the limit of ${megabytes} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    refuse(causeOf(error));
  }
  return decodeText(Buffer.concat(chunks)) ?? refuse('it is not a text file. Save it as plain text or CSV');
}
