// A round at the table, as in src/play/round.ts and src/rules/decisions.ts. A set of seats is a bit mask, so who is best,
// tied or out of cards is found without a branch. A pot of one card from each player is one swizzle.
import { MAX_PLAYERS, Pickup } from '../codes.generated';
import { canFight, faceDown, hasUpsets, isInUse, upsetHigh, upsetLow } from '../job';
import { countRounds, recordEnd } from '../outcomes';
import { mixPot, orderCards, setPile, stackPot } from '../pot';
import { shuffle } from '../shuffle';
import { Slot } from '../slot';
import { dismissEmpty, held, leader, rewindIfDue, Seat, seatAt, seated } from './seats';

if (MAX_PLAYERS > 63) ERROR('A set of seats does not fit 64 bits.');

/** Those who have laid their last card in this round. */
let emptied: u64 = 0;
/** The round's first cards, a byte for each of the first eight seats. */
let firstCards: u64 = 0;

// @inline
function firstOf(seats: u64): Seat {
  return seatAt(ctz(seats) as i32);
}

// @inline
function isSeveral(seats: u64): bool {
  return (seats & (seats - 1)) != 0;
}

/** Shuffles the discard piles of those of a set who need them, to lay so many cards. */
function refill(slot: Slot, seats: u64, count: i32): void {
  for (; seats != 0; seats &= seats - 1) {
    const seat = firstOf(seats);
    if (min(seat.top + count, seat.end) <= seat.handEnd) continue;
    shuffle(slot, seat.handEnd, seat.end - seat.handEnd);
    seat.handEnd = seat.end;
  }
}

/** Those of a set whose face-up card is this one. */
function showing(seats: u64, card: i32): u64 {
  let found: u64 = 0;
  for (; seats != 0; seats &= seats - 1) found |= u64(load<u8>(firstOf(seats).top - 1) == card) << ctz(seats);
  return found;
}

/** Each of a set lays so many cards, or all that are left. Returns those who then show the best. */
// @inline
function lay(slot: Slot, seats: u64, count: i32, isFirst: bool): u64 {
  if (isInUse(Pickup.WonPile)) refill(slot, seats, count);
  let highest = 0;
  let best: u64 = 0;
  let empty: u64 = isFirst ? 0 : emptied;
  let cards: u64 = 0;
  let left = seats;
  let index = seated;
  do {
    index = isFirst ? index - 1 : 63 - (clz(left) as i32);
    const bit = (1 as u64) << index;
    const seat = seatAt(index);
    const start = seat.top;
    const top = isFirst ? start + 1 : min(start + count, seat.end);
    const card = load<u8>(top - 1) as i32;
    empty = select<u64>(empty | bit, empty, top == seat.end);
    best = select<u64>(bit, select<u64>(best | bit, best, card == highest), card > highest);
    highest = max(highest, card);
    cards = (cards << 8) | card;
    if (isFirst) seat.pile = start;
    seat.top = top;
    left ^= bit;
  } while (isFirst ? index > 0 : left != 0);
  emptied = empty;
  if (isFirst) firstCards = cards;
  if (!hasUpsets()) return best;
  const lowest = showing(seats, upsetLow);
  return select<u64>(lowest, best, i32(lowest != 0) & i32(highest == upsetHigh));
}

/** Fights wars until one of the tied is left, who is returned; or nobody, if the game breaks off. */
// @inline
function fightWars(slot: Slot, tied: u64): u64 {
  let depth = 0;
  do {
    depth++;
    if (seated == 2 && !canFight(min(held(seatAt(0)), held(seatAt(1))))) {
      recordEnd(slot, leader(), depth);
      return 0;
    }
    // Those with no card drop out of the war. If all do, the first of them takes the pot.
    const able = tied & ~emptied;
    tied = isSeveral(able) ? lay(slot, able, faceDown + 1, false) : able != 0 ? able : tied & (0 - tied);
  } while (isSeveral(tied));
  slot.wars += depth;
  countRounds(depth, 1);
  return tied;
}

/** Writes all the piles behind the winner's cards, and returns the size of the pot. */
// @inline
function stackPiles(winner: i32): i32 {
  let size = 0;
  for (let i = 0; i < seated; i++) {
    const seat = seatAt(i);
    setPile(i, seat.pile, seat.top - seat.pile);
    size += seat.top - seat.pile;
  }
  stackPot(seatAt(winner).end, size, seated, winner, seatAt(winner).pickup);
  return size;
}

/** Sends away those who have no cards. Returns false if that ends the game. */
// @inline
export function goesOnWithoutEmpty(slot: Slot): bool {
  dismissEmpty();
  if (seated == 1) recordEnd(slot, seatAt(0).player, 0);
  return seated > 1;
}

/** Returns false if the game is over, other than at the cap. */
export function playRound(slot: Slot): bool {
  let best = lay(slot, ((1 as u64) << seated) - 1, 1, true);
  const isWar = isSeveral(best);
  if (isWar && (best = fightWars(slot, best)) == 0) return false;

  const winner = ctz(best) as i32;
  const seat = seatAt(winner);
  let size = seated;
  if (isWar || size > 8) size = stackPiles(winner);
  else v128.store(seat.end, orderCards(firstCards, size, winner, seat.pickup));
  mixPot(slot, seat.end, size, seat.pickup);
  seat.end += size;
  rewindIfDue(seat);
  slot.rounds++;
  return (emptied & ~best) == 0 || goesOnWithoutEmpty(slot);
}
