const LONGEST_PART = 40;

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Joins users' words into a name that any file system takes. */
export const fileNameOf = (...parts: readonly string[]): string =>
  parts.flatMap((part) => part.slice(0, LONGEST_PART).match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
