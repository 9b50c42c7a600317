// The job being played. The codes follow the order of PICKUPS, WHEN_SHORT, END_REASONS and DEALINGS in src/.

export const LOSER_FIRST = 1;
export const PLAYER1_FIRST = 2;
export const LATEST_FIRST = 3;
export const HIGH_FIRST = 4;
export const SHUFFLED = 5;
export const WON_PILE = 6;

export const SHORT_IS_DRAW = 1;
export const LAST_CARD = 2;

export const OUT_OF_CARDS = 0;
export const SHORT_IN_WAR = 1;
export const ROUND_CAP = 2;

export const WHOLE_DECK = 0;
export const EACH_HAND = 1;
export const IN_ORDER = 2;

export const MAX_CARDS = 1040;

/** The deck's bare ranks, a byte each. */
export const DECK = memory.data(MAX_CARDS + 16, 16);

export let maxRounds = 0;
export let faceDown = 0;
export let pickup = 0;
export let whenShort = 0;
export let provesCycles = false;
export let dealing = 0;
export let firstHand = 0;
export let deckSize = 0;
export let topRank = 0;

export function setRules(roundCap: i32, cardsDown: i32, pickupCode: i32, whenShortCode: i32, cycles: bool): void {
  provesCycles = cycles && pickupCode < SHUFFLED;
  maxRounds = roundCap;
  faceDown = cardsDown;
  pickup = pickupCode;
  whenShort = whenShortCode;
}

export function setDeck(cards: i32, highestRank: i32, dealingCode: i32, firstHandSize: i32): void {
  dealing = dealingCode;
  firstHand = firstHandSize;
  deckSize = cards;
  topRank = highestRank;
}
