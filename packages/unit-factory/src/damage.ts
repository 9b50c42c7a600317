import { colorFactor } from './element';
import { checker } from './errors';
import type { Unit } from './unit';

const check = checker('invalid-stat');

/** `100 × (strength / agility) ^ 1.35 × colour factor`, not rounded. */
export function damage(
  attacker: Pick<Unit, 'strength' | 'element'>,
  defender: Pick<Unit, 'agility' | 'element'>,
): number {
  const strength = check.positive("The attacker's strength", check.record('The attacker', attacker).strength);
  const agility = check.positive("The defender's agility", check.record('The defender', defender).agility);
  return 100 * (strength / agility) ** 1.35 * colorFactor(attacker.element, defender.element);
}
