import { describe, expect, it } from 'vitest';
import { checkTranscript, formatCard, LIMITS, parseCards, PICKUPS, transcript } from '..';

const SHORTHAND = [
  [/^(\d+):(\S+)$/, (_, player, card) => `player ${player} plays Card is ${formatCard(parseCards(card)[0])}`],
  [/^(\d+)\/xx$/, 'war card for player$1 Card is xx'],
  [/^(\d+)\/(\S+)$/, (_, player, card) => `war card for player${player} Card is ${formatCard(parseCards(card)[0])}`],
  [/^>(\d+)$/, 'player $1 wins the round'],
  [/^>>(\d+)$/, 'player $1 wins the war round'],
  [/^(\d+)-short$/, 'player $1 does not have enough cards for the war'],
  [/^both-short$/, 'neither player has enough cards for the war'],
  [/^(\d+)-out$/, 'player $1 is out'],
  [/^limit-(\d+)$/, 'round limit of $1 reached'],
  [/^over$/, 'game over'],
  [/^(\d+)-wins$/, 'player $1 wins the game'],
  [/^draw$/, 'the game is a draw'],
];

/** A transcript from a word for each line. */
const textOf = (words) =>
  words
    .split(' ')
    .map((word) => SHORTHAND.reduce((line, [pattern, written]) => line.replace(pattern, written), word))
    .join('\n');

const problemIn = (words, options) => checkTranscript(textOf(words), options).problem;

const DOWN = '1/xx 2/xx 1/xx 2/xx 1/xx 2/xx';
const SHORT = { hands: ['9H 2C 3C', '9C 5D 6D 7D 8D'] };
const THREE = { hands: ['9H', '9C 5D', '4H 2S'] };
const FOUR_RANKS = { ranks: 4, suits: 1 };

describe('a valid text', () => {
  it('has no line and no problem, and lists the pickups that explain it', () => {
    const verdict = checkTranscript(textOf('1:4S 2:QH >2 over draw'));
    expect(verdict).toMatchObject({ valid: true, line: null, problem: null, pickups: PICKUPS });
    const { pickups } = checkTranscript(textOf('1:KS 2:2H >1 1:2H 2:3H >2 over draw'), { hands: ['KS', '2H 3H'] });
    expect(pickups).toEqual(['loser-first', 'shuffled', 'won-pile', 'low-first']);
  });

  it.each([
    ['the limit line', '1:4S 2:QH >2 limit-1 over draw', {}],
    ['the leader at a cap that is not given', '1:4S 2:QH >2 over 2-wins', { rules: { atCap: 'most-cards' } }],
    ['no short line', '1:9H 2:9C war over 2-wins', SHORT],
    ['a war that breaks off late', '1:9H 2:9C war 1/xx 2/xx 1/xx 2/xx 2/xx 2/8D 1-short over 2-wins', SHORT],
    ['a war that the others drop out of', '1:9H 2:9C 3:4H war >>2 1-out 2:5D 3:2S >2 over 2-wins', THREE],
    ['a last round with no "is out"', '1:9H 2:9C 3:4H war >>2 over draw', THREE],
    ['a card twice in a double deck', '1:4S 2:4S war 1/2C 2/3C >>2 over draw', { rules: { suits: 8, faceDown: 0 } }],
    ['numbers', '1:21 2:J >1 over draw', { rules: { ranks: 20 } }],
  ])('may have %s', (_, words, options) => {
    expect(problemIn(words, options)).toBeNull();
  });

  it.each(['\n', '\r\n', '\r'])('may be in any style, with %j between lines', (lineEnd) => {
    const lines = [
      '\uFEFFWAR',
      'game over? Not yet.',
      '',
      '  PLAYER1 plays card is 8 of hearts ',
      'Player 1 has 25 cards',
      '\x1b[31mplayer\t2  plays Card is 8 of Clubs\x1b[0m (25 left)',
      'Warning: a tie',
      'W A R !',
      'War count: 1',
      'war card for player 1 Card is 3C',
      'War card for Player 2 Card is 10ofDiamonds.',
      'Player 2 wins the war round!',
      'Wars so far: 1',
      'Round limit of 1 reached',
      'GAME OVER',
      'The game is a draw.',
      'player 1 plays again?',
    ];
    expect(checkTranscript(lines.join(lineEnd), { rules: { faceDown: 0 } }).problem).toBeNull();
  });

  it('may go on after "war" and "is out", where those lines are due and where they are not', () => {
    const many = textOf('1:9H 2:9C 3:4H war >>2 1-out 2:5D 3:2S >2 3-out over 2-wins');
    const wordy = many.replace('war\n', 'War is declared\n').replaceAll('is out', 'is out of cards');
    expect(checkTranscript(wordy, THREE).problem).toBeNull();
    expect(checkTranscript(many, THREE).line).toBe(10);
  });

  it('may come from a pickup that is a function, which is never called', () => {
    const text = [...transcript({ seed: 1, rules: { pickup: ({ cards }) => cards.reverse() } })].join('\n');
    const { valid, pickups } = checkTranscript(text, { rules: { pickup: () => expect.unreachable() } });
    expect([valid, pickups]).toEqual([true, ['shuffled', 'won-pile']]);
  });
});

