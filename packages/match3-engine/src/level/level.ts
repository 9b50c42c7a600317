import type { Cell } from '../board';
import type { Gravity } from '../field/paths';
import type { Refill } from '../field/play';
import type { SpecialTile } from '../special-tiles';

export const LEVEL_FORMAT = { name: 'campus-level', version: 1 } as const;

export const OBSTACLES = ['jelly', 'locks', 'crates', 'stones', 'moss'] as const;
/** What a goal may ask to be cleared. */
export type Obstacle = 'jelly' | 'locks' | 'crates' | 'stones' | 'moss';

/** Something that must be done to win. `collect` is a colour's letter, or `$` for relics. */
export type Goal =
  { readonly clear: Obstacle } | { readonly collect: string; readonly count: number } | { readonly score: number };

/** How many of each booster the player has. */
export interface Boosters {
  /** For the action `hammer`. */
  readonly hammer: number;
  /** For the action `free-swap`. */
  readonly swap: number;
  /** For the action `shuffle`. */
  readonly shuffle: number;
}

/** A level that `parseLevel` has checked. It is a level file too, with the defaults filled in. */
export interface Level {
  /** Where an editor finds the JSON Schema. */
  readonly $schema?: string;
  /** The file's format and version. */
  readonly format: { readonly name: 'campus-level'; readonly version: number };
  /** For people. */
  readonly name?: string;
  /** The letters of random tiles. */
  readonly colors: string;
  /** The budget of swaps and taps. */
  readonly moves: number;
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
  /** The pieces, a row a line. */
  readonly tiles: readonly string[];
  /** The layers of jelly under each cell. */
  readonly jelly?: readonly string[];
  /** The layers of lock on each tile. */
  readonly locks?: readonly string[];
  /** Each cell's own gravity. */
  readonly flow?: readonly string[];
  /** Cells that lead elsewhere than to their neighbour. */
  readonly portals: readonly { readonly from: Cell; readonly to: Cell }[];
  /** What enters at a path's head before the refill does. */
  readonly queues: readonly (Cell & { readonly tiles: string })[];
  /** How likely each colour is among random tiles; 1 if not named. */
  readonly weights: Readonly<Record<string, number>>;
  /** The paths' ends at which relics leave. The default is every cell that leads off the board. */
  readonly exits?: readonly Cell[];
  /** Relics that enter as others leave. */
  readonly relics?: {
    /** How many wait to enter, besides those that are drawn or queued. */
    readonly count: number;
    /** One is due in each step that begins with fewer than this on the board. */
    readonly atOnce: number;
    /** The paths' heads at which they may enter. The default is those that lead to an exit. */
    readonly entries?: readonly Cell[];
  };
  /** All must be met. */
  readonly goals: readonly Goal[];
  /** What the player starts with. */
  readonly boosters: Boosters;
  /** The scores for a second and a third star. */
  readonly stars?: readonly number[];
}
