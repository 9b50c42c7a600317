import { plural } from '@campus/input';
import type { Seed } from '@campus/random';
import type { Rate } from '@campus/statistics';
import { PLAYER_KEYS, playerIn, type PaceOptions, type PlayerOptions } from '../bots/players';
import { MAX_BUDGET, type Level } from '../level/format/level';
import { parseLevel } from '../level/parse-level';
import { checker } from '../model/errors';
import type { Playtest } from '../playtest/report';
import { rewardsSpeed, starsReached } from '../playtest/stars';
import { withChanges, type LevelChange } from './adjustments';
import { budgetOf, Search, TOLERANCE, unitOf, type Task } from './search';

/** Enough for a win rate to about two points. */
export const USUAL_ATTEMPTS = 2000;
const MAX_CONFIRMATIONS = 4;
/** Fewer tell nothing of the stars. */
const FEWEST_WINS = 10;
/** Stars that are off by no more than this share stay. */
const STAR_NOISE = 0.03;

/** What decides a tuning. */
export interface TuneOptions extends PlayerOptions, PaceOptions {
  /** The share of attempts that should be won: above 0, and up to 1. */
  readonly winRate: number;
  /** The same seed gives the same level. None of its attempts is one of a playtest with that seed. */
  readonly seed: Seed;
  /** Of the confirming playtest, from 100 to a million. The default is 2,000, and four times as many halve the tolerance. */
  readonly attempts?: number | undefined;
  /** The fewest moves that a level may be given. The default is 1. */
  readonly minMoves?: number | undefined;
  /** The most. The default is four times its own, and at least 100. That is also the most for a time limit. */
  readonly maxMoves?: number | undefined;
}

/** What the tuner made of a level. */
export interface TunedLevel {
  /** With the changes made. */
  readonly level: Level;
  /** All that differs, to be made in your own file. */
  readonly changes: readonly LevelChange[];
  /** From attempts that it was not tuned on. */
  readonly winRate: Rate;
  /** How far that may be from the wanted rate: 0.03 at one half, and less towards the ends. */
  readonly tolerance: number;
  /** Whether it is that near. */
  readonly isReached: boolean;
  /** If it is not, why, in a sentence. */
  readonly problem: string | null;
  /** What to set, if stars would reward slow play. A level whose moves left earn nothing keeps its stars. */
  readonly starsAdvice: string | null;
  /** How many were played in all. */
  readonly attempts: number;
}

/** Brings a level to a win rate, and sets its stars. It changes the budget first, and then a goal's count or a colour's weight. */
export function tuneLevel(level: Level, options: TuneOptions): TunedLevel {
  return tune(level, options).tuned;
}

/** Also gives the confirming playtest. */
export function tune(level: Level, options: TuneOptions): { tuned: TunedLevel; confirmed: Playtest } {
  const task = taskOf(parseLevel(level), options);
  const search = new Search(task);
  const tolerance = TOLERANCE * search.error;
  for (let round = 1; ; round++) {
    const { setting, seemsRight } = search.best();
    // If these refute it, the next search learns from them, and others confirm what it finds.
    const confirmed = search.play(setting, task.attempts);
    const { winRate, starsAdvice } = confirmed;
    const isReached = Math.abs(winRate.value - task.wanted) <= tolerance;
    if (!isReached && seemsRight && round < MAX_CONFIRMATIONS) continue;
    const changes = [...search.changesOf(setting), ...starChanges(confirmed)];
    const problem = isReached ? null : problemOf(task, search, confirmed);
    const tuned = parseLevel(withChanges(task.level, changes));
    const { attempts } = search;
    return {
      tuned: { level: tuned, changes, winRate, tolerance, isReached, problem, starsAdvice, attempts },
      confirmed,
    };
  }
}

function taskOf(level: Level, options: TuneOptions): Task {
  const check = checker('invalid-option');
  check.record('the options', options, ['winRate', 'seed', ...PLAYER_KEYS, 'pace', 'attempts', 'minMoves', 'maxMoves']);
  if (level.endless) check.fail('An endless level cannot be tuned. Give it moves and goals.');
  const longest = Math.min(MAX_BUDGET, Math.max(100, 4 * budgetOf(level)));
  const least = check.integer('minMoves', options.minMoves ?? 1, 1, MAX_BUDGET);
  const most = check.integer('maxMoves', options.maxMoves ?? Math.max(least, longest), least, MAX_BUDGET);
  const isTimed = unitOf(level) === 'seconds';
  return {
    level,
    wanted: check.share('winRate', options.winRate),
    attempts: check.integer('attempts', options.attempts ?? USUAL_ATTEMPTS, 100, 1e6),
    leastBudget: isTimed ? 1 : least,
    mostBudget: isTimed ? longest : most,
    play: { ...playerIn(options), pace: options.pace, seed: `tune ${check.seed(options.seed)}` },
  };
}

/** Stars that no longer fit the budget are worse than ones that luck can earn, so too small a reward for speed does not keep them. */
export function starChanges(played: Playtest): LevelChange[] {
  const from = played.level.stars ?? null;
  if (!rewardsSpeed(played.level) || played.wins < FEWEST_WINS) return [];
  const to = starsReached(played)!.map((score) => Math.max(1, score));
  const areRight = from?.every((score, i) => Math.abs(score - to[i]!) <= STAR_NOISE * score);
  return areRight ? [] : [{ path: ['stars'], from, to }];
}

function problemOf({ level, wanted, leastBudget, mostBudget }: Task, search: Search, played: Playtest): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const budget = (count: number): string => plural(count, unitOf(level).slice(0, -1));
  const [least, most] = [search.rateAt(leastBudget), search.rateAt(mostBudget)];
  if (least !== null && least > wanted) return `As it was, it wins ${percent(least)} even with ${budget(leastBudget)}.`;
  if (most === null || most >= wanted) {
    return `A ${unitOf(level).slice(0, -1)} is too coarse a step, and changing its counts by a quarter or its weights by double does not bridge it.`;
  }
  const causes = [
    [played.stuckAttempts, 'for want of a move'],
    [played.countdownLosses, 'to a countdown'],
  ] as const;
  const cause = causes.find(([losses]) => 2 * losses > played.attempts - played.wins);
  const why = cause ? ` Most losses are ${cause[1]}.` : '';
  return `As it was, it wins ${percent(most)} even with ${budget(mostBudget)}.${why}`;
}
