import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyRules } from '../../test/arbitraries';
import { createGame, formatCard, formatDeal, parseCards, parseDeal, WarError } from '../index';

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

describe('parseDeal', () => {
  test.each([
    'AS 10H 3C\nKD 2S',
    'Player 1: AS 10H 3C\r\nPlayer 2: KD 2S\r\n',
    'Player 2: KD 2S\nPlayer 1: AS 10H 3C',
    'Ann: AS 10H 3C\nBo: KD 2S',
    'A deal for class 3\n\n# top card first\nAS 10H 3C # strong\n,,,\nKD 2S',
    'Deal 7:\nPlayer #1: AS 10H 3C\nPlayer #2: KD 2S',
    'Seed: 42\nPlayer 1: AS 10H 3C\nPlayer 2: KD 2S',
    'sep=;\n"Player 1";"AS";"10H";"3C"\n"Player 2";"KD";"2S";',
    'Player 1:\nAS 10H\n3C\nPlayer 2:\nKD 2S',
    '3\nAS\n10H\n3C\n2\nKD\n2S',
    'My deal\n3\nAS 10H 3C\n2\nKD 2S',
    '3 AS 10H 3C\n2 KD 2S',
    '3 AS 10H 3C 2 KD 2S',
    'Player 1:\n3\nAS 10H 3C\nPlayer 2:\n2\nKD 2S',
    'Deal: 7\nAS 10H 3C\nKD 2S',
    '2: KD 2S\n1: AS 10H 3C',
    "Player 1's hand: AS 10H 3C\nPlayer 2 (2 cards): KD 2S",
    'Player 1’s hand: AS 10H 3C\nPlayer 2 - KD 2S',
    'Player 1: 3 AS 10H 3C\nPlayer 2: 2 KD 2S',
    'Player 2: AS 10H 3C\nPlayer 3: KD 2S',
    'Deal: 7\nAnn: AS 10H 3C\nBo: KD 2S',
    'A: AS 10H 3C\nB: KD 2S',
  ])('reads %j', (text) => expect(parseDeal(text)).toEqual([parseCards('AS 10H 3C'), parseCards('KD 2S')]));

  test.each([
    ['1 5 9\n2 7', '1 5 9', '2 7'],
    ['Player 1: 2 5 9\nPlayer 2: 2 7 8', '2 5 9', '2 7 8'],
    ['Player 1:\n3\n14 13 2\nPlayer 2:\n2\n4 5', '14 13 2', '4 5'],
    ['Player 1:\n9\n13\nPlayer 2:\n4\n5', '9 13', '4 5'],
    ['Ann: 5\nBo: 3', '5', '3'],
    ['5\n3', '5', '3'],
  ])('tells counts from bare ranks in %j', (text, ...hands) => expect(parseDeal(text)).toEqual(hands.map(parseCards)));

  test.each([
    ['', '0 hands'],
    ['AS KH', '1 hand'],
    ['AS\nKH\n2C', '3 hands'],
    ['AS KH XX\n2C 3C', '"XX" (line 1, card 3)'],
    ['AS XX\n2C 3C', '"XX" (line 1, card 2)'],
    ['Player 1: AS\nPlayer 2:', "Player 2's hand is empty"],
    ['Player 1: AS\nPlayer 1: KH', 'Both hands are labelled'],
    ['3\nAS\nKH\n2\n2C\n3C', 'announces 3 cards'],
    ['3 AS KH 2C\n3 2D 3D', 'Line 2 announces 3 cards'],
    ['3\nAS KH 2C', '1 hand'],
    ['Seed: 42\nAS KH', '1 hand'],
    ['AS KX\n2C 3D\n4C 5D', '"KX" (line 1, card 2)'],
    ['Player 1: AS\nPlayer 2 2C 3D: 4D', '"3D:"'],
    ['Player 1,Player 2\nAS,KH\n2C,3D', 'in columns'],
    ['Alice,Bob\nAS,KH\n2C,3D', 'in columns'],
    ['Alice,AS,KH,2C\nBob,3D,4D,5D', 'start with names'],
    ['2 5 9\n2 7 8', 'could be a card or the count'],
    ['3\n14 13 2', 'could be a card or the count'],
    ['26\nA K Q', 'could be a card or the count'],
    ['Player 1:\n2\n5\n9\nPlayer 2:\n2\n7\n8', 'could be a card or the count'],
    ['Player 1 (3 cards): AS KH\nPlayer 2: 2C', 'Line 1 announces 3 cards'],
    ['Player,Hand\n1,"A K 5"\n2,"Q 3 6"', 'start with 1 and 2'],
    ['"","V1","V2"\n"1",14,13\n"2",12,3', 'start with 1 and 2'],
    ['1,AS,KH,2C\n2,QD,3C,4C', 'start with 1 and 2'],
    ['Alice,Bob\nAS\n2C,3D', 'in columns'],
    ['P1,P2\nAS,KH\n2C,3D', 'in columns'],
    ['Player A,Player B\nAS,2C\nKH,3D', 'in columns'],
    ['14,13,#REF!,2\n5,4', '"#REF!" (line 1, card 3)'],
    ['14,13\n5,#N/A', '"#N/A" (line 2, card 2)'],
    ['AS KH 2C:3D\n4C 5C', '"2C:3D"'],
    ['Seed: 42\nAnn: AS KH', '1 hand'],
    ['Player 1: AS KH\n5C 6C', 'Line 2 has no label'],
  ])('refuses %j', (text, cause) => expect(() => parseDeal(text)).toThrow(cause));

  test('reads back hands whose first cards look like counts', () => {
    const hands = [parseCards('2 AS KH'), parseCards('1 QD')];
    expect(formatDeal(hands)).toBe('Player 1 (3 cards): 2 AS KH\nPlayer 2 (2 cards): 1 QD\n');
    expect(parseDeal(formatDeal(hands))).toEqual(hands);
  });

  test('reads back what formatDeal writes', () => {
    const property = fc.property(anyRules, (rules) => {
      const { dealt } = createGame({ seed: 1, rules });
      expect(parseDeal(formatDeal(dealt))).toEqual(dealt);
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each([parseCards, parseDeal])('%o gives a value or a WarError for any text', (parse) => {
  const unit = fc.constantFrom('AS', '2', '1', '0', ' ', '\n', ':', '#', 'Player 1', 'of', ',', 'x', '♠');
  const holds = (text) => {
    try {
      return parse(text).length > 0;
    } catch (error) {
      return error instanceof WarError;
    }
  };
  fc.assert(fc.property(fc.oneof(fc.string({ unit }), fc.string({ unit: 'binary' })), holds), {
    seed: 1,
    numRuns: 20_000,
  });
});
