// Under won-pile, shuffles the discard pile of each game whose next round, or war, needs it. A game that needs both
// gets player 2's in the next pass, since the draws of its two shuffles must not mix.
import { ALARMS, ENDS1, ENDS2, firstPlaces, HAND_ENDS1, HAND_ENDS2, PILES, TIES, TOPS } from './places';
import { setCards, shuffleAll } from './shuffles';

/** Returns the places of the games that got a new hand. */
export function refillPass(size: i32): i32 {
  let refilled = 0;
  let place = (size + 15) & -16;
  do {
    place -= 16;
    const tops = v128.load(place, TOPS);
    const ends1 = v128.load(place, ENDS1);
    const ends2 = v128.load(place, ENDS2);
    const handEnds1 = v128.load(place, HAND_ENDS1);
    const handEnds2 = v128.load(place, HAND_ENDS2);
    const needs = i16x8.max_u(v128.and(v128.load(place, TIES), v128.load(place, PILES)), i16x8.splat(1));
    const reaches = i16x8.add(tops, needs);
    const isOn = v128.andnot(i16x8.le_u(reaches, i16x8.min_u(ends1, ends2)), i16x8.eq(tops, v128.load(place, ALARMS)));
    const hasHand1 = i16x8.le_u(reaches, handEnds1);
    const isFirst = v128.andnot(isOn, hasHand1);
    const isSecond = v128.andnot(v128.and(isOn, hasHand1), i16x8.le_u(reaches, handEnds2));
    const counts1 = v128.and(i16x8.sub(ends1, handEnds1), isFirst);
    const counts2 = v128.and(i16x8.sub(ends2, handEnds2), isSecond);
    setCards(place, v128.bitselect(handEnds1, handEnds2, isFirst), i16x8.add(counts1, counts2), isSecond);
    v128.store(place, i16x8.add(handEnds1, counts1), HAND_ENDS1);
    v128.store(place, i16x8.add(handEnds2, counts2), HAND_ENDS2);
    refilled = (refilled << 8) | i16x8.bitmask(v128.or(isFirst, isSecond));
  } while (place > 0);
  refilled &= firstPlaces(size);
  shuffleAll(refilled);
  return refilled;
}
