import { csvText } from '@campus/input';

/** How each cell of an item's row is found, by its column's heading. */
export type Columns<Item> = Readonly<Record<string, (item: Item) => string | number | null | undefined>>;

/** A row for each item. A figure that it does not have is left empty. */
export function csvTable<Item>(columns: Columns<Item>, items: readonly Item[]): string {
  const rows = items.map((item) =>
    Object.values(columns)
      .map((cellOf) => cellOf(item))
      .map((cell) => (typeof cell === 'string' ? csvText(cell) : cell)),
  );
  return [Object.keys(columns), ...rows].map((cells) => `${cells.join()}\n`).join('');
}
