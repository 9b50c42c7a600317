import type { Unit } from '@campus/unit-factory';
import { checker } from '../errors';
import { CHARACTERS, FACTORIES } from '../factories';
import { enlist, type Fighter } from '../fighter';
import { LANES, type Rules } from '../rules';
import { idOf } from './abilities';
import { BOSS_HEALTH, type Stage } from './stages';

export const isBoss = (stage: Stage | undefined, wave: number, lane: number): boolean =>
  Boolean(stage?.boss) && wave === stage?.waves.length && lane === 1;

/** Long battles have no use for fractions of health. */
function withHealth(fighter: Fighter, factor: number, name = fighter.unit.name): Fighter {
  const health = Math.max(1, Math.round(fighter.health * factor));
  return { ...fighter, unit: { ...fighter.unit, name, health }, health };
}

/** The enemies of a wave, counting from 1, as they arrive. */
export function enemiesOf(stage: Stage, wave: number, rules: Rules = stage.rules): Fighter[] {
  const factory = FACTORIES.find(({ style }) => style === stage.realm.style)!;
  return stage.waves[wave - 1]!.map((element, lane) => enemyAt(stage, wave, lane, factory.createEnemy(element), rules));
}

export function enemyAt(stage: Stage, wave: number, lane: number, unit: Unit, rules: Rules): Fighter {
  const enemy = enlist(unit, rules);
  return isBoss(stage, wave, lane) ? withHealth(enemy, BOSS_HEALTH, stage.boss!) : withHealth(enemy, 1);
}

/** A character, by its id, as it enters a stage. */
export function heroOf(id: unknown, rules: Rules): Fighter {
  const ids = CHARACTERS.map(idOf);
  const character = CHARACTERS[ids.indexOf(checker('invalid-option').choice('A character', id, ids))]!;
  return withHealth(enlist(character, rules), 1);
}

export function teamOf(ids: readonly unknown[], rules: Rules): Fighter[] {
  if (ids.length !== LANES || new Set(ids).size !== LANES) {
    checker('invalid-option').fail('A team is three different characters.');
  }
  return ids.map((id) => heroOf(id, rules));
}
