import { grouped, shown } from '@campus/input';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import { canHaveSuit, JOKER, type Card, type Suit } from './card';

const NUMBER_WORDS = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');
const RANKS = new Map<string, number>([
  ...NUMBER_WORDS.map((word, i) => [word, i + 2] as const),
  ...[...'tjqka'].map((letter, i) => [letter, i + 10] as const),
]);
const SUIT_SPELLINGS: readonly (readonly [Suit, RegExp])[] = [
  ['Clubs', /^(c|clubs?|♣|♧)$/],
  ['Diamonds', /^(d|diamonds?|♦|♢)$/],
  ['Hearts', /^(h|hearts?|♥|♡)$/],
  ['Spades', /^(s|spades?|♠|♤)$/],
];

/** Splits text into one piece a card. Quotes and brackets separate too, for spreadsheets and pasted lists. */
export function splitCards(text: string): string[] {
  const words = text
    .normalize('NFKC')
    .replace(/\u200B|\uFE0E|\uFE0F/g, '')
    .split(/[\s,;|"'“”‘’[\]]+/)
    .filter(Boolean);
  const pieces: string[] = [];
  words.forEach((word, i) => {
    const continuesCard = /^(of|[♣♧♦♢♥♡♠♤])$/i.test(word) || words[i - 1]?.toLowerCase() === 'of';
    pieces.push(continuesCard && pieces.length > 0 ? `${pieces.pop()} ${word}` : word);
  });
  return pieces;
}

function toRank(text: string): number | undefined {
  const number = /^\d{1,3}$/.test(text) ? Number(text) : 0;
  return number >= 1 && number < JOKER ? number : RANKS.get(text);
}

/** The card that one piece of {@link splitCards} names, or null. */
export function toCard(piece: string): Card | null {
  const text = piece.toLowerCase();
  const bare = text === 'joker' ? JOKER : toRank(text);
  if (bare) return { rank: bare, suit: null };

  const [, rankText = '', suitText = ''] = /^(\w+) of (\S+)$/.exec(text) ?? /^(\w+) ?(\S)$/.exec(text) ?? [];
  const rank = toRank(rankText);
  const suit = SUIT_SPELLINGS.find(([, spelling]) => spelling.test(suitText))?.[0];
  return rank && suit && canHaveSuit(rank) ? { rank, suit } : null;
}

export function requireCard(piece: string, place: string): Card {
  return (
    toCard(piece) ??
    checker('invalid-card').fail(
      `Unknown card ${shown(piece)} (${place}). Write cards like AS, 10h, K, 7, Ace of Spades or Joker.`,
    )
  );
}

/**
 * Reads cards as people write them: `AS`, `as`, `A♠`, `10h`, `Th`, `Ace of Spades`, a bare rank (`K`), a number from
 * 1 to 250 (14 is the Ace) or `Joker`, split by spaces, commas, semicolons or lines.
 */
export function parseCards(text: string): Card[] {
  const check = checker('invalid-deal');
  const pieces = splitCards(check.text('The cards', text));
  if (pieces.length === 0) check.fail('The hand is empty: give at least one card, such as AS.');
  if (pieces.length > LIMITS.cards) {
    check.fail(`There are ${grouped(pieces.length)} cards, but the limit is ${grouped(LIMITS.cards)}.`);
  }
  return pieces.map((piece, i) => requireCard(piece, `card ${i + 1}`));
}