describe('the problem is told', () => {
  it('of a wrong winner', () => {
    expect(problemIn('1:9C 2:4H >2')).toMatchInlineSnapshot(
      `"Line 3: player 2 won the round, but the 9 of Clubs beats the 4 of Hearts."`,
    );
  });

  it('of a low Ace', () => {
    expect(problemIn('1:AC 2:2H >2')).toMatchInlineSnapshot(
      `"Line 3: player 2 won the round, but the Ace of Clubs beats the 2 of Hearts. If your Ace is the lowest card, turn on the rule "Ace low". If your lowest card beats the highest, turn on the rule "Lowest beats highest"."`,
    );
  });

  it('of a war without a tie', () => {
    expect(problemIn('1:9C 2:4H war')).toMatchInlineSnapshot(
      `"Line 3: "player 1 wins the round" should come here, not "war": the 9 of Clubs beats the 4 of Hearts."`,
    );
  });

  it('of a tie without a war', () => {
    expect(problemIn('1:9C 2:9H >1')).toMatchInlineSnapshot(
      `"Line 3: "war" should come here, not "player 1 wins the round": the 9 of Clubs and the 9 of Hearts tie."`,
    );
  });

  it('of a war round without a war', () => {
    expect(problemIn('1:9C 2:4H >>1')).toMatchInlineSnapshot(
      `"Line 3: "player 1 wins the round" should come here, not "player 1 wins the war round": this round had no war."`,
    );
  });

  it('of too few cards down', () => {
    expect(problemIn('1:9C 2:9H war 1/xx 2/xx 1/4C')).toMatchInlineSnapshot(
      `"Line 6: player 1's face-down card ("Card is xx") should come here, not "war card for player1 Card is 4 of Clubs": in a war the players take turns to lay 3 cards each face down, and then one face up. If yours lay 1, set the rule "Face down" to 1."`,
    );
  });

  it('of too many cards down', () => {
    expect(problemIn(`1:9C 2:9H war ${DOWN} 1/xx`)).toMatchInlineSnapshot(
      `"Line 10: player 1's face-up card should come here, not "war card for player1 Card is xx": in a war the players take turns to lay 3 cards each face down, and then one face up. If yours lay more, set the rule "Face down"."`,
    );
  });

  it('of cards out of turn', () => {
    expect(problemIn('1:9C 2:9H war 1/xx 1/xx')).toMatchInlineSnapshot(
      `"Line 5: player 2's face-down card ("Card is xx") should come here, not "war card for player1 Card is xx": in a war the players take turns to lay 3 cards each face down, and then one face up."`,
    );
  });

  it('of a third player', () => {
    expect(problemIn('1:9C 2:4H 3:5H')).toMatchInlineSnapshot(
      `"Line 3: player 3 plays a card, but the game has 2 players. If more play, set the rule "Players"."`,
    );
  });

  it('of a card in both hands', () => {
    expect(problemIn('1:9C 2:9C')).toMatchInlineSnapshot(
      `"Line 2: player 2 plays the 9 of Clubs, but player 1 has already laid it in this round. This hand still has 26 cards from the deal, so one that has not shown yet should come. If the deck has it twice, set the rule "Suits"."`,
    );
  });

  it('of a card that the other player won', () => {
    expect(problemIn('1:9C 2:4H >1 1:5C 2:4H')).toMatchInlineSnapshot(
      `"Line 5: player 2 plays the 4 of Hearts, but it is among player 1's cards, having been won in line 3. This hand still has 25 cards from the deal, so one that has not shown yet should come. If the deck has it twice, set the rule "Suits"."`,
    );
  });

  it('of a card that comes round too soon', () => {
    expect(problemIn('1:9C 2:4H >1 1:4H')).toMatchInlineSnapshot(
      `"Line 4: player 1 plays the 4 of Hearts, but it cannot have come round yet, having been won in line 3. This hand still has 25 cards from the deal, so one that has not shown yet should come. If the deck has it twice, set the rule "Suits"."`,
    );
  });

  it('of a third copy', () => {
    expect(problemIn('1:9C 2:4H >1 1:9C 2:5H >1 1:9C', { rules: { suits: 8 } })).toMatchInlineSnapshot(
      `"Line 7: player 1 plays the 9 of Clubs, but none of its 2 copies can be there. This hand still has 50 cards from the deal, so one that has not shown yet should come."`,
    );
  });

  it('of a joker', () => {
    expect(problemIn('1:Joker')).toMatchInlineSnapshot(
      `"Line 1: player 1 plays the Joker, but the deck has no such card. If yours has, set the rule "Jokers"."`,
    );
  });

  it('of a card without its suit', () => {
    expect(problemIn('1:9')).toMatchInlineSnapshot(
      `"Line 1: player 1 plays the 9, but the deck has no such card: it has that rank as in "9 of Clubs"."`,
    );
  });

  it('of another deal', () => {
    expect(problemIn('1:9C', SHORT)).toMatchInlineSnapshot(
      `"Line 1: player 1 plays the 9 of Clubs, but the 9 of Hearts should come here: that is the next card of the deal."`,
    );
  });

  it('of the order of a named pickup', () => {
    expect(
      problemIn('1:KS 2:2H >1 1:2H 2:3H >2 over draw', { hands: ['KS', '2H 3H'], rules: { pickup: 'winner-first' } }),
    ).toMatchInlineSnapshot(
      `"Line 4: player 1 plays the 2 of Hearts, but the King of Spades should come here: the pot won in line 3 went under the hand winner-first. The whole text fits another pickup: loser-first, shuffled, won-pile or low-first."`,
    );
  });

  it('of a won pile where the pot goes under the hand', () => {
    expect(
      problemIn('1:KS 2:2H >1 1:QS 2:3H >1 1:QS 2:4H >2', {
        hands: ['KS QS', '2H 3H 4H'],
        rules: { pickup: 'shuffled' },
      }),
    ).toMatchInlineSnapshot(
      `"Line 7: player 1 plays the Queen of Spades, but it cannot have come round yet, having been won in line 6. Only the King of Spades or the 2 of Hearts can come next. Another pickup fits as far as line 8."`,
    );
  });

  it('of a game that goes on after the last card', () => {
    expect(problemIn('1:AC 2:JC >1 1:KC 2:QC >1 1:AC', { rules: FOUR_RANKS })).toMatchInlineSnapshot(
      `"Line 7: "game over" should come here, not "player 1 plays Card is Ace of Clubs": player 1 has all 4 cards."`,
    );
  });

  it('of a draw after the last card', () => {
    expect(problemIn('1:AC 2:JC >1 1:KC 2:QC >1 over draw', { rules: FOUR_RANKS })).toMatchInlineSnapshot(
      `"Line 8: "player 1 wins the game" should come here, not "the game is a draw": player 1 has all 4 cards."`,
    );
  });

  it('of a win that comes too soon', () => {
    expect(problemIn('1:9C 2:4H >1 over 1-wins')).toMatchInlineSnapshot(
      `"Line 5: "the game is a draw" should come here, not "player 1 wins the game": player 1 has 27 cards and player 2 has 25 cards, and only a round cap can end the game here. If the most cards win at your cap, set the rule "At the cap" to most-cards."`,
    );
  });

  it('of a draw before the cap', () => {
    expect(problemIn('1:9C 2:4H >1 over draw', { rules: { maxRounds: 2 } })).toMatchInlineSnapshot(
      `"Line 4: a card of player 1 should come here, not "game over": the game goes on, since after 1 round player 1 has 27 cards and player 2 has 25 cards, and the cap is 2 rounds."`,
    );
  });

  it('of a round past the cap', () => {
    expect(problemIn('1:9C 2:4H >1 1:5C', { rules: { maxRounds: 1 } })).toMatchInlineSnapshot(
      `"Line 4: "game over" should come here, not "player 1 plays Card is 5 of Clubs": player 1 has 27 cards and player 2 has 25 cards, and round 1 is the last that the cap allows."`,
    );
  });

  it('of a miscounted limit', () => {
    expect(problemIn('1:9C 2:4H >1 limit-2')).toMatchInlineSnapshot(
      `"Line 4: the line says "round limit of 2 reached", but the game has had 1 round."`,
    );
  });

  it('of the wrong player short', () => {
    expect(problemIn('1:9H 2:9C war both-short', SHORT)).toMatchInlineSnapshot(
      `"Line 4: "player 1 does not have enough cards for the war" should come here, not "neither player has enough cards for the war": the war takes 4 cards of each player, but player 1 has 2 cards and player 2 has 4 cards."`,
    );
  });

  it('of a card that a short player lacks', () => {
    expect(problemIn(`1:9H 2:9C war ${DOWN}`, SHORT)).toMatchInlineSnapshot(
      `"Line 8: player 1 has no card left to lay: the war takes 4 cards of each player, but player 1 has 2 cards and player 2 has 4 cards."`,
    );
  });

  it('of a short war that is fought', () => {
    expect(problemIn('1:9H 2:9C war 1/xx 2/xx 2/xx 2/xx 1/3C 2/8D >>2', SHORT)).toMatchInlineSnapshot(
      `"Line 10: "game over" should come here, not "player 2 wins the war round": the war takes 4 cards of each player, but player 1 has 2 cards and player 2 has 4 cards. If your short player fights on, set the rule "When short" to last-card."`,
    );
  });

  it('of a war that is not fought', () => {
    expect(problemIn('1:9C 2:9H war 1-short')).toMatchInlineSnapshot(
      `"Line 4: player 1's face-down card ("Card is xx") should come here, not "player 1 does not have enough cards for the war": in a war the players take turns to lay 3 cards each face down, and then one face up."`,
    );
  });

  it('of a player who is not called out', () => {
    expect(problemIn('1:9H 2:9C 3:4H war >>2 2:5D', THREE)).toMatchInlineSnapshot(
      `"Line 6: "player 1 is out" should come here, not "player 2 plays Card is 5 of Diamonds": that player has no cards left, and the game goes on."`,
    );
  });

  it('of an end after "is out"', () => {
    expect(problemIn('1:9H 2:9C 3:4H war >>2 1-out over', THREE)).toMatchInlineSnapshot(
      `"Line 7: a card of player 2 should come here, not "game over": the game goes on, since after 1 round player 2 has 4 cards and player 3 has 1 card."`,
    );
  });

  it('of a text that stops', () => {
    expect(problemIn('1:9C 2:4H')).toMatchInlineSnapshot(
      `"Line 3: "player 1 wins the round" should come here, but the text stops: the 9 of Clubs beats the 4 of Hearts."`,
    );
  });

  it('of a text without a round', () => {
    expect(problemIn('Welcome')).toMatchInlineSnapshot(
      `"Line 2: the text has no round in it. One opens with a line like "player 1 plays Card is 4 of Spades"."`,
    );
  });
});

