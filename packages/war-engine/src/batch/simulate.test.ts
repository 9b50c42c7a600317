import { describe, expect, test } from 'vitest';
import { code, playByRounds, ranksOf } from '../../test/play';
import {
  createGame,
  enumerate,
  mergeCensuses,
  mergeSummaries,
  parseCensus,
  parseSummary,
  playGame,
  playRound,
  simulate,
} from '../index';

function after(rounds, options) {
  let game = createGame(options);
  while (game.rounds < rounds) game = playRound(game).game;
  return game;
}

test('a summary of four players counts the games played one by one, and is stored and merged', () => {
  const job = { seed: 'four', rules: { players: 4, aceLow: true, atCap: 'most-cards', maxRounds: 60 } };
  const games = Array.from({ length: 80 }, (_, gameIndex) => playByRounds({ ...job, gameIndex }).game);
  const wonBy = (player) => games.filter(({ result }) => result.winner === player).length;
  const strengths = games.map(({ dealt }) => ranksOf(dealt[0]).reduce((sum, rank) => sum + (rank % 14 || 1), 0));

  const summary = simulate({ ...job, games: 80 });
  expect([summary.draws, ...summary.wins]).toEqual([null, 1, 2, 3, 4].map(wonBy));
  expect(summary.byStrength.flatMap((row) => Array(row.games).fill(row.strength))).toEqual(
    strengths.sort((a, b) => a - b),
  );
  expect(parseSummary(JSON.stringify(summary))).toEqual(summary);
  const parts = [simulate({ ...job, games: 30, firstIndex: 50 }), simulate({ ...job, games: 50 })];
  expect(JSON.stringify(mergeSummaries(parts))).toBe(JSON.stringify(summary));
});

test.each([{}, { pickup: 'as-laid' }, { players: 3 }])('a summary under %j has the newest version', (rules) => {
  expect(simulate({ games: 1, seed: 1, rules }).format.version).toBe(2);
});

test('summaries do not merge if just one of them names a rule', () => {
  const parts = [{}, { aceLow: true }].map((rules, firstIndex) => simulate({ games: 1, seed: 1, firstIndex, rules }));
  expect(() => mergeSummaries(parts)).toThrow('aceLow is not set in one and true in another');
  expect(() => mergeSummaries(parts.reverse())).toThrow('aceLow is true in one and not set in another');
});

describe('from a game in mid-play', () => {
  test('every order of the hands is as likely, and nobody gets another card', () => {
    // Player 1 wins just when the Ace is on top.
    const from = createGame({ hands: ['A 2', 'K 2 K'], rules: { maxRounds: 1, atCap: 'most-cards' } });
    const { wins, draws, byStrength } = simulate({ games: 60_000, seed: 1, from });
    expect([wins[0] / 60_000, draws]).toEqual([expect.closeTo(1 / 2, 2), 0]);
    expect(byStrength.map((row) => [row.strength, row.games])).toEqual([[16, 60_000]]);
  });

  test('their present order plays no part', () => {
    const from = after(30, { seed: 1 });
    const reversed = { ...from, hands: from.hands.map((hand) => hand.toReversed()) };
    expect(simulate({ games: 200, seed: 2, from: reversed })).toEqual(simulate({ games: 200, seed: 2, from }));
  });

  test('the cap is as far off as it was', () => {
    const from = after(7, { seed: 1, rules: { maxRounds: 9 } });
    const rounds = new Set();
    const summary = simulate({ games: 50, seed: 2, from, onGame: (game) => rounds.add(game.rounds) });
    expect([summary.capped, summary.rules.maxRounds, ...rounds]).toEqual([50, 9, 2]);
  });

  test('those who are out stay out, discards stay discards, and a game replays', () => {
    const from = after(1, { seed: 1, hands: ['2', 'AS 5', '3 Joker 20'], rules: { pickup: 'won-pile' } });
    const summary = simulate({ games: 100, seed: 2, from });
    expect(summary.from).toEqual({ rounds: 1, hands: ['', '5', '20 Joker'], discards: ['', '2 3 Ace', ''] });
    expect([summary.wins, summary.format.version]).toEqual([[0, 0, 100], 2]);
    expect(parseSummary(JSON.stringify(summary))).toEqual(summary);
    const { gameIndex, rounds } = summary.longest;
    expect(playByRounds({ seed: 2, gameIndex, from }).game.result.rounds).toBe(rounds);
  });

  test('another position, other rules and a finished game are refused', () => {
    const [early, late] = [3, 4].map((rounds) => after(rounds, { seed: 1 }));
    const parts = [early, late].map((from, firstIndex) => simulate({ games: 1, seed: 1, firstIndex, from }));
    expect(() => mergeSummaries(parts)).toThrow(code('different-jobs'));
    expect(() => simulate({ games: 1, seed: 1, from: early, rules: {} })).toThrow('Give from or rules, not both');
    expect(() => simulate({ games: 1, seed: 1, from: playByRounds({ seed: 1 }).game })).toThrow(code('game-over'));
  });
});

describe('the first endless game', () => {
  const job = { seed: 3, rules: { pickup: 'as-laid', maxRounds: 3000 } };
  const batch = (firstIndex, games) => simulate({ ...job, firstIndex, games, cycles: true });
  const endless = Array.from({ length: 90 }, (_, i) => i).filter((gameIndex) => playGame({ ...job, gameIndex }).cycle);

  test('is named by a summary, however it is split', () => {
    const cut = endless[1];
    expect([batch(0, 90).firstEndless, batch(cut, 90 - cut).firstEndless]).toEqual(endless.slice(0, 2));
    expect(mergeSummaries([batch(cut, 90 - cut), batch(0, cut)])).toEqual(batch(0, 90));
    expect(batch(endless[0] + 1, 1)).not.toHaveProperty('firstEndless');
    expect(simulate({ ...job, games: 90 })).not.toHaveProperty('firstEndless');
  });

  test('is not guessed when a part names none, nor taken from outside the games', () => {
    const unnamed = { ...batch(0, endless[1]), firstEndless: undefined };
    expect(mergeSummaries([unnamed, batch(endless[1], 5)])).not.toHaveProperty('firstEndless');
    expect(() => parseSummary({ ...batch(0, 90), firstEndless: 90 })).toThrow('"firstEndless" does not agree');
  });

  test.each([2, 3])('is named by a census of %i players, with its hands', (players) => {
    const rules = { ranks: 7, suits: 1, players };
    const census = enumerate({ rules });
    const { dealIndex, hands } = census.firstEndless;
    expect(playGame({ hands, rules }).cycle).not.toBeNull();
    expect([dealIndex, dealIndex + 1].map((games) => enumerate({ rules, games }).endless)).toEqual([0, 1]);
    expect(enumerate({ rules, engine: 'readable' })).toEqual(census);
    expect(mergeCensuses([enumerate({ rules, firstIndex: 2000 }), enumerate({ rules, games: 2000 })])).toEqual(census);
    expect(parseCensus(JSON.stringify(census))).toEqual(census);
    expect([census.wins.length, census.format.version]).toEqual([players, 2]);
  });
});
