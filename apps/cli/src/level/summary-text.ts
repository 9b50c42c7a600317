import { grouped, plural } from '@campus/input';
import {
  GOAL_HEADINGS,
  goalRows,
  interval,
  LEFTOVERS_TITLE,
  leftoverShares,
  percent,
  playtestRows,
  rankingRows,
  roughPercent,
  type LevelResult,
} from '@campus/reports';
import { roundStep } from '@campus/statistics';
import { bar } from '../output/figures';
import { style } from '../output/style';
import { table } from '../output/table';
import type { LevelSummary } from './sim';

const FULL_BAR = 40;
const MOST_BUDGETS = 30;

/** One level in full, or the ranking of several. */
export function summaryText({ seed, bot, levels }: LevelSummary): string {
  const [first, last] = [levels[0]!, levels.at(-1)!];
  const subject = levels.length > 1 ? `${grouped(levels.length)} levels` : first.name;
  const each = levels.length > 1 ? ' each' : '';
  const title = `${style.bold(`${subject}: ${plural(first.attempts, 'attempt')}${each} by the ${bot} bot`)}, seed ${JSON.stringify(seed)}`;
  const note = last.attempts < first.attempts ? `\n  ${last.name} has only ${plural(last.attempts, 'attempt')}.` : '';
  return `${[title, ...(levels.length > 1 ? [rankingTable(levels) + note] : detailsOf(first))].join('\n\n')}\n`;
}

function rankingTable(levels: readonly LevelResult[]): string {
  const [headings, ...rows] = rankingRows(levels);
  return table(`l${'r'.repeat(headings!.length - 2)}l`, headings!, rows);
}

function detailsOf(result: LevelResult): string[] {
  const shares = leftoverShares(result);
  return [
    table('ll', ['Result'], playtestRows(result)),
    ...(result.wins > 0 ? [budgetTable(result)] : []),
    ...(result.wins < result.attempts ? [table('lrrrr', GOAL_HEADINGS, goalRows(result))] : []),
    ...(shares ? [heatMap(shares)] : []),
  ];
}

/** From the first win to the last. */
function budgetTable({ budgets, wins }: LevelResult): string {
  const rising = budgets.filter((budget, i) => budget.wins > 0 && (budgets[i - 1]?.wins ?? 0) < wins);
  const step = roundStep(rising.length, MOST_BUDGETS);
  const rows = rising
    .filter((budget) => budget.moves % step === 0 || budget === rising.at(-1))
    .map(({ moves, winRate }) => [
      grouped(moves),
      percent(winRate.value),
      interval(winRate),
      style.cyan(bar(FULL_BAR * winRate.value)),
    ]);
  return table('lrrl', ['With moves', 'won', '95% interval'], rows);
}

function heatMap(shares: readonly (readonly (number | null)[])[]): string {
  const cellText = (share: number | null): string => {
    if (!share) return style.dim((share === null ? '' : '·').padStart(4));
    return (share < 0.5 ? style.yellow : style.red)(String(roughPercent(share)).padStart(4));
  };
  return [style.bold(LEFTOVERS_TITLE), ...shares.map((line) => ` ${line.map(cellText).join('')}`.trimEnd())].join('\n');
}
