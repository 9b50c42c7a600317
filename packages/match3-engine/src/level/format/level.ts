import type { Gravity } from '../../field/paths';
import type { Cell, Move } from '../../model/board';
import type { LayerDefinition, PieceDefinition } from '../../model/definitions';
import type { SpecialTile } from '../../model/special-tiles';
import type { Refill } from '../../play/play';

export const LEVEL_FORMAT = { name: 'campus-level', version: 2 } as const;

/** The default of `scoring.moveLeft`. */
export const MOVE_LEFT_POINTS = 500;
/** The default of `scoring.secondLeft`. */
export const SECOND_LEFT_POINTS = 200;
/** Of moves, or of seconds. */
export const MAX_BUDGET = 10_000;
/** For any key of `scoring`. */
export const MAX_POINTS = 100_000;

/** What a goal may ask to be cleared: one of ours, or the name of any piece or layer. */
export type Obstacle = 'jelly' | 'locks' | 'crates' | 'stones' | 'moss' | (string & {});

/**
 * Something that must be done to win. `collect` is a colour's letter, `$` for relics, or the name of a piece, a special
 * tile, a layer, an item or a buried thing. `cover` is that of a carpet.
 */
export type Goal =
  | { readonly clear: Obstacle }
  | { readonly collect: string; readonly count: number }
  | { readonly cover: string }
  | { readonly score: number };

/** The points for each thing that happens. */
export interface Scoring {
  /** For a removed tile, times the number of its step. */
  readonly tile: number;
  /** For a hit, a layer lost, or a cell carpeted. */
  readonly hit: number;
  /** For a piece that exits, or a thing dug up. */
  readonly relic: number;
  /** For each move left, once the level is won. */
  readonly moveLeft: number;
  /** For each second left, rounded up, once the level is won. It is there if the level has a time limit. */
  readonly secondLeft?: number;
}

/** A thing that is collected once none of its cells has a layer under it, carpets aside. */
export interface Buried extends Cell {
  /** What a goal collects it by. */
  readonly name: string;
  /** Its rows and columns, from its cell. */
  readonly size: readonly number[];
  /** Any JSON of the game's own. */
  readonly meta?: unknown;
}

/** A piece that enters in place of some random tiles. */
export interface Drop {
  /** One that falls, written as in `tiles`. */
  readonly piece: string;
  /** From 0 to 1, for each random tile. The default is 0. */
  readonly chance?: number;
  /** While the board has fewer of its kind, it enters for certain. The default is 0. */
  readonly least?: number;
  /** While the board has so many of its kind, it does not enter. The default is no limit. */
  readonly most?: number;
  /** The paths' heads at which it enters. The default is all that are open. */
  readonly entries?: readonly Cell[];
}

/** Hides a block of cells, and keeps them out of play, until a goal of its own is met. */
export interface Curtain extends Cell {
  /** Its rows and columns, from its cell. */
  readonly size: readonly number[];
  /** What opens it. A goal to clear or cover counts only the cells that are not behind a curtain. */
  readonly opens: Goal;
  /** Any JSON of the game's own. */
  readonly meta?: unknown;
}

/** How many of each booster the player has. */
export interface Boosters {
  /** For the action `hammer`. */
  readonly hammer: number;
  /** For the action `free-swap`. */
  readonly swap: number;
  /** For the action `shuffle`. */
  readonly shuffle: number;
}

/** What a player can do in a level. A `swap` or a `tap` costs a move, and each of the others a booster. */
export type Action =
  | ({ readonly type: 'swap' } & Move)
  | { readonly type: 'tap'; readonly cell: Cell }
  | { readonly type: 'hammer'; readonly cell: Cell }
  | ({ readonly type: 'free-swap' } & Move)
  | { readonly type: 'shuffle' };

/** What a level teaches. No rule and no bot reads it. @inline */
export interface Lesson {
  /** A line of up to 40 characters. */
  readonly title?: string;
  /** A line of up to 200 characters. */
  readonly text?: string;
  /** The first action, for a view to mark. It is legal on every deal, and the player need not make it. */
  readonly move?: Action;
}

