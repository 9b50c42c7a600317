// Fisher-Yates: each card i trades places with one of the cards 0 to i, so every order is equally likely.
import { rollBelow, type Chance } from './chance';

// One roll orders the first sixteen cards. Each of its eight numbers, read as digits, serves a group of places.
const HEAD = 16;
const HEAD_GROUPS = [[1, 2, 3, 4], [5, 6], [7, 8], [9, 10], [11, 12], [13], [14], [15]];
const HEAD_BOUNDS = HEAD_GROUPS.map((places) => places.reduce((orders, place) => orders * (place + 1), 1));
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

function swap<Item>(items: Item[], i: number, j: number): void {
  [items[i], items[j]] = [items[j]!, items[i]!];
}

export function shuffle<Item>(cards: Item[], chance: Chance): void {
  shuffleHead(cards, chance);
  for (let first = HEAD; first < cards.length; first += EIGHT.length) {
    const bounds = EIGHT.map((offset) => first + offset + 1);
    rollBelow(chance, bounds).forEach((partner, offset) => {
      if (first + offset < cards.length) swap(cards, first + offset, partner);
    });
  }
}

/** With fewer than sixteen cards the empty places are shuffled too, and then dropped, which favours no order. */
function shuffleHead<Item>(cards: Item[], chance: Chance): void {
  const order = [...EIGHT, ...EIGHT.map((place) => place + 8)];
  rollBelow(chance, HEAD_BOUNDS).forEach((digits, group) => {
    for (const place of HEAD_GROUPS[group]!) {
      swap(order, place, digits % (place + 1));
      digits = Math.floor(digits / (place + 1));
    }
  });
  cards.splice(0, HEAD, ...order.filter((place) => place < cards.length).map((place) => cards[place]!));
}
