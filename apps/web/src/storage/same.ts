const sorted = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON in which the order of keys does not show. */
export const canonical = (value: unknown): string => JSON.stringify(value, sorted);

export const isSame = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);
