import type { Shape } from './events';

/** A kind of special tile. */
export interface SpecialTile {
  /** The `kind` of its pieces. */
  readonly name: string;
  /** Its sign in the notation: after the colour's letter, or alone if it has no colour. */
  readonly mark: string;
  /** If false, a tile that takes a picture has no colour. It does not match, and goes off when it is swapped with anything. */
  readonly colored?: boolean;
  /**
   * What a match of four tiles or more must have to leave it: all that is given must hold. Without this, it is only
   * drawn on boards and in queues.
   */
  readonly match?: {
    /** At least so many tiles. */
    readonly tiles?: number;
    /** A run of at least so many. */
    readonly run?: number;
    /** The way that this run lies. */
    readonly along?: 'row' | 'column';
    /** One of these shapes. If any tile has `square`, 2 × 2 blocks match, and every match that holds one fits it. */
    readonly shapes?: readonly Shape[];
  };
  /**
   * A picture with the tile at its centre: `x` takes a cell, `.` spares it, and `+` on the rim takes it and all beyond.
   * Or `'color'`, for a tile that has no colour and takes every tile of one.
   */
  readonly takes: readonly string[] | 'color';
  /**
   * Besides its picture, it flies to so many of the cells that help the goals most, and strikes each. Swapped with another
   * tile that takes a picture, it carries that picture there, unless a pair names the two.
   */
  readonly seeks?: number;
  /** The name of its blast, in events. The default is `name`. */
  readonly effect?: string;
  /**
   * What it does when it is swapped with another special tile. Each pair has `takes` or `spreads`. Without a pair for
   * them, two tiles with pictures both go off at the swap's `to`, as the effect `pair`; one that takes a colour spreads
   * its partner's blast; and two such take the `board`.
   */
  readonly pairs?: readonly {
    /** The other's possible names. */
    readonly with: readonly string[];
    /** The name of the blast, in events. */
    readonly effect: string;
    /** A picture, centred on the swap's `to`. */
    readonly takes?: readonly string[];
    /** With `takes`: the pair also flies to so many cells, and strikes each. */
    readonly seeks?: number;
    /** For one that takes a colour: each tile of the other's colour goes off as these do, by turns along the diagonals. */
    readonly spreads?: readonly string[];
  }[];
  /** Any JSON of the game's own. */
  readonly meta?: unknown;
}

export type SpecialMatch = NonNullable<SpecialTile['match']>;
export type SpecialPair = NonNullable<SpecialTile['pairs']>[number];

const BLASTERS = ['row-blaster', 'column-blaster'];
const BLASTER_PAIRS: readonly SpecialPair[] = [
  { with: BLASTERS, effect: 'cross', takes: ['.+.', '+x+', '.+.'] },
  { with: ['bomb'], effect: 'wide-cross', takes: ['.+++.', '+xxx+', '+xxx+', '+xxx+', '.+++.'] },
];

/** What `specials: true` stands for. A match leaves the first that it fits. */
export const STANDARD_SPECIALS: readonly SpecialTile[] = [
  {
    name: 'color-bomb',
    mark: '@',
    match: { run: 5 },
    takes: 'color',
    effect: 'color',
    pairs: [
      { with: BLASTERS, effect: 'color-blasters', spreads: BLASTERS },
      { with: ['bomb'], effect: 'color-bombs', spreads: ['bomb'] },
    ],
  },
  {
    name: 'bomb',
    mark: '*',
    match: { shapes: ['L', 'T', 'cross', 'other'] },
    takes: ['xxx', 'xxx', 'xxx'],
    effect: 'square',
    pairs: [{ with: ['bomb'], effect: 'big-square', takes: ['xxxxx', 'xxxxx', 'xxxxx', 'xxxxx', 'xxxxx'] }],
  },
  {
    name: 'row-blaster',
    mark: '-',
    match: { run: 4, along: 'row' },
    takes: ['+x+'],
    effect: 'row',
    pairs: BLASTER_PAIRS,
  },
  {
    name: 'column-blaster',
    mark: '|',
    match: { run: 4, along: 'column' },
    takes: ['+', 'x', '+'],
    effect: 'column',
    pairs: BLASTER_PAIRS,
  },
];
