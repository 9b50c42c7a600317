// Stages such as users write, as games on the battle screen.
import { CLASSIC, createBattle, describe, readStage, TILE_COLORS } from '@campus/battle';

const WAVE = ['Ash Bat', 'Magma Crab', 'Reef Serpent'];
const TEAM = ['Tide Oracle', 'Kelp Warden', 'Lantern Fox'];

/** The start of a stage with these fields. */
export function stageGame(fields, team = TEAM) {
  const format = { name: 'campus-stage', version: 1 };
  const { encounter } = readStage({ format, name: 'A stage', waves: [WAVE], ...fields });
  const { battle, events } = createBattle({ encounter, seed: 1, team });
  return structuredClone({ stage: null, battle, log: events.flatMap(describe) });
}

export const boardOf = (rows, cols) => ({ layout: Array(rows).fill('.'.repeat(cols)) });

export const charmsOf = (count) =>
  Array.from({ length: count }, (_, i) => ({
    name: `${['Lucky', 'Old', 'Bright'][i % 3]} Ring ${i + 1}`,
    rules: [{ when: 'dealt', percent: 5 }],
  }));

/** Gives a fighter every condition. */
export function afflict(fighter) {
  const kinds = ['shielded', 'frozen', 'exposed', 'burning', 'steadfast', 'enraged'];
  fighter.conditions = kinds.map((kind) => ({ kind, amount: 2, source: { lane: 0, tiles: 7 } }));
}

/** Nine columns, a fourth colour and sixteen charms. The first character can cast, and two units have every condition. */
export function crowdedGame(rows) {
  const game = stageGame({
    board: boardOf(rows, 9),
    elements: [...CLASSIC.elements, { name: 'storm', color: 'yellow' }],
    realmRule: 'tide',
    charms: [...charmsOf(15), { name: 'Key Ring', holder: WAVE[1], rules: [{ when: 'taken', percent: -5 }] }],
  });
  const { player, computer } = game.battle.teams;
  player[0].mana = player[0].unit.ability.mana;
  player[1].health -= 100;
  [player[1], computer[1]].forEach(afflict);
  return game;
}

const overlong = (what) => `Overlong ${what} of the Everlasting Thunderstorms`.slice(0, 40).trim();

/** Six elements, and nothing of which we have a picture. Every name is as long as it may be. */
export function strangeGame(rows, cols) {
  const colors = Object.values(TILE_COLORS);
  const elements = colors.map((color, i) => ({
    name: overlong(color),
    color,
    deals: { [overlong(colors[(i + 1) % 6])]: 3, [overlong(colors[(i + 2) % 6])]: 0 },
  }));
  const ability = overlong('Spell');
  const units = elements.map(({ name }, i) => {
    const stats = { strength: 100, agility: 100, health: 100 ** (1 + (i % 2)) };
    return { name: overlong(`Warden ${i}`), element: name, ...stats, ability, boss: i === 4 };
  });
  const names = units.map(({ name }) => name);
  const held = ['Crown', 'Cape'].map((name) => ({ ...charmsOf(1)[0], name: overlong(name), holder: names[4] }));
  const fields = {
    board: boardOf(rows, cols),
    waves: [names.slice(3)],
    characters: units.slice(0, 3),
    enemies: units.slice(3),
    abilities: [
      {
        name: ability,
        aim: 'foe',
        effects: [1, 2, 3, 4].flatMap((n) => [
          { do: 'hit', tiles: n },
          { do: 'freeze', moves: n },
        ]),
      },
    ],
    elements,
    charms: [...charmsOf(98), ...held],
  };
  const game = stageGame(fields, names.slice(0, 3));
  game.battle.teams.player[0].mana = 24;
  return game;
}

/** Every obstacle, a belt, a curtain, coins, crystals, a lit cell, a mark and a scar, all in sight. */
export function trickyGame() {
  const effects = [
    ...['barrel', 'ice', 'chest'].map((piece) => ({ do: piece, count: 1, layers: 2 })),
    ...['toadstool', 'light'].map((name) => ({ do: name, count: 1 })),
    { do: 'time-bomb', count: 1, moves: 6 },
  ];
  const game = stageGame({
    board: {
      ...boardOf(6, 9),
      belts: [Array.from({ length: 9 }, (_, col) => ({ row: 0, col }))],
      curtains: [{ row: 4, col: 6, size: [2, 3], opens: { collect: 'yellow', count: 9 } }],
    },
    coins: 'yellow',
    crystals: 'purple',
    scarring: 50,
    charms: [
      ...effects.map((effect) => ({ name: effect.do, holder: WAVE[1], rules: [{ when: 'cast', effects: [effect] }] })),
      { name: 'Echo', rules: [{ when: 'move', effects: [{ do: 'again' }] }] },
    ],
  });
  const { battle } = game;
  const put = (row, col, piece) => Object.assign(battle.puzzle.board.grid[row][col], { kind: 'plain', ...piece });
  put(0, 0, { kind: 'barrel', color: null, hits: 2 });
  put(0, 8, { color: 'R' });
  [
    { kind: 'ice', color: null, hits: 1 },
    { kind: 'chest', color: null, hits: 2 },
    { kind: 'toadstool', color: null, hits: 1 },
    { kind: 'time-bomb', color: 'R', countdown: 3 },
    ...[...'YPBG'].map((color) => ({ color })),
  ].forEach((piece, col) => put(2, col, piece));
  battle.lit = [{ row: 2, col: 6 }];
  battle.omen = { side: 'computer', lane: 1, cause: 'ice', piece: 'ice', layers: 1, cells: [{ row: 2, col: 7 }] };
  battle.teams.player[1].health -= 100;
  battle.teams.player[1].scar = 50;
  return game;
}
