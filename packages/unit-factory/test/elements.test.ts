import { fileURLToPath } from 'node:url';
import { AtlantisFactory, colorFactor, defineElements, ELEMENT_TRAITS } from '@campus/unit-factory';
import ts from 'typescript';
import { expect, test } from 'vitest';

const storm = { color: 'yellow', strength: 110, agility: 80, health: 70, deals: { ice: 3 }, takes: { fire: 0 } };
const four = defineElements({ ...ELEMENT_TRAITS, storm });

test('a fourth element joins the chart, and leaves the three as they are', () => {
  expect(four.names).toEqual(['ice', 'fire', 'nature', 'storm']);
  expect(four.names.map((attacker) => four.names.map((defender) => four.colorFactor(attacker, defender)))).toEqual([
    [1, 2, 0.5, 1],
    [0.5, 1, 2, 0],
    [2, 0.5, 1, 1],
    [3, 1, 1, 1],
  ]);
  expect(() => colorFactor('fire', 'storm')).toThrow('cannot be "storm"');
});

test('its units come from a factory, and fight ours', () => {
  const names = Object.fromEntries(four.names.map((name) => [name, `Sky ${name}`]));
  const family = {
    style: 'sky',
    multipliers: { strength: 2, agility: 1, health: 0.5 },
    names: { character: names, enemy: names },
  };
  const factory = {
    createCharacter: (element) => four.createUnit(family, 'character', element),
    createEnemy: (element) => four.createUnit(family, 'enemy', element),
  };
  const drake = factory.createEnemy('storm');
  expect(drake).toEqual({
    role: 'enemy',
    name: 'Sky storm',
    style: 'sky',
    element: 'storm',
    color: 'yellow',
    strength: 220,
    agility: 80,
    health: 35,
  });
  expect(four.damage(new AtlantisFactory().createCharacter('fire'), drake)).toBe(0);
  expect(four.damage(drake, { element: 'ice', agility: 220 }, { rain: 0.5 })).toBe(150);
  expect(four.randomEnemies([factory], () => 0).map(({ element }) => element)).toEqual(four.names);
  expect(four.randomCharacters([factory], () => 0.99).map(({ role, element }) => `${role} ${element}`)).toEqual(
    ['storm', 'nature', 'fire', 'ice'].map((element) => `character ${element}`),
  );
});

test.each([
  [{ deals: { ise: 2 } }, '"ise" is unknown in storm.deals. Did you mean "ice"?'],
  [{ takes: { fire: -1 } }, 'storm.takes.fire must be a number from 0 up, not -1.'],
  [{ beats: 'ice' }, '"beats" is unknown in the element storm.'],
  [{ agility: 0 }, 'storm.agility must be a positive number, not 0.'],
  [{ color: undefined }, 'storm.color must be text'],
  [{ deals: { storm: 2 }, takes: { storm: 1 } }, 'storm.deals.storm and storm.takes.storm differ'],
])('the traits %j are refused', (changes, message) => {
  expect(() => defineElements({ ...ELEMENT_TRAITS, storm: { ...storm, ...changes } })).toThrow(message);
});

test('the types follow the names', () => {
  const program = ts.createProgram([fileURLToPath(new URL('fixtures/typed.ts', import.meta.url))], {
    strict: true,
    noEmit: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
    lib: ['lib.es2022.d.ts'],
    skipDefaultLibCheck: true,
  });
  const problems = ts.getPreEmitDiagnostics(program);
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))).toEqual([]);
}, 60_000);
