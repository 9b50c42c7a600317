import { grouped, plural } from '@campus/input';
import { decimal, percent, type Comparison } from '@campus/reports';
import { DEFAULT_RULES } from '@campus/war-engine';
import { flagOf } from '../input/setting';
import { lastRowNote } from '../output/figures';
import { style } from '../output/style';
import { table } from '../output/table';
import { ruleFlags } from './settings';

export function comparisonText({ vary, summaries }: Comparison): string {
  const { games, seed, rules, endless } = summaries[0]!;
  const others = ruleFlags({ ...rules, [vary]: DEFAULT_RULES[vary] });
  const rows = summaries.map((summary) => {
    const { value, low, high } = summary.winRates[0]!;
    const varied = summary.rules[vary];
    const { mean, median, p99 } = summary.rounds;
    return [
      typeof varied === 'number' ? grouped(varied) : String(varied),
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
    `\n\n${table('lrrrrrrrr', headings, rows)}${lastRowNote(summaries, 'game')}\n\n` +
    '± is half the 95% interval. Mean, median and 99% are rounds, without capped games.\n'
  );
}
