import { createGame, playRound, simulate } from '@campus/war-engine';
import { expect, test } from 'vitest';
import { stubWorkers } from '../../../test/workers';
import estimate from './estimate';
import { chancesAt, LiveOdds } from './odds.svelte';

function positions(options, rounds) {
  const games = [createGame(options)];
  while (games.length <= rounds) games.push(playRound(games.at(-1)).game);
  return games;
}

const textsOf = ({ players, others }) => [...players, ...others].map(({ name, text }) => `${name} ${text}`);

test("a position's odds are the library's, whatever the order of its cards", () => {
  const from = positions({ seed: 7, rules: { players: 4 } }, 9).at(-1);
  const { wins, draws } = simulate({ games: 10_000, seed: 'odds', from });
  expect(estimate(from)).toMatchObject({ round: 9, games: 10_000, wins, draws, unfinished: null });
  expect(estimate({ ...from, hands: from.hands.map((hand) => hand.toReversed()) })).toEqual(estimate(from));
});

test('long games are fewer and followed only so far, and are then neither won nor drawn', () => {
  const rules = { ranks: 249, pickup: 'player1-first', maxRounds: 1e9, atCap: 'most-cards' };
  const game = createGame({ seed: 1, rules });
  const chances = chancesAt(game, estimate(game));
  expect(textsOf(chances)).toEqual(['Player 1 <1%', 'Player 2 <1%', 'Draw <1%', 'Not over >99%']);
  expect(chances.basis).toBe('From 100 games of up to 100,000 more rounds, and good to about 4 points either way.');
});

test('only being out and the end of the game are certain', () => {
  const [, second, last] = positions({ hands: ['A A', '2', '3 3'] }, 2);
  expect(textsOf(chancesAt(second, estimate(second)))).toEqual([
    'Player 1 >99%',
    'Player 2 0%',
    'Player 3 <1%',
    'Draw <1%',
  ]);
  expect(textsOf(chancesAt(last, estimate(second)))).toEqual([
    'Player 1 100%',
    'Player 2 0%',
    'Player 3 0%',
    'Draw 0%',
  ]);
});

test('positions that were passed are skipped, late figures are marked, and the next are made ready', async () => {
  const workers = stubWorkers(estimate);
  const games = positions({ seed: 7 }, 5);
  const odds = new LiveOdds();
  const shown = (round) => {
    const { when, isCurrent } = chancesAt(games[round], odds.latest);
    return [when, isCurrent, workers[0].job?.rounds];
  };
  for (let round = 0; round <= 3; round++) odds.request(games[round], games[round + 1]);
  expect(shown(3)).toEqual(['', false, 0]);
  await workers[0].finish();
  expect(shown(3)).toEqual(['at the deal', false, 3]);
  await workers[0].finish();
  expect(shown(3)).toEqual(['after round 3', true, 4]);
  await workers[0].finish();
  expect(shown(3)).toEqual(['after round 3', true, undefined]);
  odds.request(games[4], games[5]);
  expect(shown(4)).toEqual(['after round 4', true, 5]);
  odds.close();
  await workers[0].finish();
  expect([odds.latest.round, workers.map(({ job }) => job)]).toEqual([4, [null]]);
});
