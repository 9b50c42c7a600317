import { grouped, plural } from '@campus/input';
import { decimal, percent, ruleText, seatsOf, type Comparison, type RuleKey } from '@campus/reports';
import type { Rate, Summary } from '@campus/war-engine';
import { flagOf } from '../input/setting';
import { lastRowNote } from '../output/figures';
import { style } from '../output/style';
import { table } from '../output/table';
import { firstEndlessOf } from './replay';
import { ruleFlags, without } from './rule-settings';

const SEATS_A_TABLE = 4;

const nameOf = (key: RuleKey): string => flagOf(key).slice(2);

function valueOf({ rules }: Summary<number>, key: RuleKey): string {
  const value = rules[key];
  return typeof value === 'number' ? grouped(value) : ruleText(rules, key);
}

const withMargin = ({ value, low, high }: Rate): string => `${percent(value)} ±${decimal(50 * (high - low))}`;

export function comparisonText(comparison: Comparison): string {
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
