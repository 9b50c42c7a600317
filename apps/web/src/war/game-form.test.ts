import { expect, test } from 'vitest';
import { gameTexts, readSetup } from './game-form';

const read = (query) => readSetup(gameTexts({ seed: '1', ...query }));

test('a link with hands and no players has a player for each hand', () => {
  const { options, hash } = read({ p1: 'A', p2: 'K', p3: ' Q 2 ' }).setup;
  expect([options.hands, hash]).toEqual([['A', 'K', 'Q 2'], '#/war?seed=1&players=3&p1=A&p2=K&p3=Q+2']);
});

test.each([
  [{ p1: 'A', p2: 'K', p4: 'Q' }, { p3: 'Give each player a hand, or leave them all empty.' }],
  [{ p1: 'A', p2: 'K', players: '3' }, { p3: 'Give each player a hand, or leave them all empty.' }],
  [{ p1: 'A', p2: 'K', p3: 'Q', players: '2' }, { p3: 'There are 2 players: leave this hand empty, or add a player.' }],
  [{ players: '5', ranks: '1' }, { players: 'The deck has 4 cards, too few for 5 players.' }],
])('%o is refused at the field to put right', (query, errors) => {
  expect(read(query)).toEqual({ errors });
});

test("a link's seed is taken exactly, with any space", () => {
  const { options, hash } = read({ seed: '7 ' }).setup;
  expect([options.seed, hash]).toEqual(['7 ', '#/war?seed=7%20']);
});
