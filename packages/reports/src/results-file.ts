import { Checker } from '@campus/input';
import { parseSummary, type Summary } from '@campus/war-engine';
import type { Named } from './figures';
import { MATRIX_FORMAT } from './matrix/matrix';
import { RULE_KEYS, ruleText, type RuleKey } from './rule-text';

const COMPARISON_FORMAT = { name: 'campus-war-comparison', version: 2 };

/** The same deals under rule sets that differ in one rule. */
export interface Comparison {
  readonly format: typeof COMPARISON_FORMAT;
  readonly vary: RuleKey;
  readonly summaries: readonly Summary<number>[];
}

/** A summary with its name, and whether its run was cut short. */
export interface NamedResult extends Named {
  readonly isPartial: boolean;
}

const check: Checker = new Checker((message) => new Error(message));

export const comparisonOf = (vary: RuleKey, summaries: readonly Summary<number>[]): Comparison => ({
  format: COMPARISON_FORMAT,
  vary,
  summaries,
});

/** Names each summary of a comparison by its value of the rule that varies. */
export const nameByRule = ({ vary, summaries }: Comparison): Named[] =>
  summaries.map((summary) => ({ name: ruleText(summary.rules, vary), summary }));

/** Reads what `campus war sim` or `campus war compare` prints with `--json`. A lone summary is called `name`. */
export function readResults(text: string, name: string): NamedResult[] {
  const file = check.record('The file', check.json('The file', text));
  const isPartial = check.boolean('partial', file.partial ?? false);
  const format = (file.format as { name?: unknown } | null | undefined)?.name;
  if (format === MATRIX_FORMAT.name) {
    check.fail(
      'This is a matrix of pickups, which has no summaries to chart. "--matrix --report FILE" makes a page of it.',
    );
  }
  if (format !== COMPARISON_FORMAT.name) {
    return [{ name, summary: parseSummary<number>(file), isPartial }];
  }
  check.format(file.format, COMPARISON_FORMAT);
  const vary = check.choice('vary', file.vary, RULE_KEYS);
  const summaries = check.list('summaries', file.summaries).map(parseSummary<number>);
  if (summaries.length === 0) check.fail('The comparison has no summaries.');
  // Rule sets are played in turn, so only the last can have been cut short.
  return nameByRule(comparisonOf(vary, summaries)).map((named, i) => ({
    ...named,
    name: `${vary} ${named.name}`,
    isPartial: isPartial && i === summaries.length - 1,
  }));
}

/** The bytes that `campus war sim --json` prints. */
export const summaryJson = ({ summary, isPartial }: NamedResult): string =>
  `${JSON.stringify(isPartial ? { partial: true, ...summary } : summary)}\n`;
