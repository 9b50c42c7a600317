// What `battle sim --expedition` prints as JSON, and what its texts are made from.
import { editionOf, expeditionsReportOf, type ExpeditionBatch, type Tally } from '@campus/battle';
import type { Comparison } from '../study';

export function summaryOf(batch: ExpeditionBatch & { readonly edition: number }, tally: Tally) {
  const { seed, bot, edition, rank = 1, team, charms = [] } = batch;
  const format = { name: 'campus-expedition-summary', version: 1 };
  return {
    format,
    seed,
    bot,
    edition,
    rank,
    team: team ?? null,
    startingCharms: charms,
    ...expeditionsReportOf(editionOf(batch), tally),
  };
}

export type Summary = ReturnType<typeof summaryOf>;

/** Each win rate less the first, in points. */
export const differencesOf = (summaries: readonly Summary[]): number[] => {
  const first = summaries[0]!;
  // From the counts, so that 41% less 40% is exactly 1.
  return summaries.map(({ wins, games }) => (100 * (wins * first.games - first.wins * games)) / (games * first.games));
};

export function comparisonJson({ vary, values, summaries }: Comparison<Summary>): object {
  const format = { name: 'campus-expedition-comparison', version: 1 };
  return { format, vary, values, differences: differencesOf(summaries), summaries };
}
