import type { BoardEvent, Cell, Move } from '@campus/match3-engine';
import type { Color } from './colors';
import type { ConditionName } from './conditions';
import type { Side, Teams } from './fighter';
import type { RealmRuleName } from './realm-rules';

export interface Multiplier {
  readonly name: string;
  readonly factor: number;
}

export interface Placed {
  readonly lane: number;
  readonly name: string;
}

export interface Hit extends Placed {
  /** A hit on a dead unit is `wasted`, and does no damage. */
  readonly outcome: 'hurt' | 'killed' | 'wasted';
  /** What stats, tiles and the encounter's scales give. Times the multipliers, and rounded, it is the damage. */
  readonly base: number;
  readonly multipliers: readonly Multiplier[];
  readonly damage: number;
  /** The part of it that a shield took. */
  readonly absorbed: number;
  /** The colour factor. */
  readonly factor: number;
  /** What the target has left. */
  readonly health: number;
}

/** A match, or the blasted tiles of a colour, as an attack. With no able unit of its colour it has no attackers and no hits. */
export interface Attack {
  readonly type: 'attack';
  readonly source: 'match' | 'blast';
  readonly side: Side;
  readonly color: Color;
  readonly cells: readonly Cell[];
  readonly attackers: readonly Placed[];
  /** Whether a unit of the colour was frozen. */
  readonly isFrozen: boolean;
  readonly hits: readonly Hit[];
  /** The units whose mana it filled. */
  readonly charged: readonly Placed[];
  /** The teams as it left them. */
  readonly teams: Teams;
}

export interface Change extends Placed {
  readonly side: Side;
  readonly kind: 'healed' | 'revived' | 'drained' | 'threatened' | ConditionName;
  /** Health, mana or moves. */
  readonly amount: number;
}

/** An ability, the warning of one (its change is `threatened`), or a lasting effect (it has no user). */
export interface Cast {
  readonly type: 'cast';
  readonly side: Side;
  readonly user: Placed | null;
  readonly cause: string;
  readonly color: Color;
  /** On the other side. */
  readonly hits: readonly Hit[];
  readonly changes: readonly Change[];
  readonly teams: Teams;
}

export type BattleEvent =
  | { readonly type: 'move'; readonly side: Side; readonly move: Move; readonly colors: readonly [string, string] }
  /** A step's attacks come just before the board's `clear`. */
  | { readonly type: 'board'; readonly event: BoardEvent }
  | Attack
  | Cast
  /** The realm's rule singles out another lane. */
  | { readonly type: 'mark'; readonly rule: RealmRuleName; readonly lane: number }
  | { readonly type: 'overtime' }
  | { readonly type: 'victory'; readonly stars: number }
  | { readonly type: 'wave'; readonly wave: number; readonly teams: Teams }
  | { readonly type: 'defeat'; readonly wavesCleared: number };
