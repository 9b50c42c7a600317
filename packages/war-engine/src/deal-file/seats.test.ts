import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDeal, parseCards, parseDeal } from '..';

const THREE = ['AS 10H', 'KD', '2S 3C'].map(parseCards);

test.each([
  'AS 10H\nKD\n2S 3C',
  'Friday\nPlayer 3: 2S 3C\nPlayer 1: AS 10H\nPlayer 2: KD',
  'Ann: AS 10H\nBo: KD\nCy: 2S 3C',
  'Ann, age 12: AS 10H\nBo, age 9: KD\nCy, age 11: 2S 3C',
  'Game 2 Ann: AS 10H\nGame 2 Bo: KD\nGame 2 Cy: 2S 3C',
  'Deal 7, player 2: KD\nDeal 7, player 3: 2S 3C\nDeal 7, player 1: AS 10H',
  'Cy (player 3): 2S 3C\nBo (player 2): KD\nAnn (player 1): AS 10H',
  'Third player: 2S 3C\nFirst player: AS 10H\nSecond player: KD',
  'Player three 2S 3C\nPlayer one AS 10H\nPlayer two KD',
  'C: 2S 3C\nB: KD\nA: AS 10H',
  '2: KD\n3: 2S 3C\n1: AS 10H',
  'P3;P1;P2\n2S;AS;KD\n3C;10H;',
  '5\n2 AS 10H\n1 KD\n2 2S 3C',
])('three hands are read from %j, which is refused for two with the way out', (text) => {
  expect(parseDeal(text, { players: 3 })).toEqual(THREE);
  expect(() => parseDeal(text)).toThrow('The deal has 3 hands, but it needs two. If 3 play, set "players" to 3.');
});

test.each([
  ['AS\nKH', 'The deal has 2 hands, but it needs 3. If 2 play, set "players" to 2.'],
  ['Player 1: AS\nPlayer 3: KH\nPlayer 3: 2C', 'Two hands are labelled 3.'],
  ['Seat 1: AS\nSeat 1: KH\nSeat 1: 2C', 'Two hands are labelled 1.'],
  ['Player 1: AS\nPlayer 2: KH\nPlayer 4: 2C', 'No hand is labelled 3, but 3 players need 1 to 3.'],
  ['Player 1: AS\nPlayer 2: KH\nCy: 2C', 'No hand is labelled 3'],
  ['Ann: AS\nBo (player 1): KH\nCy: 2C', 'No hand is labelled 2'],
  ['AS\nPlayer 2: KH\nPlayer 3: 2C', 'Line 1 has no label'],
  ['1,AS\n2,KH\n3,2C', 'could be the players'],
  ['1;12;7\n2;5;13\n3;4;9', '(leaving "12 7", "5 13" and "4 9")'],
  ['2 5 9\n2 7 8\n1 4', 'could be a card or the count'],
  ['AS\nKH\n2C XX', '"XX" (line 3, card 2)'],
])('%j is refused for three', (text, cause) => expect(() => parseDeal(text, { players: 3 })).toThrow(cause));

test.each([
  [{ players: 1 }, 'from 2 to 52'],
  [{ players: 53 }, 'from 2 to 52'],
  [{ player: 3 }, 'Did you mean "players"?'],
  [{ onTitle: true }, 'onTitle must be a function.'],
])('the options %j are refused', (options, cause) => expect(() => parseDeal('A\nK', options)).toThrow(cause));

test('the index that map passes is no option', () => {
  expect(Array(4).fill('A\nK').map(parseDeal)).toEqual(Array(4).fill(['A', 'K'].map(parseCards)));
});

test('"Hand 12" is still a title above two hands', () => {
  const titles = [];
  parseDeal('Hand 12\nAS KH\n2C 3C', { onTitle: (line) => titles.push(line) });
  expect(titles).toEqual([1]);
});

test('2 to 52 hands are read back as formatDeal writes them, with the lines in any order', () => {
  // Low bare ranks are what looks most like counts.
  const cards = fc.constantFrom(['1', '2', '3'], ['1', '2', 'AS', '10H', 'Joker'], ['15', '16', '2', '250']);
  const deals = fc
    .tuple(cards, fc.integer({ min: 2, max: 52 }), fc.integer({ min: 1, max: 20 }))
    .chain(([from, players, maxLength]) => {
      const hand = fc.array(fc.constantFrom(...from), { minLength: 1, maxLength }).map((row) => parseCards(row.join()));
      const seats = [...Array(players).keys()];
      return fc.tuple(fc.tuple(...seats.map(() => hand)), fc.shuffledSubarray(seats, { minLength: players }));
    });
  const property = fc.property(deals, ([hands, order]) => {
    const lines = formatDeal(hands).split('\n');
    expect(parseDeal(order.map((seat) => lines[seat]).join('\n'), { players: hands.length })).toEqual(hands);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
