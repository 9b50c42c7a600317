// Who stands in the way: each realm's bands, its elites and its boss.
import { LIBRARY } from '../campaign/abilities';
import { ARCH, CAIRNS, COLUMNS, GATE, ROOTS } from '../campaign/layouts';
import type { CharmDesign, CharmRule } from '../core/definition/charm';
import type { AbilityDesign, UnitDesign } from '../core/definition/encounter';
import { idOf } from './charms';

export type FoeKind = 'battle' | 'elite' | 'boss';

/** The one in the middle lane, if it is more than a common enemy. */
interface Leader {
  readonly name: string;
  /** Multiply the stats of the enemy that it is made from. */
  readonly health: number;
  readonly strength: number;
  readonly charm: CharmDesign;
  /** In place of that enemy's. */
  readonly ability?: AbilityDesign;
}

interface Row {
  readonly kind: FoeKind;
  readonly name: string;
  /** Enemies of the Campaign, by lane. */
  readonly lanes: readonly [string, string, string];
  readonly layout?: readonly string[];
  readonly leader?: Leader;
  /** What a player should know before the battle. */
  readonly advice?: string;
}

export interface Foe extends Omit<Row, 'lanes' | 'leader'> {
  readonly id: string;
  /** From 0. */
  readonly realm: number;
  /** By lane. */
  readonly enemies: readonly UnitDesign[];
  readonly abilities: readonly AbilityDesign[];
  /** Its leader's. */
  readonly charms: readonly CharmDesign[];
}

const WAR_DRUM: CharmDesign = {
  name: 'War Drum',
  rules: [{ when: 'move', effects: [{ do: 'charge', mana: 2, on: 'allies' }] }],
};
const BARBED_HIDE: CharmDesign = { name: 'Barbed Hide', rules: [{ when: 'taken', if: ['blast'], percent: -50 }] };
const VAMPIRE_FANG: CharmDesign = {
  name: 'Vampire Fang',
  rules: [{ when: 'move', every: 2, effects: [{ do: 'leech', tiles: 4 }] }],
};
const HEX_LANTERN: CharmDesign = {
  name: 'Hex Lantern',
  rules: [{ when: 'move', every: 3, effects: [{ do: 'expose', moves: 1 }] }],
};

const elite = (name: string, lanes: Row['lanes'], charm: CharmDesign, layout?: readonly string[]): Row => ({
  kind: 'elite',
  name,
  lanes,
  leader: { name, health: 1.6, strength: 1.1, charm },
  ...(layout && { layout }),
});

const band = (name: string, lanes: Row['lanes'], layout?: readonly string[]): Row => ({
  kind: 'battle',
  name,
  lanes,
  ...(layout && { layout }),
});

/** At half health a boss is enraged, once and for good. */
const secondPhase = (...effects: NonNullable<CharmRule['effects']>): CharmRule => ({
  when: 'move',
  if: ['wounded', 'calm'],
  effects: [{ do: 'enrage', on: 'self' }, ...effects],
});

const [KRAKEN, CRAB, SERPENT] = ['Glacier Kraken', 'Magma Crab', 'Reef Serpent'];
const [GIANT, WOLF, TROLL] = ['Frost Giant', 'Cinder Wolf', 'Moss Troll'];
const [SPIDER, BAT, MAW] = ['Rime Spider', 'Ash Bat', 'Bramble Maw'];

