import { trigger } from './charms';
import { isStunned, shieldOf } from './conditions';
import { damageOf } from './damage';
import { applyEffect, capitalized, EFFECTS, effectsText, REACHES } from './effects';
import type { Fight } from './fight';
import { isAlive, opponentOf, sideOf, type Ability, type Fighter, type LiveFighter, type Side } from './fighter';

export const isReady = (fighter: Fighter): boolean =>
  isAlive(fighter) && fighter.mana === fighter.unit.ability?.mana && !isStunned(fighter);

/** The side at which a fighter's ability is aimed. */
export const aimOf = (user: Fighter): Side =>
  user.unit.ability!.aim === 'ally' ? sideOf(user) : opponentOf(sideOf(user));

export const canAim = (user: Fighter, target: Fighter): boolean =>
  sideOf(target) === aimOf(user) &&
  (isAlive(target) ||
    user.unit.ability!.effects.some(
      (effect) => EFFECTS[effect.do].reachesFallen && (effect.on ?? 'target') === 'target',
    ));

export const targetsOf = (fight: Fight, user: Fighter): LiveFighter[] =>
  fight.teamOf(aimOf(user)).filter((target) => canAim(user, target));

/** The ally that is worst off, or the foe that is nearest to falling. */
export function bestTarget(fight: Fight, user: Fighter): LiveFighter {
  const toughnessOf = (target: Fighter): number =>
    (target.health + shieldOf(target)) /
    (sideOf(target) === fight.side ? target.unit.health : damageOf(fight, [user], target, 1, null));
  return targetsOf(fight, user).reduce((best, target) => (toughnessOf(target) < toughnessOf(best) ? target : best));
}

export function cast(fight: Fight, user: LiveFighter, target: number): void {
  const { name, aim, effects } = user.unit.ability!;
  user.mana = 0;
  user.warning = null;
  fight.source = 'ability';
  fight.cause = name;
  for (const effect of effects) applyEffect(fight, user, effect, aim, target);
  fight.source = null;
  fight.recorder?.cast(fight, user);
  trigger(fight, 'cast', user, aim === 'foe' ? target : undefined);
}

/** The computer's move opens with the abilities of which it warned. A fallen target spares nobody: it aims anew. */
export function castWarned(fight: Fight): void {
  for (const user of fight.allies) {
    if (user.warning === null || fight.isDecided) continue;
    const warned = fight.teamOf(aimOf(user))[user.warning]!;
    cast(fight, user, (canAim(user, warned) ? warned : bestTarget(fight, user)).lane);
  }
}

/** The computer's move ends with a warning from each enemy that is ready. */
export function giveWarnings(fight: Fight): void {
  for (const user of fight.allies) {
    if (!isReady(user)) continue;
    const target = bestTarget(fight, user);
    user.warning = target.lane;
    fight.recorder?.changed(target, 'threatened', 0);
    fight.recorder?.cast(fight, user);
  }
}

/** What an ability does, in a sentence made from its effects, so that the two always agree. */
export function abilityText({ aim, effects }: Ability): string {
  // A card has little room, so several effects leave out a target that they share.
  const isTargetShared = effects.length > 1 && effects.every(({ on = 'target' }) => !REACHES[on].side);
  const sentence = effectsText(effects, () => (isTargetShared ? '' : aim === 'foe' ? 'a foe' : 'an ally'));
  return `${capitalized(sentence)}.`;
}
