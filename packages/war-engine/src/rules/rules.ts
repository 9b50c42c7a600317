import { grouped, plural } from '@campus/input';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import { isOwnPickup, readOwnPickup, type PickupFunction } from './own-pickup';
import { RULE_KEYS, RULE_TABLE, type Pickup, type RuleSpec, type WhenShort } from './rule-table';

/** The house rules. Once resolved, they have an optional rule only if it differs from the standard game. */
export interface Rules<N extends number = 2, Way = Pickup> {
  /** A game ends after so many rounds, as `atCap` says. */
  readonly maxRounds: number;
  /** How many cards each player lays face down in a war. */
  readonly faceDown: number;
  /** The order in which the winner picks up the pot. A function is resolved into `pickups`. */
  readonly pickup: Way;
  /** What happens when one of two players has too few cards for a war. */
  readonly whenShort: WhenShort;
  /** Up to 13: the highest so many ranks. From 14: the numbers from 2 up. */
  readonly ranks: number;
  /** Copies of each rank. */
  readonly suits: number;
  /** Jokers, which beat every rank and tie with each other. */
  readonly jokers: number;
  /** From 2 to 52. The default is 2, or the number of hands given. */
  readonly players?: N | undefined;
  /** A pickup for each player, in seat order, in place of `pickup`. The winner's own applies. */
  readonly pickups?: readonly (Pickup | PickupFunction)[] | undefined;
  /** Whether the Ace ranks below every other card. */
  readonly aceLow?: boolean | undefined;
  /** Whether the lowest rank that was dealt is the best of face-up cards that include the highest. */
  readonly lowestBeatsHighest?: boolean | undefined;
  /** Who wins at the cap: nobody, or a player with more cards than any other. */
  readonly atCap?: 'draw' | 'most-cards' | undefined;
}

export type AnyRules = Rules<number>;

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

/** The fewest cards with which one of two players can fight a war. */
export const cardsForWar = ({ faceDown, whenShort }: AnyRules): number =>
  whenShort === 'last-card' ? 1 : faceDown + 1;

/** The standard game. */
export const DEFAULT_RULES: Rules = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ resolveRules());

/** Each player's pickup, in seat order. */
export const pickupsOf = (rules: AnyRules): readonly (Pickup | PickupFunction)[] =>
  rules.pickups ?? Array<Pickup>(playersOf(rules)).fill(rules.pickup);

/** Whether the pickup involves chance. If not, the deal decides the whole game. */
export const isRandomPickup = (pickup: Pickup): boolean => pickup === 'shuffled' || pickup === 'won-pile';

export const usesChance = (rules: AnyRules): boolean =>
  pickupsOf(rules).some((pickup) => typeof pickup === 'string' && isRandomPickup(pickup));

/** A function may keep state or toss coins of its own, so nothing is proved under one. */
export const isFixedPickup = (pickup: Pickup | PickupFunction): boolean =>
  typeof pickup === 'string' && !isRandomPickup(pickup);

/** Whether a position decides all that follows it. */
export const isFixed = (rules: AnyRules): boolean => pickupsOf(rules).every(isFixedPickup);
