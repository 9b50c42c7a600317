import { describe, expect, it } from 'vitest';
import { cardCode } from '../../cards/card';
import { readFacts } from './read-facts';
import { detectStyle } from './style';

/** Each fact in a word or two, with `?` after an ambiguous one. */
function factsIn(text) {
  const style = detectStyle(text, { players: 2, ranks: 13, highest: 14, hasRanksAlone: false });
  const facts = [];
  readFacts(text, style, ({ rank, suit }) => ({ rank, suit }))((fact, line) => {
    const card = typeof fact.card === 'object' ? cardCode(fact.card) : fact.card;
    const words = [fact.type === 'lay' ? null : fact.type, fact.player, card, fact.scope, fact.rounds, fact.about];
    facts.push({ line, told: words.filter(Boolean).join(' ') + (fact.isAmbiguous && !fact.about ? '?' : '') });
  });
  return facts;
}

const told = (facts) => facts.map((fact) => fact.told).join(', ');
const OPENING = 'Player 1 plays the 4 of Spades\nPlayer 2 plays the Queen of Hearts\n';

describe('the plays of a round', () => {
  it.each([
    'player1playsCardis4ofSpades\nplayer2playsCardisQueenofHearts',
    'Enter the most rounds: Ann plays Four of Spades\nBo plays QUEEN OF HEARTS',
    'You drew a 4♠.\nThe computer draws a Q♥.',
    'Player One: [4S]   Player Two: [Qh]',
    'Player: Spades 4\nPlayer 2: Hearts Queen',
    "Player 0's card: (4, 'S')\nPlayer 1's card: (12, 'H')",
    'Bot 1 -> Card{rank=FOUR, suit=SPADES}\nBot 2 -> Card{rank=QUEEN, suit=HEARTS}',
    '4 of Spades (Ann) vs Queen of Hearts (Bo)',
    'Ann vs Bo: S4 vs HQ\nBo wins',
    'Batman slams 4 of Spades\nJoker plays Queen of Hearts',
    'B wins the toss\nA plays 4 of Spades\nB plays Queen of Hearts',
    'Player 1 plays:\n  Card is 4 of Spades\nPlayer 2 plays:\n  Card is Queen of Hearts',
    'Player 1 has 4 of Spades\nPlayer 2 has Queen of Hearts',
    'Ann:\n+----+\n| 4♠ |\n+----+\nBo:\n+----+\n| Q♥ |\n+----+',
    'Ann      Bo\n4-Spades Q-Hearts',
    'P1   P2\n+---+ +---+\n|4  | |Q  |\n| ♠ | | ♥ |\n|  4| |  Q|\n+---+ +---+',
  ])('are read from %j', (text) => {
    expect(told(factsIn(text).filter((fact) => /^\d/.test(fact.told)))).toBe('1 4S, 2 QH');
  });

  it('may be ranks alone, among other numbers', () => {
    expect(told(factsIn('Round 3\nAnn (26 cards) plays 7\nBo plays King\nAnn score: 2\nBo: 27'))).toBe('1 7, 2 13');
  });
});

it.each([
  ['Player 2 wins the round', 'win 2 round'],
  ['>> PLAYER 2 WINS THE WAR ROUND <<', 'win 2 war-round'],
  ['Player 2 wins the war!', 'win 2 war'],
  ['Player 1 wins the game of War after 200 rounds', 'win 1 game'],
  ['And the winner is... Player 2!', 'win 2'],
  ['Game over! Player 1 is the champion', 'over, win 1'],
  ['Round 7 goes to Player 1', 'win 1 round'],
  ['The game was won by player 2', 'win 2 game'],
  ['Player 1 loses to Player 2', 'loss 1'],
  ['Player 1 is defeated by Player 2', 'loss 1'],
  ['Player 1 is out of cards, so the other player wins', 'short 1, loss 1'],
  ["Player 2 doesn't have enough cards and loses the game", 'short 2, loss 2 game'],
  ['Player 2 wins due to insufficient cards', 'short someone, win 2'],
  ['Neither player has enough cards for the war', 'short everyone'],
  ['Player 1 takes the cards', 'win 1'],
  ["Player 1's card is higher", 'win 1?'],
  ['Player 1 wins the round and the game!', 'win 1 round, win 1 game'],
  ['Player 2 wins game 7', 'win 2'],
  ['Player 1 wins the game, play again?', 'win 1 game, new-game?'],
  ['The game ends without a winner', 'over, tie game'],
  ['Neither player ran out of cards. Draw.', 'tie'],
  ['Player 1 or Player 2 cannot go to war', 'short someone'],
  ['Player 2 shuffles the cards they won', 'unknown player'],
  ['Player 1 plays 🃃', '1 3D'],
  ['Player 1 plays 10.0 of Hearts', '1 10H'],
  ['*** W A R ***', 'war'],
  ["It's a tie!", 'tie'],
  ['Nobody wins the game', 'tie game'],
  ['Round limit of 10,000 reached', 'cap 10000'],
  ['Player 2 wins the roundPlayer 1 plays the 5 of Clubs', 'win 2 round, 1 5C'],
  ['Player 1 plays xx', '1 hidden'],
  ['Player 1 puts a card face down', '1 hidden'],
  ['Player 2 lays two cards face-down', '2 hidden?, 2 hidden?'],
  ["Player 1's hand: 5 of Clubs", '1 5C?'],
  ['Player 1 plays the Knave of Coins', 'unreadable'],
  ['Player 1 plays None', '1 illegible'],
  ['Exception in thread "main" java.lang.NullPointerException', 'crash'],
  ['Player 1 wins: 3', 'unknown player'],
  ['Rounds won by Player 2: 80', 'unknown player'],
  ['Player 1 is out of cards, shuffling the won pile', 'new-game?, unknown player'],
  ['If the cards tie, the game is a draw', 'unknown anything'],
  ['gameOver = false', 'unknown anything'],
  ['Press Enter to draw', ''],
  ['Player 1 has 27 cards', ''],
])('%j tells %j', (line, facts) => {
  expect(told(factsIn(OPENING + line).filter((fact) => fact.line === 3))).toBe(facts);
});

it('a winner may stand on the line below', () => {
  expect(factsIn(`${OPENING}And the winner is...\n\n*** Player 2 ***`).at(-1)).toEqual({ line: 5, told: 'win 2' });
});

it('lines are counted whatever their ends, and blank ones too', () => {
  const text = `\r\n\r${OPENING.replace('\n', '\r\n\n')}${'='.repeat(1e6)}\nwar`;
  expect(factsIn(text).map(({ line }) => line)).toEqual([3, 5, 7]);
});
