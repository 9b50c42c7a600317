import type { Encounter } from '../core/definition/encounter';
import { CHARACTERS, designOf, ELEMENT_DESIGNS, ENEMIES } from './units';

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
