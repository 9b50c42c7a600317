import { grouped, plural } from '@campus/input';
import {
  comparisonCsv,
  comparisonOf,
  decimal,
  nameByRule,
  percent,
  reportPage,
  ruleText,
  seatsOf,
  type Comparison,
  type RuleKey,
} from '@campus/reports';
import { createGame, mergeSummaries, type Rate, type Summary } from '@campus/war-engine';
import { runSeries, WorkerPool } from '../batch/worker-pool';
import { check } from '../failure';
import { allCores, flagOf, pickSeed, type Values } from '../input/settings';
import { readVariation } from '../input/variation';
import { markPartial, writeIfWanted } from '../output/output-file';
import { printResult, Progress } from '../output/progress';
import { lastRowNote, table } from '../output/table';
import { style } from '../output/terminal';
import { RULE_SETTINGS, ruleFlags, rulesOf, without } from './game-settings';
import { compareMatrix } from './matrix';
import { firstEndlessOf } from './replay';
import { DEFAULT_GAMES, type COMPARE_SETTINGS } from './settings';
import { areGamesBrief } from './sim';

const SEATS_A_TABLE = 4;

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
    const title = markPartial(`War by ${nameOf(vary)}`, isPartial);
    await writeIfWanted(report, () => reportPage(nameByRule(comparison), title), isPartial);
    await writeIfWanted(csv, () => comparisonCsv(comparison), isPartial);
  }
  await printResult(progress, comparison, values.json, comparisonText);
}

const nameOf = (key: RuleKey): string => flagOf(key).slice(2);

function valueOf({ rules }: Summary<number>, key: RuleKey): string {
  const value = rules[key];
  return typeof value === 'number' ? grouped(value) : ruleText(rules, key);
}

const withMargin = ({ value, low, high }: Rate): string => `${percent(value)} ±${decimal(50 * (high - low))}`;

function comparisonText(comparison: Comparison): string {
  const { vary, summaries } = comparison;
  const { games, seed, rules } = summaries[0]!;
  const sections = [
    [
      `${style.bold(`War: ${plural(games, 'game')} for each rule set`)}, seed ${JSON.stringify(seed)}`,
      ...ruleFlags(without(rules, vary)),
    ].join(' '),
    figures(comparison) + lastRowNote(summaries, 'game'),
    ...winsBySeat(comparison),
    '± is half the 95% interval. Mean, median and 99% are rounds, without capped games.',
    ...summaries.flatMap((summary) => firstEndlessOf(summary, `, with ${nameOf(vary)} ${valueOf(summary, vary)}`)),
  ];
  return `${sections.join('\n\n')}\n`;
}

function figures({ vary, summaries }: Comparison): string {
  const rows = summaries.map((summary) => {
    const { mean, median, p99 } = summary.rounds;
    return [
      valueOf(summary, vary),
      withMargin(summary.winRates[0]!),
      percent(summary.draws / summary.games),
      percent(summary.capped / summary.games),
      ...(mean === null ? ['', '', ''] : [decimal(mean, 1), grouped(median!), grouped(p99!)]),
      decimal(summary.wars.mean, 1),
      ...(summary.endless === null ? [] : [percent(summary.endless / summary.games)]),
    ];
  });
  const headings = [nameOf(vary), 'player 1 wins', 'draws', 'capped', 'mean', 'median', '99%', 'wars'];
  return table('lrrrrrrrr', summaries[0]!.endless === null ? headings : [...headings, 'endless'], rows);
}

/** Of two players, the second wins what is left. More get tables of their own, each narrow enough for a terminal. */
function winsBySeat({ vary, summaries }: Comparison): string[] {
  const others = seatsOf(summaries).slice(1);
  const tables: string[] = [];
  if (others.length === 1) return tables;
  while (others.length > 0) {
    const seats = others.splice(0, SEATS_A_TABLE);
    const rows = summaries.map((summary) => [
      valueOf(summary, vary),
      ...seats.map((seat) => (summary.winRates[seat] ? withMargin(summary.winRates[seat]) : '')),
    ]);
    const headings = [nameOf(vary), ...seats.map((seat) => `player ${seat + 1} wins`)];
    tables.push(table(`l${'r'.repeat(seats.length)}`, headings, rows));
  }
  return tables;
}
