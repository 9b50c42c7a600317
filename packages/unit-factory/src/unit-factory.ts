// The abstract half of the pattern: the products, and the factory that makes them. The concrete ones are in factories/.
import type { Color, Element, Stats } from './element';

/** Which side a unit fights on. */
export type Role = 'character' | 'enemy';

/** What characters and enemies have in common: read-only data that survives JSON. */
export interface Unit<Name extends string = Element, Hue extends string = Color> extends Stats {
  /** Its side. */
  readonly role: Role;
  /** Its own name. */
  readonly name: string;
  /** The family that it belongs to. */
  readonly style: string;
  /** Decides its colour and its base stats. */
  readonly element: Name;
  /** Its element's colour. */
  readonly color: Hue;
}

/** An abstract product: a unit of the player's, of any style. */
export interface Character<Name extends string = Element, Hue extends string = Color> extends Unit<Name, Hue> {
  /** Tells it from an enemy. */
  readonly role: 'character';
}

/** An abstract product: a unit of the opponent's, of any style. */
export interface Enemy<Name extends string = Element, Hue extends string = Color> extends Unit<Name, Hue> {
  /** Tells it from a character. */
  readonly role: 'enemy';
}

/** The abstract factory. Code that takes one makes matching units of any style, and never asks which. */
export interface UnitFactory<Name extends string = Element, Hue extends string = Color> {
  /** The style of all its products. */
  readonly style: string;
  /** Makes this style's character of an element. */
  createCharacter(element: Name): Character<Name, Hue>;
  /** Makes this style's enemy of an element. */
  createEnemy(element: Name): Enemy<Name, Hue>;
}
