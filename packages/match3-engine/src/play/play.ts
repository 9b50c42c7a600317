import type { Random } from '@campus/random';
import type { Area } from '../field/area';
import type { Field } from '../field/field';
import type { QuickMatch } from '../field/groups';
import type { Paths } from '../field/paths';
import type { Blast, Match } from '../model/events';
import type { FallTracker, Reach, Recorder } from './recorder';

export const REFILLS = ['uniform', 'calm', 'none'] as const;
/** `uniform`: any colour alike. `calm`: most new matches are avoided. `none`: cells stay empty, and nothing is shuffled. */
export type Refill = 'uniform' | 'calm' | 'none';

/** A large board of three colours can cascade almost for ever. On 6 × 9, one move in a hundred reaches 20 steps. */
export const MAX_STEPS = 100;

/**
 * Is told the matches of each step, and the special tiles that go off in it. Once it returns `'enough'`, the rest of that
 * move is played untold, which is quicker.
 */
export type StepListener = (matches: readonly Match[], blasts: readonly Blast[]) => unknown;

/** Where a level adds its rules to those of a plain game, in the order of an action. */
export interface Hooks {
  beginAction(costsMove: boolean): void;
  /**
   * The centre at which an area helps the goals most, for a flight from a place; `NOWHERE` if nothing is left to strike. Of
   * equals it is a random one, or the first if there is no generator.
   */
  seek(from: number, area: Area | null, random: Random | null): number;
  /** All that the step strikes is in `struck`, and still stands. Leaves there only the tiles that are to be removed. */
  applyDamage(): void;
  /** They are gone, and matches have left their special tiles. */
  afterDamage(): void;
  /** Pieces have fallen, and a refill that is not even comes next. */
  beforeRefill(): void;
  /** What enters a path in place of a random tile of this colour, which may be that tile. */
  drop(path: number, color: number): number;
  /** The paths are at rest. Returns whether it took or moved a piece, so that they must fall again. */
  afterFall(): boolean;
  /** Ends a cascade that has gone on too long. */
  endCascade(): void;
  endAction(costsMove: boolean): void;
  /** As `ensureMove` of `cascade.ts`. */
  ensureMove(): number;
  /** Between actions. It goes on with another generator. */
  copy(random: Random): { readonly play: Play };
}

/** What never changes during a game. It is a class, so that V8 knows the types of its fields in every step. */
export class Rules {
  readonly paths: Paths;
  /** New tiles have one of the palette's first so many colours. */
  readonly colorCount: number;
  /** For each of those, the sum of its chance and those before it. Null if all are alike. */
  readonly odds: readonly number[] | null;
  readonly refill: Refill;
  /** Whether all that enters is plain tiles, of any colour alike. */
  readonly isRefillEven: boolean;
  readonly hasDrops: boolean;
  readonly specials: boolean;
  readonly tap: boolean;
  /** Whether the swap of two special tiles that take areas is listed as a move each way, since they go off at `to`. */
  readonly listsPairsTwice: boolean;
  /** Whether an action ends after `MAX_STEPS`. Without a refill, it may be left to run out of tiles. */
  readonly limitsSteps: boolean;

  constructor(rules: Rules) {
    this.paths = rules.paths;
    this.colorCount = rules.colorCount;
    this.odds = rules.odds;
    this.refill = rules.refill;
    this.isRefillEven = rules.isRefillEven;
    this.hasDrops = rules.hasDrops;
    this.specials = rules.specials;
    this.tap = rules.tap;
    this.listsPairsTwice = rules.listsPairsTwice;
    this.limitsSteps = rules.limitsSteps;
  }
}

/** A blast that an effect has asked for. */
export interface WaitingBlast {
  readonly effect: string;
  readonly area: Area;
  readonly centre: number;
}

/** A board in play: that of a plain game, or with `hooks` of a level. With events or without, only who listens differs. */
export class Play<Added extends Hooks | null = Hooks | null> {
  readonly field: Field;
  readonly rules: Rules;
  readonly random: Random;
  readonly hooks: Added;
  onStep: StepListener | null = null;
  recorder: Recorder | null = null;
  visits: FallTracker | null = null;
  /** Removes what is struck and lets the rest fall, on a board that needs few of the general rules. */
  quickFall: ((play: Play) => void) | null = null;
  quickMatch: QuickMatch | null = null;
  /** The number of the step within its action, from 1. */
  step = 0;
  /** False once an action has come to rest. A given board may have some, and so may one whose cascade was cut short. */
  mayHaveRuns = true;
  /** For the next step. */
  waiting: WaitingBlast[] | null = null;
  /** Of the latest step's blasts. They are worked out only if this is a list. */
  reaches: Reach[] | null = null;

  constructor(field: Field, rules: Rules, random: Random, hooks: Added) {
    this.field = field;
    this.rules = rules;
    this.random = random;
    this.hooks = hooks;
  }

  /** Between actions. It goes on with another generator, and nobody listens to it. */
  copy(random: Random): Play<Added> {
    const copy = this.hooks ? this.hooks.copy(random).play : new Play(this.field.copy(), this.rules, random, null);
    copy.mayHaveRuns = this.mayHaveRuns;
    copy.quickFall = this.quickFall;
    copy.quickMatch = this.quickMatch;
    return copy as Play<Added>;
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
