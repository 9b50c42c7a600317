// The games in play. Each has a place: a word in each of these columns, so that one vector operation moves four games
// on. The passes work on the columns alone. For any slower code, `fetch` brings a game's slot up to date.
import { faceDown } from './job';
import { RUN_UP_END, Slot } from './slot';

/** How many games are in play at once: more are no faster. A set of them is a bit mask, so there are at most 32. */
export const PLACES = 24;

// A place is known by its offset in a column.
const COLUMN = 4 * PLACES;
export const SLOTS = memory.data(COLUMN, 16);
export const TOPS = memory.data(COLUMN, 16);
export const ENDS1 = memory.data(COLUMN, 16);
export const ENDS2 = memory.data(COLUMN, 16);
export const HAND_ENDS1 = memory.data(COLUMN, 16);
export const HAND_ENDS2 = memory.data(COLUMN, 16);
/** The top at which a hand needs its discard pile, or the run-up ends. */
export const STOPS = memory.data(COLUMN, 16);
/** The top at which the alarm rings. */
export const ALARMS = memory.data(COLUMN, 16);
/** How many rounds may be played before an end, the stop or the alarm. */
export const ROOMS = memory.data(COLUMN, 16);
/** -1 if the game is at a tie, after the plain pass. */
export const TIES = memory.data(COLUMN, 16);
/** The single wars that the slot has not counted yet. */
export const SINGLE_WARS = memory.data(COLUMN, 16);

/** The first place of a set. */
export function firstOf(places: i32): i32 {
  return 4 * ctz(places);
}

/** The set of the places before this one. */
export function firstPlaces(end: i32): i32 {
  return -1 >>> (32 - (end >> 2));
}

export function slotAt(place: i32): Slot {
  return load<Slot>(place, SLOTS);
}

export function putInPlay(slot: Slot, place: i32): void {
  const stop = min(min(slot.handEnd1, slot.handEnd2), changetype<i32>(slot) + RUN_UP_END);
  const alarm = slot.origin + slot.alarm;
  store<Slot>(place, slot, SLOTS);
  store<i32>(place, slot.top, TOPS);
  store<i32>(place, slot.end1, ENDS1);
  store<i32>(place, slot.end2, ENDS2);
  store<i32>(place, slot.handEnd1, HAND_ENDS1);
  store<i32>(place, slot.handEnd2, HAND_ENDS2);
  store<i32>(place, max(stop, slot.top), STOPS);
  store<i32>(place, max(alarm, slot.top), ALARMS);
  store<i32>(place, max(min(min(slot.end1, slot.end2), min(stop, alarm)) - slot.top, 0), ROOMS);
  store<i32>(place, 0, SINGLE_WARS);
}

/** The slot must then be put in play again, or its place be given up. */
export function fetch(place: i32): Slot {
  const slot = slotAt(place);
  const wars = load<i32>(place, SINGLE_WARS);
  slot.top = load<i32>(place, TOPS);
  slot.end1 = load<i32>(place, ENDS1);
  slot.end2 = load<i32>(place, ENDS2);
  slot.handEnd1 = load<i32>(place, HAND_ENDS1);
  slot.handEnd2 = load<i32>(place, HAND_ENDS2);
  slot.origin += wars * (faceDown + 1);
  slot.wars += wars;
  return slot;
}
