// Programs that tell a right game, each in words of its own, put together at random.
import fc from 'fast-check';
import { createGame, formatCard, playRound } from '../src';

const SIGNS = { Clubs: '♣', Diamonds: '♦', Hearts: '♥', Spades: '♠' };
const WORDS = 'Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace'.split(' ');
const initial = ({ rank }) => 'JQKA'[rank - 11] ?? rank;

const SPELLINGS = {
  long: formatCard,
  upper: (card) => formatCard(card).toUpperCase(),
  words: ({ rank, suit }) => `${WORDS[rank - 2]} of ${suit}`,
  numbers: ({ rank, suit }) => `${rank} of ${suit}`,
  code: (card) => initial(card) + card.suit[0],
  signs: (card) => `[${initial(card)}${SIGNS[card.suit]}]`,
  suitFirst: (card) => `${SIGNS[card.suit]}${initial(card)}`,
  record: ({ rank, suit }) => `Card{rank=${WORDS[rank - 2].toUpperCase()}, suit=${suit.toUpperCase()}}`,
  ranks: (card) => formatCard({ ...card, suit: null }),
};
const NAMES = {
  numbered: (player) => `Player ${player}`,
  tight: (player) => `player${player}`,
  brief: (player) => `P${player}`,
  fromZero: (player) => `Player ${player - 1}`,
  people: (player) => ['Ann', 'Bo', 'Mary Lou', 'Jack', 'Zoë', 'Will', 'Max', 'Warren'][player - 1],
  letters: (player) => 'ABCDEFGH'[player - 1],
  bots: (player) => `Bot ${player}`,
};

const one = fc.constantFrom;
/** `{p}` is a player, `{c}` a card, `{h}` a hand, `{n}` a count and `{r}` the round. An empty line is left out. */
export const anyWording = fc.record({
  spelling: one(...Object.keys(SPELLINGS)),
  names: one(...Object.keys(NAMES)),
  banner: one(
    '',
    '*** WAR ***\n',
    'Most rounds: ',
    'Welcome! If the cards tie, it is war. The last with cards wins.\n',
  ),
  round: one('', 'Round {r}', '--------', '=== WAR, turn {r} ==='),
  hand: one('', "{p}'s hand: {h}", '{p} holds\n[{h}]', '{p} has {n} cards left'),
  play: one('{p} plays Card is {c}', '{p}: {c}', '{p} draws the {c}.', '{p} flips\n  {c}', '{c} is played by {p}'),
  war: one('', 'war', '*** WAR ***', "It's a tie!", 'Draw! Each player lays more cards.'),
  down: one('', 'war card for {p} Card is xx', '{p} puts a card face down', '{p} lays {c} face down', '{p} shows {c}'),
  isGrouped: fc.boolean(),
  take: one('', '{p} wins the round', '{p} wins.', '{p} takes the cards', 'Winner: {p}', 'This one goes to {p}'),
  short: one('', '{p} does not have enough cards', '{p} ran out of cards!', 'Too few cards for a war.'),
  out: one('', '{p} is out', '{p} has been eliminated'),
  cap: one('', 'Round limit of {r} reached', 'Too many rounds.'),
  over: one('', 'game over', 'GAME OVER!!'),
  win: one('{p} wins the game', '{p} is the champion!', 'And the winner is... {p}!', '{p} won after {r} rounds'),
  draw: one('the game ends in a draw', 'Nobody wins.', 'A draw after {r} rounds', 'Tie game'),
  farewell: one('', 'Thanks for playing!', 'Rounds won by {p}: {n}', 'Play again? (y/n)'),
  lineEnd: one('\n', '\r\n'),
});

/** The text of a game. */
export function tell(options, wording) {
  const spell = (card) => (card.suit ? SPELLINGS[wording.spelling](card) : formatCard(card));
  const lines = [];
  let game = createGame(options);
  const say = (template, player = 1, card = null) => {
    const hand = game.hands[player - 1];
    const values = {
      p: () => NAMES[wording.names](player),
      c: () => spell(card),
      h: () => hand.map(spell).join(', '),
      n: () => hand.length,
      r: () => game.rounds,
    };
    if (template) lines.push(template.replace(/\{(\w)\}/g, (_, key) => values[key]()));
  };

  while (!game.result) {
    say(wording.round);
    game.hands.forEach((hand, i) => hand.length > 0 && say(wording.hand, i + 1));
    const round = playRound(game);
    game = round.game;
    let lays = [];
    for (const event of round.events) {
      if (event.type === 'lay') lays.push(event);
      if (event.type === 'lay' || event.type === 'reshuffle') continue;
      if (wording.isGrouped) lays.sort((a, b) => a.player - b.player);
      for (const { player, card, faceUp } of lays) say(faceUp ? wording.play : wording.down, player, card);
      lays = [];
      if (event.type === 'short') event.players.forEach((player) => say(wording.short, player));
      else if (event.type !== 'end') say(wording[event.type], event.player, event.card);
    }
  }
  const { winner, reason } = game.result;
  if (reason === 'round-cap') say(wording.cap);
  say(wording.over);
  say(winner ? wording.win : wording.draw, winner ?? 1);
  say(wording.farewell);
  return wording.banner + lines.join('\n').replaceAll('\n', wording.lineEnd);
}
