// A realm has as many bands and elites as its map can have sites for, so no foe comes twice in it.
// Their tricks are small forms of the bosses', and so teach them.
import type { Cell } from '@campus/match3-engine';
import { ARCH, CAIRNS, COLUMNS, GATE, ROOTS } from '../../../campaign/stages';
import type { AbilityDesign, BoardRules, CharmDesign, Color, Curtain } from '../../../core/definition/encounter';
import type { Foe } from '../../edition';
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
import { SECOND_LIBRARY } from './units';

const cells = (...pairs: [number, number][]): Cell[] => pairs.map(([row, col]) => ({ row, col }));

const SEVEN_ROWS = Array<string>(7).fill('.........');

/** Over the top of a lane, where its enemy stands. */
const laneCurtain = (lane: number, rows: number, collect: Color, count: number): Curtain => ({
  row: 0,
  col: 3 * lane,
  size: [rows, 3],
  opens: { collect, count },
});

const BOARDS = {
  columns: { layout: COLUMNS },
  arch: { layout: ARCH },
  cairns: { layout: CAIRNS },
  gate: { layout: GATE },
  roots: { layout: ROOTS },
  diamond: { layout: ['##.....##', '#.......#', '.........', '.........', '.........', '#.......#', '##.....##'] },
  hourglass: { layout: ['.........', '.........', '##.....##', '##.....##', '.........', '.........'] },
  well: { layout: ['.........', '....#....', '...###...', '....#....', '.........', '.........'] },
  stairs: { layout: ['.........', '.........', '.........', '........#', '.......##', '.....####'] },
  funnel: { layout: ['.........', '.........', '.........', '.........', '#.......#', '###...###'] },
  dock: { belts: [Array.from({ length: 9 }, (_, col) => ({ row: 0, col }))] },
  whirlpool: { belts: [cells([2, 4], [2, 5], [3, 5], [3, 4])] },
  veiled: { layout: SEVEN_ROWS, curtains: [laneCurtain(1, 3, 'yellow', 14)] },
  misty: { curtains: [laneCurtain(1, 2, 'blue', 9)] },
  webbed: { layout: SEVEN_ROWS, curtains: [laneCurtain(0, 2, 'red', 9), laneCurtain(2, 2, 'green', 9)] },
} satisfies Record<string, Partial<BoardRules>>;

const TANGLE: CharmDesign = {
  name: 'Tangle',
  rules: [{ when: 'move', every: 3, effects: [{ do: 'lock', count: 3, layers: 1 }] }],
};
const FLOTSAM: CharmDesign = {
  name: 'Flotsam',
  rules: [{ when: 'move', every: 3, effects: [{ do: 'crate', count: 3, layers: 1 }] }],
};
const CONTRABAND: CharmDesign = {
  name: 'Contraband',
  rules: [
    { when: 'move', every: 4, effects: [{ do: 'barrel', count: 1, layers: 1 }] },
    { when: 'delivery', effects: [{ do: 'hit', tiles: 3, on: 'foes' }] },
  ],
};
const SEA_MIST: CharmDesign = { name: 'Sea Mist', rules: [{ when: 'taken', if: ['curtained'], percent: -30 }] };
const COLD_SNAP: CharmDesign = {
  name: 'Cold Snap',
  rules: [{ when: 'move', every: 3, effects: [{ do: 'ice', count: 3, layers: 1 }] }],
};
const STASH: CharmDesign = {
  name: 'Stash',
  rules: [
    { when: 'move', every: 3, effects: [{ do: 'chest', count: 2, layers: 1 }] },
    { when: 'dealt', if: ['chests'], percent: 10 },
  ],
};
const TICK_TOCK: CharmDesign = {
  name: 'Tick Tock',
  rules: [
    { when: 'move', every: 3, effects: [{ do: 'time-bomb', count: 1, moves: 6 }] },
    { when: 'timeout', effects: [{ do: 'hit', tiles: 3, on: 'foes' }] },
  ],
};
const SPORE_SAC: CharmDesign = {
  name: 'Spore Sac',
  rules: [{ when: 'move', every: 4, effects: [{ do: 'toadstool', count: 2 }] }],
};
const WAR_DRUM: CharmDesign = {
  name: 'War Drum',
  rules: [{ when: 'move', effects: [{ do: 'charge', mana: 2, on: 'allies' }] }],
};
const BARBED_HIDE: CharmDesign = { name: 'Barbed Hide', rules: [{ when: 'taken', if: ['blast'], percent: -40 }] };
const VAMPIRE_FANG: CharmDesign = {
  name: 'Vampire Fang',
  rules: [{ when: 'move', every: 2, effects: [{ do: 'leech', tiles: 3 }] }],
};
const HEX_LANTERN: CharmDesign = {
  name: 'Hex Lantern',
  rules: [{ when: 'move', every: 3, effects: [{ do: 'expose', moves: 1 }] }],
};

