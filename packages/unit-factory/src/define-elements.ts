import { damageBy, type Modifiers } from './damage';
import { ElementTable, type ElementTraits } from './element';
import { unitOf, type Family } from './family';
import { randomTeam, type RandomSource } from './team';
import type { Character, Enemy, Role, Unit, UnitFactory } from './unit-factory';

/** The library's functions, for elements of your own. They need no `this`, so they can be destructured. */
export interface ElementSet<Name extends string, Hue extends string> {
  /** The elements, in the order of their definition. */
  readonly names: readonly Name[];
  /** The chart's factor for a pair. */
  readonly colorFactor: (attacker: Name, defender: Name) => number;
  /** As {@link damage}. */
  readonly damage: (
    attacker: Pick<Unit<Name>, 'strength' | 'element'>,
    defender: Pick<Unit<Name>, 'agility' | 'element'>,
    modifiers?: Modifiers,
  ) => number;
  /** As {@link createUnit}. */
  readonly createUnit: <Style extends string, Side extends Role>(
    family: Family<Style, Name>,
    role: Side,
    element: Name,
  ) => Unit<Name, Hue> & { readonly role: Side; readonly style: Style };
  /** One character of each element, in random order and each from a random factory. */
  readonly randomCharacters: (
    factories: readonly UnitFactory<Name, Hue>[],
    random: RandomSource,
  ) => Character<Name, Hue>[];
  /** One enemy of each element, in random order and each from a random factory. */
  readonly randomEnemies: (factories: readonly UnitFactory<Name, Hue>[], random: RandomSource) => Enemy<Name, Hue>[];
}

/** Checks some elements, given by name. The types of all that it gives follow their names and colours. */
export function defineElements<Name extends string, Hue extends string>(
  // `Extract` keeps the compiler from taking a misspelt name in a chart for one more element.
  traits: Readonly<Record<Name, ElementTraits<Extract<Name, string>, Hue>>>,
): ElementSet<Name, Hue> {
  const table = new ElementTable(traits as Record<Name, ElementTraits<Name, Hue>>);
  const { names } = table;
  return {
    names,
    colorFactor: (attacker, defender) => table.factor(attacker, defender),
    damage: (attacker, defender, modifiers) => damageBy(table, attacker, defender, modifiers),
    createUnit: (family, role, element) => unitOf(table, family, role, element),
    randomCharacters: (factories, random) =>
      randomTeam(names, factories, random, (factory, element) => factory.createCharacter(element)),
    randomEnemies: (factories, random) =>
      randomTeam(names, factories, random, (factory, element) => factory.createEnemy(element)),
  };
}