/** A level that `parseLevel` has checked. It is a level file too, of the newest version, with the defaults filled in. */
export interface Level {
  /** Where an editor finds the JSON Schema. */
  readonly $schema?: string;
  /** The file's format and version. */
  readonly format: { readonly name: 'campus-level'; readonly version: number };
  /** For people. */
  readonly name?: string;
  /** The letters of random tiles. */
  readonly colors: string;
  /** The budget of swaps and taps; 0 if it is endless or has a time limit. */
  readonly moves: number;
  /** A time limit, in place of `moves`. The action `wait` tells the time that has passed. */
  readonly seconds?: number;
  /** Whether it has no budget. It then needs no goal. */
  readonly endless?: boolean;
  /** The way that pieces fall, where `flow` names no other. */
  readonly gravity: Gravity;
  /** What enters once a queue is used up. */
  readonly refill: Refill;
  /** None, the standard ones, or a list of standard ones by name and the level's own. */
  readonly specials: boolean | readonly (string | SpecialTile)[];
  /** Whether pieces slide diagonally under fixed ones. */
  readonly slide: boolean;
  /** Whether a special tile can be set off where it is. */
  readonly tap: boolean;
  /** The level's own kinds of piece. */
  readonly pieces: readonly PieceDefinition[];
  /** The level's own kinds of layer. */
  readonly layers: readonly LayerDefinition[];
  /** The pieces, a row a line. */
  readonly tiles: readonly string[];
  /** The layers of jelly under each cell. */
  readonly jelly?: readonly string[];
  /** The layers of lock on each piece. */
  readonly locks?: readonly string[];
  /** The rows of each of its own layers, by name. */
  readonly layerMaps: Readonly<Record<string, readonly string[]>>;
  /** What is to be dug up. */
  readonly buried: readonly Buried[];
  /** Each cell's own gravity. */
  readonly flow?: readonly string[];
  /** Cells that lead elsewhere than to their neighbour. */
  readonly portals: readonly { readonly from: Cell; readonly to: Cell }[];
  /** Each is between two neighbours. Nothing swaps, falls, spreads or is hit by a match across one. */
  readonly walls?: readonly { readonly from: Cell; readonly to: Cell }[];
  /** Rings of cells. After each move, what a cell holds goes on to the next, and the last's to the first. */
  readonly belts?: readonly (readonly Cell[])[];
  /** What is hidden at the start. */
  readonly curtains?: readonly Curtain[];
  /** What enters by chance. */
  readonly drops?: readonly Drop[];
  /** The names of special tiles that take the place of random plain ones before the first move. */
  readonly starters?: readonly string[];
  /** The names of the special tiles that a win makes of its moves left, by turns. */
  readonly finale?: readonly string[];
  /** What enters at a path's head before the refill does. */
  readonly queues: readonly (Cell & { readonly tiles: string })[];
  /** How likely each colour is among random tiles; 1 if not named. */
  readonly weights: Readonly<Record<string, number>>;
  /** The paths' ends at which relics and their like leave. The default is every cell that leads off the board. */
  readonly exits?: readonly Cell[];
  /** Relics that enter as others leave. */
  readonly relics?: {
    /** How many wait to enter, besides those that are drawn or queued. */
    readonly count: number;
    /** One is due in each step that begins with fewer than this on the board. */
    readonly atOnce: number;
    /** The paths' heads at which they may enter. The default is those that lead to an exit. */
    readonly entries?: readonly Cell[];
    /** The name of another piece that falls and exits, to enter in place of relics. */
    readonly piece?: string;
  };
  /** All must be met. */
  readonly goals: readonly Goal[];
  /** What the player starts with. */
  readonly boosters: Boosters;
  /** What scores. */
  readonly scoring: Scoring;
  /** The scores for a second and a third star. */
  readonly stars?: readonly number[];
  /** The names of pieces that spread only if `tiles` has one of them. Version 1 means this of moss. */
  readonly spreadOnlyIfDrawn?: readonly string[];
  /** Whether a cascade with no refill and no effects may pass 100 steps. Version 1 means this. */
  readonly longCascades?: boolean;
  /** What a view shows during the first moves. */
  readonly lesson?: Lesson;
  /** Any JSON of the game's own. */
  readonly meta?: unknown;
}
