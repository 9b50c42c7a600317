import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import {
  act,
  chooseAction,
  CLASSIC_STAGE,
  createBattle,
  formatStage,
  readBattle,
  tallyBattles,
  readStage,
  rulesOf,
  compile,
  STAGE_SCHEMA,
  STAGES,
} from '../index';

const fitsSchema = new Ajv({ strict: true }).compile(STAGE_SCHEMA);
const format = { name: 'campus-stage', version: 1 };

test.each([...STAGES, CLASSIC_STAGE])('the file of $id is that stage, and fits the schema', (stage) => {
  const { id, name, idea, encounter } = stage;
  const file = JSON.parse(formatStage(stage));
  expect(readStage(file)).toEqual({ id, name, idea, encounter });
  expect(fitsSchema(file)).toBe(true);
});

test("the shortest file has the Campaign's rules, and takes in the units and abilities that it names", () => {
  const file = { format, name: 'Den', waves: [['Ash Bat', 'Ash Bat', 'Moss Troll']] };
  const { id, encounter } = readStage(file);
  expect([fitsSchema(file), id, encounter.roster.length]).toEqual([true, 'Den', 9]);
  expect(rulesOf(encounter)).toMatchObject({
    rows: 6,
    laneWidth: 3,
    refill: 'calm',
    specials: true,
    hit: 'per-tile',
    damageScale: 0.1,
    enemyHealth: 6,
  });
  expect(encounter.enemies.map(({ name }) => name)).toEqual(['Ash Bat', 'Moss Troll']);
  expect(encounter.abilities.slice(9).map(({ name }) => name)).toEqual(['Ashfall', 'Troll Blood']);
});

test("a file's own definition comes before ours, and any name is just a name", () => {
  const enemy = { element: 'constructor', strength: 1, agility: 2, health: 3.3 };
  const { encounter } = readStage({
    format,
    name: 'Den',
    waves: [['Ash Bat', '__proto__', 'Ash Bat']],
    rules: { tweaks: { constructorStrength: 5, cavesStrength: 2 } },
    enemies: [
      { name: 'Ash Bat', style: 'caves', ...enemy },
      { name: '__proto__', ...enemy },
    ],
    elements: [...CLASSIC_STAGE.encounter.elements, { name: 'constructor', color: 'white' }],
  });
  expect(compile(encounter).waves[0]).toMatchObject([
    { strength: 10, health: 20, ability: null, color: 'white' },
    { name: '__proto__', strength: 5 },
    {},
  ]);
  expect(compile(encounter).letters).toEqual(['R', 'G', 'B', 'W']);
});

function refusalOf(path, value, stage = STAGES[3]) {
  const file = JSON.parse(formatStage(stage));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((parent, key) => parent[key], file)[keys.at(-1)] = value;
  try {
    readStage(file);
  } catch (error) {
    return {
      message: error.message,
      path: error.path.join('.'),
      fitsSchema: fitsSchema(JSON.parse(JSON.stringify(file))),
    };
  }
}

