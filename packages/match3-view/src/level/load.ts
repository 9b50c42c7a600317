// The ways in for a level. Each gives a checked value, or an error that names the cause.
import { Checker, plainJson } from '@campus/input';
import { parseLevel, type Level } from '@campus/match3-engine';

/** Why a `<match3-level>` cannot open its level, or keep its attempt. */
export class LevelError extends Error {
  /** Always `'LevelError'`. */
  override readonly name = 'LevelError';
  /** What went wrong, for programs. Codes are stable; messages may be reworded. */
  readonly code: 'fetch-failed' | 'invalid-level' | 'invalid-attempt' | 'store-failed';

  /** Takes the code for programs and the message for people. */
  constructor(code: LevelError['code'], message: string, cause?: unknown) {
    super(message, { cause });
    this.code = code;
  }
}

const MAX_MEGABYTES = 1;

const checker = (code: LevelError['code']): Checker => new Checker((message) => new LevelError(code, message));

export const errorOf = (code: LevelError['code'], cause: unknown): LevelError =>
  cause instanceof LevelError
    ? cause
    : new LevelError(code, cause instanceof Error ? cause.message : String(cause), cause);

/** The browser's own message says where JSON is broken. */
export const readLevel = (given: unknown): Level =>
  parseLevel(typeof given === 'string' ? JSON.parse(plainJson(given)) : given);

/** A BOM decides the encoding, which `Response.text` would not let it. */
function textOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(blob);
  return new Promise((resolve, reject) => {
    reader.onloadend = () => (reader.error ? reject(reader.error) : resolve(reader.result as string));
  });
}

export async function fetchLevel(address: string, signal: AbortSignal): Promise<Level> {
  const name = address.length > 80 ? `${address.slice(0, 79)}…` : address;
  const failed = (cause: unknown): never => {
    throw new LevelError(
      'fetch-failed',
      `${name} cannot be fetched: the network is down, or its server does not let this page have it.`,
      cause,
    );
  };
  const response = await fetch(address, { signal }).catch(failed);
  if (!response.ok) {
    checker('fetch-failed').fail(
      `${name} cannot be fetched: the server answers ${`${response.status} ${response.statusText}`.trim()}.`,
    );
  }
  const check = checker('invalid-level');
  const blob = await response.blob().catch(failed);
  if (blob.size > MAX_MEGABYTES * 2 ** 20) check.fail(`${name} is larger than ${MAX_MEGABYTES} MB.`);
  const text = await textOf(blob);
  if (text.trim() === '') check.fail(`${name} is empty.`);
  if (text.trimStart().startsWith('<')) check.fail(`${name} is a web page, and no level file. Is its address right?`);
  if (text.includes('\uFFFD') || text.includes('\0')) {
    check.fail(`${name} is not a text file, or it needs saving as UTF-8.`);
  }
  try {
    return readLevel(text);
  } catch (cause) {
    throw new LevelError(
      'invalid-level',
      `${name}${cause instanceof SyntaxError ? ' is not whole JSON' : ''}: ${(cause as Error).message}`,
      cause,
    );
  }
}
