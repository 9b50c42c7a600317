import { shown } from '@campus/input';
import { ELEMENTS } from './element';
import { checker } from './errors';
import type { Character, Enemy, UnitFactory } from './unit-factory';

/** Gives numbers from 0 up to but not including 1, as `Math.random` does. */
export type RandomSource = () => number;

/** Three characters, one of each element, in random order and each from a random factory. */
export function randomCharacters(factories: readonly UnitFactory[], random: RandomSource): Character[] {
  return randomTeam(ELEMENTS, factories, random, (factory, element) => factory.createCharacter(element));
}

/** Three enemies, one of each element, in random order and each from a random factory. */
export function randomEnemies(factories: readonly UnitFactory[], random: RandomSource): Enemy[] {
  return randomTeam(ELEMENTS, factories, random, (factory, element) => factory.createEnemy(element));
}

export function randomTeam<Name extends string, Factory, Member>(
  names: readonly Name[],
  factories: readonly Factory[],
  random: RandomSource,
  create: (factory: Factory, element: Name) => Member,
): Member[] {
  const check = checker('invalid-option');
  const isFactory = (value: unknown): boolean =>
    (['createCharacter', 'createEnemy'] as const).every(
      (method) => typeof (value as UnitFactory | null)?.[method] === 'function',
    );
  if (factories?.length === 0 || !check.list('factories', factories).every(isFactory)) {
    check.fail('factories must be a list of one or more, such as [new AtlantisFactory()].');
  }
  if (typeof random !== 'function') check.fail(`random must be a function such as Math.random, not ${shown(random)}.`);

  const below = (count: number): number => {
    const fraction = random();
    if (!(fraction >= 0 && fraction < 1)) {
      check.fail(`random must give a number from 0 to below 1, not ${shown(fraction)}.`);
    }
    return Math.floor(fraction * count);
  };
  const elements = [...names];
  return names.map(() => {
    const [element] = elements.splice(below(elements.length), 1);
    return create(factories[below(factories.length)]!, element!);
  });
}
