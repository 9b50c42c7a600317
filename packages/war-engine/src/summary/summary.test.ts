import { describe, expect, test } from 'vitest';
import { createGame, mergeSummaries, parseSummary, playGame, simulate } from '../index';
import { binStart, histogramBin } from './totals';

const job = { seed: 'summary', rules: { maxRounds: 300, whenShort: 'draw', jokers: 1 } };
const part = (firstIndex, games) => simulate({ ...job, firstIndex, games });
const code = (value) => expect.objectContaining({ code: value });

test('every figure is that of the games played one by one', () => {
  const games = Array.from({ length: 500 }, (_, gameIndex) => ({
    gameIndex,
    ranks: createGame({ ...job, gameIndex }).dealt[0].map((card) => Math.min(card.rank, 15)),
    ...playGame({ ...job, gameIndex }),
  }));
  const count = (holds) => games.filter(holds).length;
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const ended = games.filter((game) => game.reason !== 'round-cap');
  const lengths = ended.map((game) => game.rounds).sort((a, b) => a - b);
  const mean = sum(lengths) / lengths.length;
  const firstOf = (rounds) => ({ rounds, gameIndex: ended.find((game) => game.rounds === rounds).gameIndex });

  const summary = part(0, 500);
  expect(summary).toMatchObject({
    wins: [count((game) => game.winner === 1), count((game) => game.winner === 2)],
    draws: count((game) => game.winner === null),
    capped: 500 - ended.length,
    endings: { 'short-in-war': count((game) => game.reason === 'short-in-war') },
    rounds: {
      mean,
      sd: expect.closeTo(Math.sqrt(sum(lengths.map((length) => (length - mean) ** 2)) / lengths.length), 9),
      median: lengths[Math.ceil(lengths.length * 0.5) - 1],
      p99: lengths[Math.ceil(lengths.length * 0.99) - 1],
    },
    wars: { total: String(sum(games.map((game) => game.wars))) },
    longest: firstOf(lengths.at(-1)),
    shortest: firstOf(lengths[0]),
  });
  for (const { aces, wins } of summary.byAces) {
    expect(wins[0]).toBe(
      count((game) => game.winner === 1 && game.ranks.filter((rank) => rank === 14).length === aces),
    );
  }
  for (const row of summary.byStrength) expect(row.games).toBe(count((game) => sum(game.ranks) === row.strength));
});

test('lengths are null when every game is capped', () => {
  const summary = simulate({ games: 10, seed: 1, rules: { maxRounds: 1 } });
  expect(summary).toMatchObject({
    draws: 10,
    capped: 10,
    longest: null,
    rounds: { mean: null, p90: null, histogram: [] },
  });
  expect(parseSummary(JSON.stringify(summary))).toEqual(summary);
});

test('the histogram is exact to 10,000 rounds and has three digits above', () => {
  expect([9999, 10_000, 10_001, 123_456, 999_999].map(histogramBin)).toEqual([9999, 10_000, 10_100, 124_000, 1e6]);
  expect([10_000, 10_100, 1e5, 101_000, 1e6].map(binStart)).toEqual([10_000, 10_001, 99_901, 100_001, 999_001]);
});

describe('mergeSummaries', () => {
  test('gives the bytes of one batch, in any order and grouping', () => {
    const gapped = mergeSummaries([part(5000, 4000), part(0, 1)]);
    expect(gapped.ranges).toHaveLength(2);
    expect(JSON.stringify(mergeSummaries([part(1, 4999), gapped]))).toBe(JSON.stringify(part(0, 9000)));
  });

  test('keeps sums exact past 2^53', () => {
    const longGame = (gameIndex) => {
      const record = { gameIndex, rounds: 999_999_999 };
      const rounds = { sum: '999999999', sumOfSquares: '999999998000000001', histogram: [[1e9, 1]] };
      return { ...simulate({ seed: 1, games: 1, firstIndex: gameIndex }), rounds, longest: record, shortest: record };
    };
    expect(mergeSummaries([longGame(0), longGame(1)]).rounds.sumOfSquares).toBe('1999999996000000002');
  });

  test('refuses overlaps, other jobs and nothing', () => {
    expect(() => mergeSummaries([part(0, 10), part(9, 5)])).toThrow(code('overlapping-games'));
    expect(() => mergeSummaries([part(0, 1), simulate({ seed: job.seed, games: 1 })])).toThrow(
      'maxRounds is 300 in one',
    );
    expect(() => mergeSummaries([])).toThrow(code('invalid-summary'));
  });
});

