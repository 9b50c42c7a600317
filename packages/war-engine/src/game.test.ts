import { sweep } from '@campus/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyFurtherRules, anyRules } from '../test/arbitraries';
import cases from '../test/fixtures/games.json';
import { code, playByRounds, ranksOf } from '../test/play';
import { createGame, formatCard, formatEvent, playGame, playRound, transcript } from './index';

test.each(cases)('independent model: $name', ({ p1, p2, rules, expected }) => {
  const options = { hands: [p1.join(' '), p2.join(' ')], rules };
  expect(playGame(options)).toEqual(expected);
  if (expected.rounds <= sweep(2000, Infinity)) expect(playByRounds(options).game.result).toEqual(expected);
});

test('round by round, no card is lost or made, and result and transcript are those of the whole game', () => {
  const property = fc.property(fc.oneof(anyRules, anyFurtherRules), fc.nat(), (anyCap, seed) => {
    const options = { seed, rules: { ...anyCap, maxRounds: Math.min(anyCap.maxRounds, 150) } };
    const names = (groups) => groups.flat().map(formatCard).sort().join();
    const deck = names(createGame(options).dealt);
    const { game, events } = playByRounds(options, ({ hands, discards, piles }) => {
      expect(names([...hands, ...discards, ...piles])).toBe(deck);
    });
    expect(game.result).toEqual(playGame(options));
    expect(events.flatMap(formatEvent)).toEqual([...transcript(options)]);
  });
  fc.assert(property, { seed: 1, numRuns: sweep(60, 400) });
});

test('a cycle is exactly the first position to come round by the cap', () => {
  let cycles = 0;
  for (let seed = 0; seed < 600; seed++) {
    const rules = {
      pickup: 'player1-first',
      ranks: 3 + (seed % 4),
      suits: 1 + (seed % 2),
      faceDown: 0,
      maxRounds: 1 + (seed % 67),
    };
    const position = (game) => game.hands.map(ranksOf).join('|');
    const positions = [position(createGame({ seed, rules }))];
    const { game } = playByRounds({ seed, rules }, (next) => positions.push(position(next)));
    const again = positions.findIndex((each, i) => positions.indexOf(each) < i);
    const start = positions.indexOf(positions[again]);
    expect(game.result.cycle).toEqual(again < 0 ? null : { start, period: again - start });
    expect(playGame({ seed, rules })).toEqual(game.result);
    if (again >= 0) cycles++;
  }
  expect(cycles).toBeGreaterThan(50);
});

test('an endless game is not played out to a cap of a billion', () => {
  expect(playGame({ hands: ['3', '2 4'], rules: { pickup: 'loser-first', maxRounds: 1e9 } })).toEqual({
    winner: null,
    reason: 'round-cap',
    rounds: 1e9,
    wars: 0,
    cycle: { start: 0, period: 2 },
  });
});

test.each([
  ['winner-first', [5, 6, 7, 8, 9, 5, 2, 4]],
  ['loser-first', [5, 2, 4, 5, 6, 7, 8, 9]],
  ['player1-first', [5, 2, 4, 5, 6, 7, 8, 9]],
  ['latest-first', [9, 4, 8, 2, 7, 5, 6, 5]],
  ['high-first', [9, 8, 7, 6, 5, 5, 4, 2]],
  ['as-laid', [5, 5, 2, 6, 4, 7, 8, 9]],
  ['low-first', [2, 4, 5, 5, 6, 7, 8, 9]],
])('%s orders the pot of an uneven war', (pickup, expected) => {
  const { game } = playRound(createGame({ hands: ['5 2 4', '5 6 7 8 9'], rules: { pickup, whenShort: 'last-card' } }));
  expect(ranksOf(game.hands[1])).toEqual(expected);
});

test('won-pile shuffles the discard pile only when a card is needed', () => {
  const first = playRound(createGame({ seed: 1, hands: ['A', '2 3 4'], rules: { pickup: 'won-pile' } }));
  expect([first.game.hands[0], ranksOf(first.game.discards[0])]).toEqual([[], [14, 2]]);
  expect(playRound(first.game).events[0]).toMatchObject({ type: 'reshuffle', player: 1 });
});

