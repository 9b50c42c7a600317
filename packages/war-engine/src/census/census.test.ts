import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyKernelRules } from '../../test/arbitraries';
import { countDeals, enumerate, isRandomPickup, mergeCensuses, parseCensus, playGame } from '../index';

test.each([
  [5, 120, 30],
  [6, 720, 0],
  [7, 5040, 2304],
  [8, 40_320, 0],
])('%i distinct ranks have %i deals, %i endless (OEIS A400411)', (ranks, deals, endless) => {
  expect(enumerate({ rules: { ranks, suits: 1, maxRounds: 3 } })).toMatchObject({ deals, endless });
});

function* ordersOf(cards) {
  if (cards.length === 0) yield [];
  for (const card of new Set(cards)) {
    for (const rest of ordersOf(cards.toSpliced(cards.indexOf(card), 1))) yield [card, ...rest];
  }
}

test.each(['kernel', 'readable'])('the %s census of a deck with copies is that of playing each order', (engine) => {
  const rules = { ranks: 3, suits: 2, jokers: 1, faceDown: 0, pickup: 'player1-first' };
  const games = [...ordersOf(['Q', 'Q', 'K', 'K', 'A', 'A', 'Joker'])].map((order) =>
    playGame({ hands: [order.slice(0, 4).join(), order.slice(4).join()], rules }),
  );
  const ended = games.filter((game) => !game.cycle);
  const won = (winner) => ended.filter((game) => game.winner === winner).length;
  const rounds = Math.max(...ended.map((game) => game.rounds));
  const census = enumerate({ rules, engine });
  expect(census).toMatchObject({
    deals: 630,
    wins: [won(1), won(2)],
    draws: won(null),
    endless: 630 - ended.length,
    rounds: { sum: String(ended.reduce((sum, game) => sum + game.rounds, 0)) },
    longest: { rounds, dealIndex: games.findIndex((game) => game.rounds === rounds) },
  });
  expect(playGame({ hands: census.longest.hands, rules }).rounds).toBe(rounds);
});

test('both engines number and play the deals alike, under all rules', () => {
  const deck = fc.record({
    ranks: fc.integer({ min: 3, max: 5 }),
    suits: fc.integer({ min: 1, max: 2 }),
    jokers: fc.nat(1),
  });
  const property = fc.property(anyKernelRules, deck, fc.nat(), (any, small, start) => {
    const players = Math.min(any.players, 3);
    const rules = { ...any, ...small, players, pickups: any.pickups?.slice(0, players) };
    fc.pre(!(rules.pickups ?? [rules.pickup]).some(isRandomPickup));
    const firstIndex = start % countDeals({ rules });
    const range = { rules, firstIndex, games: Math.min(60, countDeals({ rules }) - firstIndex) };
    const census = enumerate({ ...range, engine: 'kernel' });
    expect(census).toEqual(enumerate({ ...range, engine: 'readable' }));
    const { hands, rounds } = census.longest;
    expect(playGame({ hands, rules: census.rules }).rounds).toBe(rounds);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a low Ace only renames the ranks of a census', () => {
  const { wins, endless, longest } = enumerate({ rules: { ranks: 7, suits: 1 } });
  expect(enumerate({ rules: { ranks: 7, suits: 1, aceLow: true } })).toMatchObject({
    wins,
    endless,
    longest: { dealIndex: longest.dealIndex },
  });
});

test('parts merge into the bytes of the whole, and bad ones are refused', () => {
  const rules = { ranks: 4, suits: 2, jokers: 1 };
  const parts = [enumerate({ rules, firstIndex: 5000 }), enumerate({ rules, games: 5000 })];
  expect(JSON.stringify(mergeCensuses(parts.map((part) => parseCensus(JSON.stringify(part)))))).toBe(
    JSON.stringify(enumerate({ rules })),
  );
  expect(() => mergeCensuses([parts[0], parts[0]])).toThrow('overlap');
  expect(() => mergeCensuses([parts[0], enumerate({ rules: { ranks: 3, suits: 1 } })])).toThrow('different jobs');
  expect(() => parseCensus({ ...parts[0], draws: 1e6 })).toThrow('damaged');
  const rounds = { ...parts[0].rounds, sum: parts[0].rounds.sum.slice(0, -1) };
  expect(() => parseCensus({ ...parts[0], rounds })).toThrow('"rounds.sum"');
});

test('large decks and random pickups are refused', () => {
  expect(countDeals({ rules: { ranks: 17, suits: 1 } })).toBe(355_687_428_096_000);
  expect(() => enumerate({})).toThrow('about 9.2e49 deals');
  expect(() => enumerate({ rules: { ranks: 3, pickup: 'won-pile' } })).toThrow('fixed pickup');
});
