// What changes a fighter: hits, healing and conditions.
import { LIMITS } from '../definition/encounter';
import { burnsOf, CONDITIONS, isSpared, shieldOf, reduceConditions } from '../state/conditions';
import type { Multiplier } from '../state/events';
import {
  healableOf,
  isAlive,
  NO_CONDITIONS,
  sideOf,
  type Condition,
  type ConditionName,
  type LiveFighter,
} from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { baseOf, damageOf, matchupOf } from './damage';

/** A hit by the mover's units of one colour. It is wasted on a foe that has fallen. */
export function hit(live: LiveBattle, attackers: readonly LiveFighter[], foe: LiveFighter, tiles: number): void {
  const { recorder } = live;
  if (!isAlive(foe)) return recorder?.wasted(foe, matchupOf(live, attackers, foe).colorFactor);
  const multipliers: Multiplier[] | null = recorder && [];
  const damage = Math.round(damageOf(live, attackers, foe, tiles, multipliers));
  const absorbed = Math.min(shieldOf(foe), damage);
  if (absorbed > 0) absorb(foe, absorbed);
  const left = foe.health - (damage - absorbed);
  const isStanding = left <= 0 && isSpared(foe);
  wound(live, foe, isStanding ? Math.min(1, foe.health) : Math.max(0, left));
  foe.isHurt ||= damage > absorbed;
  if (!isAlive(foe)) fell(live, foe);
  addToFigures(live, damage, foe);
  if (!recorder) return;
  const matchup = matchupOf(live, attackers, foe);
  const base = baseOf(live, matchup, tiles);
  recorder.hit(foe, { base, multipliers: multipliers!, damage, absorbed, factor: matchup.colorFactor }, isStanding);
}

/** Leaves a fighter so much health. A share of what a character loses becomes a scar. */
export function wound({ compiled: { scarring } }: LiveBattle, fighter: LiveFighter, health: number): void {
  if (scarring > 0 && sideOf(fighter) === 'player') fighter.scar += Math.floor(scarring * (fighter.health - health));
  fighter.health = health;
}

export function heal(live: LiveBattle, fighter: LiveFighter, wanted: number): void {
  const amount = Math.min(Math.round(wanted), healableOf(fighter));
  live.recorder?.changed(fighter, isAlive(fighter) ? 'healed' : 'revived', amount);
  fighter.health += amount;
}

/** Lights a fire of its own, unless the encounter merges burns. */
export function burn(live: LiveBattle, foe: LiveFighter, moves: number, source: Condition['source']): void {
  if (live.compiled.encounter.burns === 'merged') return addCondition(live, foe, 'burning', moves, source);
  if (burnsOf(foe).length >= LIMITS.burns) return;
  foe.conditions = [...foe.conditions, { kind: 'burning', amount: moves, source }];
  live.recorder?.changed(foe, 'burning', moves);
}

/** Merges with an earlier one of its kind: it keeps the longer time and the most tiles, or else adds up. */
export function addCondition(
  live: LiveBattle,
  fighter: LiveFighter,
  kind: ConditionName,
  amount: number,
  source: Condition['source'] = null,
): void {
  const { wearsOff, stuns } = CONDITIONS[kind];
  const earlier = fighter.conditions.find((each) => each.kind === kind);
  const had = earlier?.amount ?? 0;
  const stronger = earlier?.source && earlier.source.tiles > source!.tiles ? earlier.source : source;
  const others = fighter.conditions.filter((each) => each !== earlier);
  fighter.conditions = [...others, { kind, amount: wearsOff ? Math.max(had, amount) : had + amount, source: stronger }];
  if (stuns) fighter.warning = null;
  live.recorder?.changed(fighter, kind, amount);
}

function fell(live: LiveBattle, foe: LiveFighter): void {
  foe.mana = 0;
  foe.conditions = NO_CONDITIONS;
  foe.warning = null;
  live.kills++;
}

const capped = (total: number): number => Math.min(total, Number.MAX_SAFE_INTEGER);

function addToFigures(live: LiveBattle, damage: number, foe: LiveFighter): void {
  const { figures } = live;
  if (live.side === 'computer') return void (figures.damageTaken = capped(figures.damageTaken + damage));
  figures.damageDealt = capped(figures.damageDealt + damage);
  figures.hardestHit = Math.max(figures.hardestHit, damage);
  if (!isAlive(foe)) figures.enemiesDefeated++;
}

function absorb(fighter: LiveFighter, damage: number): void {
  let left = damage;
  reduceConditions(fighter, ({ absorbs }, amount) => {
    const taken = absorbs ? Math.min(amount, left) : 0;
    left -= taken;
    return taken;
  });
}
