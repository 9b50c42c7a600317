import { campaignReportOf, mergeTallies, reportOf, STAGES } from '@campus/battle';
import { runSeries } from '../batch/run-series';
import { from } from '../failure';
import { allCores, pickSeed } from '../input/common-settings';
import type { Values } from '../input/setting';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { campaignText } from './campaign-text';
import { classicText } from './classic-text';
import { DEFAULT_MAX_MOVES, rulesOf, type SIM_SETTINGS } from './settings';

type SimValues = Values<typeof SIM_SETTINGS>;

// A run with a thinking bot can take seconds.
const areGamesBrief = false;

export const sim = (values: SimValues): Promise<void> => (values.stage ? simCampaign(values) : simClassic(values));

function playerOf({ seed = pickSeed(), bot = 'random', maxMoves = DEFAULT_MAX_MOVES }: SimValues) {
  return { seed, bot, maxMoves };
}

async function simClassic(values: SimValues): Promise<void> {
  const { games = 10_000, threads = allCores() } = values;
  const job = { rules: rulesOf(values), ...playerOf(values) };
  const progress = new Progress('run', games);
  const works = [{ task: 'tallyRuns', options: job, areGamesBrief } as const];
  const [tally] = await runSeries({ works, games, threads, progress, merge: mergeTallies });
  await printResult(progress, tally && reportOf(job, tally), values.json, classicText);
}

async function simCampaign(values: SimValues): Promise<void> {
  const { games = 1000, threads = allCores() } = values;
  const stages = STAGES.filter(({ id }) => values.stage === 'all' || id === values.stage).map((stage) => ({
    stage: stage.id,
    rules: from(stage.id, () => rulesOf(values, stage)),
  }));
  const player = playerOf(values);
  const progress = new Progress('battle', games * stages.length);
  const works = stages.map(
    (stage) => ({ task: 'tallyStage', options: { ...player, ...stage }, areGamesBrief }) as const,
  );
  const tallies = await runSeries({ works, games, threads, progress, merge: mergeTallies });
  const played = tallies.map((tally, i) => ({ ...stages[i]!, tally }));
  await printResult(progress, played[0] && campaignReportOf(player, played), values.json, campaignText);
}
