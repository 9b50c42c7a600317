import type { Random } from '@campus/random';
import type { Blast, Match, ShuffleReason } from '../events';
import type { Field } from './field';
import type { Paths } from './paths';

export const REFILLS = ['uniform', 'calm', 'none'] as const;
/** `uniform`: any colour alike. `calm`: most new matches are avoided. `none`: cells stay empty, and nothing is shuffled. */
export type Refill = 'uniform' | 'calm' | 'none';

/** Is told the matches of each step, and the special tiles that go off in it. */
export type StepListener = (matches: readonly Match[], blasts: readonly Blast[]) => void;

/** Follows pieces along their paths, by place. A piece that arrives is there when it is told. */
export interface FallTracker {
  fell(from: number, to: number): void;
  spawned(place: number): void;
}

/** Follows all that happens to single pieces. */
export interface Tracker extends FallTracker {
  /** `isBroken` tells a piece that takes hits from a tile. */
  cleared(place: number, isBroken: boolean): void;
  created(place: number): void;
  /** The tile at `places[i]` came from `origins[i]`. */
  shuffled(places: readonly number[], origins: readonly number[], reason: ShuffleReason, recolored: boolean): void;
}

/** Where a level adds its rules to the cascade, in the order of a step. */
export interface Hooks {
  /** All that the step strikes is doomed, and still stands. */
  beginStep(): void;
  /** Strikes some columns of a row, and returns those that do not withstand it. */
  strike(row: number, columns: number): number;
  /** Pieces have fallen, and a refill that is not even comes next. */
  feed(): void;
  /** The paths are at rest. Returns whether it took or moved a piece, so that they must fall again. */
  disturb(): boolean;
  /** Ends a cascade that has gone on too long. */
  endCascade(): void;
}

/** What never changes during a game. */
export interface Rules {
  readonly paths: Paths;
  /** New tiles have one of the palette's first so many colours. */
  readonly colorCount: number;
  /** For each of those, the sum of its chance and those before it. Null if all are alike. */
  readonly odds: readonly number[] | null;
  readonly refill: Refill;
  /** Whether all that enters is plain tiles, of any colour alike. */
  readonly isRefillEven: boolean;
  readonly specials: boolean;
  readonly tap: boolean;
}

/** Everything that the cascade works on. A move with events and one without differ only in who listens. */
export class Play {
  readonly field: Field;
  readonly rules: Rules;
  readonly random: Random;
  onStep: StepListener | null = null;
  tracker: Tracker | null = null;
  hooks: Hooks | null = null;
  trails: FallTracker | null = null;

  constructor(field: Field, rules: Rules, random: Random) {
    this.field = field;
    this.rules = rules;
    this.random = random;
  }

  /** The colour of a random tile. */
  drawColor(): number {
    const { odds, colorCount } = this.rules;
    if (!odds) return this.random.below(colorCount);
    const drawn = this.random.fraction();
    let color = 0;
    while (drawn >= odds[color]!) color++;
    return color;
  }
}
