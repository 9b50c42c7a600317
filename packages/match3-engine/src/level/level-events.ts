import type { Cell, Move, Piece } from '../board';
import type { Blast, Match, Moved, Placed, ShuffleReason } from '../events';
import type { Boosters } from './level';

/** A straight part of a piece's way, and the cell at which it ends. */
export interface Leg extends Cell {
  /** Along its path; through a portal; or diagonally. */
  readonly by: 'flow' | 'portal' | 'slide';
  /** When the piece sets off, in ticks from 0. */
  readonly start: number;
  /** When it arrives. Each cell, or jump over holes, takes a tick, and no two pieces are in one cell at a tick. */
  readonly end: number;
}

/** A piece and its way. A new piece comes `from` the cell behind its path's head. */
export interface Travel extends Moved<Piece> {
  /** The last leg ends at `to`. */
  readonly way: readonly Leg[];
}

/**
 * Something that happened in a level. An action gives `spend`, then `swap`, `tap`, `hammer` or `shuffle`, then its steps,
 * then perhaps `spread`, `goal`, `shuffle` and `end`. A step gives these in order, each when there is something to tell:
 *
 * - `match`, and a `blast` for each special tile that goes off.
 * - `unlock`: locks lose a layer. `damage`: crates take a hit and stay. `break`: crates, stones and moss go.
 * - `clear`: tiles are removed. `jelly`: it loses a layer. `create`: matches leave special tiles.
 * - `score`, and a `goal` for each whose `left` has changed.
 * - `fall` and `spawn`: pieces move and enter, on one count of ticks.
 * - `collect`: a relic leaves. Then come `score`, `goal`, `fall` and `spawn` again.
 */
export type LevelEvent =
  | { readonly type: 'spend'; readonly cost: 'move' | keyof Boosters; readonly left: number }
  | ({ readonly type: 'swap' } & Move)
  | { readonly type: 'tap'; readonly cell: Cell }
  | { readonly type: 'hammer'; readonly cell: Cell }
  | { readonly type: 'match'; readonly matches: readonly Match[] }
  | ({ readonly type: 'blast' } & Blast<string>)
  | { readonly type: 'unlock'; readonly cells: readonly { readonly cell: Cell; readonly left: number }[] }
  | { readonly type: 'damage'; readonly tiles: readonly Placed<Piece>[] }
  | { readonly type: 'break'; readonly tiles: readonly Placed<Piece>[] }
  | { readonly type: 'clear'; readonly tiles: readonly Placed<Piece>[] }
  | { readonly type: 'jelly'; readonly cells: readonly { readonly cell: Cell; readonly left: number }[] }
  | { readonly type: 'create'; readonly tiles: readonly Placed<Piece>[] }
  | { readonly type: 'score'; readonly points: number; readonly score: number }
  | { readonly type: 'goal'; readonly index: number; readonly left: number }
  | { readonly type: 'fall'; readonly tiles: readonly Travel[] }
  | { readonly type: 'spawn'; readonly tiles: readonly Travel[] }
  | ({ readonly type: 'collect' } & Placed<Piece>)
  | ({ readonly type: 'spread'; readonly from: Cell; readonly replaced: Piece } & Placed<Piece>)
  | {
      readonly type: 'shuffle';
      readonly reason: ShuffleReason;
      readonly recolored: boolean;
      readonly tiles: readonly Moved<Piece>[];
    }
  | { readonly type: 'end'; readonly status: 'won' | 'lost'; readonly stars: number };
