import { grouped } from '@campus/input';
import type { Distribution, Goal, Level, Playtest, Rate } from '@campus/match3-engine';
import { decimal, interval, percent, withInterval } from '../figures';
import { goalText, namesText, shareText } from '../level/words';
import { budgetOf, budgetText, paceText, unitOf } from './budget';

/** The least budget at which a level reaches a win rate. */
interface Fit {
  /** The share that was asked for. */
  readonly wanted: number;
  /** Null if no budget that was tried reaches it, or if the level has a time limit. */
  readonly moves: number | null;
  /** It is there if the level has a time limit, and is null if none that was tried reaches the rate. */
  readonly seconds?: number | null;
  /** With that budget, or else with the largest that was tried. */
  readonly winRate: Rate;
  readonly mostTried: number;
}

/** A playtest among others. */
export interface LevelResult extends Playtest {
  readonly file: string;
  readonly name: string;
  /** 1 for the easiest. */
  readonly rank: number;
  readonly fit: Fit | null;
}

export function fitOf({ budgets }: Playtest, wanted: number): Fit {
  const enough = budgets.find(({ winRate }) => winRate.value >= wanted);
  return {
    wanted,
    moves: null,
    [unitOf(budgets[0]!)]: enough ? budgetOf(enough) : null,
    winRate: (enough ?? budgets.at(-1)!).winRate,
    mostTried: budgets.length,
  };
}

const neededBy = ({ moves, seconds }: Fit): number | null => seconds ?? moves;

/** The mean of the moves, or the seconds, that a win took; 0 if there was none. */
function spentOnWin({ budgets, wins }: Playtest): number {
  const total = budgets.reduce((sum, each, i) => sum + budgetOf(each) * (each.wins - (budgets[i - 1]?.wins ?? 0)), 0);
  return wins > 0 ? total / wins : 0;
}

const isTimed = ({ level }: Playtest): boolean => unitOf(level) === 'seconds';

/**
 * For each playtest, its place from the easiest. Of equal win rates, the one that is won sooner comes first. Moves cannot be
 * compared with seconds, so levels with a time limit follow the others.
 */
export function ranksOf(playtests: readonly Playtest[]): number[] {
  const ordered = playtests.toSorted(
    (a, b) =>
      b.winRate.value - a.winRate.value || Number(isTimed(a)) - Number(isTimed(b)) || spentOnWin(a) - spentOnWin(b),
  );
  return playtests.map((each) => ordered.indexOf(each) + 1);
}

export const byRank = (results: readonly LevelResult[]): LevelResult[] => results.toSorted((a, b) => a.rank - b.rank);

function fitText(level: Level, fit: Fit): string {
  const needed = neededBy(fit);
  if (needed !== null) return `${budgetText(level, needed)}, at which it wins ${withInterval(fit.winRate)}`;
  return `not reached: it wins ${percent(fit.winRate.value)} with ${budgetText(level, fit.mostTried)}`;
}

const distributionText = ({ count, p10, median, p90 }: Distribution): string =>
  count === 0 ? 'none' : `median ${grouped(median!)}, middle 80% from ${grouped(p10!)} to ${grouped(p90!)}`;

/** What is left of the budget scores, so stars hold for one budget only. */
function starsText({ suggestedStars, starsAdvice, level, fit }: LevelResult): string | null {
  if (!suggestedStars) return starsAdvice && `none. ${starsAdvice}`;
  const needed = fit && neededBy(fit);
  const other = needed && needed !== budgetOf(level) ? `. Playtest again to find those for ${grouped(needed)}` : '';
  return `${suggestedStars.map(grouped).join(' and ')}, for ${budgetText(level)}${other}`;
}

/** The headline figures of one level, as rows of a label and a value. */
export function playtestRows(result: LevelResult): [string, string][] {
  const { level, pace, attempts, wins, winRate, fit, shuffles, shuffledAttempts, stuckAttempts, countdownLosses } =
    result;
  const rows: [string, string | null][] = [
    [`Won in ${budgetText(level)}`, `${withInterval(winRate)}: ${grouped(wins)} of ${grouped(attempts)}`],
    [`To win ${fit && shareText(fit.wanted)}`, fit && fitText(level, fit)],
    ["The bot's pace", pace ? paceText(pace) : null],
    ['Starters', level.starters?.length ? namesText(level.starters) : null],
    ['Scores', distributionText(result.scores)],
    ['Winning scores', distributionText(result.winningScores)],
    ['Suggested stars', starsText(result)],
    [
      'Shuffles',
      shuffles === 0 ? 'none' : `${grouped(shuffles)}, in ${percent(shuffledAttempts / attempts)} of attempts`,
    ],
    ['Lost for want of a move', stuckAttempts === 0 ? null : percent(stuckAttempts / attempts)],
    ['Lost to a countdown', countdownLosses === 0 ? null : percent(countdownLosses / attempts)],
  ];
  return rows.filter((row): row is [string, string] => row[1] !== null);
}

export const GOAL_HEADINGS = ['Goal', 'missed in', 'mean left', 'median', 'most'];

export const goalRows = ({ goals, attempts }: Playtest): string[][] =>
  goals.map(({ goal, missed, left }) => [
    goalText(goal),
    percent(missed / attempts),
    ...(missed === 0 ? ['', '', ''] : [decimal(left.mean!, 1), grouped(left.median!), grouped(left.max!)]),
  ]);

/** Null if no attempt was lost. */
export function mostMissed({ goals }: Playtest): Goal | null {
  const worst = goals.reduce((most, each) => (each.missed > most.missed ? each : most));
  return worst.missed > 0 ? worst.goal : null;
}

/** With its file, if another level has the same name. */
export function nameAmong(results: readonly LevelResult[], { name, file }: LevelResult): string {
  return results.some((other) => other.name === name && other.file !== file) ? `${name} (${file})` : name;
}

/** The levels from the easiest to the hardest, under a row of headings. */
export function rankingRows(results: readonly LevelResult[]): string[][] {
  const { fit, level: first } = results[0]!;
  const isMixed = results.some(({ level }) => unitOf(level) !== unitOf(first));
  const unit = isMixed ? 'budget' : unitOf(first);
  const hasCountdowns = results.some(({ countdownLosses }) => countdownLosses > 0);
  const rows = byRank(results).map((result) => {
    const missed = mostMissed(result);
    const amount = (budget: number): string => (isMixed ? budgetText(result.level, budget) : grouped(budget));
    const least = result.fit && neededBy(result.fit);
    const needed = result.fit && (least === null ? `over ${amount(result.fit.mostTried)}` : amount(least));
    return [
      `${result.rank}. ${nameAmong(results, result)}`,
      amount(budgetOf(result.level)),
      percent(result.winRate.value),
      interval(result.winRate),
      ...(needed === null ? [] : [needed]),
      ...(hasCountdowns ? [percent(result.countdownLosses / result.attempts)] : []),
      missed ? goalText(missed) : '',
    ];
  });
  const optional = [
    ...(fit ? [`${unit} for ${shareText(fit.wanted)}`] : []),
    ...(hasCountdowns ? ['lost to a countdown'] : []),
  ];
  return [['Easiest first', unit, 'won', '95% interval', ...optional, 'most missed'], ...rows];
}

/** What a ranking rests on, if any of its levels has a time limit. */
export function paceNote(results: readonly LevelResult[]): string | null {
  const pace = results.find(isTimed)?.pace;
  return pace ? `Against a time limit, the bot takes ${paceText(pace)}.` : null;
}
