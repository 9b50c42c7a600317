import { grouped, plural } from '@campus/input';
import type { Distribution, Goal, Playtest, Rate } from '@campus/match3-engine';
import { decimal, interval, percent, withInterval } from '../figures';

/** The fewest moves at which a level reaches a win rate. */
interface Fit {
  /** The share that was asked for. */
  readonly wanted: number;
  /** Null if no budget that was tried reaches it. */
  readonly moves: number | null;
  /** With those moves, or else with the most that were tried. */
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
    moves: enough?.moves ?? null,
    winRate: (enough ?? budgets.at(-1)!).winRate,
    mostTried: budgets.length,
  };
}

/** The mean number of moves that a win took; 0 if there was none. */
function movesToWin({ budgets, wins }: Playtest): number {
  const total = budgets.reduce((sum, budget, i) => sum + budget.moves * (budget.wins - (budgets[i - 1]?.wins ?? 0)), 0);
  return wins > 0 ? total / wins : 0;
}

/** For each playtest, its place from the easiest. Of equal win rates, the one that is won sooner comes first. */
export function ranksOf(playtests: readonly Playtest[]): number[] {
  const ordered = playtests.toSorted((a, b) => b.winRate.value - a.winRate.value || movesToWin(a) - movesToWin(b));
  return playtests.map((each) => ordered.indexOf(each) + 1);
}

export const byRank = (results: readonly LevelResult[]): LevelResult[] => results.toSorted((a, b) => a.rank - b.rank);

/** `3 crates`, or `3 × honey`, since nobody knows the plural of a level's own name. */
export function countedText(count: number, name: string): string {
  const [, ours] = /^(crate|stone|relic)s?$/.exec(name) ?? [];
  return ours ? plural(count, ours) : `${grouped(count)} ${/^[A-Z]$/.test(name) ? '' : '× '}${name}`;
}

export function goalText(goal: Goal): string {
  if ('clear' in goal) return `Clear the ${goal.clear}`;
  if ('cover' in goal) return `Spread the ${goal.cover}`;
  if ('score' in goal) return `Score ${grouped(goal.score)}`;
  return ['$', 'relic', 'relics'].includes(goal.collect)
    ? `Bring down ${plural(goal.count, 'relic')}`
    : `Collect ${countedText(goal.count, goal.collect)}`;
}

const wantedText = ({ wanted }: Fit): string => `${Number((100 * wanted).toPrecision(6))}%`;

function fitText({ moves, winRate, mostTried }: Fit): string {
  if (moves !== null) return `${plural(moves, 'move')}, at which it wins ${withInterval(winRate)}`;
  return `not reached: it wins ${percent(winRate.value)} with ${plural(mostTried, 'move')}`;
}

const distributionText = ({ count, p10, median, p90 }: Distribution): string =>
  count === 0 ? 'none' : `median ${grouped(median!)}, middle 80% from ${grouped(p10!)} to ${grouped(p90!)}`;

/** Moves left score, so stars hold for one budget only. */
function starsText({ suggestedStars, starsAdvice, level, fit }: LevelResult): string | null {
  if (!suggestedStars) return starsAdvice && `none. ${starsAdvice}`;
  const other =
    fit?.moves && fit.moves !== level.moves ? `. Playtest again to find those for ${grouped(fit.moves)}` : '';
  return `${suggestedStars.map(grouped).join(' and ')}, for ${plural(level.moves, 'move')}${other}`;
}

/** The headline figures of one level, as rows of a label and a value. */
export function playtestRows(result: LevelResult): [string, string][] {
  const { attempts, wins, winRate, fit, shuffles, shuffledAttempts, stuckAttempts, countdownLosses } = result;
  const rows: [string, string | null][] = [
    [
      `Won in ${plural(result.level.moves, 'move')}`,
      `${withInterval(winRate)}: ${grouped(wins)} of ${grouped(attempts)}`,
    ],
    [`To win ${fit && wantedText(fit)}`, fit && fitText(fit)],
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
  const { fit } = results[0]!;
  const hasCountdowns = results.some(({ countdownLosses }) => countdownLosses > 0);
  const rows = byRank(results).map((result) => {
    const missed = mostMissed(result);
    const needed =
      result.fit && (result.fit.moves === null ? `over ${grouped(result.fit.mostTried)}` : grouped(result.fit.moves));
    return [
      `${result.rank}. ${nameAmong(results, result)}`,
      grouped(result.level.moves),
      percent(result.winRate.value),
      interval(result.winRate),
      ...(needed === null ? [] : [needed]),
      ...(hasCountdowns ? [percent(result.countdownLosses / result.attempts)] : []),
      missed ? goalText(missed) : '',
    ];
  });
  const optional = [
    ...(fit ? [`moves for ${wantedText(fit)}`] : []),
    ...(hasCountdowns ? ['lost to a countdown'] : []),
  ];
  return [['Easiest first', 'moves', 'won', '95% interval', ...optional, 'most missed'], ...rows];
}
