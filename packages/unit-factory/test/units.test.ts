// These tests see only the built package, by its name, as another package would.
import * as library from '@campus/unit-factory';
import { describe, expect, test } from 'vitest';
import cases from './fixtures/units.json';

const {
  AtlantisFactory,
  createUnit,
  damage,
  ELEMENTS,
  randomCharacters,
  randomEnemies,
  UnderwildFactory,
  ValhallaFactory,
} = library;
const factories = [new AtlantisFactory(), new ValhallaFactory(), new UnderwildFactory()];
const factoryOf = (style) => factories.find((factory) => factory.style === style);
const code = (value) => expect.objectContaining({ name: 'UnitError', code: value });

function seeded(state) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

test.each(cases)('independent model: $style $element', ({ damageTo, ...expected }) => {
  const character = factoryOf(expected.style).createCharacter(expected.element);
  expect(character).toMatchObject({ ...expected, role: 'character' });
  expect(factoryOf(expected.style).createEnemy(expected.element)).toMatchObject({ ...expected, role: 'enemy' });
  for (const [target, value] of Object.entries(damageTo)) {
    const [style, element] = target.split(' ');
    expect(damage(character, factoryOf(style).createEnemy(element))).toBeCloseTo(value, 5);
  }
});

test('the 18 products have names of their own, are read-only, and survive JSON', () => {
  const units = factories.flatMap((factory) =>
    ELEMENTS.flatMap((element) => [factory.createCharacter(element), factory.createEnemy(element)]),
  );
  expect(new Set(units.map((unit) => unit.name)).size).toBe(18);
  expect(units.every(Object.isFrozen)).toBe(true);
  expect(JSON.parse(JSON.stringify(units))).toStrictEqual(units);
});

test('a random team has one unit of each element, with all orders and styles alike', () => {
  const random = seeded(1);
  const counts = new Map();
  for (let i = 0; i < 32_400; i++) {
    const team = randomEnemies(factories, random);
    expect(new Set(team.map((unit) => unit.element)).size).toBe(3);
    const names = team.map((unit) => unit.name).join();
    counts.set(names, (counts.get(names) ?? 0) + 1);
  }
  expect(counts.size).toBe(6 * 27);
  expect([...counts.values()].every((count) => Math.abs(count - 200) < 60)).toBe(true);
});

describe('a fourth style from outside', () => {
  const family = {
    style: 'skyreach',
    multipliers: { strength: 1.1, agility: 1.1, health: 0.9 },
    names: {
      character: { ice: 'Hail Archer', fire: 'Sun Herald', nature: 'Seed Glider' },
      enemy: { ice: 'Sleet Harpy', fire: 'Storm Drake', nature: 'Pollen Wasp' },
    },
  };
  class SkyreachFactory {
    style = family.style;
    createCharacter = (element) => createUnit(family, 'character', element);
    createEnemy = (element) => createUnit(family, 'enemy', element);
  }

  test('joins random teams and fights', () => {
    const random = seeded(2);
    const all = [...factories, new SkyreachFactory()];
    const units = Array.from({ length: 50 }, () => [
      ...randomCharacters(all, random),
      ...randomEnemies(all, random),
    ]).flat();
    expect(new Set(units.map((unit) => unit.name)).size).toBe(24);
    const herald = units.find((unit) => unit.name === 'Sun Herald');
    expect(herald).toMatchObject({ style: 'skyreach', color: 'red', strength: 110, agility: 137.5, health: 67.5 });
    expect(damage(herald, new SkyreachFactory().createEnemy('nature'))).toBe(200);
  });

  test('is refused with a bad multiplier or a missing name', () => {
    expect(() => createUnit({ ...family, multipliers: { ...family.multipliers, agility: 0 } }, 'enemy', 'ice')).toThrow(
      code('invalid-stat'),
    );
    expect(() => createUnit({ ...family, names: {} }, 'enemy', 'ice')).toThrow(code('invalid-family'));
  });
});

test.each(['water', 'Fire', 'toString', undefined])('the element %s is refused', (element) => {
  expect(() => factories[0].createEnemy(element)).toThrow(code('invalid-element'));
  expect(() => damage({ strength: 1, element: 'ice' }, { agility: 1, element })).toThrow(code('invalid-element'));
});

test('strength 0 deals 0, and agility 0 is refused', () => {
  expect(damage({ strength: 0, element: 'ice' }, { agility: 1, element: 'fire' })).toBe(0);
  expect(() => damage({ strength: 1, element: 'ice' }, { agility: 0, element: 'ice' })).toThrow(code('invalid-stat'));
});

test('modifiers multiply, and a bad one is named', () => {
  const hit = (modifiers) => damage({ strength: 80, element: 'ice' }, { agility: 80, element: 'fire' }, modifiers);
  expect([{}, { critical: 3, rain: 0.5 }, { critical: undefined }, { dodged: 0 }].map(hit)).toEqual([200, 300, 200, 0]);
  expect(() => hit({ rain: -1 })).toThrow('The modifier rain must be a number from 0 up, not -1.');
  expect(() => hit(2)).toThrow(code('invalid-option'));
});

test('damage can be bound and mapped, or curried by its length', () => {
  const defenders = ['fire', 'ice', 'nature'].map((element) => ({ agility: 80, element }));
  expect(defenders.map(damage.bind(null, { strength: 80, element: 'ice' }))).toEqual([200, 100, 50]);
  expect(damage.length).toBe(2);
});

test.each([-1, NaN, Infinity, '80', undefined])('the stat %s is refused', (stat) => {
  expect(() => damage({ strength: stat, element: 'ice' }, { agility: 1, element: 'ice' })).toThrow(
    code('invalid-stat'),
  );
  expect(() => damage({ strength: 1, element: 'ice' }, { agility: stat, element: 'ice' })).toThrow(
    code('invalid-stat'),
  );
});

test.each([
  [[], Math.random],
  [[AtlantisFactory], Math.random],
  [factories, undefined],
  [factories, () => 1],
])('a team from bad arguments is refused (%#)', (given, random) => {
  expect(() => randomCharacters(given, random)).toThrow(code('invalid-option'));
});
