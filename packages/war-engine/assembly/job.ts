// The job being played. Its codes and limits are in codes.generated.ts, which is built from src/batch/kernel-codes.ts.
import { MAX_CARDS, MAX_PLAYERS, Pickup, WhenShort } from './codes.generated';

// The `Dealing` of src/play/dealing.ts. A card is its strength, in a byte; the other tables have a word for each entry.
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
  return (pickupsInUse & ((1 << Pickup.Shuffled) | (1 << Pickup.WonPile))) == 0;
}

/** Whether two players can fight a war, if the one with fewer cards has so many left. */
// @inline
export function canFight(cards: i32): bool {
  return cards > (whenShort == WhenShort.LastCard ? 0 : faceDown);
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

/** The mixed seed. */
export const KEY = memory.data(16, 16);

export function setKey(a: u32, b: u32, c: u32, d: u32): void {
  v128.store(KEY, i32x4(a, b, c, d));
}
