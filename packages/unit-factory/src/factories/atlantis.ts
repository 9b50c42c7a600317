import type { Element } from '../element';
import { createUnit, type Family } from '../family';
import type { Character, Enemy, UnitFactory } from '../unit-factory';

/** A concrete product: a character of Atlantis. */
export interface AtlantisCharacter extends Character {
  /** Tells it from the other families' characters. */
  readonly style: 'atlantis';
}

/** A concrete product: an enemy of Atlantis. */
export interface AtlantisEnemy extends Enemy {
  /** Tells it from the other families' enemies. */
  readonly style: 'atlantis';
}

const FAMILY: Family<'atlantis'> = {
  style: 'atlantis',
  multipliers: { strength: 0.8, agility: 1.2, health: 1.2 },
  names: {
    character: { ice: 'Tide Oracle', fire: 'Coral Lancer', nature: 'Kelp Warden' },
    enemy: { ice: 'Glacier Kraken', fire: 'Magma Crab', nature: 'Reef Serpent' },
  },
};

/** The concrete factory of the sunken city, whose units are nimble and hardy. */
export class AtlantisFactory implements UnitFactory {
  readonly style = FAMILY.style;

  /** Makes this family's character of an element. */
  createCharacter(element: Element): AtlantisCharacter {
    return createUnit(FAMILY, 'character', element);
  }

  /** Makes this family's enemy of an element. */
  createEnemy(element: Element): AtlantisEnemy {
    return createUnit(FAMILY, 'enemy', element);
  }
}
