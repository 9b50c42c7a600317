// Charms at work. They answer moves, abilities and falls, but never one another's effects, so every chain ends.
import type { Moment } from './charm-design';
import { holderOf, strengthOfRule, type Rule } from './charm-rules';
import { isStunned } from './conditions';
import { applyEffect, EFFECTS, type Effect } from './effects';
import type { Fight } from './fight';
import { isAlive, LANES, type LiveFighter } from './fighter';

/**
 * Lets the mover's charms answer a moment. `actor` made it, and `lane` is where it happened. Without them, the charm
 * works through the strongest character, on the foe that has least health.
 */
export function trigger(fight: Fight, moment: Moment, actor?: LiveFighter, lane?: number): void {
  const rules = fight.setup.charms?.[fight.side][moment];
  if (!rules) return;
  for (let i = 0; i < rules.length; i++) {
    const rule = rules[i]!;
    if ((fight.moves >> 1) % rule.every !== 0) continue;
    const user = rule.holder === null ? (actor ?? strongestOf(fight.allies)) : holderOf(fight, rule.holder);
    if (!user || (rule.holder !== null && isStunned(user))) continue;
    const foe = lane !== undefined && isAlive(fight.foes[lane]!) ? fight.foes[lane]! : leastOf(fight.foes, healthOf);
    const strength = strengthOfRule(fight, rule, user, foe);
    if (strength > 0) act(fight, rule, strength, user, foe.lane);
  }
}

/** The falls that an action has brought about, a charm's too. */
export function answerKills(fight: Fight): void {
  for (; fight.setup.charms && fight.kills > 0; fight.kills--) trigger(fight, 'kill');
}

function act(fight: Fight, { charm, effects }: Rule, strength: number, user: LiveFighter, foe: number): void {
  const { source } = fight;
  fight.source = null;
  fight.cause = charm;
  for (const effect of effects) {
    const aim = EFFECTS[effect.do].isFor === 'foe' ? 'foe' : 'ally';
    const target = aim === 'foe' ? foe : leastOf(fight.allies, shareOf).lane;
    applyEffect(fight, user, strength === 1 ? effect : scaled(effect, strength), aim, target);
  }
  fight.source = source;
  fight.recorder?.charm(fight, charm, user.unit.color);
}

function scaled(effect: Effect, times: number): Effect {
  const { tiles, percent } = effect;
  return { ...effect, ...(tiles && { tiles: tiles * times }), ...(percent && { percent: percent * times }) };
}

const healthOf = ({ health }: LiveFighter): number => health;
const shareOf = ({ health, unit }: LiveFighter): number => health / unit.health;
const weaknessOf = ({ unit }: LiveFighter): number => -unit.strength;
const strongestOf = (team: readonly LiveFighter[]): LiveFighter => leastOf(team, weaknessOf);

/** Of the living, if any are. */
function leastOf(team: readonly LiveFighter[], measure: (fighter: LiveFighter) => number): LiveFighter {
  let least = team[0]!;
  for (let lane = 1; lane < LANES; lane++) {
    const fighter = team[lane]!;
    if (isAlive(fighter) && (!isAlive(least) || measure(fighter) < measure(least))) least = fighter;
  }
  return least;
}
