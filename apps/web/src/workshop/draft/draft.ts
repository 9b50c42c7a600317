import type { Action, Boosters, Cell, Gravity, Level, Scoring } from '@campus/match3-engine';

/** A sign for each cell, as in a level file. */
export type Signs = readonly (readonly string[])[];

/** The rows that any level may have. */
export const LAYERS = ['tiles', 'jelly', 'locks', 'flow'] as const;
type StandardLayer = (typeof LAYERS)[number];
/** A level's own layer may have any name, such as `flow`, so it goes by its place in the file. */
export type LayerName = StandardLayer | `layerMaps.${string}`;

/** The lists that a level has only if its file does. */
export const OPTIONAL_LISTS = ['walls', 'belts', 'curtains', 'drops', 'starters', 'finale'] as const;
export type OptionalList = (typeof OPTIONAL_LISTS)[number];

export const VERBS = ['clear', 'collect', 'cover', 'score'] as const;

export const BUDGETS = ['moves', 'seconds'] as const;
export type Budget = (typeof BUDGETS)[number];

export interface DraftGoal {
  readonly verb: (typeof VERBS)[number];
  /** A name, `$` or a colour's letter. A score has none. */
  readonly subject: string;
  readonly count: string;
}

/** A level as it is drawn and typed, valid or not. Numbers stay text, and an empty one stands for the default. */
export interface Draft
  extends
    Record<StandardLayer, Signs>,
    Pick<Level, 'colors' | 'gravity' | 'refill' | 'specials' | 'slide' | 'tap' | 'portals' | 'queues'>,
    Pick<Level, 'pieces' | 'layers' | 'buried'>,
    Required<Pick<Level, OptionalList>> {
  readonly name: string;
  /** Which of the next two is the budget. The other is kept, for a change of mind. */
  readonly budget: Budget;
  readonly moves: string;
  readonly seconds: string;
  /** Null if the file does not say. */
  readonly endless: boolean | null;
  /** One for each of `layers`. */
  readonly layerMaps: Readonly<Record<string, Signs>>;
  /** The layers and optional lists that its file had though they were blank. No other blank one is exported. */
  readonly blankKeys: readonly string[];
  readonly weights: Readonly<Record<string, string>>;
  /** Null for the default. */
  readonly exits: readonly Cell[] | null;
  readonly entries: readonly Cell[] | null;
  readonly relics: { readonly count: string; readonly atOnce: string; readonly piece: string };
  readonly goals: readonly DraftGoal[];
  readonly boosters: Readonly<Record<keyof Boosters, string>>;
  readonly scoring: Readonly<Record<keyof Scoring, string>>;
  readonly stars: readonly string[];
  readonly lesson: { readonly title: string; readonly text: string; readonly move: Action | null };
  /** Every other key of its file, such as `meta`. They are exported as they came. */
  readonly otherKeys: Readonly<Record<string, unknown>>;
}

export const DIRECTIONS: readonly Gravity[] = ['down', 'up', 'left', 'right'];
export const REFILLS = ['uniform', 'calm', 'none'] as const;
export const MAX_SIDE = 32;
export const MAX_GOALS = 40;

const OWN = 'layerMaps.';

export const ownLayer = (name: string): LayerName => `${OWN}${name}`;

const isStandard = (layer: LayerName): layer is StandardLayer => !layer.startsWith(OWN);

export const layersOf = ({ layers }: Draft): LayerName[] => [...LAYERS, ...layers.map(({ name }) => ownLayer(name))];

export const signsOf = (draft: Draft, layer: LayerName): Signs =>
  isStandard(layer) ? draft[layer] : draft.layerMaps[layer.slice(OWN.length)]!;

export const withSigns = (draft: Draft, layer: LayerName, signs: Signs): Draft =>
  isStandard(layer)
    ? { ...draft, [layer]: signs }
    : { ...draft, layerMaps: { ...draft.layerMaps, [layer.slice(OWN.length)]: signs } };

export const isBlank = (signs: Signs): boolean => signs.every((line) => line.every((sign) => sign === '.'));

export const sizeOf = ({ tiles }: Draft) => ({ rows: tiles.length, cols: tiles[0]!.length });

export const titleOf = ({ name }: Draft): string => name.trim() || 'Untitled';

const filledWith = (sign: string): Signs => Array.from({ length: 9 }, () => Array<string>(9).fill(sign));

export const BLANK: Draft = {
  name: '',
  colors: 'RGBYP',
  budget: 'moves',
  moves: '20',
  seconds: '60',
  endless: null,
  gravity: 'down',
  refill: 'uniform',
  specials: true,
  slide: true,
  tap: false,
  pieces: [],
  layers: [],
  tiles: filledWith('?'),
  jelly: filledWith('.'),
  locks: filledWith('.'),
  flow: filledWith('.'),
  layerMaps: {},
  blankKeys: [],
  buried: [],
  portals: [],
  walls: [],
  belts: [],
  curtains: [],
  drops: [],
  starters: [],
  finale: [],
  queues: [],
  weights: {},
  exits: null,
  entries: null,
  relics: { count: '', atOnce: '', piece: '' },
  goals: [{ verb: 'collect', subject: 'R', count: '60' }],
  boosters: { hammer: '', swap: '', shuffle: '' },
  scoring: { tile: '10', hit: '20', relic: '100', moveLeft: '500', secondLeft: '' },
  stars: ['', ''],
  lesson: { title: '', text: '', move: null },
  otherKeys: {},
};

/** The names of a level's own things are typed as people write them, and kept as a file has them. */
export const NAME = /^[a-z][a-z\d-]{0,29}$/;
export const NAME_RULE = 'A name begins with a letter, and has up to 30 letters, digits and spaces.';

export const nameFrom = (typed: string): string => typed.trim().toLowerCase().replace(/\s+/g, '-');
