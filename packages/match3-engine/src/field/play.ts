import type { Random } from '@campus/random';
import type { Blast, Match, ShuffleReason } from '../events';
import type { Field } from './field';

export const GRAVITIES = ['down', 'up', 'left', 'right'] as const;
/** The way that tiles slide. New ones enter from the opposite edge. */
export type Gravity = 'down' | 'up' | 'left' | 'right';

export const REFILLS = ['uniform', 'calm', 'none'] as const;
/** `uniform`: any colour alike. `calm`: most new matches are avoided. `none`: cells stay empty, and nothing is shuffled. */
export type Refill = 'uniform' | 'calm' | 'none';

/** Is told the matches of each step, and the special tiles that go off in it. */
export type StepListener = (matches: readonly Match[], blasts: readonly Blast[]) => void;

/** Follows single tiles, by place. Each call comes after the change. */
export interface Tracker {
  cleared(place: number): void;
  created(place: number): void;
  fell(from: number, to: number): void;
  /** The new tiles of a line all travel the same `distance`, from beyond its edge. */
  spawned(place: number, distance: number): void;
  /** The tile at `places[i]` came from `origins[i]`. */
  shuffled(places: readonly number[], origins: readonly number[], reason: ShuffleReason, recolored: boolean): void;
}

/** Everything that the rules work on. `applyMove` and the simulator differ only in who listens. */
export interface Play {
  readonly field: Field;
  /** New tiles have one of the palette's first so many colours. */
  readonly colorCount: number;
  readonly gravity: Gravity;
  readonly refill: Refill;
  readonly specials: boolean;
  readonly random: Random;
  onStep: StepListener | null;
  tracker: Tracker | null;
}
