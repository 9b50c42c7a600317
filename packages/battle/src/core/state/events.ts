import type { BoardEvent, Cell, LevelEvent, Move, Piece } from '@campus/match3-engine';
import type { Color } from '../definition/colors';
import type { ObstacleName, PieceName, SweepName } from '../definition/effect';
import type { RealmRuleName } from '../definition/encounter';
import type { Omen, Puzzle } from './battle';
import type { ConditionName, Side, Teams } from './fighter';

export interface Multiplier {
  readonly name: string;
  readonly factor: number;
  /** Only for a charm: the damage that it added, or took off. */
  readonly added?: number;
}

export interface Placed {
  readonly lane: number;
  readonly name: string;
}

export interface Hit extends Placed {
  /** A hit on a dead unit is `wasted`, and does no damage. A steadfast unit is `spared`. */
  readonly outcome: 'hurt' | 'killed' | 'spared' | 'wasted';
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
  /** Only for tiles of no element, which attack nobody. A coin is the player's, or is lost. A crystal gives each ally 1 mana. */
  readonly collects?: 'coins' | 'crystals';
  /** The teams as it left them. */
  readonly teams: Teams;
}

export interface Change extends Placed {
  readonly side: Side;
  readonly kind: 'healed' | 'revived' | 'bled' | 'charged' | 'drained' | 'threatened' | ConditionName;
  /** Health, mana or moves. */
  readonly amount: number;
}

/** An ability, the warning of one (its change is `threatened`), or a lasting effect or a charm, which have no user. */
export interface Cast {
  /** A `charm` may come among a step's attacks. */
  readonly type: 'cast' | 'charm';
  readonly side: Side;
  readonly user: Placed | null;
  readonly cause: string;
  readonly color: Color;
  /** On the other side. */
  readonly hits: readonly Hit[];
  readonly changes: readonly Change[];
  readonly teams: Teams;
}

/** A cell that an effect has changed, and what it holds now. */
export interface Placement {
  readonly cell: Cell;
  readonly tile: Piece;
  /** The layers of lock on it. */
  readonly locks: number;
}

export type BattleEvent =
  | { readonly type: 'move'; readonly side: Side; readonly move: Move; readonly colors: readonly [string, string] }
  /** A step's attacks come just before the board's `clear`. */
  | { readonly type: 'board'; readonly event: BoardEvent | LevelEvent }
  | Attack
  | Cast
  /** Cells are marked, some marks are `lifted` by a move, or all are `broken` with the unit that laid them. */
  | { readonly type: 'omen'; readonly change: 'laid' | 'lifted' | 'broken'; readonly omen: Omen }
  /** Pieces come. If they were marked, the marks go. */
  | {
      readonly type: 'pieces';
      readonly side: Side;
      readonly cause: string;
      readonly piece: PieceName;
      readonly placements: readonly Placement[];
    }
  /** Time bombs run out, or barrels arrive, and plain tiles take their place. The charms that answer come next. */
  | { readonly type: 'explosion'; readonly piece: ObstacleName; readonly placements: readonly Placement[] }
  /** Cells are about to be cleared. The board's steps follow the last of these. */
  | {
      readonly type: 'sweep';
      readonly side: Side;
      readonly cause: string;
      readonly sweep: SweepName;
      readonly cells: readonly Cell[];
    }
  /** More cells are lit. All go out with the next move. */
  | { readonly type: 'light'; readonly side: Side; readonly cause: string; readonly cells: readonly Cell[] }
  /** An effect pays the player. */
  | { readonly type: 'coins'; readonly cause: string; readonly coins: number }
  /** The computer misses its move. */
  | { readonly type: 'again'; readonly cause: string }
  /** A charm makes a colour fall in more often, from the start. */
  | { readonly type: 'lure'; readonly cause: string; readonly color: Color; readonly percent: number }
  /** The whole board is new. With no cause, obstacles had left no move, whatever the order of the tiles. */
  | { readonly type: 'redeal'; readonly cause: string | null; readonly puzzle: Puzzle }
  /** The realm's rule singles out another lane. */
  | { readonly type: 'mark'; readonly rule: RealmRuleName; readonly lane: number }
  | { readonly type: 'overtime' }
  | { readonly type: 'victory'; readonly stars: number }
  /** The one wave of an encounter that gives no stars `isUncounted`: it needs no number. */
  | { readonly type: 'wave'; readonly wave: number; readonly teams: Teams; readonly isUncounted?: true }
  /** Only where waves never end are they a score. Any other defeat `isUncounted`. */
  | { readonly type: 'defeat'; readonly wavesCleared: number; readonly isUncounted?: true };
