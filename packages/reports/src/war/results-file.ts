// The files of `campus war sim` and `campus war compare`: their JSON, and a comparison as CSV.
import { Checker } from '@campus/input';
import { parseSummary, type Summary } from '@campus/war-engine';
import { csvTable, type Columns } from '../csv';
import { MATRIX_FORMAT } from './matrix';
import { RULE_KEYS, ruleText, type RuleKey } from './rule-text';
import { seatsOf, type NamedSummary } from './summaries';

const COMPARISON_FORMAT = { name: 'campus-war-comparison', version: 2 };

/** The same deals under rule sets that differ in one rule. */
export interface Comparison {
  readonly format: typeof COMPARISON_FORMAT;
  readonly vary: RuleKey;
  readonly summaries: readonly Summary<number>[];
}

/** A summary with its name, and whether its run was cut short. */
export interface NamedResult extends NamedSummary {
  readonly isPartial: boolean;
}

const check: Checker = new Checker((message) => new Error(message));

export const comparisonOf = (vary: RuleKey, summaries: readonly Summary<number>[]): Comparison => ({
  format: COMPARISON_FORMAT,
  vary,
  summaries,
});

/** Names each summary of a comparison by its value of the rule that varies. */
export const nameByRule = ({ vary, summaries }: Comparison): NamedSummary[] =>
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

const FIGURES: Columns<Summary<number>> = {
  games: ({ games }) => games,
  draws: ({ draws }) => draws,
  capped: ({ capped }) => capped,
  endless: ({ endless }) => endless,
  firstEndless: ({ firstEndless }) => firstEndless,
  meanRounds: ({ rounds }) => rounds.mean,
  medianRounds: ({ rounds }) => rounds.median,
  p99Rounds: ({ rounds }) => rounds.p99,
  meanWars: ({ wars }) => wars.mean,
};

const seatColumns = (seat: number): Columns<Summary<number>> => ({
  [`p${seat + 1}Wins`]: ({ wins }) => wins[seat],
  [`p${seat + 1}WinRate`]: ({ winRates }) => winRates[seat]?.value,
  [`p${seat + 1}WinRateLow`]: ({ winRates }) => winRates[seat]?.low,
  [`p${seat + 1}WinRateHigh`]: ({ winRates }) => winRates[seat]?.high,
});

/** For any rule, and any number of players. */
export const COMPARISON_HEADER = /* @__PURE__ */ new RegExp(
  `^seed,\\w+,${Object.keys(FIGURES).join()}(,p\\d+Win(s|Rate|RateLow|RateHigh))+$`,
);

/** A row for each rule set. */
export function comparisonCsv({ vary, summaries }: Comparison): string {
  const columns: Columns<Summary<number>> = {
    seed: ({ seed }) => seed,
    [vary]: ({ rules }: Summary<number>) => ruleText(rules, vary),
    ...FIGURES,
  };
  return csvTable(
    seatsOf(summaries).reduce((all, seat) => ({ ...all, ...seatColumns(seat) }), columns),
    summaries,
  );
}
