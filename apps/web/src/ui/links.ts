export type Query = Readonly<Record<string, string>>;

export const parseQuery = (hash: string): Query => Object.fromEntries(new URLSearchParams(hash.replace(/^[^?]*/, '')));

const escaped = (sign: string): string => `%${(sign === '+' ? ' ' : sign).charCodeAt(0).toString(16).toUpperCase()}`;

/** It ends in a letter or a digit, since Markdown and chat apps leave a last sign out of a link, and take `*` for emphasis. */
export function hashOf(path: string, query: Query): string {
  const fields = String(new URLSearchParams(query)).replace(/\*|[-_.+]$/g, escaped);
  return `#${path}?${fields}`.replace(/[?=]$/, '');
}

const sortedFields = (hash: string): string => JSON.stringify(Object.entries(parseQuery(hash)).sort());

/** Neither the order of the fields nor how they are escaped matters, and both differ between releases. */
export const isSameQuery = (a: string, b: string): boolean => sortedFields(a) === sortedFields(b);

export const linkTo = (hash: string): string => new URL(hash, location.href).href;

export const newSeed = (): string => String(Math.floor(1e8 + 9e8 * Math.random()));