describe('hidden cards', () => {
  const lineOf = (words, rules) => checkTranscript(textOf(words), { rules: { faceDown: 1, ...rules } }).line;
  const DECK = { ranks: 4, suits: 2 };
  // Player 1 wins two hidden cards, and both then play their last card of the deal.
  const OPENING = '1:AC 2:AD war 1/xx 2/xx 1/KC 2/QC >>1 1:JC 2:QD >2';

  it('are those that have not shown', () => {
    expect(lineOf(`${OPENING} 1:JD 2:QD >2 1:KD 2:JC >1 over draw`, DECK)).toBeNull();
    expect(lineOf(`${OPENING} 1:QD`, DECK)).toBe(12);
  });

  it('are known once they show', () => {
    const rules = { ...DECK, pickup: 'winner-first' };
    expect(lineOf(`${OPENING} 1:AC 2:QD >1 1:KD 2:JC >1 over 1-wins`, rules)).toBeNull();
    expect(lineOf(`${OPENING} 1:AC 2:QD >1 1:KC`, rules)).toBe(15);
  });

  it('take their places by rank in a sorted pot', () => {
    const rules = { ...DECK, pickup: 'low-first' };
    expect(lineOf(`${OPENING} 1:JD 2:JC war over 1-wins`, rules)).toBeNull();
    // The Jack of Diamonds is in the pot, though it has not shown.
    expect(lineOf(`${OPENING} 1:QC`, rules)).toBe(12);
  });
});

