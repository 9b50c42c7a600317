// A game of three or more players, played by itself a round at a time until two are left for the passes.
// Each player has a tape, as in a slot but with a top of its own. The slot keeps the generators and the counts.
import { roll } from './chance';
import {
  DISCARDS,
  faceDown,
  HOLDS,
  isInUse,
  MAX_PLAYERS,
  OUT_OF_CARDS,
  pickup1,
  pickup2,
  pickupOf,
  players,
  SHUFFLED,
  upsetHigh,
  upsetLow,
  WON_PILE,
} from './job';
import { breakOff, canFight, recordCap, recordEnd, recordWars } from './outcomes';
import { mixPot, setPile, stackPot } from './pot';
import { shuffle } from './shuffle';
import { copyCards, NEVER, roundsOf, RUN_UP, seatDuel, Slot, TAPE, tapeStart } from './slot';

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

const SEAT_SIZE = 32;
/** Those who have cards, in seat order. */
const SEATS = memory.data(SEAT_SIZE * MAX_PLAYERS, 64) as i32;
const TAPES = memory.data(TAPE * MAX_PLAYERS, 64) as i32;
/** The indexes of the seats that show the best card. */
const BEST = memory.data(MAX_PLAYERS + 1);

export let seated = 0;

export function seatAt(index: i32): Seat {
  return changetype<Seat>(SEATS + SEAT_SIZE * index);
}

function held(seat: Seat): i32 {
  return seat.end - seat.top;
}

/** Shares out the cards that lie in a row on the slot's first tape. */
export function seatCrowd(slot: Slot): void {
  seated = 0;
  for (let i = 0, row = tapeStart(slot); i < players; i++) {
    const cards = load<i32>(4 * i, HOLDS);
    if (cards == 0) continue;
    const seat = seatAt(seated++);
    seat.tape = seat.top = TAPES + TAPE * i;
    seat.end = seat.top + cards;
    seat.player = i + 1;
    seat.pickup = pickupOf(i);
    seat.handEnd = seat.pickup == WON_PILE ? seat.end - load<i32>(4 * i, DISCARDS) : NEVER;
    copyCards(seat.top, row, cards);
    row += cards;
  }
  slot.isCrowd = true;
}

function lay(slot: Slot, seat: Seat, count: i32): void {
  seat.top += count;
  if (seat.top <= seat.handEnd) return;
  shuffle(slot, seat.handEnd, seat.end - seat.handEnd);
  seat.handEnd = seat.end;
}

function rewindSeat(seat: Seat): void {
  const distance = seat.top - seat.tape;
  memory.copy(seat.tape, seat.top, held(seat));
  seat.top -= distance;
  seat.end -= distance;
  if (seat.handEnd != NEVER) seat.handEnd -= distance;
}

function rival(index: i32): Seat {
  return seatAt(load<u8>(index, BEST));
}

/** Keeps, of the first so many in BEST, those who show the best card. Returns their number. */
function keepBest(rivals: i32): i32 {
  let highest = 0;
  let hasLowest = false;
  for (let i = 0; i < rivals; i++) {
    const card = load<u8>(rival(i).top - 1) as i32;
    highest = max(highest, card);
    hasLowest = select<bool>(true, hasLowest, card == upsetLow);
  }
  const best = select<i32>(upsetLow, highest, i32(hasLowest) & i32(highest == upsetHigh));
  let kept = 0;
  for (let i = 0; i < rivals; i++) {
    const isBest = i32((load<u8>(rival(i).top - 1) as i32) == best);
    store<u8>(kept, load<u8>(i, BEST), BEST);
    kept += isBest;
  }
  return kept;
}

/** Those of the tied who have cards lay them. Returns how many then show the best. */
function fightWar(slot: Slot, tied: i32): i32 {
  let able = 0;
  for (let i = 0; i < tied; i++) if (held(rival(i)) > 0) store<u8>(able++, load<u8>(i, BEST), BEST);
  if (able < 2) return 1;
  for (let i = 0; i < able; i++) lay(slot, rival(i), min(faceDown + 1, held(rival(i))));
  return keepBest(able);
}

function takePot(slot: Slot, winner: i32): void {
  const seat = seatAt(winner);
  let size = 0;
  for (let i = 0; i < seated; i++) {
    const pile = seatAt(i).top - seatAt(i).pile;
    setPile(i, seatAt(i).pile, pile);
    size += pile;
  }
  stackPot(seat.end, size, seated, winner, seat.pickup);
  mixPot(slot, seat.end, size, seat.pickup);
  seat.end += size;
}

function dismissEmpty(): void {
  let kept = 0;
  for (let i = 0; i < seated; i++) {
    if (held(seatAt(i)) == 0) continue;
    if (kept != i) memory.copy(SEATS + SEAT_SIZE * kept, SEATS + SEAT_SIZE * i, SEAT_SIZE);
    kept++;
  }
  seated = kept;
}

/** Returns false if the game broke off in a war. */
export function playCrowdRound(slot: Slot): bool {
  if (isInUse(SHUFFLED) && (roundsOf(slot) & 127) == 0) slot.coins = roll(slot);
  for (let i = 0; i < seated; i++) {
    const seat = seatAt(i);
    if (seat.top > seat.tape + RUN_UP) rewindSeat(seat);
    seat.pile = seat.top;
    inline.always(lay(slot, seat, 1));
    store<u8>(i, i, BEST);
  }
  let depth = 0;
  for (let tied = inline.always(keepBest(seated)); tied > 1; tied = fightWar(slot, tied)) {
    depth++;
    if (seated > 2 || canFight(held(seatAt(0)), held(seatAt(1)))) continue;
    nameDuel(slot);
    breakOff(slot, depth, held(seatAt(0)) - held(seatAt(1)));
    return false;
  }
  inline.always(takePot(slot, load<u8>(BEST)));
  slot.origin--;
  if (depth > 0) recordWars(slot, depth);
  inline.always(dismissEmpty());
  return true;
}

export function recordCrowdsEnd(slot: Slot): void {
  if (seated == 1) return recordEnd(slot, seatAt(0).player, OUT_OF_CARDS);
  let most = 0;
  let leader = 0;
  for (let i = 0; i < seated; i++) {
    const seat = seatAt(i);
    if (held(seat) >= most) leader = held(seat) > most ? seat.player : 0;
    most = max(most, held(seat));
  }
  recordCap(slot, leader);
}

function nameDuel(slot: Slot): void {
  slot.player1 = seatAt(0).player;
  slot.player2 = seatAt(1).player;
}

/** Moves the last two players into the slot, if the passes are prepared for their pickups. */
export function startDuel(slot: Slot): bool {
  const first = seatAt(0);
  const second = seatAt(1);
  if (seated != 2 || first.pickup != pickup1 || second.pickup != pickup2) return false;
  copyCards(slot.top, first.top, held(first));
  copyCards(slot.top + TAPE, second.top, held(second));
  seatDuel(slot, held(first), first.end - first.handEnd, held(second), second.end - second.handEnd);
  nameDuel(slot);
  return true;
}
