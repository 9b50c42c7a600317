import { grouped } from '@campus/input';
import type { Distribution, Goal, Level, Player, Playtest, Rate } from '@campus/match3-engine';
import { goalText, namesText, shareText } from '../level/words';
import { decimal, interval, percent, withInterval } from '../numbers';
import { budgetOf, budgetText, paceText, unitOf } from './budget';
import type { Spike } from './spikes';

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
  /** It is there if a pack or a curve gives one. */
  readonly wantedWinRate?: number;
  /** It is there if the levels have an order of play. */
  readonly spike?: Spike | null;
  /** The win rate of the same attempts. It is there if the player used boosters. */
  readonly withoutBoosters?: Rate;
}

/** `the greedy bot`, or `a player of skill 0.4 with boosters`. */
export const playerText = ({ bot, skill, boosters }: Player): string =>
  `${skill === undefined ? `the ${bot} bot` : `a player of skill ${skill}`}${boosters ? ' with boosters' : ''}`;

/** `+3.2`, in percentage points. */
export const pointsText = (share: number): string => `${share < 0 ? '-' : '+'}${Math.abs(100 * share).toFixed(1)}`;

function boostersText({ boostersUsed, attempts }: Playtest): string | null {
  if (!boostersUsed) return null;
  const used = Object.entries({ ...boostersUsed }).filter(([, count]) => count > 0);
  return used.map(([name, count]) => `${decimal(count / attempts)} ${name}`).join(', ') || 'none';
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
  const { wantedWinRate, withoutBoosters } = result;
  const rows: [string, string | null][] = [
    [`Won in ${budgetText(level)}`, `${withInterval(winRate)}: ${grouped(wins)} of ${grouped(attempts)}`],
    ['Wanted', wantedWinRate === undefined ? null : shareText(wantedWinRate)],
    [
      'Without boosters',
      withoutBoosters
        ? `${withInterval(withoutBoosters)}: they are worth ${pointsText(winRate.value - withoutBoosters.value)} points`
        : null,
    ],
    ['Boosters an attempt', boostersText(result)],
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

type Named = Pick<LevelResult, 'name' | 'file'>;

/** With its file, if another level has the same name. */
export function nameAmong(results: readonly Named[], { name, file }: Named): string {
  return results.some((other) => other.name === name && other.file !== file) ? `${name} (${file})` : name;
}

/** Whether the levels have an order of play, as those of a pack do. */
export const isOrdered = (results: readonly LevelResult[]): boolean => results[0]!.spike !== undefined;

/** In the order of play if they have one, and else from the easiest. */
export const inShownOrder = (results: readonly LevelResult[]): readonly LevelResult[] =>
  isOrdered(results) ? results : results.toSorted((a, b) => a.rank - b.rank);

export const SPIKE_TEXTS: Readonly<Record<Spike, string>> = { hard: 'too hard', easy: 'too easy' };

/** The levels under a row of headings. A column that no level has a use for is left out. */
export function rankingRows(results: readonly LevelResult[]): string[][] {
  const { fit, level: first } = results[0]!;
  const isMixed = results.some(({ level }) => unitOf(level) !== unitOf(first));
  const unit = isMixed ? 'budget' : unitOf(first);
  const amount = ({ level }: LevelResult, budget: number): string =>
    isMixed ? budgetText(level, budget) : grouped(budget);
  const hasCountdowns = results.some(({ countdownLosses }) => countdownLosses > 0);
  function neededText(result: LevelResult): string | null {
    const least = result.fit && neededBy(result.fit);
    return result.fit && (least === null ? `over ${amount(result, result.fit.mostTried)}` : amount(result, least));
  }
  const columns: [string, (result: LevelResult, place: number) => string | null | undefined][] = [
    [
      isOrdered(results) ? 'In order' : 'Easiest first',
      (result, place) => `${place + 1}. ${nameAmong(results, result)}`,
    ],
    [unit, (result) => amount(result, budgetOf(result.level))],
    ['wanted', ({ wantedWinRate }) => (wantedWinRate === undefined ? null : shareText(wantedWinRate))],
    ['won', ({ winRate }) => percent(winRate.value)],
    ['95% interval', ({ winRate }) => interval(winRate)],
    ['spike', ({ spike }) => spike && SPIKE_TEXTS[spike]],
    [
      'boosters add',
      ({ winRate, withoutBoosters }) => withoutBoosters && pointsText(winRate.value - withoutBoosters.value),
    ],
    [`${unit} for ${fit && shareText(fit.wanted)}`, neededText],
    ['lost to a countdown', (result) => (hasCountdowns ? percent(result.countdownLosses / result.attempts) : null)],
    [
      'most missed',
      (result) => {
        const missed = mostMissed(result);
        return missed ? goalText(missed) : '';
      },
    ],
  ];
  const shown = columns
    .map(([heading, cellOf]) => [heading, ...inShownOrder(results).map(cellOf)])
    .filter(([, ...cells]) => cells.some((cell) => typeof cell === 'string'));
  return shown[0]!.map((_, row) => shown.map((column) => column[row] ?? ''));
}

/** What a ranking rests on, if any of its levels has a time limit. */
export function paceNote(results: readonly LevelResult[]): string | null {
  const pace = results.find(isTimed)?.pace;
  return pace ? `Against a time limit, the bot takes ${paceText(pace)}.` : null;
}