test.each([
  ['wavs', [], '"wavs" is unknown in the stage. Did you mean "waves"?'],
  ['rules.enemyhealth', 2, '"enemyhealth" is unknown in rules. Did you mean "enemyHealth"?'],
  ['rules.enemyHealth', '2', 'rules.enemyHealth must be a number from 0.001 to 1000, not "2".'],
  ['realmRule', 'furry', 'realmRule cannot be "furry". Did you mean "fury"?'],
  ['name', 'Two\nlines', 'name must be a line of 1 to 40 characters, not "Two\\nlines".'],
  ['name', ' ', 'name must be a line of 1 to 40 characters, not " ".'],
  ['enemies.1.agility', 0, 'enemies[1].agility must be a number from 1 to 100000, not 0.'],
  ['abilities.1.effects.0.do', 'hitt', 'abilities[1].effects[0].do cannot be "hitt". Did you mean "hit"?'],
  ['abilities.1.effects.0.moves', 2, '"moves" is unknown in abilities[1].effects[0]. Use do, tiles or on.'],
  [
    'board.layout.1',
    '....x....',
    'board.layout[1] must be a row of . for a tile, # for a hole and % for a stone, not "....x....".',
  ],
  ['board.layout', Array(33).fill('...'), 'board.layout must be a list of 3 to 32, not of 33.'],
  ['waves.0', ['Magma Crab'], 'waves[0] must be a list of 3, not of 1.'],
  ['waves', Array(51).fill([]), 'waves must be a list of 0 to 50, not of 51.'],
  ['enemies', Array(101).fill({}), 'enemies must be a list of 0 to 100, not of 101.'],
  [
    'format',
    { name: 'campus-stage', version: 2 },
    'This campus-stage has version 2, from a newer release. Upgrade to open it.',
  ],
  ['format', { name: 'campus-campaign', version: 1 }, 'This is not a campus-stage but a "campus-campaign".'],
])('the reader and the schema refuse a wrong %s (%#)', (path, value, message) => {
  expect(refusalOf(path, value)).toEqual({ message, path, fitsSchema: false });
});

test.each([
  ['waves.1.1', 'Kraken Knig', 'waves[1][1] cannot be "Kraken Knig". Did you mean "Kraken King"?'],
  ['waves', [], 'waves must list at least one wave.'],
  ['endless', ['Ash Bat'], 'endless must name at least 3 units, to draw from.'],
  ['roster.2', 'Tide Oracle', 'roster[2] is "Tide Oracle", and so is roster[0]: change one.'],
  ['enemies.1.name', 'Kraken King', 'enemies[1].name is "Kraken King", and so is enemies[0].name: change one.'],
  ['enemies.0.ability', 'Ash fall', 'enemies[0].ability cannot be "Ash fall". Did you mean "Ashfall"?'],
  ['enemies.0.element', 'water', 'enemies[0].element (of Kraken King) cannot be "water". Use ice, fire or nature.'],
  ['elements.1.color', 'blue', 'elements[1].color is "blue", and so is elements[0].color: change one.'],
  ['elements.0.deals.fier', 2, 'A key of elements[0].deals cannot be "fier". Did you mean "fire"?'],
  ['rules.tweaks.iceHelth', 2, 'A key of rules.tweaks cannot be "iceHelth". Did you mean "iceHealth"?'],
  [
    'abilities.1.effects.0',
    { do: 'heal', percent: 5 },
    'abilities[1].effects[0]: heal cannot land on a foe. Change aim, or set "on" to "self" or "allies".',
  ],
  ['board.layout.2', '........', 'board.layout[2] has 8 cells, but the first row has 9.'],
  [
    'board.layout',
    Array(3).fill('....'),
    'board.layout must have 3, 6, 9 and so on to 30 columns, for its lanes, not 4.',
  ],
  [
    'board.layout',
    ['.#.', '#.#', '.#.'],
    expect.stringContaining('board.layout: This 3 × 3 board can never have a move'),
  ],
])('the reader refuses a %s that does not fit the rest (%#)', (path, value, message) => {
  expect(refusalOf(path, value)).toEqual({ message, path, fitsSchema: true });
});

test('what is missing is told at its parent', () => {
  expect(refusalOf('enemies.0.health', undefined)).toEqual({
    message: 'enemies[0].health is missing.',
    path: 'enemies.0',
    fitsSchema: false,
  });
});

test('a team cannot be drawn from too few characters, nor one of each element from two', () => {
  const file = { format, name: 'Den', endless: ['Ash Bat', 'Magma Crab', 'Moss Troll'], draw: 'one-of-each' };
  expect(() => readStage(file)).toThrow('endless must have units of 3 elements');
  expect(() => readStage({ ...file, characters: [] })).toThrow('A team takes 3 characters');
});

