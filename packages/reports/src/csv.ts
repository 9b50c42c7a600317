import { csvText } from '@campus/input';

/** Excel takes a file without a BOM for ANSI. Plain ASCII has none, for the programs that would trip over it. */
export const bomFor = (text: string): string => (/\P{ASCII}/u.test(text) ? '\uFEFF' : '');

/** A whole file. */
export function csvOf(header: string, lines: readonly string[]): string {
  const text = `${[header, ...lines].join('\n')}\n`;
  return bomFor(text) + text;
}

/** How each cell of an item's row is found, by its column's heading. */
export type Columns<Item> = Readonly<Record<string, (item: Item) => string | number | null | undefined>>;

/** A row for each item. A figure that it does not have is left empty. */
export function csvTable<Item>(columns: Columns<Item>, items: readonly Item[]): string {
  const rows = items.map((item) =>
    Object.values(columns)
      .map((cellOf) => cellOf(item))
      .map((cell) => (typeof cell === 'string' ? csvText(cell) : cell)),
  );
  return csvOf(
    Object.keys(columns).join(),
    rows.map((cells) => cells.join()),
  );
}
