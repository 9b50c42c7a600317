// What `level sim` prints.
import { grouped, plural } from '@campus/input';
import type { Player } from '@campus/match3-engine';
import {
  budgetOf,
  GOAL_HEADINGS,
  goalRows,
  heatMapsOf,
  interval,
  LEFTOVERS_TITLE,
  nameAmong,
  namesText,
  paceNote,
  percent,
  playerText,
  playtestRows,
  rankingRows,
  roughPercent,
  unitOf,
  type HeatMap,
  type LevelResult,
} from '@campus/reports';
import { roundStep } from '@campus/statistics';
import { bar, table } from '../output/table';
import { style } from '../output/terminal';

export const SUMMARY_FORMAT = { name: 'campus-level-summary', version: 1 };

interface LevelSummary extends Player {
  readonly format: typeof SUMMARY_FORMAT;
  readonly seed: string;
  /** Those of `--starters`. Each level has them after its own. */
  readonly starters?: readonly string[];
  readonly levels: readonly LevelResult[];
}

const FULL_BAR = 40;
const MOST_BUDGETS = 30;
const LINE_WIDTH = 80;
const SHARE_WIDTH = 4;
const MAP_GAP = 4;

/** One level in full, or the ranking of several. */
export function summaryText({ seed, starters, levels }: LevelSummary): string {
  const [first, last] = [levels[0]!, levels.at(-1)!];
  const subject = levels.length > 1 ? `${grouped(levels.length)} levels` : first.name;
  const each = levels.length > 1 ? ' each' : '';
  const title = `${style.bold(`${subject}: ${plural(first.attempts, 'attempt')}${each} by ${playerText(first)}`)}, seed ${JSON.stringify(seed)}`;
  const notes = [
    last.attempts < first.attempts && `${last.name} has only ${plural(last.attempts, 'attempt')}.`,
    paceNote(levels),
    starters && `Each level also starts with ${namesText(starters)}.`,
  ].flatMap((note) => (note ? `\n  ${note}` : []));
  const parts =
    levels.length > 1
      ? [rankingTable(levels) + notes.join(''), ...adviceOn(levels, 'No stars are suggested for')]
      : detailsOf(first);
  return `${[title, ...parts].join('\n\n')}\n`;
}

function rankingTable(levels: readonly LevelResult[]): string {
  const [headings, ...rows] = rankingRows(levels);
  return table(`l${'r'.repeat(headings!.length - 2)}l`, headings!, rows);
}

/** What to set for the stars' sake: each advice once, under the levels that it holds for. */
export function adviceOn(
  levels: readonly Pick<LevelResult, 'name' | 'file' | 'starsAdvice'>[],
  title: string,
): string[] {
  return [...new Set(levels.flatMap(({ starsAdvice }) => starsAdvice ?? []))].map((advice) => {
    const names = levels.filter(({ starsAdvice }) => starsAdvice === advice).map((each) => [nameAmong(levels, each)]);
    return `${table('l', [title], names)}\n${advice}`;
  });
}

function detailsOf(result: LevelResult): string[] {
  const maps = heatMapsOf(result);
  return [
    table('ll', ['Result'], playtestRows(result)),
    ...(result.wins > 0 ? [budgetTable(result)] : []),
    ...(result.wins < result.attempts ? [table('lrrrr', GOAL_HEADINGS, goalRows(result))] : []),
    ...(maps.length > 0 ? [heatMapsText(maps)] : []),
  ];
}

/** From the first win to the last. */
function budgetTable({ level, budgets, wins }: LevelResult): string {
  const rising = budgets.filter((budget, i) => budget.wins > 0 && (budgets[i - 1]?.wins ?? 0) < wins);
  const step = roundStep(rising.length, MOST_BUDGETS);
  const rows = rising
    .filter((budget) => budgetOf(budget) % step === 0 || budget === rising.at(-1))
    .map((budget) => [
      grouped(budgetOf(budget)),
      percent(budget.winRate.value),
      interval(budget.winRate),
      style.cyan(bar(FULL_BAR * budget.winRate.value)),
    ]);
  return table('lrrl', [`With ${unitOf(level)}`, 'won', '95% interval'], rows);
}

/** As many side by side as fit. */
function heatMapsText(maps: readonly HeatMap[]): string {
  const mapWidth = SHARE_WIDTH * maps[0]!.shares[0]!.length;
  const width = Math.max(mapWidth, ...maps.map(({ label }) => label.length)) + MAP_GAP;
  const perLine = Math.max(1, Math.floor(LINE_WIDTH / width));
  const bands: string[] = [];
  for (let first = 0; first < maps.length; first += perLine) {
    const band = maps.slice(first, first + perLine);
    const rows = band[0]!.shares.map((_, row) =>
      band.map(({ shares }) => shares[row]!.map(shareText).join('')).join(' '.repeat(width - mapWidth)),
    );
    const labels = band.map(({ label }) => label.padEnd(width)).join('');
    bands.push([labels, ...rows].map((line) => `  ${line}`.trimEnd()).join('\n'));
  }
  return `${style.bold(LEFTOVERS_TITLE)}\n${bands.join('\n\n')}`;
}

function shareText(share: number | null): string {
  if (share === null) return ' '.repeat(SHARE_WIDTH);
  if (share === 0) return style.dim('·'.padStart(SHARE_WIDTH));
  return (share < 0.5 ? style.yellow : style.red)(String(roughPercent(share)).padStart(SHARE_WIDTH));
}
