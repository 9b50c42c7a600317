import type { Histogram, Rate } from '@campus/statistics';
import type { PerPlayer } from '../cards/hands';
import type { EndReason } from '../rules/decisions';
import type { Rules } from '../rules/rule-table';

export const SUMMARY_FORMAT = { name: 'campus-war-summary', version: 2 } as const;

/** Consecutive games of one seed. */
export interface GameRange {
  /** The index of the first. */
  readonly firstIndex: number;
  /** How many. */
  readonly games: number;
}

/** A game that `playGame({ seed, gameIndex, rules })` replays. */
export interface NotableGame {
  /** Its index among the seed's games. */
  readonly gameIndex: number;
  /** Its length. */
  readonly rounds: number;
}

/** How a group of games came out. */
export interface Standing<out N extends number = 2> {
  /** Games in the group. */
  readonly games: number;
  /** Each player's wins. */
  readonly wins: PerPlayer<number, N>;
  /** Draws, those at the cap included. */
  readonly draws: number;
  /** Each player's wins as a share of all the group's games. */
  readonly winRates: PerPlayer<Rate, N>;
}

/** The lengths, in rounds, of the games that were not capped. The figures are null if there is no such game. */
export interface Lengths {
  /** The mean. */
  readonly mean: number | null;
  /** The population's standard deviation. */
  readonly sd: number | null;
  /** The shortest. */
  readonly min: number | null;
  /** The 50th percentile. Percentiles are nearest-rank, and as exact as the histogram. */
  readonly median: number | null;
  /** The 90th percentile. */
  readonly p90: number | null;
  /** The 99th percentile. */
  readonly p99: number | null;
  /** The longest. */
  readonly max: number | null;
  /** The exact sum, in digits, since it can pass 2^53. */
  readonly sum: string;
  /** The exact sum of squares, in digits. */
  readonly sumOfSquares: string;
  /** `[rounds, games]` pairs: exact to 10,000 rounds, and rounded up to three digits above. */
  readonly histogram: Histogram;
}

/** The wars of all games, capped ones included. */
export interface Wars {
  /** Wars a game. */
  readonly mean: number;
  /** The exact total, in digits. */
  readonly total: string;
  /** How many rounds (in digits) had exactly `depth` wars. */
  readonly byDepth: readonly { readonly depth: number; readonly rounds: string }[];
}

/** The statistics of a batch, as plain JSON. It is built from integers, so summaries merge exactly. */
export interface Summary<out N extends number = 2> extends Standing<N> {
  /** The name and version of this layout. */
  readonly format: { readonly name: string; readonly version: number };
  /** The seed, as text. */
  readonly seed: string;
  /** The house rules, resolved. */
  readonly rules: Rules<N>;
  /** The ranks that player 1 held in every game, as text for `parseCards`; null for ordinary deals. */
  readonly p1Holds: string | null;
  /** The game from which the batch started, if any. Cards are ranks in rising order, as text for `parseCards`, or empty. */
  readonly from?: {
    /** The rounds that had been played. */
    readonly rounds: number;
    /** Each player's hand. */
    readonly hands: PerPlayer<string, N>;
    /** Each player's discard pile. */
    readonly discards: PerPlayer<string, N>;
  };
  /** The games covered, in order and coalesced. */
  readonly ranges: readonly GameRange[];
  /** The games that were stopped at `maxRounds`. */
  readonly capped: number;
  /** The capped games in which a position had come round again; null unless `cycles` asked for it. */
  readonly endless: number | null;
  /** The index of the first of those, if there is one and every summary merged into this one named its own. */
  readonly firstEndless?: number;
  /** Draws as a share of all games. */
  readonly drawRate: Rate;
  /** How many games ended for each reason. */
  readonly endings: Readonly<Record<EndReason, number>>;
  /** The longest game that was not capped; of equals, the first. */
  readonly longest: NotableGame | null;
  /** The shortest game that was not capped; of equals, the first. */
  readonly shortest: NotableGame | null;
  /** How long games last. */
  readonly rounds: Lengths;
  /** How often there is war. */
  readonly wars: Wars;
  /** By the aces dealt to player 1. In a deck of more than 13 ranks, the highest rank counts as the ace. */
  readonly byAces: readonly (Standing<N> & { readonly aces: number })[];
  /** By the sum of the ranks dealt to player 1. A joker counts one more than the highest rank, and a low Ace 1. */
  readonly byStrength: readonly (Standing<N> & { readonly strength: number })[];
}
