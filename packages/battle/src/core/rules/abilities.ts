import { isStunned, shieldOf } from '../state/conditions';
import { isAlive, opponentOf, sideOf, type Fighter, type LiveFighter, type Side, type Teams } from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { trigger } from './charms';
import { damageOf } from './damage';
import { applyEffect, EFFECTS, REACHES } from './effects';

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

/** Whether the ability would change anything, if it were aimed there. One that would not is legal all the same. */
function wouldHelp(teams: Teams, user: Fighter, target: Fighter): boolean {
  const { aim, effects } = user.unit.ability!;
  return effects.some((effect) => {
    const { changes, reachesFallen } = EFFECTS[effect.do];
    const { side = aim, includes } = REACHES[effect.on ?? 'target'];
    const receivers = teams[side === 'ally' ? sideOf(user) : opponentOf(sideOf(user))].filter(
      (each) => includes(each.lane, target.lane, user.lane) && (reachesFallen || isAlive(each)),
    );
    return !changes || receivers.some(changes);
  });
}

/** Those at whom a person may aim it. */
export const usefulTargets = (teams: Teams, user: Fighter): Fighter[] =>
  teams[aimOf(user)].filter((target) => canAim(user, target) && wouldHelp(teams, user, target));

export const targetsOf = (live: LiveBattle, user: Fighter): LiveFighter[] =>
  live.teamOf(aimOf(user)).filter((target) => canAim(user, target));

/** The ally that is worst off, or the foe that is nearest to falling. */
export function bestTarget(live: LiveBattle, user: Fighter, targets: Fighter[] = targetsOf(live, user)): Fighter {
  const toughnessOf = (target: Fighter): number =>
    (target.health + shieldOf(target)) /
    (sideOf(target) === live.side ? target.unit.health : damageOf(live, [user], target, 1, null));
  return targets.reduce((best, target) => (toughnessOf(target) < toughnessOf(best) ? target : best));
}

export function cast(live: LiveBattle, user: LiveFighter, target: number): void {
  const { name, aim, effects } = user.unit.ability!;
  user.mana = 0;
  user.warning = null;
  live.source = 'ability';
  live.cause = name;
  for (const effect of effects) applyEffect(live, user, effect, aim, target);
  live.source = null;
  live.recorder?.cast(live, user);
  trigger(live, 'cast', user, aim === 'foe' ? target : undefined);
}
