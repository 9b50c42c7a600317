import { charmsFrom } from '../builders';

export const FIRST_CHARMS = charmsFrom([
  { name: 'Long Spear', builds: ['Shapes'], rules: [{ when: 'dealt', if: ['long'], percent: 75 }] },
  {
    name: 'Set Square',
    builds: ['Shapes', 'Shields'],
    rules: [{ when: 'match', if: ['bent'], effects: [{ do: 'shield', percent: 2 }] }],
  },
  { name: 'Plumb Line', builds: ['Shapes'], rules: [{ when: 'dealt', if: ['upright'], percent: 75 }] },
  {
    name: 'Rope Bridge',
    builds: ['Lanes', 'Abilities'],
    rules: [{ when: 'match', if: ['wide', 'first'], effects: [{ do: 'charge', mana: 6, on: 'self' }] }],
  },
  { name: 'Snowball', builds: ['Cascades'], rules: [{ when: 'dealt', if: ['steps'], percent: 10 }] },
  {
    name: 'Echo Shell',
    builds: ['Cascades'],
    rules: [{ when: 'match', if: ['long', 'deep'], effects: [{ do: 'heal', percent: 1.5 }] }],
  },
  {
    name: 'Prism',
    builds: ['Cascades'],
    rules: [{ when: 'move', if: ['rainbow'], effects: [{ do: 'hit', tiles: 2, on: 'foes' }] }],
  },
  {
    name: 'Sledgehammer',
    builds: ['Shapes', 'Blasts'],
    hasDrawback: true,
    rules: [
      { when: 'dealt', if: ['first'], percent: 100 },
      { when: 'dealt', if: ['later'], percent: -20 },
    ],
  },
  { name: 'Keystone', builds: ['Lanes'], rules: [{ when: 'dealt', if: ['middle'], percent: 35 }] },
  {
    name: 'Pincers',
    builds: ['Lanes'],
    hasDrawback: true,
    rules: [
      { when: 'dealt', if: ['outer'], percent: 30 },
      { when: 'dealt', if: ['middle'], percent: -15 },
    ],
  },
  {
    name: 'Boomerang',
    builds: ['Lanes'],
    rules: [{ when: 'match', if: ['wasted'], effects: [{ do: 'hit', tiles: 4 }] }],
  },
  {
    name: 'Live Coal',
    builds: ['Fire'],
    lure: { color: 'red', percent: 20 },
    rules: [{ when: 'match', if: ['red'], effects: [{ do: 'burn', tiles: 6, moves: 2 }] }],
  },
  {
    name: 'Hoarfrost',
    builds: ['Frost'],
    hasDrawback: true,
    lure: { color: 'blue', percent: 20 },
    rules: [
      { when: 'match', if: ['bent', 'blue'], effects: [{ do: 'freeze', moves: 1 }] },
      { when: 'dealt', if: ['red'], percent: -40 },
    ],
  },
  {
    name: 'Sap Flask',
    builds: ['Blood'],
    lure: { color: 'green', percent: 20 },
    rules: [{ when: 'match', if: ['long', 'green'], effects: [{ do: 'heal', percent: 1.5 }] }],
  },
  {
    name: 'Powder Keg',
    builds: ['Blasts'],
    rules: [{ when: 'turn', every: 2, effects: [{ do: 'bomb', count: 3 }] }],
  },
  { name: 'Short Fuse', builds: ['Blasts'], rules: [{ when: 'dealt', if: ['blast'], percent: 40 }] },
  {
    name: 'Falling Star',
    builds: ['Blasts'],
    hasDrawback: true,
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
    builds: ['Abilities'],
    rules: [{ when: 'cast', effects: [{ do: 'charge', mana: 3, on: 'self' }] }],
  },
  {
    name: 'Tinderbox',
    builds: ['Abilities', 'Fire'],
    rules: [{ when: 'cast', effects: [{ do: 'burn', tiles: 6, moves: 2 }] }],
  },
  {
    name: 'Aegis',
    builds: ['Abilities', 'Shields'],
    rules: [{ when: 'cast', effects: [{ do: 'shield', percent: 2, on: 'self' }] }],
  },
  {
    name: 'Blood Quill',
    builds: ['Abilities', 'Blood'],
    hasDrawback: true,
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
    builds: ['Fire'],
    rules: [
      { when: 'dealt', if: ['burning'], percent: 10 },
      { when: 'start', effects: [{ do: 'burn', tiles: 2, moves: 3 }] },
    ],
  },
  {
    name: 'Ice Pick',
    builds: ['Frost'],
    rules: [
      { when: 'dealt', if: ['frozen'], percent: 30 },
      { when: 'start', effects: [{ do: 'freeze', moves: 1 }] },
    ],
  },
  {
    name: 'Spiked Shield',
    builds: ['Shields'],
    rules: [
      { when: 'dealt', if: ['shielded'], percent: 15 },
      { when: 'start', effects: [{ do: 'shield', percent: 1.5, on: 'allies' }] },
    ],
  },
  {
    name: 'Glass Dagger',
    builds: ['Blood'],
    hasDrawback: true,
    rules: [
      { when: 'dealt', percent: 25 },
      { when: 'taken', percent: 15 },
    ],
  },
  {
    name: 'Trophy Horn',
    builds: ['Blood'],
    rules: [{ when: 'kill', effects: [{ do: 'heal', percent: 4 }] }],
  },
]);
