// A level in a link: its file, deflated with a checksum, in base64url.
import { grouped } from '@campus/input';
import { parseLevel, type Level } from '@campus/match3-engine';
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import type { Query } from '../../ui/links';

export const SHARED = '/levels/shared';
const VERSION = '1';
const LONGEST = 16_000;

/** Null if the level is too large for a link. */
export async function queryOf(file: object): Promise<Query | null> {
  const stream = new Blob([JSON.stringify(file)]).stream().pipeThrough(new CompressionStream('deflate'));
  const level = toBase64url(new Uint8Array(await new Response(stream).arrayBuffer()));
  return level.length > LONGEST ? null : { v: VERSION, level };
}

/** Throws, and says why, unless the link holds a whole level. */
export async function levelOf({ v, level }: Query): Promise<Level> {
  if (Number(v) > Number(VERSION)) throw new Error('It is from a newer release. Update the game to open it.');
  if (v !== VERSION || !level) throw new Error('It holds no level: it has been cut short, or mistyped.');
  if (level.length > LONGEST) throw new Error(`It is longer than ${grouped(LONGEST)} characters.`);
  const text = await inflate(level).catch(() => {
    throw new Error('It has been cut short or altered. Ask for the whole link again.');
  });
  return parseLevel(text);
}

/** Not read through a `Response`, whose failure Firefox reports as uncaught even when it is caught. */
async function inflate(packed: string): Promise<string> {
  let text = '';
  await new Blob([fromBase64url(packed)])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (part) => void (text += part) }));
  return text;
}
