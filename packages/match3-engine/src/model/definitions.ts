// How a level defines its pieces and layers, and ours, written in the same way. No rule knows one by its name.

/** What a piece does when it is hit, or when it breaks. */
export type PieceEffect =
  /** Collects so many of an item, by default 1. */
  | { readonly do: 'give'; readonly item: string; readonly count?: number }
  /** Leaves a piece of one cell, written as in `tiles`, in each of its cells. Of a list, one is drawn for each. */
  | { readonly do: 'become'; readonly piece: string | readonly string[] }
  /** Blasts a picture around its first cell, in the next step. */
  | { readonly do: 'blast'; readonly takes: readonly string[] };

/** A kind of piece. What is left out is false, unless it says otherwise. */
export interface PieceDefinition {
  /** The `kind` of its pieces. */
  readonly name: string;
  /** Its sign: one small letter. Ours have other signs, and a crate has one for each count of hits. */
  readonly mark: string;
  /** A piece that does not fall is fixed. */
  readonly falls?: boolean;
  /** Whether the player can swap it. */
  readonly swaps?: boolean;
  /** From 1 to 99. The default is 1. */
  readonly hits?: number | 'endless';
  /**
   * What harms it. `match`: a matched tile shares a side with it. A colour's letter: one of that colour does. `blast`: a
   * blast or a hammer reaches it. The default is `match` and `blast`.
   */
  readonly hitBy?: readonly string[];
  /** Whether it leaves at an exit. */
  readonly exits?: boolean;
  /** Rows and columns, up to 4. The default is one cell. A larger piece neither falls, swaps nor exits. */
  readonly size?: readonly number[];
  /** Whether the ray of a picture's `+` ends at it. */
  readonly stopsBlasts?: boolean;
  /** The name of a piece of one cell, with no colour, that it grows after a move in which none of those broke. */
  readonly spreads?: string;
  /** Whether it is a coloured tile. Such a piece takes only `countdown`, `onBreak` and `meta`. */
  readonly matches?: boolean;
  /** From 1 to 99: the moves that it may stay before the level is lost. */
  readonly countdown?: number;
  /** For each hit, the last included. */
  readonly onHit?: readonly PieceEffect[];
  /** For when it breaks or, if it matches, is removed. */
  readonly onBreak?: readonly PieceEffect[];
  /** Any JSON of the game's own. */
  readonly meta?: unknown;
}

/** A kind of layer. */
export interface LayerDefinition {
  /** Its key in `layerMaps`. */
  readonly name: string;
  /** One that lies `over` covers a piece. One that lies `under` belongs to its cell. */
  readonly lies: 'over' | 'under';
  /** For a cover: whether the tile under it can match, which costs it a layer. The default is true. */
  readonly matches?: boolean;
  /** For a cover: what else costs it a layer, as for a piece. The default is `blast`. */
  readonly hitBy?: readonly string[];
  /** For a cover: whether a piece that falls still does, and takes it along. */
  readonly falls?: boolean;
  /** For one that lies under: whether it is a carpet, which matches and blasts carry further. */
  readonly spreads?: boolean;
  /** Any JSON of the game's own. */
  readonly meta?: unknown;
}

/** The pieces that every level may draw. */
export const STANDARD_PIECES: readonly PieceDefinition[] = [
  { name: 'stone', mark: '%', falls: true },
  { name: 'relic', mark: '$', falls: true, swaps: true, exits: true, hitBy: [] },
  { name: 'moss', mark: '~', spreads: 'moss' },
  { name: 'crate', mark: '12345' },
];

/** The layers that every level may draw, under keys of their own. */
export const STANDARD_LAYERS: readonly LayerDefinition[] = [
  { name: 'jelly', lies: 'under' },
  { name: 'locks', lies: 'over' },
];

/** What each cell of a closed curtain holds. No level draws it. */
export const CURTAIN: PieceDefinition = { name: 'curtain', mark: '_', hitBy: [] };

/** Those of ours that a plain game has. */
export const GAME_PIECE_NAMES: readonly string[] = ['stone'];

/** What waits to enter, unless a level's `relics` names another piece. `attempt.collected` has it under its sign. */
export const DEFAULT_SUPPLY = { name: 'relic', sign: '$' } as const;

/** Our pieces by their plurals, which goals take too, and under which `leftovers` has them. */
export const PLURALS = { crates: 'crate', stones: 'stone', moss: 'moss', relics: 'relic' } as const;

/** The event in which each of our layers loses one. Any other layer's is `peel`. */
export const LAYER_EVENTS: readonly ('jelly' | 'unlock')[] = ['jelly', 'unlock'];
