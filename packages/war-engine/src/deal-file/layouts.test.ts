import { sweep } from '@campus/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCards, parseDeal, WarError } from '../index';

const row = (hand) => hand.join(' ');
const column = (hand) => hand.join('\n');
const each = (write) => (hands) => hands.map((hand, i) => write(hand, i + 1)).join('\n');
const sized = (write) => (hands) => `${hands.flat().length}\n${write(hands)}`;
const letter = (seat) => String.fromCharCode(64 + seat);
const inColumns = (heading, separator) => (hands) =>
  [
    hands.map((_, i) => heading(i + 1)).join(separator),
    ...Array.from({ length: Math.max(...hands.map((hand) => hand.length)) }, (_, i) =>
      hands.map((hand) => hand[i] ?? '').join(separator),
    ),
  ].join('\n');

const countOpensLine = each((hand) => `${hand.length} ${row(hand)}`);
const countAboveRow = each((hand) => `${hand.length}\n${row(hand)}`);
const countAboveColumn = each((hand) => `${hand.length}\n${column(hand)}`);

const WRITERS = {
  'a hand a line': each(row),
  'a hand a line, under a title': (hands) => `Friday night\n${each(row)(hands)}`,
  'a hand a line, labelled': each((hand, seat) => `Player ${seat}: ${row(hand)}`),
  'a hand a line, the last player first': (hands) =>
    hands
      .map((hand, i) => `Spieler ${i + 1}: ${row(hand)}`)
      .reverse()
      .join('\n'),
  'a hand a line, in named rows': each((hand, seat) => `Player ${letter(seat)},${hand}`),
  'labelled blocks, in rows': each((hand, seat) => `Player ${seat}:\n${row(hand)}`),
  'labelled blocks, a card a line': each((hand, seat) => `Player ${seat}:\n${column(hand)}`),
  'columns, with commas': inColumns((seat) => `Player ${seat}`, ','),
  'columns, with tabs': inColumns((seat) => `Player ${letter(seat)}`, '\t'),
  'counts that open their lines': countOpensLine,
  'counts above rows': countAboveRow,
  'counts above a card a line': countAboveColumn,
  'counts under labels': each((hand, seat) => `Player ${seat}:\n${hand.length}\n${row(hand)}`),
  'counts in one line': (hands) => countOpensLine(hands).replaceAll('\n', ' '),
  'the size, and counts that open their lines': sized(countOpensLine),
  'the size, and counts above rows': sized(countAboveRow),
  'the size, and counts above a card a line': sized(countAboveColumn),
};

const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String(from + i));
const FACES = [...numbers(2, 10), ...'JQKA'];
const SUITED = FACES.flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));

const dealsOf = (cards, maxLength, players = 2) => {
  const hand = fc.array(fc.constantFrom(...cards), { minLength: 1, maxLength, size: 'max' });
  return fc.sample(fc.tuple(...Array(players).fill(hand)), {
    seed: 1,
    numRuns: players === 2 ? sweep(20, 200) : 400 / players,
    unbiased: true,
  });
};

/** Fails on a misreading. */
function isRefused(hands, write) {
  let read;
  try {
    read = parseDeal(write(hands), { players: hands.length });
  } catch (error) {
    if (error instanceof WarError) return true;
    throw error;
  }
  expect(read, write(hands)).toEqual(hands.map((hand) => parseCards(row(hand))));
  return false;
}

test.each(Object.entries(WRITERS))('suited hands are always read back from %s', (_, write) => {
  expect([...dealsOf(SUITED, 3), ...dealsOf(SUITED, 26)].filter((hands) => isRefused(hands, write))).toEqual([]);
});

test.each(Object.entries(WRITERS))('more hands are read back from %s if suited, and never misread', (_, write) => {
  const suited = [...dealsOf(SUITED, 3, 4), ...dealsOf(SUITED, 3, 20)].filter((_, i) => i % sweep(5, 1) === 0);
  expect(suited.filter((hands) => isRefused(hands, write))).toEqual([]);
  const bare = [...dealsOf(numbers(1, 4), 3, 4), ...dealsOf(FACES, 26, 4)];
  expect(bare.filter((_, i) => i % sweep(3, 1) === 0).map((hands) => isRefused(hands, write))).toContain(false);
});

// Small hands of low cards are where cards look most like counts.
test.each(Object.entries(WRITERS))('bare hands are never misread from %s', (_, write) => {
  const deals = [...dealsOf(numbers(1, 4), 4), ...dealsOf(numbers(1, 30), 26), ...dealsOf(FACES, 26)];
  expect(deals.map((hands) => isRefused(hands, write))).toContain(false);
});

test('under 1% of deals of up to 26 cards a hand are refused', () => {
  const writers = Object.values(WRITERS).filter((write) => write !== countOpensLine);
  const deals = [SUITED, SUITED, FACES, numbers(1, 14)].flatMap((cards) => dealsOf(cards, 26));
  const refusals = writers.flatMap((write) => deals.filter((hands) => isRefused(hands, write)));
  expect(refusals.length / (writers.length * deals.length)).toBeLessThan(0.01);
});

// With no size above, such a file is always a hand a line as well.
test('bare hands whose counts open their lines are read just where both counts exceed 14', () => {
  for (const hands of dealsOf(FACES, 26)) {
    expect(isRefused(hands, countOpensLine)).toBe(hands.some((hand) => hand.length <= 14));
  }
});

test('every deal of up to six distinct cards is read from the size and two counted lines', () => {
  const orders = (cards) =>
    cards.length < 2
      ? [cards]
      : cards.flatMap((card) => orders(cards.filter((other) => other !== card)).map((rest) => [card, ...rest]));
  const deals = [2, 3, 4, 5, 6].flatMap((size) =>
    orders(numbers(1, size)).flatMap((deck) => deck.slice(1).map((_, i) => [deck.slice(0, i + 1), deck.slice(i + 1)])),
  );
  expect(deals).toHaveLength(4166);
  expect(deals.filter((hands) => isRefused(hands, sized(countOpensLine)))).toEqual([]);
});
