// Checks house rules against the table, and fills in their defaults.
import { grouped, plural } from '@campus/input';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import { isFixedPickup, isOwnPickup, isRandomPickup, readOwnPickup, type Pickup, type PickupFunction } from './pickups';
import { RULE_KEYS, RULE_TABLE, type AnyRules, type Rules, type RuleSpec } from './rule-table';

const check = checker('invalid-rule');

function readRule(name: string, spec: RuleSpec, value: unknown): unknown {
  switch (spec.kind) {
    case 'count':
      return check.integer(name, value, spec.min, spec.max);
    case 'choice':
      return check.choice(name, value, spec.choices);
    case 'switch':
      return check.boolean(name, value);
    case 'each':
      return check
        .list(name, value)
        .map((each, i) =>
          isOwnPickup(each) ? readOwnPickup(each) : check.choice(`Player ${i + 1}'s pickup`, each, spec.choices),
        );
  }
}

/** Reads rules for so many hands, if those are given. */
export function readRules(value: unknown = {}, hands?: number): AnyRules {
  const { pickup, ...given } = check.record('the rules', value, RULE_KEYS);
  const stated: Record<string, unknown> = { ...given, pickup: typeof pickup === 'function' ? undefined : pickup };
  if (stated.players === undefined) stated.players = hands;

  const read: Partial<Record<keyof Rules, unknown>> = {};
  for (const key of RULE_KEYS) {
    const spec = RULE_TABLE[key];
    const rule = stated[key] === undefined ? spec.standard : readRule(key, spec, stated[key]);
    if (!spec.isOptional || rule !== spec.standard) read[key] = rule;
  }
  const rules = read as AnyRules;
  // A pickup that `pickups` replaces must not make two jobs differ.
  if (rules.pickups) read.pickup = RULE_TABLE.pickup.standard;
  else if (typeof pickup === 'function') {
    return readRules({ ...rules, pickups: Array.from({ length: playersOf(rules) }, () => pickup) }, hands);
  }
  checkTogether(rules, hands);
  return rules;
}

function checkTogether(rules: AnyRules, hands = playersOf(rules)): void {
  const { ranks, suits, jokers, pickups } = rules;
  const cards = ranks * suits + jokers;
  if (cards < 2 || cards > LIMITS.cards) {
    check.fail(
      `${plural(ranks, 'rank')}, ${plural(suits, 'suit')} and ${plural(jokers, 'joker')} make ` +
        `${plural(cards, 'card')}, but a deck has from 2 to ${grouped(LIMITS.cards)}.`,
    );
  }
  const players = playersOf(rules);
  if (hands !== players) check.fail(`There are ${players} players, but ${hands} hands: give one for each player.`);
  if (pickups && pickups.length !== players) {
    check.fail(`There are ${players} players, but ${plural(pickups.length, 'pickup')}: give one for each player.`);
  }
}

/** Checks house rules, and fills in the defaults for those left out. */
export function resolveRules<N extends number = 2>(rules?: Partial<Rules<N, Pickup | PickupFunction>>): Rules<N>;
/** Checks house rules for two players. */
export function resolveRules(rules?: Partial<Rules>): Rules;
export function resolveRules(rules?: unknown): AnyRules {
  return readRules(rules);
}

export const playersOf = ({ players = 2 }: Pick<AnyRules, 'players'>): number => players;

/** The standard game. */
export const DEFAULT_RULES: Rules = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ resolveRules());

/** Each player's pickup, in seat order. */
export const pickupsOf = (rules: AnyRules): readonly (Pickup | PickupFunction)[] =>
  rules.pickups ?? Array<Pickup>(playersOf(rules)).fill(rules.pickup);

export const usesChance = (rules: AnyRules): boolean =>
  pickupsOf(rules).some((pickup) => typeof pickup === 'string' && isRandomPickup(pickup));

/** Whether a position decides all that follows it. */
export const isFixed = (rules: AnyRules): boolean => pickupsOf(rules).every(isFixedPickup);
