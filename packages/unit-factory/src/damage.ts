import { STANDARD, type ElementTable } from './element';
import { checker } from './errors';
import type { Unit } from './unit-factory';

/** Multipliers of one hit, under names of your choice, such as `{ critical: 2, rain: 0.5 }`. One that is undefined is skipped. */
export type Modifiers = Readonly<Record<string, number | undefined>>;

const check = checker('invalid-stat');
const checkOption = checker('invalid-option');

/** `100 × (strength / agility) ^ 1.35 × colour factor × modifiers`, not rounded. */
export function damage(
  attacker: Pick<Unit, 'strength' | 'element'>,
  defender: Pick<Unit, 'agility' | 'element'>,
  modifiers: Modifiers | undefined,
): number;
/** With no modifiers. */
export function damage(
  attacker: Pick<Unit, 'strength' | 'element'>,
  defender: Pick<Unit, 'agility' | 'element'>,
): number;
export function damage(
  attacker: Pick<Unit, 'strength' | 'element'>,
  defender: Pick<Unit, 'agility' | 'element'>,
  ...[modifiers, list]: [(Modifiers | undefined)?, unknown?]
): number {
  // `enemies.map(damage.bind(null, hero))` passes on an index and the list, which are no modifiers.
  return damageBy(STANDARD, attacker, defender, Array.isArray(list) ? undefined : modifiers);
}

export function damageBy<Name extends string>(
  table: ElementTable<Name, string>,
  attacker: Pick<Unit<Name>, 'strength' | 'element'>,
  defender: Pick<Unit<Name>, 'agility' | 'element'>,
  modifiers: Modifiers | undefined,
): number {
  const strength = check.nonNegative("The attacker's strength", check.record('The attacker', attacker).strength);
  const agility = check.positive("The defender's agility", check.record('The defender', defender).agility);
  const plain = 100 * (strength / agility) ** 1.35 * table.factor(attacker.element, defender.element);
  if (modifiers === undefined) return plain;
  return Object.entries(checkOption.record('The modifiers', modifiers)).reduce(
    (total, [name, factor = 1]) => total * checkOption.nonNegative(`The modifier ${name}`, factor),
    plain,
  );
}