test('what a file takes from the Campaign counts towards its limits', () => {
  const enemies = Array.from({ length: 99 }, (_, i) => ({ ...CLASSIC_STAGE.encounter.enemies[0], name: `Imp ${i}` }));
  const file = { format, name: 'Den', enemies, waves: [['Imp 1', 'Ash Bat', 'Moss Troll']] };
  expect(() => readStage(file)).toThrow('With "Moss Troll" there are more than 100 enemies');
});

test('an odd key is quoted in a refusal', () => {
  expect(refusalOf('rules.tweaks.a\u001bb', 0).message).toContain('rules.tweaks["a\\u001bb"] must be');
});

describe('with charms', () => {
  const written = JSON.parse(readFileSync(new URL('../../../../examples/jailer.json', import.meta.url), 'utf8'));
  const jailer = readStage(written);

  test('a file comes back whole, with a rule to a line, and fits the schema', () => {
    const text = formatStage(jailer);
    expect(readStage(JSON.parse(text))).toEqual(jailer);
    expect([fitsSchema(written), fitsSchema(JSON.parse(text))]).toEqual([true, true]);
    expect(text).toContain(`
    {
      "name": "Key Ring",
      "holder": "Jailer",
      "rules": [
        { "when": "move", "every": 2, "effects": [{ "do": "lock", "count": 4, "layers": 2 }] },
        { "when": "dealt", "if": ["locks"], "percent": 5 },
`);
  });

  test.each([
    ['charms.1.rules.0.when', 'moves', false, 'charms[1].rules[0].when cannot be "moves". Did you mean "move"?'],
    ['charms.1.rules.1.every', 2, false, '"every" is unknown in charms[1].rules[1]. Use when, if or percent.'],
    ['charms.1.rules.1.if.0', 'lock', false, 'charms[1].rules[1].if[0] cannot be "lock". Did you mean "locks"?'],
    [
      'charms.1.rules.0.effects.0.layers',
      4,
      false,
      'charms[1].rules[0].effects[0].layers must be a whole number from 1 to 3, not 4.',
    ],
    ['charms.1.name', 'Lucky Coal', true, 'charms[1].name is "Lucky Coal", and so is charms[0].name: change one.'],
    [
      'charms.1.holder',
      'Moss Troll',
      true,
      'charms[1].holder (an enemy of some wave) cannot be "Moss Troll". Use Ash Bat, Jailer or Reef Serpent.',
    ],
    [
      'charms.1.holder',
      'Kelp Warden',
      true,
      "charms[1].holder cannot be a character. Leave it out, and the player's team holds the charm.",
    ],
    ['charms.0.lure.color', 'white', true, 'charms[0].lure.color cannot be "white". Use red, green or blue.'],
    [
      'charms.1.rules.2.if.1',
      'long',
      true,
      'charms[1].rules[2].if[1]: "long" never holds at "move". Set "when" to "dealt", "taken" or "match".',
    ],
    [
      'charms.1.rules.2.effects.0',
      { do: 'enrage', on: 'foes' },
      true,
      'charms[1].rules[2].effects[0]: enrage cannot land on a foe. Set "on" to "self" or "allies".',
    ],
    ['board.specials', false, true, 'board.specials must be true, since an effect makes a bomb.'],
    ['board.layout', ['.%.', '%.%', '.%.'], true, expect.stringMatching(/^board.layout: Th.* board can/)],
    ['wounds.Kelp Wardn', 5, true, 'A key of wounds cannot be "Kelp Wardn". Did you mean "Kelp Warden"?'],
  ])('a wrong %s is refused (%#)', (path, value, fitsSchema, message) => {
    expect(refusalOf(path, value, jailer)).toEqual({ message, path, fitsSchema });
  });

  /** Plays with events, and holds a batch to the same end. */
  function play(changes, bot) {
    const { encounter } = readStage({ ...written, ...changes });
    const events = [];
    let { battle } = createBattle({ encounter, seed: '1/0' });
    while (battle.turn === 'computer' || (battle.turn && battle.figures.playerMoves < 12)) {
      const outcome = act(battle, chooseAction(battle, battle.turn === 'player' ? bot : encounter.rules.computer));
      battle = readBattle(JSON.parse(JSON.stringify(outcome.battle)));
      expect(events.push(...outcome.events)).toBeLessThan(10_000);
    }
    const records = [];
    tallyBattles({ encounter, seed: '1', bot, maxMoves: 12, firstIndex: 0, games: 1 }, (record) =>
      records.push(record),
    );
    expect(records).toMatchObject([{ figures: battle.figures }]);
    return events;
  }

  const flood = (effect) => ({
    name: 'Flood',
    holder: 'Jailer',
    rules: [{ when: 'move', effects: [{ ...effect, count: 20 }] }],
  });

  test.each([
    { board: { layout: ['...', '...', '...'] } },
    { board: { refill: 'uniform' }, rules: { computer: 'lookahead' }, opens: 'computer' },
    { overtime: null, endless: ['Jailer', 'Ash Bat', 'Magma Crab'], rules: { enemyHealth: 0.2 } },
    { board: { specials: false }, charms: [{ name: 'Bait', lure: { color: 'red', percent: 100 }, rules: [] }] },
  ])('an odd stage plays: %j', (changes) => void play(changes, 'lookahead'));

  test.each([{ do: 'crate', layers: 3 }, { do: 'lock', layers: 3 }, { do: 'moss' }])(
    'a board that is full of $do is dealt anew',
    (effect) => {
      const events = play({ board: { layout: ['......', '......', '......'] }, charms: [flood(effect)] }, 'greedy');
      expect(events).toContainEqual(expect.objectContaining({ type: 'redeal', cause: null }));
    },
  );

  test('a holder that is twice in a wave acts once', () => {
    const purse = {
      name: 'Purse',
      holder: 'Jailer',
      rules: [{ when: 'start', effects: [{ do: 'shield', percent: 1, on: 'self' }] }],
    };
    const { encounter } = readStage({ ...written, waves: [['Ash Bat', 'Jailer', 'Jailer']], charms: [purse] });
    const { computer } = createBattle({ encounter, seed: 1 }).battle.teams;
    expect(computer.map(({ conditions }) => conditions.map(({ amount }) => amount))).toEqual([[], [30], []]);
  });

  test('abilities that give back their mana do not follow one another for ever', () => {
    const effects = [{ do: 'charge', mana: 1000, on: 'allies' }];
    const charms = [{ name: 'Well', rules: ['start', 'cast'].map((when) => ({ when, effects })) }];
    let { battle } = createBattle({ encounter: readStage({ ...written, charms }).encounter, seed: 1 });
    for (let lane = 0; lane < 3; lane++) battle = act(battle, chooseAction(battle, 'greedy')).battle;
    expect(battle.teams.player.map(({ mana }) => mana)).toEqual([23, 23, 23]);
  });
});

