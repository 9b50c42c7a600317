import type { Cell, Move, Tile } from './board';

/**
 * One run is a `line`. Two that cross are an `L`, a `T` or a `cross`, by where they meet. More are `other`. In a level
 * where 2 × 2 blocks match, one with no run is a `square`.
 */
export type Shape = 'line' | 'L' | 'T' | 'cross' | 'other' | 'square';

/** Runs of three or more that share tiles. */
export interface Match {
  /** The tiles' letter. */
  readonly color: string;
  /** How its runs lie. */
  readonly shape: Shape;
  /** Each tile once, in reading order. */
  readonly cells: readonly Cell[];
}

/** What a special tile does alone (the first four), or two of them when swapped. */
export type Effect =
  | 'row'
  | 'column'
  | 'square'
  | 'color'
  | 'cross'
  | 'wide-cross'
  | 'big-square'
  | 'color-blasters'
  | 'color-bombs'
  | 'board';

/** A special tile, or a pair, going off. */
export interface Blast<Name = Effect> {
  /** Its area. */
  readonly effect: Name;
  /** Its centre. */
  readonly origin: Cell;
  /** The tiles that it takes and that nothing took earlier in the step, with their colours. */
  readonly cells: readonly (Cell & { readonly color: string | null })[];
}

/** A tile and where it is. */
export interface Placed<Held = Tile> {
  /** The tile. */
  readonly tile: Held;
  /** Its cell. */
  readonly cell: Cell;
}

/** A tile and its way. */
export interface Moved<Held = Tile> {
  /** The tile, as it is afterwards. */
  readonly tile: Held;
  /** Where it was. For a new tile, a cell beyond the edge, from which it can slide in. */
  readonly from: Cell;
  /** Where it is now. */
  readonly to: Cell;
}

/** Why a board was shuffled. */
export type ShuffleReason = 'no-moves' | 'cascade-limit' | 'requested';

/**
 * Something that happened to the board. A move gives a `swap`, then its steps, then perhaps a `shuffle`. A step gives
 * these in order; `match` and `clear` always in a move, and otherwise when there is something to tell:
 *
 * - `match`: the step's matches; none if two special tiles were swapped without one, or cells were cleared.
 * - `blast`: one for each special tile that goes off. `reach` has every cell that it gets to, in reading order, whatever the
 *   cell holds and whoever took it. No hole is listed.
 * - `break`: stones are removed.
 * - `clear`: all other matched and blasted tiles are removed.
 * - `create`: matches leave special tiles.
 * - `fall`: tiles slide, all at once.
 * - `spawn`: new tiles enter.
 *
 * `step` is the number of the step within its action, from 1. What `shuffleBoard` fills in is in step 0.
 */
export type BoardEvent =
  | ({ readonly type: 'swap' } & Move)
  | { readonly type: 'match'; readonly step: number; readonly matches: readonly Match[] }
  | ({ readonly type: 'blast'; readonly step: number; readonly reach: readonly Cell[] } & Blast)
  | { readonly type: 'break'; readonly step: number; readonly tiles: readonly Placed[] }
  | { readonly type: 'clear'; readonly step: number; readonly tiles: readonly Placed[] }
  | { readonly type: 'create'; readonly step: number; readonly tiles: readonly Placed[] }
  | { readonly type: 'fall'; readonly step: number; readonly tiles: readonly Moved[] }
  | { readonly type: 'spawn'; readonly step: number; readonly tiles: readonly Moved[] }
  | {
      readonly type: 'shuffle';
      readonly reason: ShuffleReason;
      readonly recolored: boolean;
      readonly tiles: readonly Moved[];
    };

/** `placePieces` has put a piece on the board. @inline */
export interface PlaceEvent<Held = Tile> extends Placed<Held> {
  /** Always `'place'`. */
  readonly type: 'place';
  /** What stood in its cells, and is gone without a trace. */
  readonly replaced: readonly Placed<Held>[];
}
