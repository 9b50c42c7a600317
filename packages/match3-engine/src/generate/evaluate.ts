// Whether a drawn level is worth keeping. The cheapest questions come first.
import type { Rate } from '@campus/statistics';
import type { PlayerOptions } from '../bots/players';
import type { Level, LEVEL_FORMAT } from '../level/format/level';
import { isValidLevel, parseLevel } from '../level/parse-level';
import { playtest } from '../playtest/playtest';
import { withChanges } from '../studio/adjustments';
import { starChanges, tune } from '../studio/tune-level';

export const MOVES = { least: 12, most: 40 };
/** A rough count of the moves that it needs must be so far inside those. */
const MARGIN = 2;
/** With so many moves, `greedy` must meet the goals in this share of the attempts that no countdown ends. */
const REACH = { moves: 100, share: 0.95 };
/** For each move. */
const MOST_SHUFFLES = 0.02;
/** A goal that fewer of the losses miss is only there for show. */
const LEAST_MISSED = 0.05;

export type DrawnFile = Readonly<Record<string, unknown>> & { readonly format: typeof LEVEL_FORMAT };

export interface Requirements {
  readonly winRate: number;
  readonly seed: string;
  readonly player: PlayerOptions;
  /** The most that random play may win. */
  readonly byLuck: number;
}

/** Why a level is not kept. */
export type Rejection =
  'no room' | 'invalid' | 'countdown' | 'too easy' | 'too hard' | 'stuck' | 'dull' | 'lucky' | 'untunable';

export function evaluateLevel(
  file: DrawnFile,
  { winRate, seed, player, byLuck }: Requirements,
): Rejection | { level: Level; file: DrawnFile; winRate: Rate } {
  if (!isValidLevel(file)) return 'invalid';
  const play = (level: object, attempts: number, who = player) =>
    playtest({ level: parseLevel(level), attempts, seed: `audition ${seed}`, ...who });

  const rough = play({ ...file, moves: MOVES.most }, 60);
  const moves = rough.budgets.find((budget) => budget.winRate.value >= winRate)?.moves ?? Infinity;
  if (moves < MOVES.least + MARGIN) return 'too easy';
  if (moves > MOVES.most - 2 * MARGIN) {
    return 2 * rough.countdownLosses > rough.attempts - rough.wins ? 'countdown' : 'too hard';
  }
  if (rough.stuckAttempts > 0 || rough.shuffles > MOST_SHUFFLES * rough.movesPlayed) return 'stuck';
  const isLucky = (level: object, attempts: number): boolean =>
    play(level, attempts, { bot: 'random' }).winRate.value > byLuck;
  if (isLucky({ ...file, moves }, 100)) return 'lucky';

  const long = play({ ...file, moves: REACH.moves }, 60, { bot: 'greedy' });
  if (long.stuckAttempts > 0) return 'stuck';
  if (long.wins < REACH.share * (long.attempts - long.countdownLosses)) return 'too hard';

  const near = play({ ...file, moves }, 150);
  const losses = near.attempts - near.wins;
  if (losses >= 20 && near.goals.some(({ missed }) => missed < LEAST_MISSED * losses)) return 'dull';

  const drawn = withMoveLeft({ ...file, moves }, near.suggestedMoveLeft);
  const limits = { minMoves: MOVES.least, maxMoves: MOVES.most };
  const { tuned, confirmed } = tune(parseLevel(drawn), { winRate, seed, ...player, ...limits });
  if (!tuned.isReached) return 'untunable';
  if (confirmed.stuckAttempts > 0) return 'stuck';
  if (isLucky(tuned.level, 400)) return 'lucky';

  const done = withMoveLeft(withChanges(drawn, tuned.changes), confirmed.suggestedMoveLeft);
  const stars = confirmed.suggestedMoveLeft === null ? [] : starChanges(play(done, confirmed.attempts));
  const kept = withChanges(done, stars);
  return { level: parseLevel(kept), file: kept, winRate: tuned.winRate };
}

/** So that its stars reward quick play. */
const withMoveLeft = (file: DrawnFile, moveLeft: number | null): DrawnFile =>
  moveLeft === null ? file : { ...file, scoring: { ...(file.scoring as Level['scoring'] | undefined), moveLeft } };