describe('the transcript', () => {
  const lines = (p1, p2, rules) => [...transcript({ hands: [p1, p2], rules })];

  test("leaves out a short player's face-down cards", () => {
    expect(lines('5H 2C Joker', '5 3 3 3 20', { whenShort: 'last-card' })).toEqual([
      'player 1 plays Card is 5 of Hearts',
      'player 2 plays Card is 5',
      'war',
      'war card for player1 Card is xx',
      'war card for player2 Card is xx',
      'war card for player2 Card is xx',
      'war card for player2 Card is xx',
      'war card for player1 Card is Joker',
      'war card for player2 Card is 20',
      'player 1 wins the war round',
      'game over',
      'player 1 wins the game',
    ]);
  });

  test.each([
    ['5', '5 2 2 2 2', {}, 'player 1 does not have enough cards for the war', 'player 2 wins the game'],
    ['5 2 2 2 2', '5', { whenShort: 'draw' }, 'player 2 does not have enough cards for the war', 'the game is a draw'],
    ['5 2', '5', {}, 'neither player has enough cards for the war', 'player 1 wins the game'],
    ['A K', '2 3', { maxRounds: 1 }, 'round limit of 1 reached', 'the game is a draw'],
  ])('ends %s against %s', (p1, p2, rules, cause, outcome) => {
    expect(lines(p1, p2, rules).slice(-3)).toEqual([cause, 'game over', outcome]);
  });
});

describe('the deal', () => {
  const deck = (rules) => createGame({ seed: 1, rules }).dealt;

  test('follows the deck rules', () => {
    expect(new Set(deck({}).flat().map(formatCard)).size).toBe(52);
    expect(Math.min(...ranksOf(deck({ ranks: 8 }).flat()))).toBe(7);
    expect(Math.max(...ranksOf(deck({ ranks: 249, suits: 1 }).flat()))).toBe(250);
    expect(deck({ jokers: 1 }).map((hand) => hand.length)).toEqual([27, 26]);
  });

  // Each limit is about four standard deviations of chi-squared above its mean.
  const DEALS = sweep(12_000, 60_000);
  const chiSquared = (counts, mean) => counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);

  test('gives all 120 orders of five cards alike', () => {
    const counts = new Map();
    for (let gameIndex = 0; gameIndex < DEALS; gameIndex++) {
      const order = ranksOf(createGame({ seed: 1, gameIndex, rules: { ranks: 5, suits: 1 } }).dealt.flat()).join();
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(120);
    expect(chiSquared([...counts.values()], DEALS / 120)).toBeLessThan(180);
  });

  test('puts each of 30 cards in each place alike', () => {
    const counts = new Array(900).fill(0);
    for (let gameIndex = 0; gameIndex < DEALS; gameIndex++) {
      const cards = createGame({ seed: 2, gameIndex, rules: { ranks: 30, suits: 1 } }).dealt.flat();
      cards.forEach((card, place) => counts[30 * place + card.rank - 2]++);
    }
    expect(chiSquared(counts, DEALS / 30)).toBeLessThan(1040);
  });
});

test.each([
  [{}, 'invalid-option', 'A seed is needed'],
  [{ hands: ['A', 'K'], rules: { pickup: 'shuffled' } }, 'invalid-option', 'A seed is needed'],
  [{ seed: 1.5 }, 'invalid-option', 'not 1.5'],
  [{ seed: 1, game: 2 }, 'invalid-option', 'Did you mean "gameIndex"?'],
  [{ seed: 1, rules: { pickup: 'shufled' } }, 'invalid-rule', 'Did you mean "shuffled"?'],
  [{ seed: 1, rules: { maxRounds: 0 } }, 'invalid-rule', 'from 1 to 1,000,000,000'],
  [{ seed: 1, rules: { suits: 81 } }, 'invalid-rule', '1,053 cards'],
  [{ hands: [[], 'A'] }, 'invalid-deal', "Player 1's hand is empty"],
  [{ hands: [[{ rank: 0 }], 'A'] }, 'invalid-card', "card 1 of player 1's hand"],
])('refuses %j', (options, expectedCode, cause) => {
  expect(() => createGame(options)).toThrow(code(expectedCode));
  expect(() => transcript(options)).toThrow(cause);
});

test('playRound leaves its game alone, and refuses a finished or damaged one', () => {
  const game = createGame({ hands: ['A', 'K'] });
  const before = structuredClone(game);
  expect(() => playRound(playRound(game).game)).toThrow(code('game-over'));
  expect(game).toEqual(before);
  expect(() => playRound({ ...game, hands: [[], game.hands[1]] })).toThrow(code('invalid-game'));
});
