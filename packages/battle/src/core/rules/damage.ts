// A hit's damage is its base times its named multipliers, rounded once. No multiplier takes it past the limit.
import { damage } from '@campus/unit-factory';
import { LIMITS, type Encounter } from '../definition/encounter';
import { CONDITIONS } from '../state/conditions';
import type { Multiplier } from '../state/events';
import { keyOf, opponentOf, type Fighter } from '../state/fighter';
import type { LiveBattle, Matchup, CompiledRule } from '../state/live-battle';
import { strengthOfRule } from './facts';

export const COLOR_MULTIPLIER = 'Colour';

/** A large roster has millions, and memory must stay flat. */
const MOST_MATCHUPS = 10_000;

export function matchupOf({ compiled }: LiveBattle, attackers: readonly Fighter[], target: Fighter): Matchup {
  let key = target.unit.number;
  for (let i = 0; i < attackers.length; i++) key = keyOf(key, attackers[i]!.unit);
  let matchup = compiled.matchups.get(key);
  if (matchup) return matchup;
  if (compiled.matchups.size === MOST_MATCHUPS) compiled.matchups.clear();
  compiled.matchups.set(key, (matchup = measure(compiled.encounter, attackers, target)));
  return matchup;
}

function measure({ elements }: Encounter, attackers: readonly Fighter[], { unit }: Fighter): Matchup {
  const { deals } = elements.find(({ name }) => name === attackers[0]!.unit.element)!;
  return {
    // An element is even with itself, which leaves the bare formula. The chart is the encounter's own.
    power: damage({ strength: strengthOf(attackers), element: 'ice' }, { agility: unit.agility, element: 'ice' }),
    colorFactor: Object.hasOwn(deals, unit.element) ? deals[unit.element]! : 1,
  };
}

function strengthOf(attackers: readonly Fighter[]): number {
  let strength = 0;
  for (const { unit } of attackers) strength += unit.strength;
  return strength;
}

/** What the units' stats, the tiles and the encounter's scales make of a hit. */
export function baseOf({ compiled, side }: LiveBattle, { power }: Matchup, tiles: number): number {
  const { rules } = compiled.encounter;
  return power * (rules.damageScale * tiles * (side === 'computer' ? rules.enemyDamage : 1));
}

/** A hit by the mover's units of one colour, not rounded. Each multiplier that is not 1 is added to `named`. */
export function damageOf(
  live: LiveBattle,
  attackers: readonly Fighter[],
  target: Fighter,
  tiles: number,
  named: Multiplier[] | null,
): number {
  const { moves, compiled } = live;
  const { realmRule, encounter } = compiled;
  const matchup = matchupOf(live, attackers, target);
  let total = baseOf(live, matchup, tiles) * noted(named, COLOR_MULTIPLIER, matchup.colorFactor);
  if (realmRule?.dealt) total *= noted(named, realmRule.name, byShares(attackers, realmRule.dealt));
  if (realmRule?.taken) total *= noted(named, realmRule.name, realmRule.taken(target, live));
  for (let i = 0; i < target.conditions.length; i++) {
    const { label, taken } = CONDITIONS[target.conditions[i]!.kind];
    total *= noted(named, label, taken);
  }
  const { overtime } = encounter;
  if (overtime && moves >= overtime.after) {
    total *= noted(named, 'Overtime', 1 + ((moves + 1 - overtime.after) * overtime.percent) / 100);
  }
  total = Math.min(total, LIMITS.damage);
  if (!compiled.charms) return total;
  total = withCharms(total, live, compiled.charms[live.side].dealt, attackers[0]!, target, named);
  return withCharms(total, live, compiled.charms[opponentOf(live.side)].taken, target, attackers[0]!, named);
}

/** However many things a charm counts, it leaves this much of a hit. */
const LEAST_FACTOR = 0.25;

function withCharms(
  damage: number,
  live: LiveBattle,
  rules: readonly CompiledRule[],
  own: Fighter,
  other: Fighter,
  named: Multiplier[] | null,
): number {
  let total = damage;
  for (let i = 0; i < rules.length; i++) {
    const rule = rules[i]!;
    const strength = strengthOfRule(live, rule, own, other);
    if (strength === 0) continue;
    const factor = Math.max(LEAST_FACTOR, 1 + (strength * rule.percent) / 100);
    const next = Math.min(total * factor, LIMITS.damage);
    named?.push({ name: rule.charm, factor, added: Math.round(next) - Math.round(total) });
    total = next;
  }
  return total;
}

function noted(named: Multiplier[] | null, name: string, factor: number): number {
  if (named && factor !== 1) named.push({ name, factor });
  return factor;
}

/** The factor of a joint hit, of which each attacker's own factor multiplies only its share, by strength. */
function byShares(attackers: readonly Fighter[], factorOf: (attacker: Fighter) => number): number {
  const strength = strengthOf(attackers);
  let factor = 1;
  for (const attacker of attackers) factor += (factorOf(attacker) - 1) * (attacker.unit.strength / strength || 0);
  return factor;
}
