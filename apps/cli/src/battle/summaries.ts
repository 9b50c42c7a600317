// What `battle sim` prints as JSON, and what its texts are made from.
import { isEndless, rulesOf, runsReportOf, winsReportOf, type Batch, type Tally } from '@campus/battle';
import type { Trial } from './trial';

type Player = Pick<Batch, 'seed' | 'bot' | 'maxMoves'>;

export interface Played extends Trial {
  readonly tally: Tally;
}

function headingOf({ stage: { id, name }, encounter, team, replaced }: Trial) {
  return { id, name, team: team ?? null, rules: rulesOf(encounter), replaced };
}

function runsSummaryOf(player: Player, played: Played) {
  const format = { name: 'campus-battle-summary', version: 1 };
  return { format, ...player, ...headingOf(played), ...runsReportOf(played.encounter, played.tally) };
}

function stagesSummaryOf(player: Player, played: readonly Played[]) {
  const stages = played.map((each) => ({ ...headingOf(each), ...winsReportOf(each.encounter, each.tally) }));
  return { format: { name: 'campus-campaign-summary', version: 1 }, ...player, stages };
}

export type RunsSummary = ReturnType<typeof runsSummaryOf>;
export type StagesSummary = ReturnType<typeof stagesSummaryOf>;
export type Summary = RunsSummary | StagesSummary;

/** Where waves never end there is no win, and what counts is how far a run gets. */
export const summaryOf = (player: Player, played: readonly Played[]): Summary =>
  isEndless(played[0]!.encounter) ? runsSummaryOf(player, played[0]!) : stagesSummaryOf(player, played);

export const COMPARISON_FORMAT = { name: 'campus-battle-comparison', version: 1 };
