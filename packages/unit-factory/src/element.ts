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

interface Traits extends Stats {
  readonly color: Color;
  readonly beats: Element;
}

const TRAITS: Readonly<Record<Element, Traits>> = {
  ice: { color: 'blue', strength: 125, agility: 75, health: 100, beats: 'fire' },
  fire: { color: 'red', strength: 100, agility: 125, health: 75, beats: 'nature' },
  nature: { color: 'green', strength: 75, agility: 100, health: 125, beats: 'ice' },
};

const check = checker('invalid-element');

export const traitsOf = (element: Element): Traits => TRAITS[check.choice('The element', element, ELEMENTS)];

/** The colour table: 2 against the element that the attacker beats, 0.5 against the one that beats it, and else 1. */
export function colorFactor(attacker: Element, defender: Element): number {
  const [attack, defence] = [traitsOf(attacker), traitsOf(defender)];
  if (attack.beats === defender) return 2;
  return defence.beats === attacker ? 0.5 : 1;
}
