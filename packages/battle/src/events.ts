import type { BoardEvent, Cell, Move } from '@campus/match3-engine';
import type { Color } from '@campus/unit-factory';
import type { Side, Teams } from './fighter';

export interface Hit {
  readonly lane: number;
  readonly name: string;
  /** A hit on a dead unit is `wasted`, and does no damage. */
  readonly outcome: 'hurt' | 'killed' | 'wasted';
  readonly damage: number;
  /** The colour factor: 2, 1 or 0.5. */
  readonly factor: number;
  /** What the target has left. */
  readonly health: number;
}

/** A match, as an attack. With no living unit of its colour it has no attackers and no hits. */
export interface Attack {
  readonly type: 'attack';
  readonly side: Side;
  readonly color: Color;
  readonly cells: readonly Cell[];
  readonly attackers: readonly { readonly lane: number; readonly name: string }[];
  readonly hits: readonly Hit[];
}

export type BattleEvent =
  | { readonly type: 'move'; readonly side: Side; readonly move: Move; readonly colors: readonly [string, string] }
  /** A step's attacks come just before the board's `clear`. */
  | { readonly type: 'board'; readonly event: BoardEvent }
  | Attack
  | { readonly type: 'wave'; readonly wave: number; readonly teams: Teams }
  | { readonly type: 'defeat'; readonly wavesCleared: number };
