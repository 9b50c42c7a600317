import { isEndless, mergeTallies, type Tally } from '@campus/battle';
import { runSeries } from '../batch/run-series';
import { allCores, pickSeed, type CommandValues } from '../input/common-settings';
import { readVariation } from '../input/variation';
import { checkOutputs } from '../output/output-file';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { RowFile, ROWS_PER_CHUNK } from '../output/row-file';
import { comparisonText } from './comparison-text';
import { csvHeader } from './csv-rows';
import { runsText } from './runs-text';
import { DEFAULT_MAX_MOVES, VARIABLE_SETTINGS, type SIM_SETTINGS } from './settings';
import { loadStages } from './stages';
import { stagesText } from './stages-text';
import { COMPARISON_FORMAT, summaryOf, type Summary } from './summaries';
import { trialOf } from './trial';

export async function sim(values: CommandValues<typeof SIM_SETTINGS>): Promise<void> {
  const stages = await loadStages(values.stage, values.encoding);
  const areRuns = isEndless(stages[0]!.encounter);
  const { games = areRuns ? 10_000 : 1000, threads = allCores(), maxMoves = DEFAULT_MAX_MOVES, csv, json } = values;
  const variation = values.vary === undefined ? undefined : readVariation(values.vary, VARIABLE_SETTINGS);
  // Without --vary there is one variant, which changes nothing.
  const variants = (variation?.values.map((value) => ({ [variation.key]: value })) ?? [{}]).map((change) => {
    const changed = { ...values, ...change };
    const labels = Object.values(change).map(String);
    return { bot: changed.bot ?? 'random', labels, trials: stages.map((stage) => trialOf(stage, changed)) };
  });
  await checkOutputs(csv);
  const seed = values.seed ?? pickSeed();

  const works = variants.flatMap(({ bot, labels, trials }) =>
    trials.map(({ stage, encounter, team }) => ({
      task: 'tallyRows' as const,
      options: { encounter, team, seed, bot, maxMoves, labels: csv ? [seed, stage.id, ...labels] : null },
      maxChunk: csv ? ROWS_PER_CHUNK : Infinity,
      // A battle of a thinking bot can take seconds.
      areGamesBrief: false,
    })),
  );
  const progress = new Progress(areRuns ? 'run' : 'battle', games * works.length);
  const tallies = await RowFile.during(csv, csvHeader(variation?.key), async (rows) => {
    async function receive(delivered: { tally: Tally; rows: string }): Promise<Tally> {
      await rows.write(delivered.rows);
      return delivered.tally;
    }
    const results = await runSeries({ works, games, threads, progress, receive, merge: mergeTallies });
    if (results.length > 0) await rows.commit(progress.shortfall !== null);
    return results;
  });

  const summaries = variants.flatMap(({ bot, trials }) => {
    const played = tallies.splice(0, trials.length).map((tally, i) => ({ ...trials[i]!, tally }));
    return played.length > 0 ? [summaryOf({ seed, bot, maxMoves }, played)] : [];
  });
  if (!variation) return printResult(progress, summaries[0], json, summaryText);
  const comparison = {
    format: COMPARISON_FORMAT,
    vary: variation.key,
    values: variation.values.slice(0, summaries.length),
    summaries,
  };
  await printResult(progress, summaries[0] && comparison, json, comparisonText);
}

const summaryText = (summary: Summary): string => ('stages' in summary ? stagesText(summary) : runsText(summary));
