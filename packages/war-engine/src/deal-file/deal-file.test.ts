import { sweep } from '@campus/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyRules } from '../../test/arbitraries';
import { createGame, formatDeal, parseCards, parseDeal, WarError } from '../index';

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
    'Ann, age 12: AS 10H 3C\nBo, age 9: KD 2S',
    'Game 7 Ann: AS 10H 3C\nGame 7 Bo: KD 2S',
    'Spieler 2: KD 2S\nSpieler 1: AS 10H 3C',
    'Seat 10: KD 2S\nSeat 9: AS 10H 3C',
    'Second player: KD 2S\nFirst player: AS 10H 3C',
    'Bo (player 2): KD 2S\nAnn (player 1): AS 10H 3C',
    'Deal 7, player 2: KD 2S\nDeal 7, player 1: AS 10H 3C',
    'Ann (3 Karten): AS 10H 3C\nBo (2 Karten): KD 2S',
    'Ann B: AS 10H 3C\nSofía: KD 2S',
    'Player 1 Jack: AS 10H 3C\nPlayer 2 Ann - KD 2S',
    'Player B,KD,2S\nPlayer A,AS,10H,3C',
    'Alice,AS,10H,3C\nBob,KD,2S,',
    ' Alice , AS , 10H , 3C\n Bob , KD , 2S',
    'left = [AS, 10H, 3C]\nright = [KD, 2S]',
    'AS 10H 3C #TODO!\nKD 2S',
    'Player 1,Player 2\nAS,KD\n10H,2S\n3C,',
    'My deal\n"P2";"P1"\n"KD";"AS"\n"2S";"10H"\n"";"3C"',
    ',Player A,Player B,\n,AS,KD,\n,10H,2S,\n,3C,,',
    'Spieler 2\tSpieler 1\nKD\tAS\n2S\t10H\n\t3C',
    'Player 2  Player 1\nKD        AS\n2S        10H\n          3C',
    '5\n3 AS 10H 3C\n2 KD 2S',
    '5\n3\nAS 10H 3C\n2\nKD 2S',
    'Caf\uFFFD\nPlayer 1\uFFFDs hand: AS 10H 3C # tr\uFFFDs bon\nPlayer 2 Zo\uFFFD: KD 2S',
  ])('reads %j', (text) => expect(parseDeal(text)).toEqual([parseCards('AS 10H 3C'), parseCards('KD 2S')]));

  test.each([
    ['1 5 9\n3 7', '1 5 9', '3 7'],
    ['2 5 4 6\n1 3', '2 5 4 6', '1 3'],
    ['1\n2', '1', '2'],
    ['Player 1: 1 5 9\nPlayer 2: 2 7', '1 5 9', '2 7'],
    ['Player 1;1;12;7;9\nPlayer 2;2;5;13;4', '1 12 7 9', '2 5 13 4'],
    ['Player 1: 2 5 9\nPlayer 2: 2 7 8', '2 5 9', '2 7 8'],
    ['Player 1:\n3\n14 13 2\nPlayer 2:\n2\n4 5', '14 13 2', '4 5'],
    ['Player 1:\n9\n13\nPlayer 2:\n4\n5', '9 13', '4 5'],
    ['Ann: 5\nBo: 3', '5', '3'],
    ['5\n3', '5', '3'],
    ['5\n2 3 2\n3 4 1 5', '3 2', '4 1 5'],
    ['3\n2 3 2\n1 1', '3 2', '1'],
    ['4\n3\n5 6 7\n1\n9', '5 6 7', '9'],
    ['Player 1:\n9\n4\nPlayer 2:\n3\n8\n5\n7', '9 4', '3 8 5 7'],
    ['Spieler 2: 5\nSpieler 1: 3 4', '3 4', '5'],
    ['Player 1: 15 3 2\nPlayer 2: 16 4 5', '15 3 2', '16 4 5'],
    [`15${' 2'.repeat(15)}\n16${' 14'.repeat(16)}`, '2 '.repeat(15), '14 '.repeat(16)],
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
    ['Alice,Bob\nAS,KH\n2C,3D', 'in columns'],
    ['2 5 9\n2 7 8', 'could be a card or the count'],
    ['3\n14 13 2', 'could be a card or the count'],
    ['26\nA K Q', 'could be a card or the count'],
    ['Player 1:\n2\n5\n9\nPlayer 2:\n2\n7\n8', 'could be a card or the count'],
    ['Player 1 (3 cards): AS KH\nPlayer 2: 2C', 'Line 1 announces 3 cards'],
    ['Player,Hand\n1,"A K 5"\n2,"Q 3 6"', 'start with 1 and 2'],
    ['"","V1","V2"\n"1",14,13\n"2",12,3', 'start with 1 and 2'],
    ['1,AS,KH,2C\n2,QD,3C,4C', 'start with 1 and 2'],
    ['1;12;7;9\n2;5;13;4', '(leaving "12 7 9" and "5 13 4") or cards ("1 12 7 9" and "2 5 13 4")'],
    ['1 5 9\n2 7', '(leaving "5 9" and "7") or cards ("1 5 9" and "2 7")'],
    ['"01"\tQ\t7\r\n"02"\tK\t4', 'start with 1 and 2'],
    ['2,5,13,4\n1,12,7,9', 'start with 1 and 2'],
    ['Player 1:\n1;12\n2;7\nPlayer 2:\n1;5\n2;13', '(leaving "12 7" and "5 13")'],
    ['Player 1:\n1;QS\n2;7S\nPlayer 2:\n3;5S\n4;KS', '(leaving "QS 7S" and "5S KS")'],
    ['Alice,Bob\nAS\n2C,3D', 'in columns'],
    ['14,13,#REF!,2\n5,4', '"#REF!" (line 1, card 3)'],
    ['14,13\n5,#N/A', '"#N/A" (line 2, card 2)'],
    ['AS KH 2C:3D\n4C 5C', '"2C:3D"'],
    ['Seed: 42\nAnn: AS KH', '1 hand'],
    ['Player 1: AS KH\n5C 6C', 'Line 2 has no label'],
    ['2 5 9\n2 7 8', 'as counted hands ("5 9" and "7 8") or as a hand a line ("2 5 9" and "2 7 8")'],
    ['Alice,Bob\nAS,KH\n2C,3D', 'a hand a line ("AS KH" and "2C 3D") or as hands in columns ("AS 2C" and "KH 3D")'],
    ['3\n2\n5\n6\n1\n9', 'size ("5 6" and "9") or as counted hands ("2 5 6" and "9")'],
    [`15 15${' 2'.repeat(14)}\n15${' 3'.repeat(15)}`, 'could be a card or the count'],
    ['A K QQ JJ\n2 3 4\n5 6 7', '"QQ" (line 1, card 3)'],
    ['A K is my best hand\nPlayer 1: 2\nPlayer 2: 3', '"is" (line 1, card 3)'],
    ['Player 1 Ace King - Queen\nPlayer 2 Two Ten - Six', '"-" (line 1, card 3)'],
    ['Spieler 1: AS\nSpieler 1: KH', 'Both hands are labelled'],
    ['6\n2 3 2\n3 4 1 5', 'Line 1 announces 6 cards'],
    ['5\n2 3 2 3 4 1 5', 'could be a card or the count'],
    ['26 A K Q\n26 2 3 4', 'Line 1 announces 26 cards'],
    ['Player 1: 3 AS KH\nPlayer 2: 2 KD 2S', 'Line 1 announces 3 cards'],
    ['Player 1:\n2\nAS KH\nPlayer 2:\nKD 2S', 'Line 2 announces 2 cards'],
    ['Player,Card\n1,AS\n1,KH\n2,QD', 'in columns'],
    ['Player 1,Player 2\nAS,KH\n,3D\n2C,4D', 'gap or stray cell'],
    [',Player 1,Player 2\n1,5,6\n2,7,8', 'gap or stray cell'],
    ['Player 1  Player 2\nAS  KH\n10C 3D', 'gap or stray cell'],
    ['Player 1,Player 2\n2,1\nAS,KH\n2C,', 'Line 2 announces 2 cards'],
    ['Player 1,Player 2\nAS,KH\n2C,XX', '"XX" (line 3'],
    ['AS,KH\nJokr,2C', '"Jokr," could be a name or a mistyped card'],
    ['Hand,1,5,6\nHand,2,7,8', 'could be a name'],
    ['14;13;#BEZUG!\n5;4', '"#BEZUG!"'],
    ['AS #VALUE! KH\n2C', '"#VALUE!"'],
  ])('refuses %j', (text, cause) => expect(() => parseDeal(text)).toThrow(cause));

  test('tells which lines it skipped, and the heading of columns is not one', () => {
    const titles = [];
    parseDeal('Friday # at noon\n\nSeed: 42\nSpieler 1;Spieler 2\nA;K\n2;3\n4;5', {
      onTitle: (line) => titles.push(line),
    });
    expect(titles).toEqual([1, 3]);
  });

  test('states its limit', () => expect(() => parseDeal('2\n'.repeat(2001))).toThrow('limit of 1,040 cards'));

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
    numRuns: sweep(4000, 20_000),
  });
});
