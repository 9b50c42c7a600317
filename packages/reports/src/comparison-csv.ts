import { csvText } from '@campus/input';
import type { Summary } from '@campus/war-engine';
import { seatsOf } from './figures';
import type { Comparison } from './results-file';
import { ruleText } from './rule-text';

type Column = readonly [heading: string, cell: (summary: Summary<number>) => string | number | null | undefined];

const seatColumns = (seat: number): Column[] => [
  [`p${seat + 1}_wins`, ({ wins }) => wins[seat]],
  [`p${seat + 1}_win_rate`, ({ winRates }) => winRates[seat]?.value],
  [`p${seat + 1}_low`, ({ winRates }) => winRates[seat]?.low],
  [`p${seat + 1}_high`, ({ winRates }) => winRates[seat]?.high],
];

/** A row for each rule set. A figure that it does not have is left empty. */
export function comparisonCsv({ vary, summaries }: Comparison): string {
  const columns: Column[] = [
    ['seed', ({ seed }) => csvText(seed)],
    [vary, ({ rules }) => csvText(ruleText(rules, vary))],
    ['games', ({ games }) => games],
    ['draws', ({ draws }) => draws],
    ['capped', ({ capped }) => capped],
    ['endless', ({ endless }) => endless],
    ['first_endless', ({ firstEndless }) => firstEndless],
    ['mean_rounds', ({ rounds }) => rounds.mean],
    ['median_rounds', ({ rounds }) => rounds.median],
    ['p99_rounds', ({ rounds }) => rounds.p99],
    ['mean_wars', ({ wars }) => wars.mean],
    ...seatsOf(summaries).flatMap(seatColumns),
  ];
  const rows = [columns.map(([heading]) => heading), ...summaries.map((each) => columns.map(([, cell]) => cell(each)))];
  return rows.map((row) => `${row.join()}\n`).join('');
}
