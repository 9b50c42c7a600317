/** Without the noise of binary fractions, so that 7% is 0.07. */
export const tidy = (value: number): number => Number(value.toPrecision(12));

/** Reads `0.4`, `0,4`, `4E-1` or `40 %`, and gives null for anything else. It is for figures with no thousands. */
export function parseFigure(text: string): { figure: number; hasSign: boolean } | null {
  const [, figure, sign] =
    /^\+?((?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)\s*(%?)$/i.exec(text.normalize('NFKC').trim()) ?? [];
  return figure === undefined ? null : { figure: Number(figure.replace(',', '.')), hasSign: sign === '%' };
}