describe('lines', () => {
  it.each([
    ['', 1],
    ['\n', 2],
    ['player 1 plays Card is 4 of Spades', 2],
    ['player 1 plays Card is 4 of Spades\r\n', 2],
    ['player 1 plays Card is 4 of Spades\n\nBye', 4],
  ])('of %j end before line %i', (text, line) => {
    expect(checkTranscript(text)).toMatchObject({ valid: false, line, pickups: [] });
  });

  it('with a card that cannot be read are mistakes, quoted in brief', () => {
    expect(checkTranscript(`player 1 plays Card is ${'4 of Spuds '.repeat(1e5)}`).problem).toMatchInlineSnapshot(
      `"Line 1: the card in "player 1 plays Card is 4 of Spuds 4 of Spuds 4 of Spuds 4 of Spuds 4 o…" cannot be read. Write it as in "Card is Queen of Hearts"."`,
    );
  });
});

it.each([
  [null, {}, 'invalid-option', 'The transcript must be text, not null.'],
  ['', { deal: [] }, 'invalid-option', '"deal" is unknown in the options.'],
  ['', { rules: { pickup: 'any' } }, 'invalid-rule', 'pickup cannot be "any".'],
  ['', { hands: ['AS', 'Z'] }, 'invalid-card', 'Unknown card "Z"'],
])('%j with %j is refused as %s', (text, options, code, message) => {
  expect(() => checkTranscript(text, options)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

it('a text past the limit is refused', () => {
  const message = 'The transcript has 100,000,001 characters, but the limit is 100,000,000.';
  expect(() => checkTranscript(' '.repeat(LIMITS.transcript + 1))).toThrow(
    expect.objectContaining({ code: 'transcript-too-long', message }),
  );
});
