export const parseQuery = (hash: string): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(hash.replace(/^[^?]*/, '')));

export const hashOf = (path: string, query: Record<string, string>): string => `#${path}?${new URLSearchParams(query)}`;

export const linkTo = (hash: string): string => new URL(hash, location.href).href;

export const newSeed = (): string => String(Math.floor(1e8 + 9e8 * Math.random()));
