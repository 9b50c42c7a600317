import type { Element } from '../element';
import { createUnit, type Family } from '../family';
import type { Character, Enemy, UnitFactory } from '../unit-factory';

/** A concrete product: a character of Underwild. */
export interface UnderwildCharacter extends Character {
  /** Tells it from the other families' characters. */
  readonly style: 'underwild';
}

/** A concrete product: an enemy of Underwild. */
export interface UnderwildEnemy extends Enemy {
  /** Tells it from the other families' enemies. */
  readonly style: 'underwild';
}

const FAMILY: Family<'underwild'> = {
  style: 'underwild',
  multipliers: { strength: 0.8, agility: 1.6, health: 0.8 },
  names: {
    character: { ice: 'Crystal Moth', fire: 'Lantern Fox', nature: 'Spore Scout' },
    enemy: { ice: 'Rime Spider', fire: 'Ash Bat', nature: 'Bramble Maw' },
  },
};

/** The concrete factory of the forest under the earth, whose units are frail and hard to hit. */
export class UnderwildFactory implements UnitFactory {
  readonly style = FAMILY.style;

  /** Makes this family's character of an element. */
  createCharacter(element: Element): UnderwildCharacter {
    return createUnit(FAMILY, 'character', element);
  }

  /** Makes this family's enemy of an element. */
  createEnemy(element: Element): UnderwildEnemy {
    return createUnit(FAMILY, 'enemy', element);
  }
}
