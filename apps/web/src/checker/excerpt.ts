import { linesAround, type NumberedLine } from '@campus/reports';

const BEFORE = 7;
const AFTER = 2;
const WIDEST = 160;

export const excerptOf = (whole: string, line: number): NumberedLine[] =>
  linesAround(whole, line, BEFORE, AFTER).map(({ number, text }) => ({
    number,
    text: text.length > WIDEST ? `${text.slice(0, WIDEST)}…` : text,
  }));
