// The Campaign's units, with abilities and stats of their own for battles in which fewer tiles fall.
import { LIBRARY } from '../../../campaign/abilities';
import type { AbilityDesign } from '../../../core/definition/encounter';
import type { Library } from '../../../core/reading/read-encounter';

const ABILITIES: readonly AbilityDesign[] = [
  {
    name: 'Healing Tide',
    aim: 'ally',
    effects: [
      { do: 'heal', percent: 25 },
      { do: 'shield', percent: 10 },
    ],
  },
  { name: 'Coral Thrust', aim: 'foe', effects: [{ do: 'hit', tiles: 12 }] },
  { name: 'Shell Ward', aim: 'ally', effects: [{ do: 'shield', percent: 30 }] },
  {
    name: 'Winter Grip',
    aim: 'foe',
    effects: [
      { do: 'hit', tiles: 5 },
      { do: 'freeze', moves: 2 },
    ],
  },
  {
    name: 'Cleave',
    aim: 'foe',
    effects: [
      { do: 'hit', tiles: 5 },
      { do: 'hit', tiles: 2, on: 'neighbours' },
    ],
  },
  { name: 'Rune of Return', aim: 'ally', effects: [{ do: 'revive', percent: 25 }] },
  {
    name: 'Prism Dust',
    aim: 'foe',
    effects: [
      { do: 'hit', tiles: 5 },
      { do: 'expose', moves: 2 },
    ],
  },
  { name: 'Foxfire', aim: 'foe', effects: [{ do: 'burn', tiles: 5, moves: 3 }] },
  { name: 'Leech Spores', aim: 'foe', effects: [{ do: 'leech', tiles: 10 }, { do: 'drain' }] },

  // An enemy heals and shields by less, since a share of a boss's health is several moves.
  { name: 'Deep Current', aim: 'ally', effects: [{ do: 'heal', percent: 12 }] },
  { name: 'Magma Pincer', aim: 'foe', effects: [{ do: 'hit', tiles: 9 }] },
  { name: 'Reef Scales', aim: 'ally', effects: [{ do: 'shield', percent: 12 }] },
  {
    name: 'Avalanche',
    aim: 'foe',
    effects: [
      { do: 'hit', tiles: 5 },
      { do: 'freeze', moves: 1 },
    ],
  },
  {
    name: 'Cinder Howl',
    aim: 'foe',
    effects: [
      { do: 'hit', tiles: 6 },
      { do: 'hit', tiles: 3, on: 'neighbours' },
    ],
  },
  { name: 'Troll Blood', aim: 'ally', effects: [{ do: 'revive', percent: 12 }] },
  { name: 'Rime Web', aim: 'foe', effects: [{ do: 'expose', moves: 2 }] },
  { name: 'Ashfall', aim: 'foe', effects: [{ do: 'burn', tiles: 3, moves: 3 }] },
  { name: 'Devour', aim: 'foe', effects: [{ do: 'leech', tiles: 6 }, { do: 'drain' }] },
];

/** Multiply each character's strength and health, so that none is a must or a burden. */
const FACTORS: Readonly<Record<string, readonly [number, number]>> = {
  'Tide Oracle': [1, 1],
  'Coral Lancer': [1, 1],
  'Kelp Warden': [0.97, 0.92],
  'Winter Valkyrie': [1.03, 1.04],
  'Ember Berserker': [1.1, 1.14],
  'Rune Druid': [1.15, 1.16],
  'Crystal Moth': [1.03, 1.03],
  'Lantern Fox': [1, 0.97],
  'Spore Scout': [1, 0.97],
};

export const SECOND_LIBRARY: Library = {
  characters: LIBRARY.characters.map((unit) => {
    const [strength, health] = FACTORS[unit.name]!;
    return { ...unit, strength: Math.round(unit.strength * strength), health: Math.round(unit.health * health) };
  }),
  enemies: LIBRARY.enemies,
  abilities: ABILITIES,
};
