// Up to 16 rounds without a war, at once and without a branch. One compare tells who wins each round and where the
// first tie is. The two hands are interleaved into pots, and a table-driven swizzle packs each player's pots.
import {
  HIGH_FIRST,
  LATEST_FIRST,
  LOSER_FIRST,
  LOW_FIRST,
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
// Each is indexed by eight rounds' bits. The first two pack the pots of the player whose rounds the bits mark.
const PACK_FOR_1 = memory.data(TABLE, 64);
const PACK_FOR_2 = memory.data(TABLE, 64);
const FLIP_BY_COINS = memory.data(TABLE, 64);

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
    let packed = 16 * bits;
    for (let card = 0; card < 16; card++) {
      const bit = (bits >> (card >> 1)) & 1;
      store<u8>(16 * bits + card, card ^ bit, FLIP_BY_COINS);
      store<u8>(packed, card ^ flipFor1, PACK_FOR_1);
      store<u8>(packed, card ^ flipFor2, PACK_FOR_2);
      packed += bit;
    }
  }
}

export const AT_WAR = 1;
export const STOPPED = 2;

/** Plays up to the first tie, an empty hand or `stop`. Returns AT_WAR, STOPPED, or 0 if more plain rounds follow. */
export function playPlainRounds(slot: Slot, withCoins: bool, withUpsets: bool, isWide: bool): i32 {
  const top = slot.top;
  let end1 = slot.end1;
  let end2 = slot.end2;
  const cards1 = v128.load(top);
  const cards2 = v128.load(top, TAPE);

  const stop = slot.stop;
  const room = min(min(end1, end2), stop) - top;
  let tied = i8x16.eq(cards1, cards2);
  // An upset is rare enough to go the way of a tie.
  if (withUpsets) {
    const gaps = v128.or(i8x16.sub_sat_u(cards1, cards2), i8x16.sub_sat_u(cards2, cards1));
    tied = v128.or(tied, i8x16.eq(gaps, i8x16.splat((upsetHigh - upsetLow) as i8)));
  }
  const ties = i8x16.bitmask(tied);
  const rounds = min(ctz(ties | (isWide ? 1 << 16 : 1 << 8)), room);
  const played = (1 << rounds) - 1;
  const wins1 = i8x16.bitmask(i8x16.ge_u(cards1, cards2)) & played;
  const wins2 = wins1 ^ played;

  let early = i8x16.shuffle(cards1, cards2, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  let late = i8x16.shuffle(cards1, cards2, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  if (withCoins) {
    const tossed = select<i32>(wins1, 0, pickup1 == SHUFFLED) | select<i32>(wins2, 0, pickup2 == SHUFFLED);
    const round = top - slot.origin;
    const coins = inline.always(coinsFrom(slot, round)) & tossed;
    early = i8x16.swizzle(early, v128.load((coins & 255) << 4, FLIP_BY_COINS));
    late = i8x16.swizzle(late, v128.load((coins >> 8) << 4, FLIP_BY_COINS));
  }

  const early1 = wins1 & 255;
  const early2 = wins2 & 255;
  v128.store(end1, i8x16.swizzle(early, v128.load(early1 << 4, PACK_FOR_1)));
  v128.store(end2, i8x16.swizzle(early, v128.load(early2 << 4, PACK_FOR_2)), TAPE);
  if (isWide) {
    v128.store(end1 + 2 * popcnt(early1), i8x16.swizzle(late, v128.load((wins1 >> 8) << 4, PACK_FOR_1)));
    v128.store(end2 + 2 * popcnt(early2), i8x16.swizzle(late, v128.load((wins2 >> 8) << 4, PACK_FOR_2)), TAPE);
  }
  end1 += 2 * popcnt(wins1);
  end2 += 2 * popcnt(wins2);

  slot.top = top + rounds;
  slot.end1 = end1;
  slot.end2 = end2;
  return select<i32>(STOPPED, (ties >> rounds) & i32(rounds < room), top + rounds == min(min(end1, end2), stop));
}
