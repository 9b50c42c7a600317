import { mergeTallies, type Tally } from '@campus/battle';
import { runSeries } from '../batch/run-series';
import { WorkerPool } from '../batch/worker-pool';
import { allCores, pickSeed } from '../input/common-settings';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { RowFile, ROWS_PER_CHUNK } from '../output/row-file';
import type { TalliedRows } from './csv-rows';
import { expeditionStudy } from './expedition/study';
import type { SimValues } from './settings';
import { stageStudy } from './stage-study';
import type { Study, TallyTask } from './study';

export async function sim(values: SimValues): Promise<void> {
  await (values.expedition ? conduct(expeditionStudy(values), values) : conduct(await stageStudy(values), values));
}

async function conduct<Task extends TallyTask, Summary extends object>(
  study: Study<Task, Summary>,
  values: SimValues,
): Promise<void> {
  const { games = study.usualGames, threads = allCores(), csv, json } = values;
  const { task, variation, variants } = study;
  const seed = values.seed ?? pickSeed();

  const batches = variants.map((variant, i) =>
    variant.batchesOf(seed, csv ? (variation ? [String(variation.values[i])] : []) : null),
  );
  const works = batches.flat().map((options) => ({
    task,
    options,
    maxChunk: csv ? ROWS_PER_CHUNK : Infinity,
    areGamesBrief: study.areGamesBrief(options),
  }));
  const progress = new Progress(study.noun, games * works.length);
  const start = { header: study.csvHeader, texts: [seed, ...study.csvTexts] };
  const tallies = await RowFile.during(csv, start, async (rows) => {
    async function receive(delivered: TalliedRows): Promise<Tally> {
      await rows.write(delivered.rows);
      return delivered.tally;
    }
    const results = await WorkerPool.during(threads, (pool) =>
      runSeries<TallyTask, Tally>(pool, { works, games, progress, receive, merge: mergeTallies }),
    );
    if (results.length > 0) await rows.commit(progress.shortfall !== null);
    return results;
  });

  const summaries = variants.flatMap((variant, i) => {
    const played = tallies.splice(0, batches[i]!.length);
    return played.length > 0 ? [variant.summaryOf(seed, played)] : [];
  });
  if (!variation) return printResult(progress, summaries[0], json, study.summaryText);
  const comparison = { vary: variation.key, values: variation.values.slice(0, summaries.length), summaries };
  await printResult(progress, summaries[0] && study.comparisonJson(comparison), json, () =>
    study.comparisonText(comparison),
  );
}
