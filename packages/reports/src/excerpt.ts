export interface NumberedLine {
  readonly number: number;
  /** Null for the line after the last. */
  readonly text: string | null;
}

/** The lines of a transcript around one, numbered as the checker numbers them. */
export function linesAround(text: string, line: number, before: number, after = 0): NumberedLine[] {
  const rows: NumberedLine[] = [];
  const lines = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  for (let number = 1; number <= line + after; number++) {
    if (lines.lastIndex === text.length) return number === line ? [...rows, { number, text: null }] : rows;
    const written = lines.exec(text)![1]!;
    if (number >= line - before) rows.push({ number, text: written });
  }
  return rows;
}
