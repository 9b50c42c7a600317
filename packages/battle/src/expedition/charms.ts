import type { CharmDesign } from '../core/definition/charm';

/** Charms of one build work together. */
export const BUILDS = {
  shapes: 'Shapes',
  cascades: 'Cascades',
  lanes: 'Lanes',
  fire: 'Fire',
  frost: 'Frost',
  shields: 'Shields',
  blasts: 'Blasts',
  abilities: 'Abilities',
  blood: 'Blood',
};

interface Row extends CharmDesign {
  readonly builds: readonly (keyof typeof BUILDS)[];
  /** Whether it costs something too. */
  readonly hasPrice?: boolean;
}

export interface Charm extends Row {
  readonly id: string;
}

const ROWS: readonly Row[] = [
  { name: 'Long Spear', builds: ['shapes'], rules: [{ when: 'dealt', if: ['long'], percent: 75 }] },
  {
    name: 'Set Square',
    builds: ['shapes', 'shields'],
    rules: [{ when: 'match', if: ['bent'], effects: [{ do: 'shield', percent: 2 }] }],
  },
  { name: 'Plumb Line', builds: ['shapes'], rules: [{ when: 'dealt', if: ['upright'], percent: 75 }] },
  {
    name: 'Rope Bridge',
    builds: ['lanes', 'abilities'],
    rules: [{ when: 'match', if: ['wide', 'first'], effects: [{ do: 'charge', mana: 6, on: 'self' }] }],
  },
  { name: 'Snowball', builds: ['cascades'], rules: [{ when: 'dealt', if: ['steps'], percent: 10 }] },
  {
    name: 'Echo Shell',
    builds: ['cascades'],
    rules: [{ when: 'match', if: ['long', 'deep'], effects: [{ do: 'heal', percent: 1.5 }] }],
  },
  {
    name: 'Prism',
    builds: ['cascades'],
    rules: [{ when: 'move', if: ['rainbow'], effects: [{ do: 'hit', tiles: 2, on: 'foes' }] }],
  },
  {
    name: 'Sledgehammer',
    builds: ['shapes', 'blasts'],
    hasPrice: true,
    rules: [
      { when: 'dealt', if: ['first'], percent: 100 },
      { when: 'dealt', if: ['later'], percent: -20 },
    ],
  },
  { name: 'Keystone', builds: ['lanes'], rules: [{ when: 'dealt', if: ['middle'], percent: 35 }] },
  {
    name: 'Pincers',
    builds: ['lanes'],
    hasPrice: true,
    rules: [
      { when: 'dealt', if: ['outer'], percent: 30 },
      { when: 'dealt', if: ['middle'], percent: -15 },
    ],
  },
  {
    name: 'Boomerang',
    builds: ['lanes'],
    rules: [{ when: 'match', if: ['wasted'], effects: [{ do: 'hit', tiles: 4 }] }],
  },
  {
    name: 'Live Coal',
    builds: ['fire'],
    lure: { color: 'red', percent: 20 },
    rules: [{ when: 'match', if: ['red'], effects: [{ do: 'burn', tiles: 6, moves: 2 }] }],
  },
  {
    name: 'Hoarfrost',
    builds: ['frost'],
    hasPrice: true,
    lure: { color: 'blue', percent: 20 },
    rules: [
      { when: 'match', if: ['bent', 'blue'], effects: [{ do: 'freeze', moves: 1 }] },
      { when: 'dealt', if: ['red'], percent: -40 },
    ],
  },
  {
    name: 'Sap Flask',
    builds: ['blood'],
    lure: { color: 'green', percent: 20 },
    rules: [{ when: 'match', if: ['long', 'green'], effects: [{ do: 'heal', percent: 1.5 }] }],
  },
  {
    name: 'Powder Keg',
    builds: ['blasts'],
    rules: [{ when: 'turn', every: 2, effects: [{ do: 'bomb', count: 3 }] }],
  },
  { name: 'Short Fuse', builds: ['blasts'], rules: [{ when: 'dealt', if: ['blast'], percent: 40 }] },
  {
    name: 'Falling Star',
    builds: ['blasts'],
    hasPrice: true,
    rules: [
      {
        when: 'turn',
        every: 8,
        effects: [
          { do: 'color-bomb', count: 1 },
          { do: 'bleed', percent: 2, on: 'allies' },
        ],
      },
    ],
  },
  {
    name: 'Hourglass',
    builds: ['abilities'],
    rules: [{ when: 'cast', effects: [{ do: 'charge', mana: 3, on: 'self' }] }],
  },
  {
    name: 'Tinderbox',
    builds: ['abilities', 'fire'],
    rules: [{ when: 'cast', effects: [{ do: 'burn', tiles: 6, moves: 2 }] }],
  },
  {
    name: 'Aegis',
    builds: ['abilities', 'shields'],
    rules: [{ when: 'cast', effects: [{ do: 'shield', percent: 2, on: 'self' }] }],
  },
  {
    name: 'Blood Quill',
    builds: ['abilities', 'blood'],
    hasPrice: true,
    rules: [
      {
        when: 'start',
        effects: [
          { do: 'charge', mana: 14, on: 'allies' },
          { do: 'bleed', percent: 6, on: 'allies' },
        ],
      },
    ],
  },
  {
    name: 'Bellows',
    builds: ['fire'],
    rules: [
      { when: 'dealt', if: ['burning'], percent: 10 },
      { when: 'start', effects: [{ do: 'burn', tiles: 2, moves: 3 }] },
    ],
  },
  {
    name: 'Ice Pick',
    builds: ['frost'],
    rules: [
      { when: 'dealt', if: ['frozen'], percent: 30 },
      { when: 'start', effects: [{ do: 'freeze', moves: 1 }] },
    ],
  },
  {
    name: 'Spiked Shield',
    builds: ['shields'],
    rules: [
      { when: 'dealt', if: ['shielded'], percent: 15 },
      { when: 'start', effects: [{ do: 'shield', percent: 1.5, on: 'allies' }] },
    ],
  },
  {
    name: 'Glass Dagger',
    builds: ['blood'],
    hasPrice: true,
    rules: [
      { when: 'dealt', percent: 25 },
      { when: 'taken', percent: 15 },
    ],
  },
  {
    name: 'Trophy Horn',
    builds: ['blood'],
    rules: [{ when: 'kill', effects: [{ do: 'heal', percent: 4 }] }],
  },
];

export const idOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

export const CHARMS: readonly Charm[] = ROWS.map((row) => ({ id: idOf(row.name), ...row }));

export const CHARM_IDS = CHARMS.map(({ id }) => id);

export const charmOf = (id: string): Charm => CHARMS.find((charm) => charm.id === id)!;
