// The table, where one game is played at a time. Each player has a tape, as in a slot but with a top of its own. The
// game's slot keeps the generators and the counts.
import { MAX_CARDS, MAX_PLAYERS, Pickup } from '../codes.generated';
import { DISCARDS, HOLDS, pickup1, pickup2, pickupOf, players } from '../job';
import { copyCards, Slot } from '../slot';

// Only ever laid over memory with `changetype`, never allocated.
export class Seat {
  /** Where this round's pile starts. It runs to `top`. */
  pile: i32;
  top: i32;
  end: i32;
  /** Where the discard pile starts, or NEVER. */
  handEnd: i32;
  tape: i32;
  player: i32;
  pickup: i32;
}

const NEVER = 1 << 30;
const SEAT_SIZE = 32;
/** Those who have cards, in seat order. */
const SEATS = memory.data(SEAT_SIZE * MAX_PLAYERS, 64) as i32;
/** How far a top may run before its hand is moved back. */
const RUN_UP = 512;
/** Past the run-up there is room for every card, for as many again that are won before a rewind, and for junk. */
const TAPE_LENGTH = RUN_UP + 2 * MAX_CARDS + 32;
const TAPES = memory.data(TAPE_LENGTH * MAX_PLAYERS, 64) as i32;

export let seated = 0;

export function seatAt(index: i32): Seat {
  return changetype<Seat>(SEATS + SEAT_SIZE * index);
}

export function held(seat: Seat): i32 {
  return seat.end - seat.top;
}

export function clearTable(): void {
  seated = 0;
}

/** Seats the next player, with a copy of some cards of which so many are discards. */
// @inline
export function takeSeat(player: i32, cards: i32, count: i32, discards: i32): void {
  const seat = seatAt(seated);
  seat.tape = seat.top = TAPES + TAPE_LENGTH * seated++;
  seat.end = seat.top + count;
  seat.player = player;
  seat.pickup = pickupOf(player - 1);
  seat.handEnd = seat.pickup == Pickup.WonPile ? seat.end - discards : NEVER;
  copyCards(seat.top, cards, count);
}

/** Shares out the cards that lie in a row on the slot's first tape. */
export function seatDeal(slot: Slot): void {
  clearTable();
  for (let i = 0, row = slot.tape; i < players; i++) {
    const count = load<i32>(4 * i, HOLDS);
    if (count > 0) takeSeat(i + 1, row, count, load<i32>(4 * i, DISCARDS));
    row += count;
  }
}

/** Must follow each pot that a player takes. */
// @inline
export function rewindIfDue(seat: Seat): void {
  const distance = seat.top - seat.tape;
  if (distance <= RUN_UP) return;
  copyCards(seat.tape, seat.top, held(seat));
  seat.top -= distance;
  seat.end -= distance;
  if (seat.handEnd != NEVER) seat.handEnd -= distance;
}

// @inline
export function dismissEmpty(): void {
  let kept = 0;
  for (let i = 0; i < seated; i++) {
    const from = changetype<i32>(seatAt(i));
    const to = changetype<i32>(seatAt(kept));
    kept += i32(held(seatAt(i)) > 0);
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
  }
  seated = kept;
}

/** The player with more cards than any other, or 0. */
// @inline
export function leader(): i32 {
  let most = -1;
  let player = 0;
  for (let i = 0; i < seated; i++) {
    const cards = held(seatAt(i));
    player = select<i32>(seatAt(i).player, select<i32>(0, player, cards == most), cards > most);
    most = max(most, cards);
  }
  return player;
}

/** Whether two are left, with the pickups that the plain rounds and the passes are prepared for. */
// @inline
export function isPreparedDuel(): bool {
  return seated == 2 && seatAt(0).pickup == pickup1 && seatAt(1).pickup == pickup2;
}
