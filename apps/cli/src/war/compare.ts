import { comparisonCsv, comparisonOf, nameByRule, reportPage } from '@campus/reports';
import { createGame, mergeSummaries } from '@campus/war-engine';
import { runSeries } from '../batch/run-series';
import { WorkerPool } from '../batch/worker-pool';
import { check } from '../failure';
import { allCores, pickSeed } from '../input/common-settings';
import { flagOf, type Values } from '../input/setting';
import { readVariation } from '../input/variation';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { titled, writeBeside } from '../output/write-beside';
import { comparisonText } from './comparison-text';
import { compareMatrix } from './matrix/compare-matrix';
import { RULE_SETTINGS, rulesOf } from './rule-settings';
import { DEFAULT_GAMES, type COMPARE_SETTINGS } from './settings';
import { areGamesBrief } from './sim';

type CompareValues = Values<typeof COMPARE_SETTINGS>;

export const compare = (values: CompareValues): Promise<void> =>
  values.matrix ? compareMatrix(values) : compareRuleSets(values);

function ruleSetsOf(values: CompareValues) {
  const text = values.vary ?? check.fail('--vary is missing: name a rule, such as --vary pickup, or give --matrix.');
  const { key: vary, values: varied } = readVariation(text, RULE_SETTINGS);
  return { vary, ruleSets: varied.map((value) => rulesOf({ ...values, [vary]: value })) };
}

async function compareRuleSets(values: CompareValues): Promise<void> {
  const { games = DEFAULT_GAMES, threads = allCores(), p1Holds, cycles, report, csv } = values;
  const { vary, ruleSets } = ruleSetsOf(values);
  // A deck that lacks player 1's cards is refused now, and not when its turn comes.
  for (const rules of ruleSets) createGame({ seed: 0, rules, p1Holds });
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('game', games * ruleSets.length);
  const works = ruleSets.map(
    (rules) =>
      ({ task: 'simulate', options: { seed, rules, p1Holds, cycles }, areGamesBrief: areGamesBrief(rules) }) as const,
  );
  const summaries = await WorkerPool.during(threads, (pool) =>
    runSeries(pool, { works, games, progress, receive: (part) => part, merge: mergeSummaries<number> }),
  );

  const comparison = summaries[0] && comparisonOf(vary, summaries);
  if (comparison) {
    const isPartial = progress.shortfall !== null;
    const title = titled(`War by ${flagOf(vary).slice(2)}`, isPartial);
    await writeBeside(report, () => reportPage(nameByRule(comparison), title), isPartial);
    await writeBeside(csv, () => comparisonCsv(comparison), isPartial);
  }
  await printResult(progress, comparison, values.json, comparisonText);
}
