import type { Summary } from '@campus/war-engine';
import { csvTable, type Columns } from './csv-table';
import { seatsOf } from './figures';
import type { Comparison } from './results-file';
import { ruleText } from './rule-text';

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
export const COMPARISON_HEADER = new RegExp(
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
