// The job being played. The codes follow the order of PICKUPS, WHEN_SHORT, AT_CAP and END_REASONS in src/.

export const WINNER_FIRST = 0;
export const LOSER_FIRST = 1;
export const PLAYER1_FIRST = 2;
export const LATEST_FIRST = 3;
export const HIGH_FIRST = 4;
export const SHUFFLED = 5;
export const WON_PILE = 6;
export const AS_LAID = 7;
export const LOW_FIRST = 8;

export const SHORT_IS_DRAW = 1;
export const LAST_CARD = 2;

export const MOST_CARDS_AT_CAP = 1;

export const OUT_OF_CARDS = 0;
export const SHORT_IN_WAR = 1;
export const ROUND_CAP = 2;

export const MAX_CARDS = 1040;
export const MAX_PLAYERS = 52;

// The `Dealing` of src/dealing.ts. A card is its strength, in a byte; the other tables have a word for each entry.
export const DECK = memory.data(MAX_CARDS + 16, 16);
export const SHUFFLES = memory.data(8 * MAX_PLAYERS, 4);
export const HOLDS = memory.data(4 * MAX_PLAYERS, 4);
export const DISCARDS = memory.data(4 * MAX_PLAYERS, 4);
export const PICKUPS = memory.data(4 * MAX_PLAYERS, 4);

export let deckSize = 0;
export let players = 0;
export let shuffles = 0;
export let isInOrder = false;

export function setDealing(cards: i32, playerCount: i32, shuffleCount: i32, inOrder: bool): void {
  deckSize = cards;
  players = playerCount;
  shuffles = shuffleCount;
  isInOrder = inOrder;
}

export let ace = 0;
/** Under lowestBeatsHighest, the first of these beats the second. Otherwise they are equal. */
export let upsetLow = 0;
export let upsetHigh = 0;

export function setRanks(aceStrength: i32, lowest: i32, highest: i32): void {
  ace = aceStrength;
  upsetLow = lowest;
  upsetHigh = highest;
}

export function hasUpsets(): bool {
  return upsetLow != upsetHigh;
}

export let maxRounds = 0;
export let faceDown = 0;
export let whenShort = 0;
export let atCap = 0;
export let provesCycles = false;
/** The pickups of the first two seats, for which the passes are prepared. */
export let pickup1 = 0;
export let pickup2 = 0;
/** A bit for each pickup that some seat has. */
let pickupsInUse = 0;

export function pickupOf(seat: i32): i32 {
  return load<i32>(4 * seat, PICKUPS);
}

export function isInUse(pickup: i32): bool {
  return ((pickupsInUse >> pickup) & 1) != 0;
}

export function isFixed(): bool {
  return (pickupsInUse & ((1 << SHUFFLED) | (1 << WON_PILE))) == 0;
}

/** Whether two players can fight a war, if the one with fewer cards has so many left. */
// @inline
export function canFight(cards: i32): bool {
  return cards > (whenShort == LAST_CARD ? 0 : faceDown);
}

/** Follows `setDealing`. */
export function setRules(roundCap: i32, cardsDown: i32, whenShortCode: i32, atCapCode: i32, cycles: bool): void {
  maxRounds = roundCap;
  faceDown = cardsDown;
  whenShort = whenShortCode;
  atCap = atCapCode;
  pickup1 = pickupOf(0);
  pickup2 = pickupOf(1);
  pickupsInUse = 0;
  for (let seat = 0; seat < players; seat++) pickupsInUse |= 1 << pickupOf(seat);
  provesCycles = cycles && isFixed();
}
