import {
  AtlantisFactory,
  ELEMENT_TRAITS,
  ELEMENTS,
  UnderwildFactory,
  ValhallaFactory,
  type Character,
  type Enemy,
  type Unit,
  type UnitFactory,
} from '@campus/unit-factory';
import type { ElementDesign, Encounter, UnitDesign } from '../core/definition/encounter';

/** The styles of the game. This is the only place that names a concrete factory. */
export const FACTORIES: readonly UnitFactory[] = [new AtlantisFactory(), new ValhallaFactory(), new UnderwildFactory()];

/** All nine, by style and then by element. */
export const CHARACTERS: readonly Character[] = FACTORIES.flatMap((factory) =>
  ELEMENTS.map((element) => factory.createCharacter(element)),
);

/** All nine, in the order of the characters. */
export const ENEMIES: readonly Enemy[] = FACTORIES.flatMap((factory) =>
  ELEMENTS.map((element) => factory.createEnemy(element)),
);

const ELEMENT_DESIGNS: readonly ElementDesign[] = ELEMENTS.map((name) => {
  const { color, deals } = ELEMENT_TRAITS[name];
  return { name, color, deals: { ...deals } };
});

export function designOf({ name, style, element, strength, agility, health }: Unit): UnitDesign {
  return { name, style, element, strength, agility, health };
}

export const CLASSIC: Encounter = {
  board: { layout: Array<string>(6).fill('.........'), refill: 'uniform', specials: false },
  rules: {
    hit: 'per-match',
    computer: 'random',
    damageScale: 1,
    enemyDamage: 1,
    characterHealth: 1,
    enemyHealth: 1,
    tweaks: {},
  },
  realmRule: null,
  mana: null,
  overtime: null,
  burns: 'side-by-side',
  opens: 'in-turn',
  par: null,
  roundsHealth: false,
  waves: [],
  endless: ENEMIES.map(({ name }) => name),
  roster: CHARACTERS.map(({ name }) => name),
  draw: 'one-of-each',
  enemies: ENEMIES.map(designOf),
  characters: CHARACTERS.map(designOf),
  abilities: [],
  elements: ELEMENT_DESIGNS,
};
