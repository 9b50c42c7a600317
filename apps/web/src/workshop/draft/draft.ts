import type { Boosters, Cell, Level } from '@campus/match3-engine';

/** A sign for each cell, as in a level file. */
export type Signs = readonly (readonly string[])[];

export const LAYERS = ['tiles', 'jelly', 'locks', 'flow'] as const;
export type LayerName = (typeof LAYERS)[number];

export interface DraftGoal {
  /** An obstacle, `score`, `$` or a colour's letter. */
  readonly subject: string;
  readonly count: string;
}

/** A level as it is drawn and typed, valid or not. Numbers stay text, and an empty one stands for the default. */
export interface Draft
  extends
    Record<LayerName, Signs>,
    Pick<Level, 'colors' | 'gravity' | 'refill' | 'specials' | 'slide' | 'tap' | 'portals' | 'queues'> {
  readonly name: string;
  readonly moves: string;
  readonly weights: Readonly<Record<string, string>>;
  /** Null for the default. */
  readonly exits: readonly Cell[] | null;
  readonly entries: readonly Cell[] | null;
  readonly relics: { readonly count: string; readonly atOnce: string };
  readonly goals: readonly DraftGoal[];
  readonly boosters: Readonly<Record<keyof Boosters, string>>;
  readonly stars: readonly string[];
}

export const GRAVITIES = ['down', 'up', 'left', 'right'] as const;
export const REFILLS = ['uniform', 'calm', 'none'] as const;
export const MAX_SIDE = 32;
export const MAX_GOALS = 40;

const BLANK_SIGNS: Readonly<Record<LayerName, string>> = { tiles: '?', jelly: '.', locks: '.', flow: '.' };

export const sizeOf = ({ tiles }: Draft) => ({ rows: tiles.length, cols: tiles[0]!.length });

export const titleOf = ({ name }: Draft): string => name.trim() || 'Untitled';

/** Adds or takes away at the bottom and on the right. */
export function resized(draft: Draft, rows: number, cols: number): Draft {
  const layers = LAYERS.map((name): [LayerName, Signs] => [
    name,
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => draft[name][row]?.[col] ?? BLANK_SIGNS[name]),
    ),
  ]);
  return withoutWaysAt({ ...draft, ...Object.fromEntries(layers) }, ({ row, col }) => row >= rows || col >= cols);
}

/** Takes away the portals, queues, exits and entries of some cells. */
export function withoutWaysAt(draft: Draft, isGone: (cell: Cell) => boolean): Draft {
  const stays = (cell: Cell): boolean => !isGone(cell);
  const entries = draft.entries?.filter(stays);
  return {
    ...draft,
    portals: draft.portals.filter(({ from, to }) => stays(from) && stays(to)),
    queues: draft.queues.filter(stays),
    exits: draft.exits?.filter(stays) ?? null,
    entries: entries?.length ? entries : null,
  };
}

export function painted(draft: Draft, layer: LayerName, { row, col }: Cell, sign = BLANK_SIGNS[layer]): Draft {
  return { ...draft, [layer]: draft[layer].with(row, draft[layer][row]!.with(col, sign)) };
}

export const BLANK: Draft = /* @__PURE__ */ resized(
  {
    name: '',
    colors: 'RGBYP',
    moves: '20',
    gravity: 'down',
    refill: 'uniform',
    specials: true,
    slide: true,
    tap: false,
    tiles: [],
    jelly: [],
    locks: [],
    flow: [],
    portals: [],
    queues: [],
    weights: {},
    exits: null,
    entries: null,
    relics: { count: '', atOnce: '' },
    goals: [{ subject: 'R', count: '60' }],
    boosters: { hammer: '', swap: '', shuffle: '' },
    stars: ['', ''],
  },
  9,
  9,
);
