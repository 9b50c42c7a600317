import type { Pickup } from '../rules/pickups';

/** What a game may hold that a program can get wrong, and that one game does not always show. */
export const GAME_CASES = Object.freeze(['war', 'double-war', 'short-in-war', 'out-of-cards', 'round-cap'] as const);
/** One of {@link GAME_CASES}. */
export type GameCase = (typeof GAME_CASES)[number];

/** What {@link checkTranscript} finds. */
export interface Verdict {
  /** Whether the status is `valid`. */
  readonly valid: boolean;
  /**
   * - `valid`: some game under the rules does all that the text tells, to its end.
   * - `mistake`: the text tells something that no such game does, or it stops early.
   * - `unreadable`: the checker cannot tell what is meant. That is no verdict on the program.
   */
  readonly status: 'valid' | 'mistake' | 'unreadable';
  /** The first wrong or unreadable line, from 1, or the game's last if it stops early. Null for a valid text. */
  readonly line: number | null;
  /** That line's number, what should have come and why, in words. Null for a valid text. */
  readonly problem: string | null;
  /** The pickups that explain the whole text if all players use them, whichever was named. */
  readonly pickups: readonly Pickup[];
  /** The rounds that were followed, in all the games. */
  readonly rounds: number;
  /** The games that were begun. */
  readonly games: number;
  /** The round cap that had to be assumed, since a game ended there and `maxRounds` was not given. Otherwise null. */
  readonly cap: number | null;
  /** What the verdict assumes, in sentences. */
  readonly notes: readonly string[];
  /** The cases that the text got right, up to its first mistake. */
  readonly cases: readonly GameCase[];
}
