// The games in play. Each has a place: 16 bits in each of these columns, so that one vector operation moves eight games
// on. A place is known by its offset in a column, and a set of places is a bit mask. Addresses are on the first tape.
import { Pickup } from '../codes.generated';
import { DEALT_TOGETHER } from '../deal';
import { faceDown, pickupOf } from '../job';
import { copyCards, runUp, Slot, SLOT_COUNT, TAPE } from '../slot';

/** How many games are in play at once: 32, the bits of a set. The other slots are spares. */
export const PLACES = SLOT_COUNT - DEALT_TOGETHER;
export const COLUMN = 2 * PLACES;

const COLUMN_COUNT = 9;
export const TOPS = memory.data(COLUMN_COUNT * COLUMN, 64);
export const ENDS1 = TOPS + COLUMN;
export const ENDS2 = TOPS + 2 * COLUMN;
/** Where each discard pile starts, or NEVER. */
export const HAND_ENDS1 = TOPS + 3 * COLUMN;
export const HAND_ENDS2 = TOPS + 4 * COLUMN;
const RUN_UP_ENDS = TOPS + 5 * COLUMN;
/** The top at which the slot's `lastRound` is reached. A war moves it on, so plain rounds need no counter. */
export const ALARMS = TOPS + 6 * COLUMN;
/** -1 if the game is at a tie, after the plain pass. */
export const TIES = TOPS + 7 * COLUMN;
/** The cards that each player will have laid in this round, after its next war. */
export const PILES = TOPS + 8 * COLUMN;
const SLOTS = memory.data(2 * COLUMN, 16);

const NEVER = 0xffff;

/** The first place of a set. */
export function firstOf(places: i32): i32 {
  return 2 * ctz(places);
}

/** The set of the places before this one. */
export function firstPlaces(end: i32): i32 {
  return -1 >>> (32 - (end >> 1));
}

export function slotAt(place: i32): Slot {
  return load<Slot>(2 * place, SLOTS);
}

/** For eight games, the top at which a hand needs its discard pile, or the run-up ends. */
// @inline
export function stopsAt(place: i32): v128 {
  const handEnds = i16x8.min_u(v128.load(place, HAND_ENDS1), v128.load(place, HAND_ENDS2));
  return i16x8.min_u(handEnds, v128.load(place, RUN_UP_ENDS));
}

// @inline
export function roundsAt(place: i32): i32 {
  return slotAt(place).lastRound - (load<u16>(place, ALARMS) as i32) + (load<u16>(place, TOPS) as i32);
}

/** Says how many cards lie from the start of a player's tape, and how many of them are discards. `side` is 0 or 1. */
// @inline
export function setHand(slot: Slot, place: i32, side: i32, count: i32, discards: i32): void {
  const end = slot.tape + count;
  store<u16>(place + side * COLUMN, end, ENDS1);
  store<u16>(place + side * COLUMN, pickupOf(side) == Pickup.WonPile ? end - discards : NEVER, HAND_ENDS1);
}

/** `setHand`, for cards that lie elsewhere. */
// @inline
export function moveHand(slot: Slot, place: i32, side: i32, cards: i32, count: i32, discards: i32): void {
  copyCards(slot.tape + side * TAPE, cards, count);
  setHand(slot, place, side, count, discards);
}

/** Goes with `setHand` for both sides. */
// @inline
export function putInPlay(slot: Slot, place: i32): void {
  const top = slot.tape;
  const rounds = min(slot.alarm - slot.rounds, runUp());
  slot.lastRound = slot.rounds + rounds;
  store<Slot>(2 * place, slot, SLOTS);
  store<u16>(place, top, TOPS);
  store<u16>(place, top + runUp(), RUN_UP_ENDS);
  store<u16>(place, top + rounds, ALARMS);
  store<u16>(place, faceDown + 2, PILES);
}

/** Brings a slot's counts up to date, without the round under way. It must then be put in play again, or leave. */
// @inline
export function fetch(place: i32): Slot {
  const slot = slotAt(place);
  const rounds = roundsAt(place);
  // A round takes one card from each hand, and each war the rest.
  slot.wars += (((load<u16>(place, TOPS) as i32) - slot.tape - (rounds - slot.rounds)) as u32) / (faceDown + 1);
  slot.rounds = rounds;
  return slot;
}

/** The wars of a round whose piles are so high. */
export function depthOf(pile: i32): i32 {
  return ((pile - 1) as u32) / (faceDown + 1);
}

export function movePlace(to: i32, from: i32): void {
  store<Slot>(2 * to, slotAt(from), SLOTS);
  for (let column = 0; column < COLUMN_COUNT * COLUMN; column += COLUMN) {
    store<u16>(column + to, load<u16>(column + from, TOPS), TOPS);
  }
}