const withRounds = (key, change) => (summary) => ({
  ...summary,
  rounds: { ...summary.rounds, [key]: change(summary.rounds[key]) },
});
const cut = (digits) => digits.slice(0, -1);

test.each([
  ['cut short', (summary) => JSON.stringify(summary).slice(0, 500), 'cut short'],
  ['of another kind', () => ({ games: 3 }), 'not a campus-war-summary'],
  ['from the future', (summary) => ({ ...summary, format: { ...summary.format, version: 99 } }), 'newer release'],
  ['with a lost row', (summary) => ({ ...summary, byStrength: summary.byStrength.slice(1) }), '"byStrength"'],
  ['with a wrong count', (summary) => ({ ...summary, games: 51 }), 'damaged'],
  ['with a digit lost from its sum', withRounds('sum', cut), '"rounds.sum"'],
  ['whose sum is off by one', withRounds('sum', (sum) => String(sum - 1)), '"rounds.sum"'],
  ['with a digit too many in its squares', withRounds('sumOfSquares', (sum) => `${sum}0`), '"rounds.sumOfSquares"'],
  ['with a changed length', withRounds('histogram', (bins) => bins.with(5, [1, bins[5][1]])), '"rounds.sum"'],
  [
    'with a lost war',
    (summary) => ({ ...summary, wars: { ...summary.wars, byDepth: summary.wars.byDepth.slice(1) } }),
    '"wars.byDepth"',
  ],
  ['with a wrong record', (summary) => ({ ...summary, longest: { ...summary.longest, rounds: 29 } }), '"longest"'],
  [
    'with a stray record',
    (summary) => ({ ...summary, shortest: { ...summary.shortest, gameIndex: 50 } }),
    '"shortest"',
  ],
])('parseSummary refuses a summary %s', (_, damage, cause) => {
  expect(() => parseSummary(damage(part(0, 50)))).toThrow(cause);
});

test('onGame tells of each game as playGame would, with a holding and with cycles', () => {
  const options = {
    seed: 3,
    p1Holds: 'AS A 10',
    rules: { pickup: 'player1-first', ranks: 6, suits: 2, faceDown: 0, maxRounds: 200 },
  };
  const records = [];
  const summary = simulate({
    ...options,
    p1Holds: 'A A 10',
    games: 300,
    cycles: true,
    onGame: (game) => records.push(game),
  });
  expect(records).toHaveLength(300);
  for (const { gameIndex, endless, aces, strength, ...result } of records) {
    const { cycle, ...played } = playGame({ ...options, p1Holds: 'AD A 10', gameIndex });
    expect([result, endless, aces, strength]).toEqual([played, cycle !== null, 2, 38]);
  }
  expect(summary).toMatchObject({ p1Holds: '10 Ace Ace', endless: records.filter((game) => game.endless).length });
  expect(summary.endless).toBeGreaterThan(0);
  expect(() => playGame(options)).toThrow('cannot hold the Ace of Spades: the deck has none');
  expect(() => playGame({ ...options, p1Holds: 'A A A' })).toThrow('cannot hold another Ace: the deck has 2');
});

test('where lengths are rounded, a true summary opens and a lost digit still shows', () => {
  const rules = { ranks: 249, suits: 2, pickup: 'shuffled', maxRounds: 1e6 };
  const summary = simulate({ games: 200, seed: 1, rules });
  expect(summary.rounds.median).toBeGreaterThan(10_000);
  expect(parseSummary(summary)).toEqual(summary);
  expect(() => parseSummary(withRounds('sum', cut)(summary))).toThrow('"rounds.sum"');
});
