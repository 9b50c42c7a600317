import type { NumberedLine } from '@campus/reports';
import { checkTranscript, type CheckOptions, type Verdict } from '@campus/war-engine';
import { excerptOf } from './excerpt';

export interface Question {
  readonly text: string;
  readonly options: CheckOptions;
}

export interface Finding {
  readonly verdict: Verdict;
  /** Empty for a valid text. */
  readonly excerpt: readonly NumberedLine[];
}

onmessage = ({ data: { text, options } }: MessageEvent<Question>) => {
  const verdict = checkTranscript(text, options);
  postMessage({ verdict, excerpt: verdict.line ? excerptOf(text, verdict.line) : [] } satisfies Finding);
};
