import type { Color, Element } from './element';
import type { Character, Enemy } from './unit';

/** The abstract factory. Code that takes one makes matching units of any style, and never asks which. */
export interface UnitFactory<Name extends string = Element, Hue extends string = Color> {
  /** The style of all its products. */
  readonly style: string;
  /** Makes this style's character of an element. */
  createCharacter(element: Name): Character<Name, Hue>;
  /** Makes this style's enemy of an element. */
  createEnemy(element: Name): Enemy<Name, Hue>;
}
