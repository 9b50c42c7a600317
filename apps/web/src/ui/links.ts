export type Query = Readonly<Record<string, string>>;

export const parseQuery = (hash: string): Query => Object.fromEntries(new URLSearchParams(hash.replace(/^[^?]*/, '')));

export const hashOf = (path: string, query: Query): string => `#${path}?${new URLSearchParams(query)}`;

export const linkTo = (hash: string): string => new URL(hash, location.href).href;

export const newSeed = (): string => String(Math.floor(1e8 + 9e8 * Math.random()));
