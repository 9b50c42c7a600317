// Up to 16 rounds without a war, at once and without a branch. One compare tells who wins each round and where the
// first tie is. The two hands are interleaved into pots, and a table-driven swizzle packs each player's pots. All 16
// are packed, played or not: the ends move past only those that count, and what follows an end is junk.
import {
  hasUpsets,
  HIGH_FIRST,
  LATEST_FIRST,
  LOSER_FIRST,
  LOW_FIRST,
  MAX_CARDS,
  pickup1,
  pickup2,
  SHUFFLED,
  upsetHigh,
  upsetLow,
  WINNER_FIRST,
  WON_PILE,
} from './job';
import { coinsFrom } from './pot';
import { Slot, TAPE } from './slot';

const TABLE = 256 * 16;
// Each is indexed by eight rounds' bits. Those of the first two mark player 1's wins.
const PACK_FOR_1 = memory.data(TABLE, 64);
const PACK_FOR_2 = memory.data(TABLE, 64);
const FLIP_BY_COINS = memory.data(TABLE, 64);
/** For each room, the bits of the rounds that lie beyond it. A load is quicker than a minimum and a shift. */
const BEYOND = memory.data(4 * MAX_CARDS, 64);

let preparedFlips = -1;

export function prepareSwizzles(): void {
  // A pot starts with player 1's card, and is flipped if player 2's belongs first.
  const flipFor1 = i32(pickup1 == LOSER_FIRST || pickup1 == LOW_FIRST);
  const flipFor2 = i32(
    pickup2 == WINNER_FIRST || pickup2 == LATEST_FIRST || pickup2 == HIGH_FIRST || pickup2 == WON_PILE,
  );
  if (preparedFlips == flipFor1 + 2 * flipFor2) return;
  preparedFlips = flipFor1 + 2 * flipFor2;
  for (let bits = 0; bits < 256; bits++) {
    for (let card = 0, packed1 = 16 * bits, packed2 = packed1; card < 16; card++) {
      const bit = (bits >> (card >> 1)) & 1;
      store<u8>(16 * bits + card, card ^ bit, FLIP_BY_COINS);
      if (bit) store<u8>(packed1++, card ^ flipFor1, PACK_FOR_1);
      else store<u8>(packed2++, card ^ flipFor2, PACK_FOR_2);
    }
  }
  for (let room = 0; room < MAX_CARDS; room++) store<i32>(4 * room, -1 << min(room, 16), BEYOND);
}

/** The bits of the rounds that player 1 would win. */
export function winsOf(cards1: v128, cards2: v128): i32 {
  return i8x16.bitmask(i8x16.eq(i8x16.max_u(cards1, cards2), cards1));
}

/** The lowest bit is that of the first round that is tied, or that there is no room for. */
export function haltsOf(cards1: v128, cards2: v128, room: i32, withUpsets: bool): i32 {
  let tied = i8x16.eq(cards1, cards2);
  // An upset is rare enough to go the way of a tie.
  if (withUpsets) {
    const gaps = v128.or(i8x16.sub_sat_u(cards1, cards2), i8x16.sub_sat_u(cards2, cards1));
    tied = v128.or(tied, i8x16.eq(gaps, i8x16.splat((upsetHigh - upsetLow) as i8)));
  }
  return i8x16.bitmask(tied) | load<i32>(4 * room, BEYOND);
}

/** How many of the rounds before the halt player 1 wins. */
export function wonBefore(wins: i32, halts: i32): i32 {
  return popcnt(wins & ~halts & (halts - 1));
}

/** The bits of the rounds whose pots a coin toss turns over. `isForOne` allows for a player who does not shuffle. */
export function flipsOf(slot: Slot, round: i32, wins: i32, isForOne: bool): i32 {
  const coins = inline.always(coinsFrom(slot, round));
  if (!isForOne) return coins;
  return coins & (select<i32>(wins, 0, pickup1 == SHUFFLED) | select<i32>(~wins, 0, pickup2 == SHUFFLED));
}

/** Writes each player's pots where that hand ended. The high half of `bits` is `flipsOf`, if there are coins. */
export function packPots(cards1: v128, cards2: v128, bits: i32, end1: i32, end2: i32, withCoins: bool): void {
  let early = i8x16.shuffle(cards1, cards2, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  let late = i8x16.shuffle(cards1, cards2, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  if (withCoins) {
    early = i8x16.swizzle(early, v128.load((bits >> 12) & 0xff0, FLIP_BY_COINS));
    late = i8x16.swizzle(late, v128.load((bits >> 20) & 0xff0, FLIP_BY_COINS));
  }
  const earlyRow = (bits << 4) & 0xff0;
  const lateRow = (bits >> 4) & 0xff0;
  const wonEarly = 2 * popcnt(earlyRow);
  v128.store(end1, i8x16.swizzle(early, v128.load(earlyRow, PACK_FOR_1)));
  v128.store(end2, i8x16.swizzle(early, v128.load(earlyRow, PACK_FOR_2)), TAPE);
  v128.store(end1 + wonEarly, i8x16.swizzle(late, v128.load(lateRow, PACK_FOR_1)));
  v128.store(end2 - wonEarly, i8x16.swizzle(late, v128.load(lateRow, PACK_FOR_2)), TAPE + 16);
}

/** All those steps, for a game without coins that is played alone. Returns whether a tie is to be played next. */
export function playPlainRounds(slot: Slot, mostRounds: i32): bool {
  const end1 = slot.end1;
  const end2 = slot.end2;
  const room = min(min(end1, end2) - slot.top, mostRounds);
  const cards1 = v128.load(slot.top);
  const cards2 = v128.load(slot.top, TAPE);
  const wins = inline.always(winsOf(cards1, cards2));
  const halts = inline.always(haltsOf(cards1, cards2, room, hasUpsets()));
  const won = inline.always(wonBefore(wins, halts));
  inline.always(packPots(cards1, cards2, wins, end1, end2, false));
  slot.top += ctz(halts);
  slot.end1 = end1 + 2 * won;
  slot.end2 = end2 + 2 * (ctz(halts) - won);
  return ctz(halts) < min(room, 16);
}
