import type { Unit } from '@campus/unit-factory';

/** The mana that an ability takes, and the most that a unit holds. */
export const FULL_MANA = 24;

/** What an ability does to its target. Damage is in tiles, as if so many of the user's colour had hit. */
interface Effects {
  readonly tiles?: number;
  /** To the target's neighbours. */
  readonly splashTiles?: number;
  /** At the end of each of the user's side's next `BURN_MOVES` moves. */
  readonly burnTiles?: number;
  /** Shares of the target's full health. */
  readonly heal?: number;
  readonly shield?: number;
  /** Whether healing can raise the fallen. */
  readonly revives?: boolean;
  /** For so many of its side's moves the target does not attack. */
  readonly freezeMoves?: number;
  /** For so many of the user's side's moves the target takes double damage. */
  readonly exposeMoves?: number;
  /** Whether the target loses its mana, and the user heals by the damage done. */
  readonly drains?: boolean;
}

export const BURN_MOVES = 3;

interface Ability extends Effects {
  readonly name: string;
  readonly aim: 'ally' | 'foe';
  readonly text: string;
}

type Entry = Omit<Ability, 'name'> & { readonly names: Readonly<Record<Unit['role'], string>> };

/** A character and the enemy of its style and element have one ability, under two names. */
const ABILITIES: Readonly<Record<string, Entry>> = {
  'atlantis-ice': {
    names: { character: 'Healing Tide', enemy: 'Deep Current' },
    aim: 'ally',
    heal: 0.3,
    text: 'Heals an ally by 30%.',
  },
  'atlantis-fire': {
    names: { character: 'Coral Thrust', enemy: 'Magma Pincer' },
    aim: 'foe',
    tiles: 16,
    text: 'Hits a foe as 16 tiles would.',
  },
  'atlantis-nature': {
    names: { character: 'Shell Ward', enemy: 'Reef Scales' },
    aim: 'ally',
    shield: 0.3,
    text: 'Shields an ally for 30% of its health.',
  },
  'valhalla-ice': {
    names: { character: 'Winter Grip', enemy: 'Avalanche' },
    aim: 'foe',
    tiles: 8,
    freezeMoves: 2,
    text: 'Hits for 8 tiles, and freezes for 2 moves.',
  },
  'valhalla-fire': {
    names: { character: 'Cleave', enemy: 'Cinder Howl' },
    aim: 'foe',
    tiles: 14,
    splashTiles: 7,
    text: 'Hits for 14 tiles, and its neighbours for 7.',
  },
  'valhalla-nature': {
    names: { character: 'Rune of Return', enemy: 'Troll Blood' },
    aim: 'ally',
    heal: 0.25,
    revives: true,
    text: 'Heals an ally by 25%, even a fallen one.',
  },
  'underwild-ice': {
    names: { character: 'Prism Dust', enemy: 'Rime Web' },
    aim: 'foe',
    exposeMoves: 2,
    text: 'A foe takes double damage for 2 moves.',
  },
  'underwild-fire': {
    names: { character: 'Foxfire', enemy: 'Ashfall' },
    aim: 'foe',
    burnTiles: 7,
    text: 'Burns a foe for 7 tiles, 3 moves running.',
  },
  'underwild-nature': {
    names: { character: 'Leech Spores', enemy: 'Devour' },
    aim: 'foe',
    tiles: 8,
    drains: true,
    text: "Drains 8 tiles' health, and all mana.",
  },
};

/** Names a character in teams, unlocks and saves. */
export const idOf = ({ style, element }: Pick<Unit, 'style' | 'element'>): string => `${style}-${element}`;

export function abilityOf(unit: Unit): Ability {
  const entry = ABILITIES[idOf(unit)]!;
  return { ...entry, name: entry.names[unit.role] };
}
