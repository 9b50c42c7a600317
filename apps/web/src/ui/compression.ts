// A file in a link: its JSON, deflated with a checksum, in base64url.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';

/** The most characters that are shared as a link. Chat apps and mail cut longer ones. */
export const LONGEST_LINK = 16_000;
/** Deflate packs up to a thousand to one. */
const LONGEST_TEXT = 2 ** 24;

export async function compress(file: object): Promise<string> {
  const stream = new Blob([JSON.stringify(file)]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** The file's text. It is not read through a `Response`, whose failure Firefox reports as uncaught even when it is caught. */
export async function decompress(compressed: string): Promise<string> {
  let text = '';
  const write = (part: string): void => {
    text += part;
    if (text.length > LONGEST_TEXT) throw new Error('It unpacks to more than any file of ours.');
  };
  try {
    await new Blob([fromBase64url(compressed)])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }));
  } catch (cause) {
    throw new Error('It has been cut short or altered. Ask for the whole link again.', { cause });
  }
  return text;
}
