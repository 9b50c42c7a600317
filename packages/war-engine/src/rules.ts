import { grouped, plural } from '@campus/input';
import { checker } from './errors';

/** The orders in which a round's winner may pick up the pot. */
export const PICKUPS = Object.freeze([
  'winner-first',
  'loser-first',
  'player1-first',
  'latest-first',
  'high-first',
  'shuffled',
  'won-pile',
] as const);
/** One of {@link PICKUPS}. */
export type Pickup = (typeof PICKUPS)[number];

/** What may happen when a player has too few cards for a war. */
export const WHEN_SHORT = Object.freeze(['most-cards', 'draw', 'last-card'] as const);
/** One of {@link WHEN_SHORT}. */
export type WhenShort = (typeof WHEN_SHORT)[number];

/** The house rules. */
export interface Rules {
  /** A game that is not over after so many rounds is a draw. */
  readonly maxRounds: number;
  /** How many cards each player lays face down in a war. */
  readonly faceDown: number;
  /** The order in which the winner picks up the pot. */
  readonly pickup: Pickup;
  /** What happens when a player has too few cards for a war. */
  readonly whenShort: WhenShort;
  /** Up to 13: the highest so many ranks. From 14: the numbers from 2 up. */
  readonly ranks: number;
  /** Copies of each rank. */
  readonly suits: number;
  /** Jokers, which beat every rank and tie with each other. */
  readonly jokers: number;
}

/** The standard game. */
export const DEFAULT_RULES: Rules = Object.freeze({
  maxRounds: 10_000,
  faceDown: 3,
  pickup: 'winner-first',
  whenShort: 'most-cards',
  ranks: 13,
  suits: 4,
  jokers: 0,
});

/** The most that the engine takes. */
export const LIMITS = Object.freeze({
  /** Cards in a game. */
  cards: 1040,
  /** Ranks in a deck. */
  ranks: 249,
  /** Rounds in a game. */
  rounds: 1e9,
  /** Games of one seed. */
  games: 1e15,
});

/** Checks house rules, and fills in the defaults for those left out. */
export function resolveRules(rules: Partial<Rules> = {}): Rules {
  const check = checker('invalid-rule');
  const given = check.record('the rules', rules, Object.keys(DEFAULT_RULES));
  const value = (key: keyof Rules): unknown => (given[key] === undefined ? DEFAULT_RULES[key] : given[key]);
  const resolved = {
    maxRounds: check.integer('maxRounds', value('maxRounds'), 1, LIMITS.rounds),
    faceDown: check.integer('faceDown', value('faceDown'), 0),
    pickup: check.choice('pickup', value('pickup'), PICKUPS),
    whenShort: check.choice('whenShort', value('whenShort'), WHEN_SHORT),
    ranks: check.integer('ranks', value('ranks'), 1, LIMITS.ranks),
    suits: check.integer('suits', value('suits'), 1, LIMITS.cards),
    jokers: check.integer('jokers', value('jokers'), 0, LIMITS.cards),
  };
  const { ranks, suits, jokers } = resolved;
  const cards = ranks * suits + jokers;
  if (cards < 2 || cards > LIMITS.cards) {
    check.fail(
      `${plural(ranks, 'rank')}, ${plural(suits, 'suit')} and ${plural(jokers, 'joker')} make ` +
        `${plural(cards, 'card')}, but a deck has from 2 to ${grouped(LIMITS.cards)}.`,
    );
  }
  return resolved;
}

/** Whether the pickup involves chance. If not, the deal decides the whole game. */
export const isRandomPickup = (pickup: Pickup): boolean => pickup === 'shuffled' || pickup === 'won-pile';
