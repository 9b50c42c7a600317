import type { Tally } from '@campus/battle';
import type { Work } from '../batch/tasks';

export type TallyTask = 'tallyBattleRows' | 'tallyExpeditionRows';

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
export interface Study<Task extends TallyTask, Summary> {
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
