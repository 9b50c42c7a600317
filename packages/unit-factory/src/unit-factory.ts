import type { Element } from './element';
import type { Character, Enemy } from './unit';

/** The abstract factory. Code that takes one makes matching units of any style, and never asks which. */
export interface UnitFactory {
  /** The style of all its products. */
  readonly style: string;
  /** Makes this style's character of an element. */
  createCharacter(element: Element): Character;
  /** Makes this style's enemy of an element. */
  createEnemy(element: Element): Enemy;
}
