// Every house rule, once. The engine's checks, stored results, flags and forms are all derived from these rows.
import { LIMITS } from '../limits';
import { PICKUPS, type Pickup, type PickupFunction } from './pickups';

/** What may happen when a player has too few cards for a war. */
export const WHEN_SHORT = Object.freeze(['most-cards', 'draw', 'last-card'] as const);
/** One of {@link WHEN_SHORT}. */
export type WhenShort = (typeof WHEN_SHORT)[number];

export const AT_CAP = Object.freeze(['draw', 'most-cards'] as const);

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

/** What a form or a flag needs to know of a rule. A rule of the kind `each` takes one of its choices for each player. */
export type RuleSpec = {
  readonly label: string;
  readonly help: string;
  /** Whether resolved rules leave it out while it has its standard value. */
  readonly isOptional?: true;
} & (
  | { readonly kind: 'count'; readonly standard: number; readonly min: number; readonly max?: number }
  | { readonly kind: 'choice'; readonly standard: string; readonly choices: readonly string[] }
  | { readonly kind: 'switch'; readonly standard: false }
  | { readonly kind: 'each'; readonly standard: undefined; readonly choices: readonly string[] }
);

/** Every house rule, by its key in {@link Rules}. */
export const RULE_TABLE: Readonly<Record<keyof Rules, RuleSpec>> = Object.freeze({
  maxRounds: {
    label: 'Round cap',
    help: 'a game ends after so many rounds',
    kind: 'count',
    standard: 10_000,
    min: 1,
    max: LIMITS.rounds,
  },
  faceDown: { label: 'Face down', help: 'cards laid face down in a war', kind: 'count', standard: 3, min: 0 },
  pickup: {
    label: 'Pickup',
    help: 'the order of picking up the pot',
    kind: 'choice',
    standard: 'winner-first',
    choices: PICKUPS,
  },
  whenShort: {
    label: 'When short',
    help: 'with too few cards for a war',
    kind: 'choice',
    standard: 'most-cards',
    choices: WHEN_SHORT,
  },
  ranks: { label: 'Ranks', help: 'ranks in the deck', kind: 'count', standard: 13, min: 1, max: LIMITS.ranks },
  suits: { label: 'Suits', help: 'copies of each rank', kind: 'count', standard: 4, min: 1, max: LIMITS.cards },
  jokers: {
    label: 'Jokers',
    help: 'jokers, which beat every rank',
    kind: 'count',
    standard: 0,
    min: 0,
    max: LIMITS.cards,
  },
  players: {
    label: 'Players',
    help: 'how many play',
    isOptional: true,
    kind: 'count',
    standard: 2,
    min: 2,
    max: LIMITS.players,
  },
  pickups: {
    label: 'Pickup for each player',
    help: 'a pickup for each player, in seat order, in place of one for all',
    isOptional: true,
    kind: 'each',
    standard: undefined,
    choices: PICKUPS,
  },
  aceLow: {
    label: 'Ace low',
    help: 'the Ace ranks below every other card',
    isOptional: true,
    kind: 'switch',
    standard: false,
  },
  lowestBeatsHighest: {
    label: 'Lowest beats highest',
    help: 'the lowest rank dealt beats the highest',
    isOptional: true,
    kind: 'switch',
    standard: false,
  },
  atCap: {
    label: 'At the cap',
    help: 'who wins at the round cap',
    isOptional: true,
    kind: 'choice',
    standard: 'draw',
    choices: AT_CAP,
  },
});

export const RULE_KEYS = Object.keys(RULE_TABLE) as (keyof Rules)[];
