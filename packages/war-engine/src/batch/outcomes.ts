import type { Dealing } from '../dealing';
import type { AnyRules } from '../rules/rules';

/** What an engine is to play. */
export interface Plan {
  readonly rules: AnyRules;
  readonly dealing: Dealing;
  /** Null for every order of the dealing's ranks in turn, in place of its shuffles. */
  readonly seed: string | null;
  /** Whether every capped game must be examined for a cycle. Otherwise `endless` may miss some. */
  readonly cycles: boolean;
}

/** The most games that an engine plays in one call. */
export const BLOCK_GAMES = 4096;

/** How the games of one block went: a column for each fact, with a row for each game. */
export interface Outcomes {
  /** The player, or 0 for a draw. */
  readonly winners: Int32Array;
  /** An index into `END_REASONS`. */
  readonly reasons: Int32Array;
  readonly rounds: Int32Array;
  readonly wars: Float64Array;
  /** 1 if a position came round again by the cap. */
  readonly endless: Int32Array;
  /** The cards of the top rank dealt to player 1. */
  readonly aces: Int32Array;
  /** The sum of the ranks dealt to player 1. */
  readonly strengths: Int32Array;
  /** Over the whole block, how many rounds had 1, 2, ... wars. Entry 0 is not used. */
  readonly roundsByDepth: Float64Array;
}

/** Plays a block of a plan's games. The outcomes are valid until the next call. */
export type PlayBlock = (firstIndex: number, games: number) => Outcomes;
