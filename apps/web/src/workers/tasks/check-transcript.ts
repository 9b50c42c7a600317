import type { NumberedLine } from '@campus/reports';
import { checkTranscript, type CheckOptions, type Verdict } from '@campus/war-engine';
import { excerptOf } from '../../checker/excerpt';

export interface Question {
  readonly text: string;
  readonly options: CheckOptions;
}

export interface Finding {
  readonly verdict: Verdict;
  /** Empty for a valid text. */
  readonly excerpt: readonly NumberedLine[];
}

export default function find({ text, options }: Question): Finding {
  const verdict = checkTranscript(text, options);
  return { verdict, excerpt: verdict.line ? excerptOf(text, verdict.line) : [] };
}
