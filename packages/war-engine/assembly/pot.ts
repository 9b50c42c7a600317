// The pickups of src/rules/pickups.ts, for any number of piles.
import { coinsFrom } from './chance';
import { MAX_PLAYERS, Pickup } from './codes.generated';
import { faceDown, pickup1, pickup2 } from './job';
import { shuffle } from './shuffle';
import { copyCards, Slot } from './slot';

/** The address and the size of each pile, in seat order. */
const PILES = memory.data(8 * MAX_PLAYERS, 8);

// @inline
export function setPile(index: i32, cards: i32, size: i32): void {
  store<i32>(8 * index, cards, PILES);
  store<i32>(8 * index, size, PILES + 4);
}

function sizeOf(pile: i32): i32 {
  return load<i32>(8 * pile, PILES + 4);
}

/** Which pile has this turn, when the winner's is moved to the turn `winnersTurn`. */
// @inline
function pileAt(turn: i32, winner: i32, winnersTurn: i32): i32 {
  const other = turn - i32(turn > winnersTurn);
  return select<i32>(winner, other + i32(other >= winner), turn == winnersTurn);
}

export function isInSeatOrder(pickup: i32): bool {
  return isAmong(pickup, (1 << Pickup.Player1First) | (1 << Pickup.Shuffled) | (1 << Pickup.AsLaid));
}

export function isSorted(pickup: i32): bool {
  return isAmong(pickup, (1 << Pickup.HighFirst) | (1 << Pickup.LowFirst));
}

export function isMixed(pickup: i32): bool {
  return isAmong(pickup, (1 << Pickup.Shuffled) | (1 << Pickup.HighFirst) | (1 << Pickup.LowFirst));
}

function isAmong(pickup: i32, set: i32): bool {
  return ((set >> pickup) & 1) != 0;
}

// @inline
function turnOf(winner: i32, piles: i32, pickup: i32): i32 {
  return isInSeatOrder(pickup) ? winner : pickup == Pickup.LoserFirst ? piles - 1 : 0;
}

/** `pileAt` for up to eight piles, as a swizzle for each winner's turn and winner. */
const TURNS = memory.data(8 * 8 * 8, 64);
for (let i = 0; i < 8 * 8 * 8; i++) store<u8>(i, pileAt(i & 7, (i >> 3) & 7, i >> 6), TURNS);

/** `stackPot` for up to eight piles of one card each, which are the bytes of `cards`. */
// @inline
export function orderCards(cards: u64, piles: i32, winner: i32, pickup: i32): v128 {
  const turns = v128.load64_zero(64 * turnOf(winner, piles, pickup) + 8 * winner, TURNS);
  return i8x16.swizzle(i64x2.splat(cards), turns);
}

/** Writes the piles, which hold `size` cards, at `to` as one pot. `mixPot` must follow. */
// @inline
export function stackPot(to: i32, size: i32, piles: i32, winner: i32, pickup: i32): void {
  const winnersTurn = turnOf(winner, piles, pickup);
  if (pickup != Pickup.LatestFirst && pickup != Pickup.AsLaid) {
    for (let turn = 0; turn < piles; turn++) {
      const pile = pileAt(turn, winner, winnersTurn);
      copyCards(to, load<i32>(8 * pile, PILES), sizeOf(pile));
      to += sizeOf(pile);
    }
    return;
  }
  for (let taken = 0, end = to + size; to < end; taken++) {
    for (let turn = 0; turn < piles; turn++) {
      const pile = pileAt(turn, winner, winnersTurn);
      if (taken >= sizeOf(pile)) continue;
      store<u8>(
        to++,
        load<u8>(load<i32>(8 * pile, PILES) + (pickup == Pickup.AsLaid ? taken : sizeOf(pile) - 1 - taken)),
      );
    }
  }
}

const SINGLE_WAR_ORDERS = memory.data(64, 16) as i32;
const LANES = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) as i32;
/** The height of piles that `singleWarOrder` is for: that of a single war, if two of them fit one vector. */
export let quickPile = 0;

/** Learns the orders by stacking cards that are numbered by their lanes. */
export function prepareSingleWars(): void {
  quickPile = min(faceDown + 2, 8);
  setPile(0, LANES, quickPile);
  setPile(1, LANES + 8, quickPile);
  for (let winner = 0; winner < 2; winner++) {
    stackPot(SINGLE_WAR_ORDERS + 16 * winner, 2 * quickPile, 2, winner, winner ? pickup2 : pickup1);
  }
}

// @inline
export function pilesAt(top1: i32, top2: i32): v128 {
  return v128.shuffle<u64>(v128.load64_zero(top1), v128.load64_zero(top2), 0, 2);
}

/** `stackPot` for a single war of the first two seats, as a swizzle of `pilesAt`. */
// @inline
export function singleWarOrder(winner: i32): v128 {
  return v128.load(SINGLE_WAR_ORDERS + 16 * winner);
}

/** The part of a pickup that is more than a fixed order. The round has not been counted yet, if the pot is of two. */
// @inline
export function mixPot(slot: Slot, pot: i32, size: i32, pickup: i32): void {
  if (!isMixed(pickup)) return;
  if (pickup != Pickup.Shuffled) sortPot(pot, size, pickup);
  else if (size > 2) shuffle(slot, pot, size);
  else if (coinsFrom(slot, slot.rounds) & 1) store<u16>(pot, bswap<u16>(load<u16>(pot)));
}

/** Insertion sort. In a vector, an insertion is a shift, a minimum and a maximum. */
export function sortPot(cards: i32, count: i32, pickup: i32): void {
  // Flipped cards fall where the cards themselves rise.
  const flip = select<i32>(255, 0, pickup == Pickup.LowFirst);
  const flips = i8x16.splat(flip as i8);
  let sorted = i8x16.splat(0);
  const highest = i8x16.splat(-1);
  for (let i = 0; i < min(count, 16); i++) {
    const shifted = i8x16.shuffle(highest, sorted, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
    sorted = i8x16.max_u(sorted, i8x16.min_u(shifted, v128.xor(v128.load8_splat(cards + i), flips)));
  }
  v128.store(cards, v128.xor(sorted, flips));
  for (let i = 16; i < count; i++) {
    const card = load<u8>(cards + i) as i32;
    let place = cards + i;
    for (; place > cards && ((load<u8>(place - 1) as i32) ^ flip) < (card ^ flip); place--) {
      store<u8>(place, load<u8>(place - 1));
    }
    store<u8>(place, card);
  }
}