describe('with coins, belts and traps', () => {
  const written = {
    format,
    name: 'Dock',
    waves: [['Ash Bat', 'Magma Crab', 'Moss Troll']],
    coins: 'yellow',
    crystals: 'purple',
    scarring: 50,
    board: {
      belts: [[0, 1, 2, 3].map((col) => ({ row: 5, col }))],
      curtains: [{ row: 0, col: 3, size: [2, 3], opens: { collect: 'yellow', count: 9 } }],
    },
    charms: [
      {
        name: 'Lamp',
        rules: [
          {
            when: 'turn',
            effects: [
              { do: 'light', count: 20 },
              { do: 'paint', count: 2, color: 'yellow' },
            ],
          },
          {
            when: 'match',
            if: ['lit'],
            every: 2,
            effects: [{ do: 'again' }, { do: 'pay', coins: 2 }, { do: 'sweep-row' }],
          },
          { when: 'match', if: ['coins'], effects: [{ do: 'zap', count: 2, color: 'red' }] },
        ],
      },
      {
        name: 'Cargo',
        holder: 'Magma Crab',
        rules: [
          {
            when: 'move',
            effects: [
              { do: 'barrel', count: 1, layers: 3 },
              { do: 'time-bomb', count: 2, moves: 2 },
            ],
          },
          {
            when: 'timeout',
            effects: [
              { do: 'hit', tiles: 3, on: 'foes' },
              { do: 'ice', count: 2, layers: 1 },
            ],
          },
        ],
      },
    ],
  };
  const dock = readStage(written);

  test('a file comes back whole, with a belt or a curtain to a line, and fits the schema', () => {
    const text = formatStage(dock);
    expect(readStage(JSON.parse(text))).toEqual(dock);
    expect([fitsSchema(written), fitsSchema(JSON.parse(text))]).toEqual([true, true]);
    expect(text).toContain(
      '\n      { "row": 0, "col": 3, "size": [2, 3], "opens": { "collect": "yellow", "count": 9 } }\n',
    );
  });

  test('each mistake is refused with its key, and the schema knows those of shape', () => {
    const refusals = [
      ['coins', 'red'],
      ['coins', 'gold'],
      ['crystals', 'yellow'],
      ['scarring', 100],
      ['board.belts.0', [{ row: 0, col: 0 }]],
      ['board.belts.0.1.row', 6],
      ['board.belts.0.1.col', 0],
      ['board.belts', undefined],
      ['board.curtains.0.size', [2]],
      ['board.curtains.0.size', [2, 7]],
      ['board.curtains.0.opens.collect', 'white'],
      ['board.curtains.0.opens.count', 0],
      ['charms.0.rules.0.effects.1.color', 'white'],
      ['charms.0.rules.0.effects.0', { do: 'sweep-row' }],
      ['charms.0.rules.0.effects.0', { do: 'again' }],
      ['charms.0.rules.0.effects.0', { do: 'zap', count: 1 }],
      ['charms.0.rules.0.if', ['lit']],
      ['charms.0.rules.0.when', 'delivery'],
      ['charms.0.rules.1.effects.0', { do: 'light', count: 1 }],
      ['charms.1.rules.0.effects.0', { do: 'pay', coins: 1 }],
      ['charms.1.rules.0.effects.1.moves', 100],
      ['charms.1.rules.1.effects.0', { do: 'sweep-column' }],
      ['abilities.0.effects.0', { do: 'again' }],
    ].map(([path, value]) => refusalOf(path, value, dock));
    expect(refusals.map(({ path, fitsSchema, message }) => `${path} | ${fitsSchema ? 'fits' : 'schema'} | ${message}`))
      .toMatchInlineSnapshot(`
      [
        "coins | fits | coins cannot be "red": other tiles have that colour.",
        "coins | schema | coins cannot be "gold". Use red, green, blue, yellow, purple or white.",
        "crystals | fits | crystals cannot be "yellow": other tiles have that colour.",
        "scarring | schema | scarring must be a whole number from 1 to 99, not 100.",
        "board.belts.0 | schema | board.belts[0] must be a list of 2 to 960, not of 1.",
        "board.belts.0.1 | fits | board.belts[0][1]: there is no row 6, column 1 on a board of 6 × 9. Both count from 0.",
        "board.belts.0.1 | fits | board.belts[0][1]: row 5, column 0 is named twice. Keep one.",
        "charms.1.rules.0.effects.0 | fits | charms[1].rules[0].effects[0]: a barrel needs a belt. List one under board.belts.",
        "board.curtains.0.size | schema | board.curtains[0].size must be a list of 2, not of 1.",
        "board.curtains.0 | fits | board.curtains[0]: 2 × 7 cells from row 0, column 3 do not fit on a board of 6 × 9.",
        "board.curtains.0.opens.collect | fits | board.curtains[0].opens.collect cannot be "white". Use red, green, blue, yellow or purple.",
        "board.curtains.0.opens.count | schema | board.curtains[0].opens.count must be a whole number from 1 to 1,000, not 0.",
        "charms.0.rules.0.effects.1.color | fits | charms[0].rules[0].effects[1].color cannot be "white". Use red, green, blue, yellow or purple.",
        "charms.0.rules.0.effects.0 | fits | charms[0].rules[0].effects[0]: nothing can be hit before a move is made. Set "when" to "move".",
        "charms.0.rules.0.effects.0 | fits | charms[0].rules[0].effects[0]: "again" cannot act at "turn". Set "when" to "match", "move" or "kill".",
        "charms.0.rules.0.effects.0 | schema | charms[0].rules[0].effects[0].color is missing.",
        "charms.0.rules.0.if.0 | fits | charms[0].rules[0].if[0]: "lit" never holds at "turn". Set "when" to "dealt", "taken" or "match".",
        "charms.0.rules.0.when | fits | charms[0].rules[0].when: only an enemy's charm answers "delivery". Give it a "holder".",
        "charms.0.rules.1.effects.0 | fits | charms[0].rules[1].effects[0]: "light" cannot act at "match". Set "when" to "turn" or "cast".",
        "charms.1.rules.0.effects.0 | fits | charms[1].rules[0].effects[0]: only a charm of the player's can "pay".",
        "charms.1.rules.0.effects.1 | fits | charms[1].rules[0].effects[1]: a time bomb can be set to at most 99 moves.",
        "charms.1.rules.1.effects.0 | fits | charms[1].rules[1].effects[0]: "sweep-column" cannot act at "timeout". Set "when" to "match", "cast", "move" or "kill".",
        "abilities.0.effects.0 | fits | abilities[0].effects[0]: only a charm of the player's can "again".",
      ]
    `);
  });

  test('a fact about coins needs coins, ice needs red, and a chest needs special tiles', () => {
    const file = (rule, fields) => ({
      format,
      name: 'Den',
      waves: written.waves,
      charms: [{ name: 'Odd', rules: [rule] }],
      ...fields,
    });
    const placing = (piece) => ({ when: 'move', effects: [{ do: piece, count: 1, layers: 1 }] });
    const elements = dock.encounter.elements.map((each) => (each.color === 'red' ? { ...each, color: 'white' } : each));
    expect(() => readStage(file({ ...placing('lock'), when: 'match', if: ['coins'] }))).toThrow(
      'charms[0].rules[0].if[0]: this stage has no coins.',
    );
    expect(() => readStage(file(placing('ice'), { elements }))).toThrow(
      'charms[0].rules[0].effects[0]: only red melts ice',
    );
    expect(() => readStage(file(placing('chest'), { board: { specials: false } }))).toThrow(
      'board.specials must be true',
    );
  });

  test('its battle is saved whole after every action, and a damaged save is refused', () => {
    const seen = new Set();
    let { battle } = createBattle({ encounter: dock.encounter, seed: 1 });
    while (battle.turn && battle.actions.length < 24) {
      const outcome = act(battle, chooseAction(battle, 'greedy'));
      battle = readBattle(JSON.parse(JSON.stringify(outcome.battle)));
      expect(battle).toEqual(outcome.battle);
      outcome.events.forEach(({ type }) => seen.add(type));
    }
    expect([...seen]).toEqual(expect.arrayContaining(['again', 'coins', 'explosion', 'light', 'omen', 'sweep']));
    const [first, ...others] = battle.teams.player;
    const teams = { ...battle.teams, player: [{ ...first, scar: first.unit.health - first.health + 1 }, ...others] };
    expect(() => readBattle({ ...battle, teams })).toThrow('teams.player[0].scar must be');
    expect(() => readBattle({ ...battle, lit: [{ row: 6, col: 0 }] })).toThrow('The marks do not fit the board.');
    expect(() => readBattle({ ...battle, coins: -1 })).toThrow('coins must be');
  });
});
