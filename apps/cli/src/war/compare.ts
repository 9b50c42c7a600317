import { grouped, plural, shown, suggestion } from '@campus/input';
import { decimal, percent, reportPage } from '@campus/reports';
import {
  mergeSummaries,
  PICKUPS,
  resolveRules,
  simulate,
  WHEN_SHORT,
  type Rules,
  type Summary,
} from '@campus/war-engine';
import { Merger } from '../batch/merger';
import { runBatch } from '../batch/run-batch';
import { check } from '../failure';
import { allCores, pickSeed } from '../input/common-settings';
import { flagOf, squash, type Values } from '../input/setting';
import { checkOutputs, writeWhole } from '../output/output-file';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { style } from '../output/style';
import { table } from '../output/table';
import { DEFAULT_GAMES, RULE_KEYS, RULE_SETTINGS, ruleFlags, rulesOf, type COMPARE_SETTINGS } from './settings';
import { areGamesBrief } from './sim';

type CompareValues = Values<typeof COMPARE_SETTINGS>;

interface Comparison {
  readonly format: { readonly name: string; readonly version: number };
  readonly vary: keyof Rules;
  readonly summaries: readonly Summary[];
}

const ALL_VALUES: Partial<Record<keyof Rules, readonly string[]>> = { pickup: PICKUPS, whenShort: WHEN_SHORT };

function readVariation(values: CompareValues): { vary: keyof Rules; ruleSets: Rules[] } {
  const [, name = '', inline] = /^([^=]*)(?:=(.*))?$/s.exec(
    values.vary ?? check.fail('--vary is missing: name a rule, such as --vary pickup.'),
  )!;
  const flags = RULE_KEYS.map((key) => flagOf(key).slice(2));
  const vary =
    RULE_KEYS.find((key) => squash(key) === squash(name)) ??
    check.fail(`--vary cannot be ${shown(name)}. ${suggestion(name, flags)}`);
  if (inline !== undefined && values.values !== undefined)
    check.fail('The values are given twice: after --vary and in --values.');
  const list = (inline ?? values.values)?.trim();
  const [ambiguous] = /\d+,\d{3}\b/.exec(list ?? '') ?? [];
  if (ambiguous && /^\d{1,2},|,0/.test(ambiguous)) {
    check.fail(
      `In the values of ${name}, "${ambiguous}" could be one number or two. Write no comma inside a number, and a space between two.`,
    );
  }
  const texts = list?.split(/[\s;,]+/).filter(Boolean) ?? ALL_VALUES[vary];
  if (!texts?.length) return check.fail(`--vary ${name} needs a list of values, such as --vary ${name}=1,2,3.`);
  const ruleSets = texts.map((text) =>
    rulesOf({ ...values, [vary]: RULE_SETTINGS[vary].parse(text, `A value of ${name}`) }),
  );
  return { vary, ruleSets };
}

export async function compare(values: CompareValues): Promise<void> {
  const { games = DEFAULT_GAMES, threads = allCores(), p1Holds, cycles, report } = values;
  const { vary, ruleSets } = readVariation(values);
  for (const rules of ruleSets) simulate({ games: 1, seed: 0, rules: { ...rules, maxRounds: 1 }, p1Holds });
  checkOutputs(report);
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('game', games * ruleSets.length);
  const summaries: Summary[] = [];
  for (const rules of ruleSets) {
    const merger = new Merger(mergeSummaries);
    await runBatch({
      work: { task: 'simulateRows', options: { seed, rules, p1Holds, cycles, withRows: false } },
      range: { firstIndex: 0, games },
      threads,
      areGamesBrief: areGamesBrief(rules),
      progress,
      absorb: ({ summary }) => merger.add(summary),
    });
    const summary = merger.result();
    if (summary) summaries.push(summary);
    if (summary?.games !== games) break;
  }

  if (report && summaries.length > 0) {
    const named = summaries.map((summary) => ({ name: String(summary.rules[vary]), summary }));
    writeWhole(report, reportPage(named, `War by ${flagOf(vary).slice(2)}`), progress.shortfall !== null);
  }
  const comparison = { format: { name: 'campus-war-comparison', version: 1 }, vary, summaries };
  await printResult(progress, summaries.length > 0 ? comparison : undefined, values.json, comparisonText);
}

function comparisonText({ vary, summaries }: Comparison): string {
  const { games, seed, rules, endless } = summaries[0]!;
  const others = ruleFlags({ ...rules, [vary]: resolveRules()[vary] });
  const rows = summaries.map((summary) => {
    const { value, low, high } = summary.winRates[0];
    const { mean, median, p99 } = summary.rounds;
    return [
      grouped(summary.rules[vary]),
      `${percent(value)} ±${decimal(50 * (high - low))}`,
      percent(summary.draws / summary.games),
      percent(summary.capped / summary.games),
      ...(mean === null ? ['', '', ''] : [decimal(mean, 1), grouped(median!), grouped(p99!)]),
      decimal(summary.wars.mean, 1),
      ...(summary.endless === null ? [] : [percent(summary.endless / summary.games)]),
    ];
  });
  const headings = [
    flagOf(vary).slice(2),
    'player 1 wins',
    'draws',
    'capped',
    'mean',
    'median',
    '99%',
    'wars',
    ...(endless === null ? [] : ['endless']),
  ];
  return (
    `${style.bold(`War: ${plural(games, 'game')} for each rule set`)}, seed ${JSON.stringify(seed)} ${others.join(' ')}`.trimEnd() +
    `\n\n${table('lrrrrrrrr', headings, rows)}\n\n` +
    '± is half the 95% interval. Mean, median and 99% are rounds, without capped games.\n'
  );
}
