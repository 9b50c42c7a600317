// Charms at work. They answer moves, abilities and falls, but never one another's effects, so every chain ends.
import { LANES, type Effect, type Moment } from '../definition/encounter';
import { isStunned } from '../state/conditions';
import { isAlive, type LiveFighter } from '../state/fighter';
import type { LiveBattle, CompiledRule } from '../state/live-battle';
import { holderOf, strengthOfRule } from './facts';
import { applyEffect, EFFECTS } from './effects';

/**
 * Lets the mover's charms answer a moment. `actor` made it, and `lane` is where it happened. Without them, the charm
 * works through the strongest character, on the foe that has least health.
 */
export function trigger(live: LiveBattle, moment: Moment, actor?: LiveFighter, lane?: number): void {
  const rules = live.compiled.charms?.[live.side][moment];
  if (!rules) return;
  for (let i = 0; i < rules.length; i++) {
    const rule = rules[i]!;
    if ((live.moves >> 1) % rule.every !== 0) continue;
    const user = rule.holder === null ? (actor ?? strongestOf(live.allies)) : holderOf(live, rule.holder);
    if (!user || (rule.holder !== null && isStunned(user))) continue;
    const foe = lane !== undefined && isAlive(live.foes[lane]!) ? live.foes[lane]! : leastOf(live.foes, healthOf);
    const strength = strengthOfRule(live, rule, user, foe);
    if (strength > 0) applyRule(live, rule, strength, user, foe.lane);
  }
}

/** The falls that an action has brought about, a charm's too. */
export function answerKills(live: LiveBattle): void {
  for (; live.compiled.charms && live.kills > 0; live.kills--) trigger(live, 'kill');
}

function applyRule(
  live: LiveBattle,
  { charm, effects }: CompiledRule,
  strength: number,
  user: LiveFighter,
  foe: number,
): void {
  // No price is paid for an extra move that the player has already, or no longer needs.
  if ((live.again !== null || live.isDecided) && effects.some((effect) => effect.do === 'again')) return;
  const { source } = live;
  live.source = null;
  live.cause = charm;
  for (const effect of effects) {
    const aim = EFFECTS[effect.do].isFor === 'ally' ? 'ally' : 'foe';
    const target = aim === 'foe' ? foe : leastOf(live.allies, shareOf).lane;
    applyEffect(live, user, strength === 1 ? effect : scaled(effect, strength), aim, target);
  }
  live.source = source;
  live.recorder?.charm(live, charm, user.unit.color);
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
