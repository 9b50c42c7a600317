import { createGame, playGame, playRound } from '@campus/war-engine';
import { expect, test } from 'vitest';
import { describeResult, describeRound } from './narration';

test.each([
  [['K 2', '3 2'], 'Player 1 takes 2 cards: King beats 3.'],
  [['K 2', 'K 2 3'], 'Player 1 has too few cards for the war.'],
  [['K', 'K'], 'Neither player has enough cards for the war.'],
  [['3', 'K 2', '4 2'], 'Player 2 takes 3 cards with the King. Player 1 is out.'],
  [['K 2 5 2', '3 2', 'K 2 9'], 'Players 1 and 3 tie. Player 3 takes 7 cards: 9 beats 5.'],
  [
    ['K', 'K 2 5', 'K 2 9', '3 3'],
    'Players 1, 2 and 3 tie. Player 1 has no card for the war. Player 3 takes 8 cards: 9 beats 5. Players 1 and 2 are out.',
  ],
  [
    ['3 3', 'K', 'K'],
    'Players 2 and 3 tie. Player 3 has no card for the war. Player 2 takes 3 cards without a fight. Player 3 is out.',
  ],
  [
    ['K 2 9', 'K 2 9 4', 'K 2 5 4'],
    'Players 1, 2 and 3 tie. Player 1 has no card for the war. Player 2 takes 9 cards without a fight. Player 1 is out.',
  ],
])('the first round of %j', (hands, text) => {
  expect(describeRound(playRound(createGame({ hands, rules: { faceDown: 1 } })).events)).toBe(text);
});

test.each([
  ['draw', 'A draw at the round cap after 1 round and 0 wars'],
  ['most-cards', 'Player 2 wins on cards at the round cap after 1 round and 0 wars'],
])('the result where the cap gives %s', (atCap, text) => {
  expect(describeResult(playGame({ hands: ['2 2', '3 3'], rules: { maxRounds: 1, atCap } }))).toBe(text);
});
