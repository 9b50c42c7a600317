// Rounds of two without a war, many at once and without a branch. One compare tells who wins each of 16 rounds, and one
// where the ties are. The two hands are interleaved into pots, and a swizzle from a table packs each player's, eight
// rounds at a time. All eight are packed, played or not: the ends move past only those that count.
import { Pickup } from './codes.generated';
import { pickup1, pickup2, upsetHigh, upsetLow } from './job';
import { isInSeatOrder, isSorted } from './pot';
import { TAPE } from './slot';

const TABLE = 256 * 16;
// Each is indexed by eight rounds' bits. Those of the first two mark player 1's wins.
const PACK_FOR_1 = memory.data(TABLE, 64);
const PACK_FOR_2 = memory.data(TABLE, 64);
const FLIP = memory.data(TABLE, 64);

let preparedFlips = -1;

function takesLoserFirst(pickup: i32): bool {
  return pickup == Pickup.LoserFirst || pickup == Pickup.LowFirst;
}

export function preparePlainRounds(): void {
  // A pot starts with player 1's card, and is flipped if player 2's belongs first.
  const flipFor1 = i32(takesLoserFirst(pickup1));
  const flipFor2 = i32(!takesLoserFirst(pickup2) && !isInSeatOrder(pickup2));
  if (preparedFlips == flipFor1 + 2 * flipFor2) return;
  preparedFlips = flipFor1 + 2 * flipFor2;
  for (let bits = 0; bits < 256; bits++) {
    for (let card = 0, packed1 = 16 * bits, packed2 = packed1; card < 16; card++) {
      const bit = (bits >> (card >> 1)) & 1;
      store<u8>(16 * bits + card, card ^ bit, FLIP);
      if (bit) store<u8>(packed1++, card ^ flipFor1, PACK_FOR_1);
      else store<u8>(packed2++, card ^ flipFor2, PACK_FOR_2);
    }
  }
}

// Each of these has a bit for each round.

// @inline
export function tiesOf(cards1: v128, cards2: v128): i32 {
  return i8x16.bitmask(i8x16.eq(cards1, cards2));
}

/** Player 1 wins these, unless they are ties or upsets. */
// @inline
export function higherOf(cards1: v128, cards2: v128): i32 {
  return i8x16.bitmask(i8x16.eq(i8x16.max_u(cards1, cards2), cards1));
}

/** The lowest card beats the highest in these. Without that rule they are the ties, which are not played here. */
// @inline
export function upsetsOf(cards1: v128, cards2: v128): i32 {
  const gaps = i8x16.sub(i8x16.max_u(cards1, cards2), i8x16.min_u(cards1, cards2));
  return i8x16.bitmask(i8x16.eq(gaps, i8x16.splat((upsetHigh - upsetLow) as i8)));
}

// @inline
function flipsFor(pickup: i32, upsets: i32, coins: i32): i32 {
  return pickup == Pickup.Shuffled ? coins : isSorted(pickup) ? upsets : 0;
}

/** These pots go against their winner's usual order: by a coin, or since a sorted pickup ignores upsets. */
// @inline
export function flipsOf(wins: i32, upsets: i32, coins: i32): i32 {
  return (wins & flipsFor(pickup1, upsets, coins)) | (~wins & flipsFor(pickup2, upsets, coins));
}

/** Writes each player's pots of the first eight rounds where that hand ended. */
// @inline
export function packEight(
  cards1: v128,
  cards2: v128,
  wins: i32,
  flips: i32,
  end1: i32,
  end2: i32,
  withFlips: bool,
): void {
  let pots = i8x16.shuffle(cards1, cards2, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  if (withFlips) pots = i8x16.swizzle(pots, v128.load((flips & 0xff) << 4, FLIP));
  const row = (wins & 0xff) << 4;
  v128.store(end1, i8x16.swizzle(pots, v128.load(row, PACK_FOR_1)));
  v128.store(end2, i8x16.swizzle(pots, v128.load(row, PACK_FOR_2)), TAPE);
}
