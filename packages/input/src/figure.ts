import type { Checker } from './checker';
import { shown } from './phrases';

/** Without the noise of binary fractions, so that 7% is 0.07. */
export const tidy = (value: number): number => Number(value.toPrecision(12));

/** Reads `0.4`, `0,4`, `4E-1` or `40 %`, and gives null for anything else. It is for figures with no thousands. */
export function parseFigure(text: string): { figure: number; hasSign: boolean } | null {
  const [, figure, sign] =
    /^\+?((?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)\s*(%?)$/i.exec(text.normalize('NFKC').trim()) ?? [];
  return figure === undefined ? null : { figure: Number(figure.replace(',', '.')), hasSign: sign === '%' };
}

/** Gives a share, such as a win rate. */
export function parsePercentage(check: Checker, name: string, text: string): number {
  const { figure, hasSign } = parseFigure(text) ?? { figure: NaN };
  if (!(figure > 0 && figure <= 100)) {
    check.fail(`${name} cannot be ${shown(text)}: write a percentage above 0 and up to 100, such as 40%.`);
  }
  if (figure <= 1 && !hasSign) {
    check.fail(`${name} ${text.trim()} is ambiguous: write ${tidy(100 * figure)}% or ${text.trim()}%.`);
  }
  return tidy(figure / 100);
}

export function parseSkill(check: Checker, name: string, text: string): number {
  const parsed = parseFigure(text);
  const value = parsed ? tidy(parsed.figure / (parsed.hasSign ? 100 : 1)) : NaN;
  return value <= 1 ? value : check.fail(`${name} cannot be ${shown(text)}: write a number from 0 to 1, such as 0.4.`);
}
