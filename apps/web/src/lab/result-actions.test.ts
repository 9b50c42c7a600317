import { createGame, parseSummary, playGame, simulate } from '@campus/war-engine';
import { expect, test } from 'vitest';
import { parseQuery } from '../ui/links';
import { gameTexts, readSetup } from '../war/game-form';
import { tableLinks } from './result-actions';

test('the links deal the longest game and the first endless one', () => {
  const rules = { players: 3, pickups: ['player1-first', 'high-first', 'as-laid'], aceLow: true, ranks: 4 };
  const summary = simulate({ games: 200, seed: 7, rules, p1Holds: 'A K Q J', cycles: true });
  const [longest, endless] = tableLinks(summary).map(
    ({ hash }) => readSetup(gameTexts(parseQuery(hash))).setup.options,
  );
  expect(playGame(longest).rounds).toBe(summary.longest.rounds);
  expect([endless.gameIndex, playGame(endless).cycle !== null]).toEqual([summary.firstEndless, true]);
});

test.each([
  ['from a game', { from: createGame({ seed: 1 }) }],
  ['with a function', { rules: { pickup: ({ cards }) => cards } }],
])('a batch %s has none', (_, options) => {
  expect(tableLinks(parseSummary(JSON.stringify(simulate({ games: 3, seed: 7, ...options }))))).toEqual([]);
});
