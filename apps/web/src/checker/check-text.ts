// The checker's task in a worker.
import { linesAround, type NumberedLine } from '@campus/reports';
import { checkTranscript, type CheckOptions, type Verdict } from '@campus/war-engine';

const BEFORE = 7;
const AFTER = 2;
const WIDEST = 160;

export const excerptOf = (whole: string, line: number): NumberedLine[] =>
  linesAround(whole, line, BEFORE, AFTER).map(({ number, text }) => ({
    number,
    text: text.length > WIDEST ? `${text.slice(0, WIDEST)}…` : text,
  }));

export interface CheckRequest {
  readonly text: string;
  readonly options: CheckOptions;
}

export interface CheckResult {
  readonly verdict: Verdict;
  /** Empty for a valid text. */
  readonly excerpt: readonly NumberedLine[];
}

export default function checkText({ text, options }: CheckRequest): CheckResult {
  const verdict = checkTranscript(text, options);
  return { verdict, excerpt: verdict.line ? excerptOf(text, verdict.line) : [] };
}
