import { decodeText } from '@campus/input';

/** The text of a file that the user chose, in any usual encoding. */
export async function readFile(file: File, megabytes: number): Promise<string> {
  if (file.size > megabytes * 2 ** 20) throw new Error(`It is larger than ${megabytes} MB.`);
  if (file.size === 0) throw new Error('It is empty.');
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text === null) throw new Error('It is not a text file.');
  return text;
}
