import { ElementTable } from './element-table';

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

export const STANDARD = new ElementTable(ELEMENT_TRAITS);

/** The colour table: 2 against the element that the attacker beats, 0.5 against the one that beats it, and else 1. */
export function colorFactor(attacker: Element, defender: Element): number {
  return STANDARD.factor(attacker, defender);
}
