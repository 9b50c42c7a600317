import { comparisonOf, nameByRule } from '@campus/reports';
import { createGame, mergeSummaries } from '@campus/war-engine';
import { runSeries } from '../batch/run-series';
import { check } from '../failure';
import { allCores, pickSeed } from '../input/common-settings';
import { flagOf, type Values } from '../input/setting';
import { readVariation } from '../input/variation';
import { checkOutputs } from '../output/output-file';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { comparisonText } from './comparison-text';
import { DEFAULT_GAMES, RULE_SETTINGS, rulesOf, type COMPARE_SETTINGS } from './settings';
import { areGamesBrief } from './sim';
import { writeReport } from './write-report';

export async function compare(values: Values<typeof COMPARE_SETTINGS>): Promise<void> {
  const { games = DEFAULT_GAMES, threads = allCores(), p1Holds, cycles, report } = values;
  const text = values.vary ?? check.fail('--vary is missing: name a rule, such as --vary pickup.');
  const { key: vary, values: varied } = readVariation(text, RULE_SETTINGS);
  const ruleSets = varied.map((value) => rulesOf({ ...values, [vary]: value }));
  // A deck that lacks player 1's cards is refused now, and not when its turn comes.
  for (const rules of ruleSets) createGame({ seed: 0, rules, p1Holds });
  await checkOutputs(report);
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('game', games * ruleSets.length);
  const works = ruleSets.map(
    (rules) =>
      ({ task: 'simulate', options: { seed, rules, p1Holds, cycles }, areGamesBrief: areGamesBrief(rules) }) as const,
  );
  const summaries = await runSeries({
    works,
    games,
    threads,
    progress,
    receive: (part) => part,
    merge: mergeSummaries,
  });

  if (report && summaries.length > 0) {
    await writeReport(
      report,
      nameByRule(comparisonOf(vary, summaries)),
      `War by ${flagOf(vary).slice(2)}`,
      progress.shortfall !== null,
    );
  }
  await printResult(progress, summaries[0] && comparisonOf(vary, summaries), values.json, comparisonText);
}
