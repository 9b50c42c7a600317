// `battle sim`: plays the batches of a simulation on all threads, and prints its summary or its comparison.
import { mergeTallies, type Tally } from '@campus/battle';
import type { Work } from '../batch/tasks';
import { runSeries, WorkerPool } from '../batch/worker-pool';
import { allCores, pickSeed } from '../input/settings';
import { RowFile, ROWS_PER_CHUNK } from '../output/output-file';
import { printResult, Progress } from '../output/progress';
import type { TalliedRows } from './csv-rows';
import type { SimValues } from './settings';

type TallyTask = 'tallyBattleRows' | 'tallyExpeditionRows';

export interface Variation {
  readonly key: string;
  readonly values: readonly (string | number)[];
}

export interface Comparison<Summary> {
  readonly vary: string;
  readonly values: Variation['values'];
  /** One for each value. */
  readonly summaries: readonly Summary[];
}

interface Variant<Task extends TallyTask, Summary> {
  /** `varied` has its cells of the CSV, and is null for no rows. */
  readonly batchesOf: (seed: string, varied: readonly string[] | null) => Work<Task>['options'][];
  /** After Ctrl-C, the last batches have no tally. */
  readonly summaryOf: (seed: string, tallies: readonly Tally[]) => Summary;
}

/** What `battle sim` plays, once its flags are checked, and how it tells the result. */
export interface Simulation<Task extends TallyTask, Summary> {
  readonly task: Task;
  readonly noun: string;
  readonly usualGames: number;
  readonly areGamesBrief: (batch: Work<Task>['options']) => boolean;
  readonly csvHeader: string;
  /** The names from a user's file that its rows may hold. */
  readonly csvTexts: readonly string[];
  readonly variation: Variation | undefined;
  /** One for each value of the variation, or else just one. */
  readonly variants: readonly Variant<Task, Summary>[];
  readonly summaryText: (summary: Summary) => string;
  readonly comparisonJson: (comparison: Comparison<Summary>) => object;
  readonly comparisonText: (comparison: Comparison<Summary>) => string;
}

/** The values of the flags, as each value of `--vary` changes them. */
export const variedValues = <Values>(values: Values, variation: Variation | undefined): Values[] =>
  variation?.values.map((value) => ({ ...values, [variation.key]: value })) ?? [values];

export async function runSimulation<Task extends TallyTask, Summary extends object>(
  simulation: Simulation<Task, Summary>,
  values: SimValues,
): Promise<void> {
  const { games = simulation.usualGames, threads = allCores(), csv, json } = values;
  const { task, variation, variants } = simulation;
  const seed = values.seed ?? pickSeed();

  const batches = variants.map((variant, i) =>
    variant.batchesOf(seed, csv ? (variation ? [String(variation.values[i])] : []) : null),
  );
  const works = batches.flat().map((options) => ({
    task,
    options,
    maxChunk: csv ? ROWS_PER_CHUNK : Infinity,
    areGamesBrief: simulation.areGamesBrief(options),
  }));
  const progress = new Progress(simulation.noun, games * works.length);
  const start = { header: simulation.csvHeader, texts: [seed, ...simulation.csvTexts] };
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
  if (!variation) return printResult(progress, summaries[0], json, simulation.summaryText);
  const comparison = { vary: variation.key, values: variation.values.slice(0, summaries.length), summaries };
  await printResult(progress, summaries[0] && simulation.comparisonJson(comparison), json, () =>
    simulation.comparisonText(comparison),
  );
}
