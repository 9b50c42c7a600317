// Who stands in the way: each realm's bands, its elites and its boss.
import { LIBRARY } from '../../../campaign/abilities';
import { ARCH, CAIRNS, COLUMNS, GATE, ROOTS } from '../../../campaign/stages';
import type { CharmDesign } from '../../../core/definition/encounter';
import {
  BAT,
  CRAB,
  foesFrom,
  GIANT,
  KRAKEN,
  MAW,
  secondPhase,
  SERPENT,
  SPIDER,
  TROLL,
  WOLF,
  type FoeRow,
} from '../builders';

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

const elite = (name: string, lanes: FoeRow['lanes'], charm: CharmDesign, layout?: readonly string[]): FoeRow => ({
  kind: 'elite',
  name,
  lanes,
  charm,
  leader: { health: 1.6, strength: 1.1 },
  ...(layout && { board: { layout } }),
});

const band = (name: string, lanes: FoeRow['lanes'], layout?: readonly string[]): FoeRow => ({
  kind: 'battle',
  name,
  lanes,
  ...(layout && { board: { layout } }),
});

export const FIRST_FOES = foesFrom(LIBRARY, [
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
        health: 5,
        strength: 1.2,
        // A Kraken heals by a share of full health, which for her would undo several moves.
        ability: { name: 'Anchor Drop', aim: 'foe', effects: [{ do: 'hit', tiles: 7 }] },
      },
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
        health: 3.6,
        strength: 1.1,
      },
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
        health: 2.8,
        strength: 1.2,
      },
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
  ],
]);
