// A table as a spreadsheet or an analytics tool exports it.
import { listed, shown } from '@campus/input';
import Papa from 'papaparse';
import { check } from '../failure';
import type { TextFile } from './read-file';

const MOST_TITLE_ROWS = 100;
const SEPARATORS = [',', ';', '\t', '|'];

export interface CsvTable<Key extends string> {
  /** As they are written. */
  readonly headings: Readonly<Record<Key, string>>;
  /** `place` is where a row is, such as `curve.csv, line 3`. */
  readonly rows: readonly (Readonly<Record<Key, string>> & { readonly place: string })[];
}

/** Makes `Win rate (%)` and `win_rate_pct` alike. */
const plain = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/percent(age)?|pct/g, '%')
    .replace(/[^\p{L}\p{N}%]/gu, '');

interface Line {
  readonly cells: readonly string[];
  readonly number: number;
  readonly isBroken: boolean;
}

function linesOf(text: string, delimiter: string): Line[] {
  const lines: Line[] = [];
  let [start, number] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      // A typed space before a quote keeps the quotes in the cell.
      const cells = data.map((cell) => cell.trim().replace(/^"(.*)"$/s, '$1'));
      if (cells.some(Boolean)) lines.push({ cells, number, isBroken: errors.length > 0 });
      number += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return lines;
}

/**
 * `columns` has the headings that each column may have, the best first. The header is the first line that has them all,
 * and that also tells the separator.
 */
export function parseCsv<Key extends string>(
  file: TextFile,
  columns: Readonly<Record<Key, readonly string[]>>,
): CsvTable<Key> {
  const keys = Object.keys(columns) as Key[];
  const names = keys.map((key) => columns[key].map(plain));
  /** An empty column gives way to one with a lesser heading. */
  function placesIn({ cells }: Line, lines: readonly Line[]): number[] {
    const headings = cells.map(plain);
    return names.map((own) => {
      const places = own.map((name) => headings.indexOf(name)).filter((place) => place >= 0);
      return places.find((place) => lines.some((line) => line.cells !== cells && line.cells[place])) ?? places[0] ?? -1;
    });
  }
  let nearest = { missing: keys, cells: [] as readonly string[] };
  for (const separator of SEPARATORS) {
    const lines = linesOf(file.text, separator);
    for (const [i, line] of lines.slice(0, MOST_TITLE_ROWS).entries()) {
      const places = placesIn(line, lines);
      const missing = keys.filter((_, key) => places[key] === -1);
      if (missing.length === 0) return tableOf(file, keys, places, line, lines.slice(i + 1));
      if (missing.length < nearest.missing.length) nearest = { missing, cells: line.cells };
    }
  }
  const found = nearest.cells.slice(0, 8).map(shown);
  return check.fail(
    found.length === 0
      ? `It has no header. Its first row must name the columns ${listed(keys, 'and')}.`
      : `It has no column ${listed(nearest.missing)}. Its header has ${listed(found, 'and')}.`,
  );
}

function tableOf<Key extends string>(
  file: TextFile,
  keys: readonly Key[],
  places: readonly number[],
  header: Line,
  lines: readonly Line[],
): CsvTable<Key> {
  const placeOf = ({ number }: Line): string => `${file.name}, line ${number}`;
  const pick = ({ cells }: Line) =>
    Object.fromEntries(keys.map((key, i) => [key, cells[places[i]!] ?? ''])) as Record<Key, string>;
  const headings = header.cells.map(plain);
  const twice = places.find((place) => headings.lastIndexOf(headings[place]!) !== place);
  if (twice !== undefined) {
    check.fail(`${placeOf(header)}: Two columns are called ${shown(header.cells[twice])}. Keep one.`);
  }
  const width = header.cells.findLastIndex(Boolean) + 1;
  const isData = ({ cells }: Line): boolean => !cells[0]!.startsWith('#') && cells.join() !== header.cells.join();
  const rows = lines.filter(isData).map((line) => {
    if (line.isBroken) check.fail(`${placeOf(line)}: A quote is not closed.`);
    if (line.cells.slice(width).some(Boolean)) {
      check.fail(
        `${placeOf(line)}: It has more cells than the header. Put a number that has a comma in quotes, or write it with none.`,
      );
    }
    return { ...pick(line), place: placeOf(line) };
  });
  return { headings: pick(header), rows };
}
