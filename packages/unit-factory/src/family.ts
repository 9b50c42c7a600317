import { STANDARD, type Element, type ElementTable, type Stats } from './element';
import { checker } from './errors';
import type { Role, Unit } from './unit-factory';

/** All that sets one style's products apart. */
export interface Family<Style extends string = string, Name extends string = Element> {
  /** The style's name. */
  readonly style: Style;
  /** What each element's base stats are multiplied by. */
  readonly multipliers: Stats;
  /** The name of each product. */
  readonly names: Readonly<Record<Role, Readonly<Record<Name, string>>>>;
}

/** Builds a product from the elements' table. It is for writing factories; everyone else asks a factory. */
export function createUnit<Style extends string, Side extends Role>(
  family: Family<Style>,
  role: Side,
  element: Element,
): Unit & { readonly role: Side; readonly style: Style } {
  return unitOf(STANDARD, family, role, element);
}

export function unitOf<Name extends string, Hue extends string, Style extends string, Side extends Role>(
  table: ElementTable<Name, Hue>,
  family: Family<Style, Name>,
  role: Side,
  element: Name,
): Unit<Name, Hue> & { readonly role: Side; readonly style: Style } {
  const traits = table.traitsOf(element);
  const check = checker('invalid-family');
  check.text('family.style', check.record('The family', family).style);
  check.choice('The role', role, ['character', 'enemy']);
  check.record('family.multipliers', family.multipliers);
  const name = check.text(`The name of the ${element} ${role}`, family.names?.[role]?.[element]);

  const stat = (key: keyof Stats): number => {
    const multiplier = checker('invalid-stat')[key === 'strength' ? 'nonNegative' : 'positive'](
      `The multiplier of ${key}`,
      family.multipliers[key],
    );
    // Twelve digits drop the noise of binary fractions: 75 × 1.6 is 120, not 120.00000000000001.
    return Number((traits[key] * multiplier).toPrecision(12));
  };
  return Object.freeze({
    role,
    name,
    style: family.style,
    element,
    color: traits.color,
    strength: stat('strength'),
    agility: stat('agility'),
    health: stat('health'),
  });
}
