import { Checker } from '@campus/input';
import { DEFAULT_RULES, parseSummary, type Rules, type Summary } from '@campus/war-engine';
import type { Named } from './figures';

export const COMPARISON_FORMAT = { name: 'campus-war-comparison', version: 1 };

/** A summary with its name, and whether its run was cut short. */
export interface Result extends Named {
  readonly isPartial: boolean;
}

const check: Checker = new Checker((message) => new Error(message));

/** Names each summary of a comparison by its value of the rule that varies. */
export const nameByRule = (vary: keyof Rules, summaries: readonly Summary[]): Named[] =>
  summaries.map((summary) => ({ name: String(summary.rules[vary]), summary }));

/** Reads what `campus war sim` or `campus war compare` prints with `--json`. A lone summary is called `name`. */
export function readResults(text: string, name: string): Result[] {
  const file = check.record('The file', check.json('The file', text));
  const isPartial = check.boolean('partial', file.partial ?? false);
  if ((file.format as { name?: unknown } | null | undefined)?.name !== COMPARISON_FORMAT.name) {
    return [{ name, summary: parseSummary(file), isPartial }];
  }
  check.format(file.format, COMPARISON_FORMAT);
  const vary = check.choice('vary', file.vary, Object.keys(DEFAULT_RULES) as (keyof Rules)[]);
  const summaries = check.list('summaries', file.summaries).map(parseSummary);
  if (summaries.length === 0) check.fail('The comparison has no summaries.');
  // Rule sets are played in turn, so only the last can have been cut short.
  return nameByRule(vary, summaries).map((named, i) => ({
    ...named,
    name: `${vary} ${named.name}`,
    isPartial: isPartial && i === summaries.length - 1,
  }));
}

/** The bytes that `campus war sim --json` prints. */
export const summaryJson = ({ summary, isPartial }: Result): string =>
  `${JSON.stringify(isPartial ? { partial: true, ...summary } : summary)}\n`;
