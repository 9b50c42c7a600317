import type { Color, Element, Stats } from './element';

/** Which side a unit fights on. */
export type Role = 'character' | 'enemy';

/** What characters and enemies have in common: read-only data that survives JSON. */
export interface Unit extends Stats {
  /** Its side. */
  readonly role: Role;
  /** Its own name. */
  readonly name: string;
  /** The family that it belongs to. */
  readonly style: string;
  /** Decides its colour and its base stats. */
  readonly element: Element;
  /** Its element's colour. */
  readonly color: Color;
}

/** An abstract product: a unit of the player's, of any style. */
export interface Character extends Unit {
  /** Tells it from an enemy. */
  readonly role: 'character';
}

/** An abstract product: a unit of the opponent's, of any style. */
export interface Enemy extends Unit {
  /** Tells it from a character. */
  readonly role: 'enemy';
}
