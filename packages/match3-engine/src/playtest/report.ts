import { percentile, rate, type Histogram, type Rate } from '@campus/statistics';
import type { BotName, Pace, Player } from '../bots/players';
import type { Boosters, Goal, Level, Obstacle } from '../level/format/level';

export const PLAYTEST_FORMAT = { name: 'campus-playtest', version: 2 } as const;

/** The figures of some whole numbers. Each is first rounded down to four digits, so scores below 100,000 are exact. */
export interface Distribution {
  /** How many there are. If none, the figures are null. */
  readonly count: number;
  /** Their mean. */
  readonly mean: number | null;
  /** The least. */
  readonly min: number | null;
  /** The 10th percentile. */
  readonly p10: number | null;
  /** The 50th percentile. */
  readonly median: number | null;
  /** The 90th percentile. */
  readonly p90: number | null;
  /** The greatest. */
  readonly max: number | null;
  /** `[value, count]`, by rising value. */
  readonly histogram: Histogram;
}

/** What a bot made of a level, as plain JSON. All its figures come from counts, so playtests merge exactly. */
export interface Playtest<Name = BotName> extends Player<Name> {
  /** Its format and version, for when it is stored. */
  readonly format: { readonly name: 'campus-playtest'; readonly version: number };
  /** The level that was played. */
  readonly level: Level;
  /** The seed, as text. */
  readonly seed: string;
  /** How quickly it was played. It is there if the level has a time limit. */
  readonly pace?: Pace;
  /** The attempts that it covers, as `[firstIndex, attempts]`. */
  readonly ranges: readonly (readonly [number, number])[];
  /** How many were played. */
  readonly attempts: number;
  /** How many were won. */
  readonly wins: number;
  /** The share that was won. */
  readonly winRate: Rate;
  /** In all attempts together. */
  readonly movesPlayed: number;
  /** In all attempts together. It is there if the player used boosters. */
  readonly boostersUsed?: Boosters;
  /**
   * For each budget from 1 move to the level's, exactly what a playtest with that budget gives. With a time limit they are
   * of `seconds`, and `moves` is 0. For a bot of your own, that holds if it does not look at what is left of the budget.
   */
  readonly budgets: readonly {
    readonly moves: number;
    readonly seconds?: number;
    readonly wins: number;
    readonly winRate: Rate;
  }[];
  /** Of all attempts. */
  readonly scores: Distribution;
  /** Of those that were won. */
  readonly winningScores: Distribution;
  /** Over the wins, the sum of the score times the budgets to spare; 0 if those earn nothing. It tells play from moves left in the scores. */
  readonly scoreTimesMovesLeft: number;
  /**
   * The scores, to three digits, that half of the wins and a fifth of them reach. Null if there was no win, or if stars
   * would reward slow play.
   */
  readonly suggestedStars: readonly [number, number] | null;
  /** If stars would reward slow play, the `scoring.moveLeft` that mends it, or with a time limit the `scoring.secondLeft`. */
  readonly suggestedMoveLeft: number | null;
  /** If so, also why, and what to set, in two sentences. */
  readonly starsAdvice: string | null;
  /** For each goal, how many attempts missed it, and what was then left of it. */
  readonly goals: readonly { readonly goal: Goal; readonly missed: number; readonly left: Distribution }[];
  /** How many free shuffles there were. */
  readonly shuffles: number;
  /** How many attempts had one or more. */
  readonly shuffledAttempts: number;
  /** How many attempts were lost with moves left, on a board that had none. */
  readonly stuckAttempts: number;
  /** How many attempts were lost to a countdown. */
  readonly countdownLosses: number;
  /**
   * For each cell, as `[row][col]`, how many lost attempts left this there. The level's own pieces, layers and buried
   * things are there by name, and closed curtains as `curtain`; a carpet's are the cells that lacked it. `any` is one or more of the others.
   */
  readonly leftovers: Readonly<Record<Obstacle | 'relics' | 'any', readonly (readonly number[])[]>>;
}

export function distributionOf(counts: ReadonlyMap<number, number>): Distribution {
  const histogram = [...counts].sort((a, b) => a[0] - b[0]);
  const count = histogram.reduce((sum, bin) => sum + bin[1], 0);
  return {
    count,
    mean: count === 0 ? null : histogram.reduce((sum, bin) => sum + bin[0] * bin[1], 0) / count,
    min: histogram[0]?.[0] ?? null,
    p10: percentile(histogram, 10),
    median: percentile(histogram, 50),
    p90: percentile(histogram, 90),
    max: histogram.at(-1)?.[0] ?? null,
    histogram,
  };
}

/** Rounds a whole number down to so many significant digits. */
export function leading(value: number, digits: number): number {
  let limit = 1;
  for (let i = 0; i < digits; i++) limit *= 10;
  let unit = 1;
  while (value >= unit * limit) unit *= 10;
  return value - (value % unit);
}

/** `winsByBudget[i]` is how many attempts needed a budget of `i` + 1 to win. */
export function budgetsOf({ seconds }: Level, winsByBudget: readonly number[], attempts: number): Playtest['budgets'] {
  let wins = 0;
  return winsByBudget.map((count, i) => ({
    ...(seconds === undefined ? { moves: i + 1 } : { moves: 0, seconds: i + 1 }),
    wins: (wins += count),
    winRate: rate(wins, attempts),
  }));
}
