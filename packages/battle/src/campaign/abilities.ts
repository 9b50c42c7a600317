import type { Unit } from '@campus/unit-factory';
import { CHARACTERS, designOf, ENEMIES } from '../classic/classic';
import type { AbilityDesign, UnitDesign } from '../core/definition/encounter';
import type { Library } from '../core/reading/read-encounter';

interface Row extends Omit<AbilityDesign, 'name'> {
  /** Each unit that has it, with the name that it goes by for that unit. */
  readonly users: Readonly<Record<string, string>>;
}

const ROWS: readonly Row[] = [
  {
    users: { 'Tide Oracle': 'Healing Tide', 'Glacier Kraken': 'Deep Current' },
    aim: 'ally',
    effects: [{ do: 'heal', percent: 30 }],
  },
  {
    users: { 'Coral Lancer': 'Coral Thrust', 'Magma Crab': 'Magma Pincer' },
    aim: 'foe',
    effects: [{ do: 'hit', tiles: 16 }],
  },
  {
    users: { 'Kelp Warden': 'Shell Ward', 'Reef Serpent': 'Reef Scales' },
    aim: 'ally',
    effects: [{ do: 'shield', percent: 30 }],
  },
  {
    users: { 'Winter Valkyrie': 'Winter Grip', 'Frost Giant': 'Avalanche' },
    aim: 'foe',
    effects: [
      { do: 'hit', tiles: 8 },
      { do: 'freeze', moves: 2 },
    ],
  },
  {
    users: { 'Ember Berserker': 'Cleave', 'Cinder Wolf': 'Cinder Howl' },
    aim: 'foe',
    effects: [
      { do: 'hit', tiles: 14 },
      { do: 'hit', tiles: 7, on: 'neighbours' },
    ],
  },
  {
    users: { 'Rune Druid': 'Rune of Return', 'Moss Troll': 'Troll Blood' },
    aim: 'ally',
    effects: [{ do: 'revive', percent: 25 }],
  },
  {
    users: { 'Crystal Moth': 'Prism Dust', 'Rime Spider': 'Rime Web' },
    aim: 'foe',
    effects: [{ do: 'expose', moves: 2 }],
  },
  {
    users: { 'Lantern Fox': 'Foxfire', 'Ash Bat': 'Ashfall' },
    aim: 'foe',
    effects: [{ do: 'burn', tiles: 7, moves: 3 }],
  },
  {
    users: { 'Spore Scout': 'Leech Spores', 'Bramble Maw': 'Devour' },
    aim: 'foe',
    effects: [{ do: 'leech', tiles: 8 }, { do: 'drain' }],
  },
];

const withAbility = (unit: Unit): UnitDesign => ({
  ...designOf(unit),
  ability: ROWS.find(({ users }) => unit.name in users)!.users[unit.name]!,
});

/** The Campaign's units and abilities, which any stage may name. */
export const LIBRARY: Library = {
  characters: CHARACTERS.map(withAbility),
  enemies: ENEMIES.map(withAbility),
  abilities: ROWS.flatMap(({ users, ...ability }) => Object.values(users).map((name) => ({ name, ...ability }))),
};
