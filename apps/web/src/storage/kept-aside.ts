// A document that cannot be read is never overwritten. It moves to NAME.kept-1, or to the next number that is free.

export interface Kept {
  readonly key: string;
  readonly text: string;
}

export const keptAside = (storage: Storage, name: string): Kept[] =>
  Object.keys(storage)
    .filter((key) => key.startsWith(`${name}.kept-`))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .map((key) => ({ key, text: storage.getItem(key)! }));

export function freeKey(name: string, kept: readonly Kept[]): string {
  let copy = 1;
  while (kept.some(({ key }) => key === `${name}.kept-${copy}`)) copy++;
  return `${name}.kept-${copy}`;
}
