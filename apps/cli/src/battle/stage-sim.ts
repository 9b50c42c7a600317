import { mergeTallies, stageOf, stageReportOf, type Job, type Stage, type StageReport } from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { interval, percent } from '@campus/reports';
import { Merger } from '../batch/merger';
import { runBatch } from '../batch/run-batch';
import { from } from '../failure';
import { allCores, pickSeed } from '../input/common-settings';
import type { Values } from '../input/setting';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { style } from '../output/style';
import { table } from '../output/table';
import { DEFAULT_MAX_MOVES, rulesOf, type SIM_SETTINGS } from './settings';

interface CampaignReport extends Omit<Job, 'rules'> {
  readonly format: { readonly name: string; readonly version: number };
  readonly stages: readonly StageReport[];
}

export async function stageSim(values: Values<typeof SIM_SETTINGS>, chosen: readonly Stage[]): Promise<void> {
  const { games = 1000, threads = allCores(), bot = 'random', maxMoves = DEFAULT_MAX_MOVES } = values;
  const jobs = chosen.map((stage) => ({ stage: stage.id, rules: from(stage.id, () => rulesOf(values, stage)) }));
  const shared = { seed: values.seed ?? pickSeed(), bot, maxMoves };
  const progress = new Progress('battle', games * jobs.length);

  const stages: StageReport[] = [];
  for (const job of jobs) {
    const merger = new Merger(mergeTallies);
    await runBatch({
      work: { task: 'tallyStage', options: { ...shared, ...job } },
      range: { firstIndex: 0, games },
      threads,
      areGamesBrief: false,
      progress,
      absorb: (tally) => merger.add(tally),
    });
    const tally = merger.result();
    if (tally) stages.push(stageReportOf(job.stage, tally));
    if (tally?.['all games'] !== games) break;
  }
  const report = { format: { name: 'campus-campaign-summary', version: 1 }, ...shared, stages };
  await printResult(progress, stages.length > 0 ? report : undefined, values.json, reportText);
}

function reportText({ seed, bot, stages }: CampaignReport): string {
  const sections = [
    `${style.bold(`The Campaign: ${plural(stages[0]!.games, 'battle')} a stage by the ${bot} bot`)}, seed ${JSON.stringify(seed)}`,
    table(
      'llrrrr',
      ['Stage', '', 'won', '95% interval', 'median moves', 'won at once'],
      stages.map(({ id, winRate, medianPlayerMoves, firstMoveWins, games }) => [
        id,
        stageOf(id)!.name,
        percent(winRate.value),
        interval(winRate),
        String(medianPlayerMoves),
        percent(firstMoveWins / games),
      ]),
    ),
  ];

  // Only in the last realm played are the same characters to be had throughout.
  const { realm } = stageOf(stages.at(-1)!.id)!;
  const last = stages.filter(({ id }) => stageOf(id)!.realm === realm);
  const groups = last.flatMap((stage) => stage.byCharacter);
  const rows = [...new Set(groups.map(({ name }) => name))].map((name) => {
    const total = (key: 'games' | 'wins'): number =>
      groups.reduce((sum, group) => sum + (group.name === name ? group[key] : 0), 0);
    return [name, grouped(total('games')), percent(total('wins') / total('games'))];
  });
  sections.push(table('lrr', [`In ${last.length > 1 ? realm.name : last[0]!.id}, with`, 'battles', 'won'], rows));
  return `${sections.join('\n\n')}\n`;
}
