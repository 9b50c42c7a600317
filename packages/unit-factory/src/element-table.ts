import type { ElementTraits, Stats } from './element';
import { checker } from './errors';

interface Row<Name extends string, Hue extends string> extends Stats {
  readonly color: Hue;
  readonly deals: Map<Name, number>;
}

const check = checker('invalid-element');
const checkStat = checker('invalid-stat');

/** A checked copy of some elements' traits, with `deals` and `takes` joined into one chart. */
export class ElementTable<Name extends string, Hue extends string> {
  readonly names: readonly Name[];
  readonly #rows: ReadonlyMap<Name, Row<Name, Hue>>;

  constructor(traits: Readonly<Record<Name, ElementTraits<Name, Hue>>>) {
    this.names = Object.freeze(Object.keys(check.record('The elements', traits)) as Name[]);
    if (this.names.length === 0) check.fail('Define at least one element.');
    this.#rows = new Map(this.names.map((name) => [name, rowOf(name, traits[name])]));
    for (const name of this.names) {
      for (const [other, factor] of this.#factorsIn(`${name}.deals`, traits[name].deals)) {
        this.#set(name, other, factor);
      }
      for (const [other, factor] of this.#factorsIn(`${name}.takes`, traits[name].takes)) {
        this.#set(other, name, factor);
      }
    }
  }

  traitsOf(element: Name): Row<Name, Hue> {
    return this.#rows.get(check.choice('The element', element, this.names))!;
  }

  factor(attacker: Name, defender: Name): number {
    return this.traitsOf(attacker).deals.get(check.choice('The element', defender, this.names)) ?? 1;
  }

  #factorsIn(place: string, factors: unknown = {}): [Name, number][] {
    return Object.entries(check.record(place, factors, this.names)).map(([other, factor]) => [
      other as Name,
      check.nonNegative(`${place}.${other}`, factor),
    ]);
  }

  #set(attacker: Name, defender: Name, factor: number): void {
    const { deals } = this.traitsOf(attacker);
    if ((deals.get(defender) ?? factor) !== factor) {
      check.fail(`${attacker}.deals.${defender} and ${defender}.takes.${attacker} differ: keep one.`);
    }
    deals.set(defender, factor);
  }
}

function rowOf<Name extends string, Hue extends string>(name: Name, traits: ElementTraits<Name, Hue>): Row<Name, Hue> {
  check.record(`the element ${name}`, traits, ['color', 'strength', 'agility', 'health', 'deals', 'takes']);
  check.text(`${name}.color`, traits.color);
  return {
    color: traits.color,
    strength: checkStat.nonNegative(`${name}.strength`, traits.strength),
    agility: checkStat.positive(`${name}.agility`, traits.agility),
    health: checkStat.positive(`${name}.health`, traits.health),
    deals: new Map(),
  };
}
