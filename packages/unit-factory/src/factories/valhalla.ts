import type { Element } from '../element';
import { createUnit, type Family } from '../family';
import type { Character, Enemy, UnitFactory } from '../unit-factory';

/** A concrete product: a character of Valhalla. */
export interface ValhallaCharacter extends Character {
  /** Tells it from the other families' characters. */
  readonly style: 'valhalla';
}

/** A concrete product: an enemy of Valhalla. */
export interface ValhallaEnemy extends Enemy {
  /** Tells it from the other families' enemies. */
  readonly style: 'valhalla';
}

const FAMILY: Family<'valhalla'> = {
  style: 'valhalla',
  multipliers: { strength: 1.3, agility: 0.4, health: 1.3 },
  names: {
    character: { ice: 'Winter Valkyrie', fire: 'Ember Berserker', nature: 'Rune Druid' },
    enemy: { ice: 'Frost Giant', fire: 'Cinder Wolf', nature: 'Moss Troll' },
  },
};

/** The concrete factory of the hall of heroes, whose units are mighty and slow. */
export class ValhallaFactory implements UnitFactory {
  readonly style = FAMILY.style;

  /** Makes this family's character of an element. */
  createCharacter(element: Element): ValhallaCharacter {
    return createUnit(FAMILY, 'character', element);
  }

  /** Makes this family's enemy of an element. */
  createEnemy(element: Element): ValhallaEnemy {
    return createUnit(FAMILY, 'enemy', element);
  }
}