const band = (name: string, lanes: FoeRow['lanes'], board: Partial<BoardRules>, charm?: CharmDesign): FoeRow => ({
  kind: 'battle',
  name,
  lanes,
  board,
  ...(charm && { charm }),
});

const elite = (...parts: Required<Parameters<typeof band>>): FoeRow => ({
  ...band(...parts),
  kind: 'elite',
  leader: { health: 1.6, strength: 1.1 },
});

const lurker = (...parts: Parameters<typeof elite>): FoeRow => ({ ...elite(...parts), isLurking: true });

const blow = (name: string, tiles: number): AbilityDesign => ({ name, aim: 'foe', effects: [{ do: 'hit', tiles }] });

const FOES = foesFrom(SECOND_LIBRARY, [
  [
    band('Reef Patrol', [SERPENT, KRAKEN, CRAB], BOARDS.arch),
    band('Crab Nest', [CRAB, SERPENT, CRAB], BOARDS.funnel, FLOTSAM),
    band('Sunken Colonnade', [KRAKEN, CRAB, SERPENT], BOARDS.columns),
    band('Kelp Forest', [SERPENT, CRAB, SERPENT], BOARDS.roots, TANGLE),
    band('Cold Current', [KRAKEN, CRAB, KRAKEN], BOARDS.whirlpool),
    band('Fog Bank', [CRAB, KRAKEN, SERPENT], BOARDS.misty, SEA_MIST),
    elite('Old Ironclaw', [SERPENT, CRAB, KRAKEN], BOARDS.diamond, TANGLE),
    elite('Lamprey Lord', [CRAB, SERPENT, KRAKEN], BOARDS.roots, VAMPIRE_FANG),
    elite('Smuggler Eel', [KRAKEN, SERPENT, CRAB], BOARDS.dock, CONTRABAND),
    lurker('Trench Sleeper', [SERPENT, KRAKEN, CRAB], BOARDS.well, FLOTSAM),
    {
      kind: 'boss',
      name: 'Anchor Queen',
      lanes: [CRAB, KRAKEN, SERPENT],
      advice: 'Her locks are armour. Clear the marked cells before they close, and match locked tiles to free them.',
      leader: { health: 3, strength: 1.2, ability: blow('Anchor Drop', 6) },
      charm: {
        name: 'Anchor Chains',
        rules: [
          { when: 'taken', if: ['locks'], percent: -8 },
          secondPhase({ do: 'shield', percent: 15, on: 'self' }),
          { when: 'move', if: ['calm'], effects: [{ do: 'lock', count: 4, layers: 1 }] },
          { when: 'move', if: ['enraged'], effects: [{ do: 'lock', count: 4, layers: 2 }] },
        ],
      },
    },
    {
      kind: 'boss',
      name: 'Captain Barnacle',
      lanes: [SERPENT, CRAB, KRAKEN],
      board: BOARDS.dock,
      advice:
        'His belt carries powder barrels along the top row, a cell with every move. Match beside each one before it reaches the end.',
      leader: { health: 3.6, strength: 1.1 },
      charm: {
        name: 'Powder Barge',
        rules: [
          { when: 'delivery', effects: [{ do: 'hit', tiles: 6, on: 'foes' }] },
          secondPhase(),
          { when: 'move', if: ['calm'], every: 2, effects: [{ do: 'barrel', count: 1, layers: 2 }] },
          { when: 'move', if: ['enraged'], every: 2, effects: [{ do: 'barrel', count: 2, layers: 2 }] },
        ],
      },
    },
    {
      kind: 'boss',
      name: 'Pearl Siren',
      lanes: [KRAKEN, SERPENT, CRAB],
      board: BOARDS.veiled,
      advice:
        'Behind her veil her side is hard to hurt, and her song stings. Clear coins to open it. Once enraged, she draws it again.',
      leader: { health: 2.4, strength: 1.4, ability: blow('Riptide', 7) },
      charm: {
        name: 'Pearl Veil',
        rules: [
          { when: 'taken', if: ['curtained'], percent: -60 },
          { when: 'move', if: ['curtained'], effects: [{ do: 'hit', tiles: 1, on: 'foes' }] },
          secondPhase({ do: 'redeal' }),
        ],
      },
    },
  ],
  [
    band('Raiding Party', [WOLF, TROLL, GIANT], BOARDS.hourglass, STASH),
    band('Wolf Pack', [WOLF, GIANT, WOLF], BOARDS.columns, COLD_SNAP),
    band('Barrow Field', [GIANT, WOLF, TROLL], BOARDS.cairns),
    band('Troll Bridge', [WOLF, TROLL, WOLF], BOARDS.roots, FLOTSAM),
    band("Giants' Stair", [GIANT, TROLL, GIANT], BOARDS.stairs),
    band('Longship', [TROLL, WOLF, GIANT], BOARDS.dock, CONTRABAND),
    elite('Thunder Drummer', [WOLF, GIANT, TROLL], BOARDS.well, WAR_DRUM),
    elite('Blood Moon Wolf', [TROLL, WOLF, GIANT], BOARDS.gate, VAMPIRE_FANG),
    elite('Sleet Shaman', [WOLF, TROLL, GIANT], BOARDS.diamond, COLD_SNAP),
    lurker('Cave Dreamer', [GIANT, TROLL, WOLF], BOARDS.funnel, STASH),
    {
      kind: 'boss',
      name: 'Hoard Jarl',
      lanes: [GIANT, WOLF, TROLL],
      advice:
        'Every chest makes his side hit harder. Clear the marked cells, or break the chests: each leaves a bomb for whoever gets to it.',
      leader: { health: 3.2, strength: 1.1 },
      charm: {
        name: 'Plunder',
        rules: [
          { when: 'dealt', if: ['chests'], percent: 15 },
          secondPhase({ do: 'charge', mana: 18, on: 'self' }),
          { when: 'move', if: ['calm'], effects: [{ do: 'chest', count: 3, layers: 1 }] },
          { when: 'move', if: ['enraged'], effects: [{ do: 'chest', count: 4, layers: 2 }] },
        ],
      },
    },
    {
      kind: 'boss',
      name: 'Glacier Hag',
      lanes: [WOLF, GIANT, TROLL],
      advice:
        'Each block of her ice bites with every move of hers, and only a red match beside it melts it. Clear the marked cells first.',
      leader: { health: 2.6, strength: 1 },
      charm: {
        name: 'Black Ice',
        rules: [
          { when: 'move', if: ['ice'], effects: [{ do: 'hit', tiles: 1 }] },
          secondPhase({ do: 'freeze', moves: 1 }),
          { when: 'move', if: ['calm'], every: 2, effects: [{ do: 'ice', count: 3, layers: 1 }] },
          { when: 'move', if: ['enraged'], effects: [{ do: 'ice', count: 3, layers: 1 }] },
        ],
      },
    },
  ],
  [
    band('Glowcap Hunters', [MAW, SPIDER, BAT], BOARDS.funnel, SPORE_SAC),
    band('Bat Roost', [BAT, MAW, BAT], BOARDS.arch, TICK_TOCK),
    band('Root Cellar', [SPIDER, MAW, BAT], BOARDS.gate, STASH),
    band('Web Gallery', [SPIDER, BAT, SPIDER], BOARDS.webbed, TANGLE),
    band('Thorn Thicket', [MAW, SPIDER, MAW], BOARDS.cairns),
    band('Sunless River', [BAT, SPIDER, MAW], BOARDS.columns, COLD_SNAP),
    elite('Lantern Widow', [BAT, SPIDER, MAW], BOARDS.hourglass, HEX_LANTERN),
    elite('Briar Tyrant', [SPIDER, MAW, BAT], BOARDS.diamond, BARBED_HIDE),
    elite('Fuse Biter', [MAW, BAT, SPIDER], BOARDS.well, TICK_TOCK),
    lurker('Dozing Maw', [BAT, MAW, SPIDER], BOARDS.stairs, SPORE_SAC),
    {
      kind: 'boss',
      name: 'Mother Moss',
      lanes: [BAT, MAW, SPIDER],
      board: BOARDS.arch,
      advice:
        'Her toadstools heal her, and spread after any move that cuts none. Once she is enraged they sting. Clear the marked cells.',
      leader: { health: 2.6, strength: 1.2 },
      charm: {
        name: 'Overgrowth',
        rules: [
          { when: 'move', if: ['toadstools'], effects: [{ do: 'heal', percent: 1, on: 'self' }] },
          secondPhase({ do: 'revive', percent: 20, on: 'allies' }),
          { when: 'move', effects: [{ do: 'toadstool', count: 4 }] },
          { when: 'move', if: ['enraged', 'toadstools'], effects: [{ do: 'hit', tiles: 1 }] },
        ],
      },
    },
    {
      kind: 'boss',
      name: 'Deathwatch Beetle',
      lanes: [SPIDER, BAT, MAW],
      advice:
        'Its time bombs count down with every move, yours and its own. Match or blast each one before it reaches 0.',
      leader: { health: 4, strength: 1 },
      charm: {
        name: 'Death Watch',
        rules: [
          { when: 'timeout', effects: [{ do: 'hit', tiles: 4, on: 'foes' }] },
          secondPhase(),
          { when: 'move', if: ['calm'], every: 2, effects: [{ do: 'time-bomb', count: 3, moves: 4 }] },
          { when: 'move', if: ['enraged'], effects: [{ do: 'time-bomb', count: 3, moves: 4 }] },
        ],
      },
    },
  ],
]);

