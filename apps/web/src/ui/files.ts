/** The text of a file that the user chose. A BOM decides its encoding; otherwise it is UTF-8. */
export async function readFile(file: File, megabytes: number): Promise<string> {
  if (file.size > megabytes * 2 ** 20) throw new Error(`It is larger than ${megabytes} MB.`);
  if (file.size === 0) throw new Error('It is empty.');
  // It comes on demand, which keeps a first visit to the Workshop under 250 kB.
  const { legacyHookDecode, isomorphicDecode } = await import('@exodus/bytes/encoding-lite.js');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = legacyHookDecode(bytes);
  // The file may also spell out the mark that stands for a lost byte.
  const isGarbled = text.includes('\uFFFD') && !isomorphicDecode(bytes).includes('\xEF\xBF\xBD');
  if (isGarbled || text.includes('\0')) throw new Error('It is not a text file, or it needs saving as UTF-8.');
  return text;
}

const LONGEST_PART = 40;

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Joins users' words into a name that any file system takes. */
export const fileNameOf = (...parts: readonly string[]): string =>
  parts.flatMap((part) => part.slice(0, LONGEST_PART).match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
