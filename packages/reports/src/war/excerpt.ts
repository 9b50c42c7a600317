export interface NumberedLine {
  readonly number: number;
  readonly text: string;
}

/** The lines of a transcript around one, numbered as the checker numbers them. */
export function linesAround(text: string, line: number, before: number, after = 0): NumberedLine[] {
  const rows: NumberedLine[] = [];
  const lines = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  for (let number = 1; number <= line + after && lines.lastIndex < text.length; number++) {
    const written = lines.exec(text)![1]!;
    if (number >= line - before) rows.push({ number, text: written });
  }
  return rows;
}
