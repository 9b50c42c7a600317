export interface Row {
  readonly number: number;
  /** Null for the line after the last. */
  readonly text: string | null;
}

const BEFORE = 7;
const AFTER = 2;
const WIDEST = 160;

/** The lines around one, numbered as the checker numbers them. */
export function excerptOf(text: string, line: number): Row[] {
  const rows: Row[] = [];
  const lines = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  for (let number = 1; number <= line + AFTER; number++) {
    if (lines.lastIndex === text.length) return number === line ? [...rows, { number, text: null }] : rows;
    const written = lines.exec(text)![1]!;
    if (number < line - BEFORE) continue;
    rows.push({ number, text: written.length > WIDEST ? `${written.slice(0, WIDEST)}…` : written });
  }
  return rows;
}
