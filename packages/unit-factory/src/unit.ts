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
