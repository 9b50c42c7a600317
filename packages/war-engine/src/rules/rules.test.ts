import { describe, expect, test } from 'vitest';
import cases from '../../test/fixtures/further-games.json';
import { code, playByRounds, ranksOf } from '../../test/play';
import {
  createGame,
  DEFAULT_RULES,
  enumerate,
  formatCard,
  mergeSummaries,
  parseSummary,
  playGame,
  playRound,
  resolveRules,
  simulate,
  transcript,
} from '../index';

const firstRound = (hands, rules) => playRound(createGame({ hands, rules }));
const takerOf = (hands, rules) => firstRound(hands, rules).events.find(({ type }) => type === 'take').player;

test.each(cases)('independent model: $name', ({ hands, rules, expected }) => {
  const options = { hands: hands.map((hand) => hand.join(' ')), rules };
  expect(playGame(options)).toEqual(expected);
  expect(playByRounds(options).game.result).toEqual(expected);
});

describe('resolved rules', () => {
  test('leave out the optional ones that are standard', () => {
    expect(Object.keys(DEFAULT_RULES).join()).toBe('maxRounds,faceDown,pickup,whenShort,ranks,suits,jokers');
    expect(resolveRules({ players: 2, aceLow: false, atCap: 'draw', pickups: undefined })).toStrictEqual(DEFAULT_RULES);
    expect(resolveRules({ players: 3, aceLow: true })).toStrictEqual({ ...DEFAULT_RULES, players: 3, aceLow: true });
  });

  test('forget a pickup that pickups replaces', () => {
    const pickups = ['as-laid', 'won-pile'];
    expect(resolveRules({ pickup: 'shuffled', pickups })).toStrictEqual({ ...DEFAULT_RULES, pickups });
  });

  test.each([
    [{ players: 53 }, 'players must be a whole number from 2 to 52, not 53.'],
    [{ aceLow: 'yes' }, 'aceLow must be true or false, not "yes".'],
    [{ atCap: 'most' }, 'atCap cannot be "most". Did you mean "most-cards"?'],
    [{ pickups: 'as-laid' }, 'pickups must be a list, not "as-laid".'],
    [{ pickups: ['as-laid', 'as-lain'] }, 'Player 2\'s pickup cannot be "as-lain". Did you mean "as-laid"?'],
    [{ players: 3, pickups: ['as-laid'] }, 'There are 3 players, but 1 pickup: give one for each player.'],
  ])('refuse %j', (rules, message) => expect(() => resolveRules(rules)).toThrow(message));
});

describe('ranks', () => {
  test('a low Ace loses to every card, sorts last, and prints as an Ace', () => {
    const { game } = firstRound(['AS 9', '1 9', 'Joker 9'], { aceLow: true, pickup: 'high-first' });
    expect(game.hands[2].map(formatCard)).toEqual(['9', 'Joker', '1', 'Ace of Spades']);
  });

  test.each([
    [['2 5', 'A 6'], {}, 1],
    [['2 5', 'K A'], {}, 2],
    [['3 2', 'A 6'], {}, 2],
    [['2 5', 'A Joker'], {}, 2],
    [['2 5', 'Joker A'], {}, 1],
    [['K 2', 'A 6'], { aceLow: true }, 2],
    [['9 5', '2 6', 'A 7'], {}, 2],
    [['9 5', '2 6', 'K A'], {}, 3],
    [['7 2', '7 A'], { faceDown: 0 }, 1],
  ])('under lowestBeatsHighest, %j with %j goes to player %i', (hands, rules, player) => {
    expect(takerOf(hands, { ...rules, lowestBeatsHighest: true })).toBe(player);
  });
});

test.each([
  [['A 2', '3 4'], 1],
  [['A 2', '3 4 5 6'], null],
  [['A', '3 4 5 6 7', '2 2 2 2'], 2],
  [['A', '3 4 5 6 7', '2 2 2 2 2'], null],
])('at the cap, most-cards gives %j to %s', (hands, winner) => {
  const options = { hands, rules: { maxRounds: 1, atCap: 'most-cards' } };
  const result = { winner, reason: 'round-cap', rounds: 1, wars: 0, cycle: null };
  expect([playGame(options), playByRounds(options).game.result]).toEqual([result, result]);
});