/** Multiply each foe's health and damage, so that a board's shape or a trick makes no battle a walk or a wall. */
const STRENGTHS: Readonly<Record<string, readonly [number, number]>> = {
  'reef-patrol': [1, 1.2],
  'crab-nest': [0.9, 1.05],
  'sunken-colonnade': [0.8, 1.35],
  'kelp-forest': [0.7, 1.3],
  'cold-current': [1.6, 0.6],
  'fog-bank': [0.85, 1.1],
  'old-ironclaw': [2.15, 0.85],
  'lamprey-lord': [0.95, 1],
  'smuggler-eel': [2.25, 0.85],
  'trench-sleeper': [1.2, 1.2],
  'anchor-queen': [1.7, 1.25],
  'captain-barnacle': [3.15, 0.75],
  'pearl-siren': [1.8, 0.8],
  'raiding-party': [0.85, 1.15],
  'wolf-pack': [0.85, 1],
  'barrow-field': [1.1, 1.05],
  'troll-bridge': [0.85, 1.15],
  'giants-stair': [0.95, 0.85],
  longship: [1.2, 1.05],
  'thunder-drummer': [1.1, 1.1],
  'blood-moon-wolf': [1.25, 1.05],
  'sleet-shaman': [1.4, 1.25],
  'cave-dreamer': [1.35, 1.25],
  'hoard-jarl': [2.2, 1.05],
  'glacier-hag': [2.1, 0.85],
  'glowcap-hunters': [1, 1.05],
  'bat-roost': [1, 0.95],
  'root-cellar': [1, 1],
  'web-gallery': [1.4, 0.5],
  'thorn-thicket': [0.9, 0.9],
  'sunless-river': [0.85, 1.25],
  'lantern-widow': [0.85, 1.25],
  'briar-tyrant': [0.75, 1.5],
  'fuse-biter': [0.75, 1.45],
  'dozing-maw': [0.8, 1.55],
  'mother-moss': [1, 1.35],
  'deathwatch-beetle': [1.1, 1.2],
};

export const SECOND_FOES = FOES.map((foe): Foe => {
  const [health, damage] = STRENGTHS[foe.id]!;
  return { ...foe, strength: { health, damage } };
});
