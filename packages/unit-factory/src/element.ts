import { checker } from './errors';

/** The elements. Each beats the next, and the last beats the first. */
export const ELEMENTS = Object.freeze(['ice', 'fire', 'nature'] as const);
/** One of {@link ELEMENTS}. */
export type Element = (typeof ELEMENTS)[number];

/** An element's colour. */
export type Color = 'blue' | 'red' | 'green';

/** What a unit fights with. */
export interface Stats {
  /** Raises the damage that it deals. */
  readonly strength: number;
  /** Lowers the damage that it takes. */
  readonly agility: number;
  /** The damage that it can take. */
  readonly health: number;
}

/** An element's colour, its base stats, and its part of the chart. A pair that the chart leaves out has the factor 1. */
export interface ElementTraits<Name extends string = string, Hue extends string = string> extends Stats {
  /** Any text. */
  readonly color: Hue;
  /** The factors of its damage to these elements. */
  readonly deals?: { readonly [Defender in Name]?: number } | undefined;
  /** The factors of these elements' damage to it. 0 is immunity. */
  readonly takes?: { readonly [Attacker in Name]?: number } | undefined;
}

/** The traits of the three {@link ELEMENTS}. Spread them into `defineElements` to add a fourth. */
export const ELEMENT_TRAITS: Readonly<Record<Element, ElementTraits<Element, Color>>> = {
  ice: { color: 'blue', strength: 125, agility: 75, health: 100, deals: { fire: 2, nature: 0.5 } },
  fire: { color: 'red', strength: 100, agility: 125, health: 75, deals: { nature: 2, ice: 0.5 } },
  nature: { color: 'green', strength: 75, agility: 100, health: 125, deals: { ice: 2, fire: 0.5 } },
};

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

export const STANDARD = new ElementTable(ELEMENT_TRAITS);

/** The colour table: 2 against the element that the attacker beats, 0.5 against the one that beats it, and else 1. */
export function colorFactor(attacker: Element, defender: Element): number {
  return STANDARD.factor(attacker, defender);
}
