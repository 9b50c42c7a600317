// What the kernel must agree on with this source. scripts/build-kernel.js compiles the enums and the constants into it.
import { LIMITS } from '../limits';
import { END_REASONS } from '../rules/decisions';
import { PICKUPS } from '../rules/pickups';
import { AT_CAP, WHEN_SHORT, type Rules } from '../rules/rule-table';
import { BLOCK_GAMES } from './engine';

/** The rules that the kernel plays. A game that sets any other is left to the readable engine. */
export const KERNEL_RULES: readonly (keyof Rules)[] = [
  'maxRounds',
  'faceDown',
  'pickup',
  'whenShort',
  'ranks',
  'suits',
  'jokers',
  'players',
  'pickups',
  'aceLow',
  'lowestBeatsHighest',
  'atCap',
];

/** A value's code is its index in its list. The kernel knows `'won-pile'` as `Pickup.WonPile`. */
export const KERNEL_ENUMS = { Pickup: PICKUPS, WhenShort: WHEN_SHORT, AtCap: AT_CAP, EndReason: END_REASONS };

export const KERNEL_CONSTANTS = { MAX_CARDS: LIMITS.cards, MAX_PLAYERS: LIMITS.players, BLOCK_GAMES };
