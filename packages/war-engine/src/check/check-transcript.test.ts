import { describe, expect, it } from 'vitest';
import { checkTranscript, LIMITS, parseCards, PICKUPS, transcript } from '..';
import { textOf } from '../../test/shorthand';

const problemIn = (words, options) => checkTranscript(textOf(words), options).problem;

const DOWN = '1/xx 2/xx 1/xx 2/xx 1/xx 2/xx';
const SHORT = { hands: ['9H 2C 3C', '9C 5D 6D 7D 8D'] };
const THREE = { hands: ['9H', '9C 5D', '4H 2S'] };
const FOUR_RANKS = { ranks: 4, suits: 1 };

describe('a valid text', () => {
  it('has no line and no problem, and lists the pickups that explain it', () => {
    const verdict = checkTranscript(textOf('1:4S 2:QH >2 over draw'));
    expect(verdict).toEqual({
      valid: true,
      status: 'valid',
      line: null,
      problem: null,
      pickups: PICKUPS,
      rounds: 1,
      games: 1,
      cap: 1,
      notes: ["A game stops after 1 round with cards left, which is right only if that is the program's cap."],
      cases: ['round-cap'],
    });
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
    ['a count before the war, and no "war"', '1:9H 2:9C 1-short over 2-wins', SHORT],
    ['the pot of a broken war given to the winner', '1:9H 2:9C war 1-short >>2 over 2-wins', SHORT],
    ['nothing of a broken war', '1:9H 2:9C 2-wins', SHORT],
    ['face-down cards by player', '1:9H 2:9C 1/xx 1/xx 1/xx 1/2C 2/xx 2/xx 2/xx 2/3C >2 draw', {}],
    ['face-down cards untold', '1:9H 2:9C war 1/2C 2/3C >>2 draw', {}],
    ['face-down cards shown', '1:9H 2:9C war 1:AS 2:2S 1:AC 2:2H 1:AD 2:2D 1:2C 2:3C >2 draw', {}],
    ['the second player first', '2:4S 1:QH >1 draw', {}],
    ['the cap for its result', '1:4S 2:QH >2 Too_many_rounds!', {}],
    ['the result twice', '1:9H 2:9C 2-wins Player_2_is_the_winner Player_1_loses', SHORT],
    ['"wins the war" for its result', '1:KS 2:2H >1 Player_1_wins_the_war!', { hands: ['KS', '2H'] }],
    [
      'an empty hand beside a won pile',
      '1:KS 2:2H >1 Player_1_is_out_of_cards 1:2H 2:3H >2 draw',
      { hands: ['KS', '2H 3H'] },
    ],
    ['a war told before its cards', '1:4S 2:QH >2 WAR! 1:9H 2:9C 1/2C 2/3C >>2 draw', {}],
    ['the cards of a war without names', '1:9H 2:9C war 2_of_Clubs_vs_3_of_Clubs >>2 draw', {}],
    ['a card named again', '1:4S 2:QH Player_2_wins_with_the_Queen_of_Hearts 1:5S 2:3H >1 draw', {}],
    ['suits that the deal lacks', '1:KS 2:2H 1-wins', { hands: ['K', '2'] }],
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

  it('of a war without a tie', () => {
    expect(problemIn('1:9C 2:4H war >1 draw')).toMatchInlineSnapshot(
      `"Line 3: the line tells a war, but the 9 of Clubs beats the 4 of Hearts."`,
    );
  });

  it('of a tie without a war', () => {
    expect(problemIn('1:9C 2:9H >1')).toMatchInlineSnapshot(
      `"Line 3: player 1 won the round, but the 9 of Clubs and the 9 of Hearts tie."`,
    );
  });

  it('of a war round without a war', () => {
    expect(problemIn('1:9C 2:4H >>1 draw')).toMatchInlineSnapshot(
      `"Line 3: player 1 won a war, but this round had no tie."`,
    );
  });

  it('of too few cards down', () => {
    expect(problemIn('1:9C 2:9H war 1/xx 2/xx 1/4C')).toMatchInlineSnapshot(
      `"Line 6: player 1 turns up a card 2 cards too soon: a war takes 3 cards face down and then one face up."`,
    );
  });

  it('of too many cards down', () => {
    expect(problemIn(`1:9C 2:9H war ${DOWN} 1/xx`)).toMatchInlineSnapshot(
      `"Line 10: player 1 lays a hidden card, but a war takes 3 cards face down and then one face up."`,
    );
  });

  it('of a war that is won too soon', () => {
    expect(problemIn(`1:9C 2:9H war ${DOWN} 1/4C >>1`)).toMatchInlineSnapshot(
      `"Line 11: player 1 won the war, but player 2 has yet to lay 1 card of the war."`,
    );
  });

  it('of a war that the lower card wins, on one line with the hidden ones', () => {
    const lays = 'player_1_plays_xx_xx_xx_King_of_Spades player_2_plays_xx_xx_xx_6_of_Diamonds';
    expect(problemIn(`1:9C 2:9H war ${lays} >2 draw`)).toBe(
      'Line 6: player 2 won the round, but the King of Spades beats the 6 of Diamonds.',
    );
  });

  it('of four cards down', () => {
    expect(problemIn(`1:9C 2:9H war ${DOWN} 1/xx 2/xx 1/4C 2/5C >>2 draw`)).toMatch(
      /^Line 10: .* "Face down" set to 4\.$/,
    );
  });

  it('of a missing card', () => {
    expect(problemIn('1:9C 2:4H >1 1:5C >1')).toMatchInlineSnapshot(
      `"Line 5: player 1 won the round, but player 2 has yet to turn up a card."`,
    );
  });

  it('of a card in both hands', () => {
    expect(problemIn('1:9C 2:9C')).toMatchInlineSnapshot(
      `"Line 2: player 2 plays the 9 of Clubs, but player 1 has already laid it in this round. This hand still has 26 cards from the deal, so one that has not shown yet should come."`,
    );
  });

  it('of a card that the other player won', () => {
    expect(problemIn('1:9C 2:4H >1 1:5C 2:4H')).toMatchInlineSnapshot(
      `"Line 5: player 2 plays the 4 of Hearts, but it is among player 1's cards, having been won in line 3. This hand still has 25 cards from the deal, so one that has not shown yet should come."`,
    );
  });

  it('of a card that comes round too soon', () => {
    expect(problemIn('1:9C 2:4H >1 1:4H')).toMatchInlineSnapshot(
      `"Line 4: player 1 plays the 4 of Hearts, but it cannot have come round yet, having been won in line 3. This hand still has 25 cards from the deal, so one that has not shown yet should come."`,
    );
  });

  it('of a third copy', () => {
    expect(problemIn('1:9C 2:4H >1 1:9C 2:5H >1 1:9C', { rules: { suits: 8 } })).toMatchInlineSnapshot(
      `"Line 7: player 1 plays the 9 of Clubs, but none of its 2 copies can be there. This hand still has 50 cards from the deal, so one that has not shown yet should come."`,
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
      `"Line 7: a card is played, but the game is over: player 1 has all 4 cards. Its result should come."`,
    );
  });

  it('of a draw after the last card', () => {
    expect(problemIn('1:AC 2:JC >1 1:KC 2:QC >1 over draw', { rules: FOUR_RANKS })).toMatchInlineSnapshot(
      `"Line 8: the line says that the game is a draw, but player 1 wins: player 1 has all 4 cards."`,
    );
  });

  it('of a round past the cap', () => {
    expect(problemIn('1:9C 2:4H >1 1:5C', { rules: { maxRounds: 1 } })).toMatchInlineSnapshot(
      `"Line 4: a card is played, but the game is over: round 1 is the last that the cap allows, and player 1 has 27 cards and player 2 has 25 cards. Its result should come."`,
    );
  });

  it('of a cap that the rounds do not reach', () => {
    expect(problemIn('1:9C 2:4H >1 limit-100')).toMatchInlineSnapshot(
      `"Line 4: the line tells a cap of 100 rounds, but the game has had 1 round."`,
    );
  });

  it('of "game over" in the middle', () => {
    expect(problemIn('1:9C 2:4H >1 over 1:5C 2:6C')).toMatchInlineSnapshot(
      `"Line 4: both players still have cards (after 1 round, player 1 has 27 cards and player 2 has 25 cards), but the line says that the game is over."`,
    );
  });

  it('of the wrong player short', () => {
    expect(problemIn('1:9H 2:9C war both-short 2-wins', SHORT)).toMatchInlineSnapshot(
      `"Line 4: the war takes 4 cards of each player, and player 1 has 2 cards and player 2 has 4 cards, but the line says that both players have too few. The whole text is valid with the rule "Face down" set to 4."`,
    );
  });

  it('of a card that a short player lacks', () => {
    expect(problemIn(`1:9H 2:9C war ${DOWN}`, SHORT)).toMatchInlineSnapshot(
      `"Line 8: player 1 lays a card, but the game is over: the war takes 4 cards of each player, and player 1 has 2 cards and player 2 has 4 cards."`,
    );
  });

  it('of a round after a broken war', () => {
    expect(problemIn('1:9H 2:9C war >>2 1:2C', SHORT)).toMatchInlineSnapshot(
      `"Line 5: a card is played, but the game is over: the war takes 4 cards of each player, and player 1 has 2 cards and player 2 has 4 cards. Its result should come."`,
    );
  });

  it('of a war that is not fought', () => {
    expect(problemIn('1:9C 2:9H war 1-short 2-wins')).toMatchInlineSnapshot(
      `"Line 4: both players still have cards (in the war of round 1, player 1 has 25 cards and player 2 has 25 cards), but the line says that player 1 has too few."`,
    );
  });

  it('of a player who is called out wrongly', () => {
    expect(problemIn('1:9H 2:9C 3:4H war >>2 3-out 2:5D 3:2S >2 2-wins', THREE)).toMatchInlineSnapshot(
      `"Line 6: several players still have cards (after 1 round, player 2 has 4 cards and player 3 has 1 card), but the line says that player 3 has too few."`,
    );
  });

  it('of two winners', () => {
    expect(problemIn('1:9H 2:9C 2-wins 1-wins', SHORT)).toMatchInlineSnapshot(
      `"Line 4: the line says that player 1 wins the game, but the game ended in line 3, and player 2 wins."`,
    );
  });

  it('of two winners in the words of a round', () => {
    expect(problemIn('1:9H 2:9C Player_2_wins! Player_1_wins!', SHORT)).toMatchInlineSnapshot(
      `"Line 4: the line says that player 1 wins the game, but the game ended in line 3, and player 2 wins."`,
    );
  });

  it('of a text that stops', () => {
    expect(problemIn('1:9C 2:4H Bye')).toMatchInlineSnapshot(
      `"Line 2: both players still have cards (after 1 round, player 1 has 27 cards and player 2 has 25 cards), but the game stops here without a result."`,
    );
  });

  it('of a game without its result', () => {
    expect(problemIn('1:KS 2:2H >1 over', { hands: ['KS', '2H'] })).toMatchInlineSnapshot(
      `"Line 4: the game stops without its result: player 1 has all 2 cards, so player 1 wins."`,
    );
  });

  it('of a crash', () => {
    expect(
      problemIn(
        '1:9H 2:9C war Traceback_(most_recent_call_last): __print("player_2_wins_the_game") IndexError:_pop_from_empty_list',
        SHORT,
      ),
    ).toMatchInlineSnapshot(
      `"Line 3: the game stops without its result: the war takes 4 cards of each player, and player 1 has 2 cards and player 2 has 4 cards, so player 2 wins. Line 6 shows a crash: "IndexError: pop from empty list"."`,
    );
  });
});

it('a mistake comes with the seats of named players', () => {
  const { notes } = checkTranscript('Ann flips the 9♣\nComputer flips the 4♥\nComputer wins');
  expect(notes).toEqual(['In this verdict, player 1 is "Ann" and player 2 is "Computer".']);
});

describe('another rule', () => {
  it.each([
    ['"Ace low" turned on', '1:AC 2:5H >2 draw', {}],
    ['"Lowest beats highest" turned on', '1:AC 2:5H >1 1:AD 2:2H >2 draw', {}],
    ['"Face down" set to 1', '1:9C 2:9H war 1/xx 2/xx 1/4C 2/5C >>2 draw', {}],
    ['"When short" set to draw', '1:9H 2:9C war draw', SHORT],
    [
      '"When short" set to last-card',
      '1:9H 2:9C war 1/xx 2/xx 2/xx 2/xx 1/AC 2/8D >>1 1-wins',
      { hands: ['9H 2C AC', '9C 5D 6D 7D 8D'] },
    ],
    ['"At the cap" set to most-cards', '1:9C 2:4H >1 over 1-wins', {}],
    ['"Round cap" set to 1', '1:9C 2:4H >1 draw', { rules: { maxRounds: 2 } }],
    ['"Players" set to 3', '1:9C 2:4H 3:5H >1 draw', {}],
    ['"Jokers" set to 2', '1:Joker 2:4H >1 draw', {}],
    ['"Suits" set to 8', '1:9C 2:4H >1 1:4H 2:5C >2 draw', {}],
  ])('is suggested as %s, but only if the whole text is valid under it', (rule, words, options) => {
    expect(problemIn(words, options)).toContain(` The whole text is valid with the rule ${rule}.`);
    expect(problemIn(`${words} 1:7S 2:8S >1`, options)).not.toContain('rule');
  });
});

describe('a whole game', () => {
  const linesOf = (seed, rules) => [...transcript({ seed, rules })];
  const check = (...lines) => checkTranscript(lines.flat().join('\n'));
  const [first, second] = [linesOf(7), linesOf(8)];

  it('is credited with no war if it lays another number of cards face down', () => {
    const text = linesOf(7, { faceDown: 1 }).filter((line) => !line.includes('xx'));
    expect(checkTranscript(text.join('\n'), { rules: { faceDown: 1 } }).cases).toContain('war');
    expect(check(text)).toMatchObject({ problem: expect.stringContaining('"Face down" set to 1'), cases: [] });
  });

  it('has its rounds and the cases that came up', () => {
    const { rounds, games, cap, notes, cases } = check(first);
    expect({ rounds, games, cap, notes, cases }).toMatchInlineSnapshot(`
      {
        "cap": null,
        "cases": [
          "war",
          "double-war",
          "short-in-war",
        ],
        "games": 1,
        "notes": [],
        "rounds": 233,
      }
    `);
  });

  it('may be followed by another, which is checked in turn', () => {
    expect(check(first, 'Play again? y', second)).toMatchObject({
      status: 'valid',
      games: 2,
      rounds: check(first).rounds + check(second).rounds,
    });
    const wrong = second.with(
      2,
      second[2].replace(/\d/, (player) => 3 - player),
    );
    expect(check(first, wrong)).toMatchObject({ status: 'mistake', games: 2, line: first.length + 3 });
  });

  it('is not followed by more play', () => {
    const capped = linesOf(7, { maxRounds: 40 });
    const { line, problem } = check(capped, first.slice(capped.length - 3));
    expect(line).toBe(capped.length + 1);
    expect(problem).toContain(
      `play goes on after the result in line ${capped.length}. It is no new game from a fresh deal`,
    );
  });

  it.each([
    [(rank) => (rank === 14 ? 1 : rank), true, 'A rank of 1 is read as the Ace.'],
    [(rank) => rank - 1, true, 'The ranks are read as counting from 1 for the 2.'],
    [(rank) => rank - 2, true, 'The ranks are read as counting from 0 for the 2.'],
    [(rank) => rank, false, 'No suits are read, so a card is checked by its rank.'],
  ])('may number its cards in another way: %#', (numberOf, hasSuits, note) => {
    const renumber = (card) => numberOf(parseCards(card)[0].rank) + (hasSuits ? card.slice(card.indexOf(' ')) : '');
    const { problem, notes } = check(first.map((line) => line.replace(/\w+ of \w+/, renumber)));
    expect([problem, notes]).toEqual([null, [note]]);
  });

  it('that only a won pile explains says so', () => {
    expect(check(linesOf(7, { pickup: 'won-pile' })).notes).toEqual([
      'Only a won pile explains the text: the cards won are set aside, and shuffled when the hand is empty.',
    ]);
  });

  it('that never picks up the cards won is told so, and not to change the cap', () => {
    const ranks = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
    const rounds = ['CD', 'HS'].flatMap(([a, b]) =>
      ranks.map((rank, i) => `1:${ranks[(i + 1) % 13]}${a} 2:${rank}${b}`),
    );
    expect(problemIn(`${rounds.join(' ')} 2-short over 1-wins`)).toMatchInlineSnapshot(
      `"Line 55: both players still have cards (after 26 rounds, player 1 has 48 cards and player 2 has 4 cards), but the line says that player 1 wins the game. The dealt cards have just run out, so it may never pick up the cards that were won."`,
    );
  });

  it('may have one line for all its hidden cards, but not one fewer in one war', () => {
    const fewer = first.filter((line, i) => !line.endsWith('xx') || !first[i + 2].endsWith('xx'));
    expect(check(fewer).notes).toEqual(['A war is taken to have 3 cards face down, whatever the number of lines.']);
    const war = first.indexOf('war');
    expect(check(first.toSpliced(war + 1, 2))).toMatchObject({ status: 'mistake', line: war + 6 });
  });

  it('may show no card of its wars, and is then no mistake where they do not work out', () => {
    const unseen = first.map((line) => line.replace(/^(war card.* is) .*/, '$1 xx'));
    expect(check(unseen).notes).toEqual([
      'The cards that decide a war are not shown, so its winner is taken on trust.',
    ]);
    const won = unseen.findIndex((line) => line.endsWith('war round'));
    const swapped = unseen.with(
      won,
      unseen[won].replace(/\d/, (player) => 3 - player),
    );
    expect(check(swapped)).toMatchObject({ status: 'unreadable', line: won - 1 });
  });

  it("may name each round's winner before its cards", () => {
    const early = textOf('>2 1:4S 2:QH >1 1:KS 2:3H draw');
    expect(checkTranscript(early).notes.at(-1)).toBe(
      'The winner of a round is named before its cards, and is not checked.',
    );
  });

  it('may have "war" above every round, and an ambiguous word counts only where it is nearly always right', () => {
    expect(
      check(first.flatMap((line) => (line.startsWith('player 1 plays') ? ['WAR', line] : line))).problem,
    ).toBeNull();
    const taking = first.map((line) => line.replace('wins the round', 'takes it'));
    const swap = (line) => line.replace(/\d(?= takes)/, (player) => 3 - player);
    expect(check(taking.with(2, swap(taking[2])))).toMatchObject({ status: 'mistake', line: 3 });
    expect(check(taking.map(swap)).problem).toBeNull();
  });
});

describe('a text that cannot be read', () => {
  it.each([
    ['a strange card', '1:4S 2:QH >2 player_1_plays_Card_is_Knave_of_Coins 2:5C', 4],
    ['no card at all', '1:4S 2:QH >2 player_1_plays_Card_is_null 2:5C', 4],
    ['a play in strange words', '1:4S 2:QH >2 Player_1_has_a_go 2:5C >2', 4],
    ['a strange result', '1:4S 2:QH >2 All_good_things_must_end', 4],
    ['one name for both', '1:4S 1:QH 1:5S 1:KH 1:6S 1:AH draw', 2],
    ['a question mark', '1:4S player_2_plays_Card_is_?', 2],
    ['numbers that are no cards', '{"rows":_9,_"cols":_7} {"moves":_12,_"wins":_[3,_4]}', 2],
    ['words that look like cards', 'Import_it_as_a_module. Write_it_as_follows._Ah,_done.', 1],
    ['rounds whose cards are not found', '>1 >2 war Go Now 1:4S 2:QH >1', 1],
    ['no play', 'Bienvenue Le_joueur_joue_le_roi_de_pique', 1],
  ])('for %s is no verdict on the program', (_, words, line) => {
    expect(checkTranscript(textOf(words))).toMatchObject({ valid: false, status: 'unreadable', line });
  });

  it('is shown in brief, with how to write it', () => {
    expect(problemIn(`1:4S player_2_plays_Card_is_${'4_of_Spuds_'.repeat(1e5)}`)).toMatchInlineSnapshot(
      `"Line 2, "player 2 plays Card is 4 of Spuds 4 of Spuds 4 of Spuds 4 of Spuds 4 of Spuds 4 …": its card cannot be read. Write it as in "Queen of Hearts" or "QH"."`,
    );
  });

  it.each(['', '\n \n', 'Segmentation fault (core dumped)'])('is not %j, which plainly has no game', (text) => {
    expect(checkTranscript(text)).toMatchObject({ status: 'mistake', line: 1, games: 0, pickups: [] });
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
