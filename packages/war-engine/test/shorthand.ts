import { formatCard, parseCards } from '../src';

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
  [/_/g, ' '],
];

/** A transcript from a word for each line. Any other word is a line of its own, with `_` for its spaces. */
export const textOf = (words) =>
  words
    .split(' ')
    .map((word) => SHORTHAND.reduce((line, [pattern, written]) => line.replace(pattern, written), word))
    .join('\n');
