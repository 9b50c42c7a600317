// Two players with fixed pickups at the table, where the watch for a cycle needs many rounds played quickly. They take
// the steps of the passes: 16 plain rounds at once, or a single war in one swizzle.
import { MAX_CARDS } from '../codes.generated';
import { faceDown, hasUpsets } from '../job';
import { countRounds } from '../outcomes';
import { flipsOf, higherOf, packEight, tiesOf, upsetsOf } from '../plain-rounds';
import { mixPot, pilesAt, quickPile, singleWarOrder } from '../pot';
import { Slot, TAPE } from '../slot';
import { goesOnWithoutEmpty, playRound } from './round';
import { held, rewindIfDue, seatAt } from './seats';

// @inline
function packSixteen(cards1: v128, cards2: v128, wins: i32, flips: i32, end1: i32, end2: i32, withFlips: bool): void {
  const late1 = v128.shuffle<u64>(cards1, cards1, 1, 1);
  const late2 = v128.shuffle<u64>(cards2, cards2, 1, 1);
  const gain = 2 * popcnt(wins & 0xff);
  packEight(cards1, cards2, wins, flips, end1, end2 - TAPE, withFlips);
  packEight(late1, late2, wins >> 8, flips >> 8, end1 + gain, end2 - TAPE + 16 - gain, withFlips);
}

/** Of these plain rounds, the first before which player 1 has gained so many cards; else 32. */
// @inline
function firstWithGain(rounds: i32, wins: i32, gain: i32): i32 {
  while (rounds != 0 && 2 * popcnt(wins & ~rounds & (rounds - 1)) - ctz(rounds) != gain) rounds &= rounds - 1;
  return ctz(rounds);
}

/** Returns false, and does nothing, unless the tie on top is settled by one war whose pot fits a vector. */
// @inline
function playSingleWar(slot: Slot): bool {
  const first = seatAt(0);
  const second = seatAt(1);
  const pile = faceDown + 2;
  if (pile > min(quickPile, min(held(first), held(second))) || hasUpsets()) return false;
  const lead = (load<u8>(first.top + pile - 1) as i32) - (load<u8>(second.top + pile - 1) as i32);
  if (lead == 0) return false;
  const winner = seatAt(lead >>> 31);
  v128.store(winner.end, i8x16.swizzle(pilesAt(first.top, second.top), singleWarOrder(lead >>> 31)));
  mixPot(slot, winner.end, 2 * pile, winner.pickup);
  winner.end += 2 * pile;
  first.top += pile;
  second.top += pile;
  slot.rounds++;
  slot.wars++;
  countRounds(1, 1);
  return true;
}

/** Plays at most so many, up to a tie or to a later position with the sought top cards and sizes. */
// @inline
function playPlainRounds(slot: Slot, most: i32, sought: i32, soughtSize1: i32): void {
  const sought1 = v128.load8_splat(sought);
  const sought2 = v128.load8_splat(sought + soughtSize1);
  const withUpsets = hasUpsets();
  const first = seatAt(0);
  const second = seatAt(1);
  const top1 = first.top;
  const top2 = second.top;
  let end1 = first.end;
  let end2 = second.end;
  let rounds = 0;
  let room: i32;
  let played: i32;
  do {
    const cards1 = v128.load(top1 + rounds);
    const cards2 = v128.load(top2 + rounds);
    const upsets = withUpsets ? upsetsOf(cards1, cards2) : 0;
    const wins = higherOf(cards1, cards2) ^ upsets;
    packSixteen(cards1, cards2, wins, withUpsets ? flipsOf(wins, upsets, 0) : 0, end1, end2, withUpsets);
    room = min(min(min(end1 - top1, end2 - top2), most) - rounds, 16);
    played = ctz(tiesOf(cards1, cards2) | (1 << room));
    const alike =
      i8x16.bitmask(v128.and(i8x16.eq(cards1, sought1), i8x16.eq(cards2, sought2))) &
      ((1 << played) - 1) &
      ~i32(rounds == 0);
    if (alike != 0) played = min(played, firstWithGain(alike, wins, soughtSize1 - (end1 - top1 - rounds)));
    const won = popcnt(wins & ((1 << played) - 1));
    end1 += 2 * won;
    end2 += 2 * (played - won);
    rounds += played;
  } while (played == room && room > 0);
  first.top = top1 + rounds;
  second.top = top2 + rounds;
  first.end = end1;
  second.end = end2;
  slot.rounds += rounds;
}

/**
 * Plays at least one round, but not past `lastRound`, nor past the sought position, whose two hands lie in a row.
 * Returns false if the game is over.
 */
// @inline
export function playDuel(slot: Slot, lastRound: i32, sought: i32, soughtSize1: i32): bool {
  const first = seatAt(0);
  const second = seatAt(1);
  // The tapes have room for as many cards to be won as the largest deck has.
  const most = min(lastRound - slot.rounds, MAX_CARDS / 2);
  if (load<u8>(first.top) != load<u8>(second.top)) playPlainRounds(slot, most, sought, soughtSize1);
  else if (!playSingleWar(slot)) return playRound(slot);
  if (min(held(first), held(second)) == 0) return goesOnWithoutEmpty(slot);
  rewindIfDue(first);
  rewindIfDue(second);
  return true;
}
