// Made on first use, since starting Intl takes milliseconds that most programs need not spend.
let numbers: Intl.NumberFormat | undefined;

/** `1234567` as `1,234,567`, whatever the locale. */
export const grouped = (value: number | bigint): string =>
  (numbers ??= new Intl.NumberFormat('en-US', { maximumFractionDigits: 20 })).format(value);

export const plural = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/** `a, b or c` */
export const listed = (items: readonly string[], word: 'and' | 'or' = 'or'): string =>
  new Intl.ListFormat('en-GB', { type: word === 'and' ? 'conjunction' : 'disjunction' }).format(items);

/** Any value, short and on one line, for an error message. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Text that stays text in a spreadsheet, which would take a leading `=`, `+`, `-` or `@` for a formula. */
export function csvText(text: string): string {
  const safe = /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
