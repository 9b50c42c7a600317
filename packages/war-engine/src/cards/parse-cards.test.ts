import { describe, expect, test } from 'vitest';
import { formatCard, parseCards } from '../index';

describe('parseCards', () => {
  test.each(['AS', 'as', 'A♠', 'A♠️', 'A ♠', 'Ace of Spades', 'ACE OF SPADES', '14s', '"AS"', 'ＡＳ'])(
    'reads %s',
    (text) => {
      expect(parseCards(text)).toEqual([{ rank: 14, suit: 'Spades' }]);
    },
  );

  test('reads every kind of card and separator', () => {
    expect(parseCards('10h,Th; K\r\n1\t250 joker Two of Clubs').map(formatCard).join()).toBe(
      '10 of Hearts,10 of Hearts,King,1,250,Joker,2 of Clubs',
    );
  });

  test.each(['ZZ', '0', '251', '1S', '20H', 'Ace of', 'Ace of Cups', '2.5'])('names %s and its place', (card) => {
    expect(() => parseCards(`AS KH ${card}`)).toThrow(`"${card}" (card 3)`);
  });

  test('refuses an empty hand', () => expect(() => parseCards(' , ')).toThrow('empty'));
});