const BY_REALM: readonly (readonly Row[])[] = [
  [
    band('Reef Patrol', [SERPENT, KRAKEN, CRAB]),
    band('Crab Nest', [CRAB, SERPENT, CRAB]),
    band('Sunken Colonnade', [KRAKEN, CRAB, SERPENT], COLUMNS),
    band('Kelp Forest', [SERPENT, CRAB, SERPENT]),
    band('Cold Current', [KRAKEN, CRAB, KRAKEN], ARCH),
    elite('Old Ironclaw', [SERPENT, CRAB, KRAKEN], BARBED_HIDE),
    elite('Lamprey Lord', [CRAB, SERPENT, KRAKEN], VAMPIRE_FANG, ROOTS),
    {
      kind: 'boss',
      name: 'Anchor Queen',
      lanes: [CRAB, KRAKEN, SERPENT],
      advice: 'Her locks are armour. Clear the marked cells before they close, and match locked tiles to free them.',
      leader: {
        name: 'Anchor Queen',
        health: 5,
        strength: 1.2,
        // A Kraken heals by a share of full health, which for her would undo several moves.
        ability: { name: 'Anchor Drop', aim: 'foe', effects: [{ do: 'hit', tiles: 7 }] },
        charm: {
          name: 'Anchor Chains',
          rules: [
            { when: 'taken', if: ['locks'], percent: -7 },
            secondPhase({ do: 'shield', percent: 15, on: 'self' }),
            { when: 'move', if: ['calm'], effects: [{ do: 'lock', count: 5, layers: 2 }] },
            { when: 'move', if: ['enraged'], effects: [{ do: 'lock', count: 6, layers: 3 }] },
            { when: 'move', if: ['enraged', 'locks'], effects: [{ do: 'hit', tiles: 1 }] },
          ],
        },
      },
    },
  ],
  [
    band('Raiding Party', [WOLF, TROLL, GIANT]),
    band('Wolf Pack', [WOLF, GIANT, WOLF], COLUMNS),
    band('Barrow Field', [GIANT, WOLF, TROLL], CAIRNS),
    band('Troll Bridge', [WOLF, TROLL, WOLF]),
    band("Giants' Stair", [GIANT, TROLL, GIANT], ARCH),
    elite('Thunder Drummer', [WOLF, GIANT, TROLL], WAR_DRUM),
    elite('Blood Moon Wolf', [TROLL, WOLF, GIANT], VAMPIRE_FANG, GATE),
    {
      kind: 'boss',
      name: 'Hoard Jarl',
      lanes: [GIANT, WOLF, TROLL],
      advice: 'Every crate makes his side hit harder. Clear the marked cells, and match beside crates to break them.',
      leader: {
        name: 'Hoard Jarl',
        health: 3.6,
        strength: 1.1,
        charm: {
          name: 'Plunder',
          rules: [
            { when: 'dealt', if: ['crates'], percent: 10 },
            secondPhase({ do: 'charge', mana: 24, on: 'self' }),
            { when: 'move', if: ['calm'], effects: [{ do: 'crate', count: 5, layers: 2 }] },
            { when: 'move', if: ['enraged'], effects: [{ do: 'crate', count: 6, layers: 3 }] },
          ],
        },
      },
    },
  ],
  [
    band('Glowcap Hunters', [MAW, SPIDER, BAT]),
    band('Bat Roost', [BAT, MAW, BAT], ARCH),
    band('Root Cellar', [SPIDER, MAW, BAT], GATE),
    band('Web Gallery', [SPIDER, BAT, SPIDER]),
    band('Thorn Thicket', [MAW, SPIDER, MAW], CAIRNS),
    elite('Lantern Widow', [BAT, SPIDER, MAW], HEX_LANTERN),
    elite('Briar Tyrant', [SPIDER, MAW, BAT], BARBED_HIDE),
    {
      kind: 'boss',
      name: 'Mother Moss',
      lanes: [BAT, MAW, SPIDER],
      advice:
        'Her moss heals her, and once she is enraged it stings. Clear the marked cells, and match beside moss to cut it.',
      leader: {
        name: 'Mother Moss',
        health: 2.8,
        strength: 1.2,
        charm: {
          name: 'Overgrowth',
          rules: [
            { when: 'move', if: ['moss'], effects: [{ do: 'heal', percent: 1, on: 'self' }] },
            secondPhase({ do: 'revive', percent: 20, on: 'allies' }),
            { when: 'move', effects: [{ do: 'moss', count: 8 }] },
            { when: 'move', if: ['enraged', 'moss'], effects: [{ do: 'hit', tiles: 1 }] },
          ],
        },
      },
    },
  ],
];

function foeFrom({ lanes, leader, ...row }: Row, realm: number): Foe {
  const enemies = lanes.map((name) => LIBRARY.enemies.find((enemy) => enemy.name === name)!);
  const kin = enemies[1]!;
  if (leader) {
    const [health, strength] = [kin.health * leader.health, kin.strength * leader.strength];
    const ability = leader.ability?.name ?? kin.ability!;
    enemies[1] = { ...kin, name: leader.name, health, strength, ability, ...(row.kind === 'boss' && { boss: true }) };
  }
  const abilities = [...LIBRARY.abilities, ...(leader?.ability ? [leader.ability] : [])].filter(({ name }) =>
    enemies.some(({ ability }) => ability === name),
  );
  const charms = leader ? [{ ...leader.charm, holder: leader.name }] : [];
  return { ...row, id: idOf(row.name.replace("'", '')), realm, enemies, abilities, charms };
}

export const FOES: readonly Foe[] = BY_REALM.flatMap((rows, realm) => rows.map((row) => foeFrom(row, realm)));

export const foeOf = (id: string): Foe => FOES.find((foe) => foe.id === id)!;

export const foesIn = (realm: number, kind: FoeKind): Foe[] =>
  FOES.filter((foe) => foe.realm === realm && foe.kind === kind);