describe('three or more players', () => {
  const lines = (hands, rules) =>
    [...transcript({ hands, rules })].map((line) => line.replace(/ Card is| card for/g, ''));

  test('the first get the odd cards, and the others share what player 1 does not hold', () => {
    const sizes = (options) =>
      createGame({ seed: 1, rules: { players: 5 }, ...options }).dealt.map((hand) => hand.length);
    expect(sizes({})).toEqual([11, 11, 10, 10, 10]);
    expect(sizes({ p1Holds: 'A A' })).toEqual([2, 13, 13, 12, 12]);
  });

  test.each([
    ['winner-first', '9H 5 K 9S 3 4 2'],
    ['loser-first', '9S 3 4 2 9H 5 K'],
    ['player1-first', '9S 3 4 9H 5 K 2'],
    ['latest-first', 'K 4 2 5 3 9H 9S'],
    ['as-laid', '9S 9H 2 3 5 4 K'],
    ['high-first', 'K 9H 9S 5 4 3 2'],
    ['low-first', '2 3 4 5 9H 9S K'],
  ])('%s orders the pot as %s', (pickup, pot) => {
    const { game } = firstRound(['9S 3 4', '9H 5 K', '2 2'], { pickup, faceDown: 1 });
    expect(game.hands[1]).toEqual(createGame({ hands: [pot, '2'] }).dealt[0]);
  });

  test('only those who tie go to war, and a short one lays a last card', () => {
    expect(lines(['9 2', '3 3', '9 4 4 4 5'], { maxRounds: 2, faceDown: 2 })).toEqual([
      ...['player 1 plays 9', 'player 2 plays 3', 'player 3 plays 9', 'war'],
      ...['war player3 xx', 'war player3 xx', 'war player1 2', 'war player3 4'],
      ...['player 3 wins the war round', 'player 1 is out'],
      ...['player 2 plays 3', 'player 3 plays 5', 'player 3 wins the round', 'game over', 'player 3 wins the game'],
    ]);
  });

  test.each([
    [['9', '3 3', '9 4'], 3],
    [['3 3', '9', '9'], 2],
  ])('when tied players of %j have no card, player %i takes the pot', (hands, player) => {
    expect(lines(hands, { maxRounds: 1 }).slice(3)).toEqual([
      ...['war', `player ${player} wins the war round`],
      ...['round limit of 1 reached', 'game over', 'the game is a draw'],
    ]);
  });

  test('the last two follow whenShort', () => {
    expect(lines(['2', 'A 5', '3 5'], { whenShort: 'draw' }).slice(-4)).toEqual([
      ...['war', 'neither player has enough cards for the war', 'game over', 'the game is a draw'],
    ]);
  });

  test.each([
    [{ hands: ['2', '3', '4'], rules: { players: 2 } }, 'There are 2 players, but 3 hands: give one for each player.'],
    [{ hands: ['2'] }, 'hands must be a list of 2 to 52, one for each player, not a list of 1.'],
    [{ seed: 1, rules: { players: 5, ranks: 1 } }, 'The deck has 4 cards, too few for 5 players.'],
    [
      { seed: 1, rules: { players: 3, ranks: 1 }, p1Holds: 'A A A' },
      'Each player needs at least one card of the deck.',
    ],
    [{ hands: ['2', '3'], rules: { pickups: ['as-laid', 'shuffled'] } }, 'A seed is needed'],
  ])('%j is refused', (options, message) => expect(() => playGame(options)).toThrow(message));
});

describe("a pickup that is the user's function", () => {
  const lowFirst = ({ cards }) => cards.sort((a, b) => a.rank - b.rank);

  test('is told of the pot, and plays as the pickup that it imitates', () => {
    const pots = [];
    const pickup = (pot) => (pots.push(structuredClone(pot)), pot.cards.reverse());
    expect(ranksOf(firstRound(['2 9', '3 9', '4 9'], { pickup }).game.hands[2])).toEqual([9, 3, 2, 4]);
    expect(pots.map(({ winner, cards, piles }) => [winner, ranksOf(cards), piles.map(ranksOf)])).toEqual([
      [3, [4, 2, 3], [[2], [3], [4]]],
    ]);

    const [own, named] = [lowFirst, 'low-first'].map((first) =>
      simulate({ games: 60, seed: 1, rules: { pickups: [first, 'won-pile'] } }),
    );
    expect({ ...own, rules: null }).toEqual({ ...named, rules: null });
    expect(playGame({ seed: 1, gameIndex: own.longest.gameIndex, rules: own.rules }).rounds).toBe(own.longest.rounds);
  });

  test.each([
    [({ cards }) => cards.slice(1), 'left out the 3 of Hearts.'],
    [({ cards }) => [cards[0], cards[0]], 'returned something else as card 2, for a pot of 2 cards.'],
    [({ cards }) => [...cards, null], 'returned something else as card 3, for a pot of 2 cards.'],
    [({ cards }) => ((cards[1].rank = 14), cards), 'returned something else as card 2, for a pot of 2 cards.'],
    [() => {}, 'returned undefined.'],
  ])('is refused for anything but an order of the pot: %s', (pickup, fault) => {
    expect(() => playGame({ hands: ['2S', '3H'], rules: { pickup } })).toThrow(
      `Player 2's pickup must return each card of the pot once, but it ${fault}`,
    );
  });

  test('proves no cycle, and is not for the kernel or a census', () => {
    const rules = { pickup: lowFirst, maxRounds: 50 };
    expect(playGame({ hands: ['3', '2 4'], rules })).toMatchObject({ reason: 'round-cap', cycle: null });
    expect(() => simulate({ games: 1, seed: 1, rules, engine: 'kernel' })).toThrow('a pickup is a function');
    expect(() => enumerate({ rules: { ...rules, ranks: 2 } })).toThrow(code('invalid-rule'));
  });

  test('is not lost unnoticed in JSON', () => {
    const stored = (value) => JSON.parse(JSON.stringify(value));
    const game = createGame({ hands: ['2 4', '3 5'], rules: { pickup: lowFirst } });
    expect(() => playRound(stored(game))).toThrow("Player 2's pickup was a function, which JSON does not keep.");

    const batch = (pickup, firstIndex, games = 5) => simulate({ games, seed: 1, firstIndex, rules: { pickup } });
    const first = parseSummary(stored(batch(lowFirst, 0)));
    expect(stored(mergeSummaries([first, batch(lowFirst, 5)]))).toEqual(stored(batch(lowFirst, 0, 10)));
    expect(() => mergeSummaries([first, batch(({ cards }) => cards, 5)])).toThrow(code('different-jobs'));
  });
});
