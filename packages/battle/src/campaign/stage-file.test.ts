import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { CLASSIC_STAGE, formatStage, readStage, rulesOf, setupOf, STAGE_SCHEMA, STAGES } from '../index';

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
  expect(setupOf(encounter).waves[0]).toMatchObject([
    { strength: 10, health: 20, ability: null, color: 'white' },
    { name: '__proto__', strength: 5 },
    {},
  ]);
  expect(setupOf(encounter).letters).toEqual(['R', 'G', 'B', 'W']);
});

function refusalOf(path, value) {
  const file = JSON.parse(formatStage(STAGES[3]));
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
