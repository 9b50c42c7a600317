import { HIGH_FIRST, LATEST_FIRST, LOSER_FIRST, pickup, PLAYER1_FIRST, SHUFFLED } from './job';
import { shuffle } from './shuffle';
import { copyCards, Slot, TAPE } from './slot';

/** Writes two piles at `to` as one pot. They lie at the slot's `top`, with these sizes. `mixPot` must follow. */
export function stackPot(slot: Slot, to: i32, firstWon: bool, size1: i32, size2: i32): void {
  const order = pickup;
  const firstLeads = order == PLAYER1_FIRST || order == SHUFFLED ? true : firstWon != (order == LOSER_FIRST);
  const lead = slot.top + select<i32>(0, TAPE, firstLeads);
  const other = slot.top + select<i32>(TAPE, 0, firstLeads);
  const leadSize = select<i32>(size1, size2, firstLeads);
  const size = size1 + size2;

  if (order == LATEST_FIRST) {
    alternateBackwards(to, lead + leadSize, leadSize, other + size - leadSize, size - leadSize);
    return;
  }
  inline.always(copyCards(to, lead, leadSize));
  inline.always(copyCards(to + leadSize, other, size - leadSize));
}

/** The part of a pickup that is more than a fixed order. */
export function mixPot(slot: Slot, pot: i32, size: i32): void {
  if (pickup == SHUFFLED) shuffle(slot, pot, size);
  else if (pickup == HIGH_FIRST) sortDownwards(pot, size);
}

function alternateBackwards(to: i32, leadEnd: i32, leadSize: i32, otherEnd: i32, otherSize: i32): void {
  const pairs = min(leadSize, otherSize);
  for (let done = 0; done < pairs; done += 8) {
    const lead = v128.load64_zero(leadEnd - done - 8);
    const other = v128.load64_zero(otherEnd - done - 8);
    v128.store(to + 2 * done, i8x16.shuffle(lead, other, 7, 23, 6, 22, 5, 21, 4, 20, 3, 19, 2, 18, 1, 17, 0, 16));
  }
  const longerEnd = leadSize > otherSize ? leadEnd : otherEnd;
  for (let done = pairs; done < max(leadSize, otherSize); done++) {
    store<u8>(to + pairs + done, load<u8>(longerEnd - done - 1));
  }
}

/** Insertion sort. Within one vector, an insertion is a shift, a minimum and a maximum. */
function sortDownwards(cards: i32, count: i32): void {
  let sorted = i8x16.splat(0);
  const highest = i8x16.splat(-1);
  for (let i = 0; i < min(count, 16); i++) {
    const shifted = i8x16.shuffle(highest, sorted, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
    sorted = i8x16.max_u(sorted, i8x16.min_u(shifted, v128.load8_splat(cards + i)));
  }
  v128.store(cards, sorted);
  for (let i = 16; i < count; i++) {
    const card = load<u8>(cards + i);
    let place = cards + i;
    for (; place > cards && load<u8>(place - 1) < card; place--) store<u8>(place, load<u8>(place - 1));
    store<u8>(place, card);
  }
}
