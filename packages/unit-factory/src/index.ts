export { damage, type Modifiers } from './damage';
export { defineElements, type ElementSet } from './define-elements';
export {
  colorFactor,
  ELEMENT_TRAITS,
  ELEMENTS,
  type Color,
  type Element,
  type ElementTraits,
  type Stats,
} from './element';
export { UnitError, type UnitErrorCode } from './errors';
export { AtlantisFactory, type AtlantisCharacter, type AtlantisEnemy } from './factories/atlantis';
export { UnderwildFactory, type UnderwildCharacter, type UnderwildEnemy } from './factories/underwild';
export { ValhallaFactory, type ValhallaCharacter, type ValhallaEnemy } from './factories/valhalla';
export { createUnit, type Family } from './family';
export { randomCharacters, randomEnemies, type RandomSource } from './team';
export type { Character, Enemy, Role, Unit, UnitFactory } from './unit-factory';
