import type { Cell, Move, Piece } from '../../model/board';
import type { Blast, Match, Moved, Placed, PlaceEvent, ShuffleReason } from '../../model/events';
import type { Boosters } from '../format/level';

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
  /** The name of the layer that it takes along, if it is covered. */
  readonly cover?: string;
}

/** What cells now have of a layer. */
export interface LayerChange {
  /** The layer's name. */
  readonly layer: string;
  /** Each cell, with how many it has now. */
  readonly cells: readonly { readonly cell: Cell; readonly left: number }[];
}

/** Why an attempt ended: its `goals` are met, its `moves` or its `time` are used up, a `countdown` has run out, or it is `stuck`. */
export type EndReason = 'goals' | 'moves' | 'time' | 'countdown' | 'stuck';

/**
 * Something that happened in a level. An action gives `spend`, then `swap`, `tap`, `hammer` or `shuffle`, and then its steps.
 * A `belt` may follow with more steps, and so may a `finale` and each `convert` of it. Then come perhaps `bonus`, `spread`,
 * `countdown`, `score`, `goal`, `shuffle` and `end`. A `wait` gives itself, and perhaps `end`. A step gives these in order,
 * each when there is something to tell:
 *
 * - `match`, and a `blast` for each special tile or effect that goes off. One that ends a flight follows its `fly`.
 * - `unlock`: locks lose a layer. `damage`: pieces take hits and stay. `break`: pieces go. `clear`: tiles are removed.
 * - `jelly`: it loses a layer. `peel`: one of the level's own layers does. `lay`: a carpet spreads.
 * - `create`: matches leave special tiles. `become`: broken pieces leave others.
 * - `give`: a piece gives an item. `dig`: a buried thing is collected.
 * - `score`, and a `goal` or a `curtain` for each whose `left` has changed.
 * - `fall` and `spawn`: pieces move and enter, on one count of ticks.
 * - `collect`: a piece leaves at an exit. `open`: a curtain opens. After each, those from `score` on come again.
 *
 * `placePieces` gives a `place` for each piece, and a `lay` of step 0 for each layer. `placeStarters` gives a `place` for each too.
 */
export type LevelEvent =
  | { readonly type: 'spend'; readonly cost: 'move' | keyof Boosters; readonly left: number }
  | ({ readonly type: 'swap' } & Move)
  | { readonly type: 'tap'; readonly cell: Cell }
  | { readonly type: 'hammer'; readonly cell: Cell }
  | { readonly type: 'wait'; readonly seconds: number; readonly left: number }
  | PlaceEvent<Piece>
  | { readonly type: 'match'; readonly step: number; readonly matches: readonly Match[] }
  | {
      readonly type: 'fly';
      readonly step: number;
      readonly kind: string;
      readonly carries: string | null;
      readonly from: Cell;
      readonly to: Cell;
    }
  | ({ readonly type: 'blast'; readonly step: number; readonly reach: readonly Cell[] } & Blast<string>)
  | ({ readonly type: 'unlock'; readonly step: number } & LayerChange)
  | { readonly type: 'damage'; readonly step: number; readonly tiles: readonly Placed<Piece>[] }
  | { readonly type: 'break'; readonly step: number; readonly tiles: readonly Placed<Piece>[] }
  | { readonly type: 'clear'; readonly step: number; readonly tiles: readonly Placed<Piece>[] }
  | ({ readonly type: 'jelly'; readonly step: number } & LayerChange)
  | ({ readonly type: 'peel'; readonly step: number } & LayerChange)
  | ({ readonly type: 'lay'; readonly step: number } & LayerChange)
  | { readonly type: 'create'; readonly step: number; readonly tiles: readonly Placed<Piece>[] }
  | { readonly type: 'become'; readonly step: number; readonly tiles: readonly Placed<Piece>[] }
  | { readonly type: 'give'; readonly step: number; readonly item: string; readonly count: number; readonly cell: Cell }
  | {
      readonly type: 'dig';
      readonly step: number;
      readonly index: number;
      readonly item: string;
      readonly cell: Cell;
      readonly size: readonly number[];
    }
  | { readonly type: 'score'; readonly points: number; readonly score: number }
  | { readonly type: 'goal'; readonly index: number; readonly left: number }
  | { readonly type: 'curtain'; readonly index: number; readonly left: number }
  | { readonly type: 'fall'; readonly step: number; readonly tiles: readonly Travel[] }
  | { readonly type: 'spawn'; readonly step: number; readonly tiles: readonly Travel[] }
  | ({ readonly type: 'collect'; readonly step: number } & Placed<Piece>)
  | {
      readonly type: 'open';
      readonly step: number;
      readonly index: number;
      readonly replaced: readonly Placed<Piece>[];
      readonly tiles: readonly Placed<Piece>[];
      readonly covers: readonly LayerChange[];
    }
  | { readonly type: 'belt'; readonly step: number; readonly tiles: readonly Omit<Travel, 'way'>[] }
  | { readonly type: 'finale'; readonly moves: number }
  | ({ readonly type: 'convert'; readonly left: number; readonly replaced: Piece } & Placed<Piece>)
  | { readonly type: 'bonus'; readonly moves: number; readonly seconds?: number; readonly points: number }
  | ({ readonly type: 'spread'; readonly from: Cell; readonly replaced: Piece } & Placed<Piece>)
  | { readonly type: 'countdown'; readonly tiles: readonly Placed<Piece>[] }
  | {
      readonly type: 'shuffle';
      readonly reason: ShuffleReason;
      readonly recolored: boolean;
      readonly tiles: readonly Moved<Piece>[];
    }
  | { readonly type: 'end'; readonly status: 'won' | 'lost'; readonly stars: number; readonly reason: EndReason };
