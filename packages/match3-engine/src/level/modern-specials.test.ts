// Rockets, squares and tiles that seek. Each board keeps a move to spare, such as GGHG, so that play goes on.
import { describe, expect, test } from 'vitest';
import { after, at, hammer, outcomes, refusalOf, rowsOf, start, swap, tap, told } from '../../test/small-levels';
import { act, findMatches, legalActions, legalMoves } from '../index';

const ROCKET = { name: 'rocket', mark: '>', colored: false, takes: ['+x+'] };
const KITE = { name: 'kite', mark: '^', colored: false, takes: ['x'], seeks: 1, match: { shapes: ['square'] } };
const specials = (...more) => ({ tap: true, specials: ['color-bomb', 'bomb', ROCKET, ...more] });

describe('a rocket', () => {
  test('goes off where it lands, whichever tile is picked, and with the match that the swap makes', () => {
    const attempt = start('A>AC EAFI GGHG', specials());
    for (const move of [swap(0, 1, 1, 1), swap(1, 1, 0, 1)]) {
      expect(rowsOf(after(attempt, move))).toBe('.... ...C GGHG');
    }
  });

  test('swaps with all that swaps, once each, and with another both ways', () => {
    const moves = (rows) => legalActions(start(rows, { ...specials(), tap: false }));
    expect(moves('$>%')).toEqual([swap(0, 0, 0, 1)]);
    expect(moves('>>')).toEqual([swap(0, 0, 0, 1), swap(0, 1, 0, 0)]);
    expect(moves('$@>')).toEqual([swap(0, 1, 0, 2)]);
  });

  test('is spread over the commonest colour by a colour bomb', () => {
    expect(rowsOf(after(start('@>CD AEFI JKLM NAOP', specials()), swap(0, 0, 0, 1)))).toBe('.... .... ..CD JKLM');
  });
});

describe('a square', () => {
  test('is a match only where a special asks for it, and leaves that at the swapped tile', () => {
    const rows = 'AAC# AEA# GGHG';
    expect(refusalOf(() => act(start(rows, specials()), swap(1, 2, 1, 1))).code).toBe('no-match');
    const outcome = act(start(rows, specials(KITE)), swap(1, 2, 1, 1));
    expect(told(outcome, 'match')[0].matches).toEqual([
      { color: 'A', shape: 'square', cells: [at(0, 0), at(0, 1), at(1, 0), at(1, 1)] },
    ]);
    expect(rowsOf(outcome.attempt)).toBe('..C# .^E# GGHG');
  });

  test('is refused in a drawing, and keeps the queries of plain games from a wrong answer', () => {
    expect(refusalOf(() => start('AAC# AAE# GGHG', specials(KITE))).message).toMatch(/4 A tiles match from here/);
    const { board } = start('AAC# AEA# GGHG', { specials: [KITE] });
    for (const query of [legalMoves, findMatches]) {
      expect(refusalOf(() => query(board)).message).toMatch(/with squares/);
    }
  });
});

describe('a tile that seeks', () => {
  const flights = (outcome) => told(outcome, 'fly').map(({ to }) => `${to.row},${to.col}`);
  const targets = (rows, more) =>
    outcomes(40, (seed) => flights(act(start(rows, { ...specials(KITE), ...more }, seed), tap(0, 0))).join(' '));
  const piece = (more) => ({ pieces: [{ name: 'thing', mark: 't', ...more }] });
  const gift = [{ do: 'give', item: 'coin' }];
  const RUG = { layers: [{ name: 'rug', lies: 'under', spreads: true }], goals: [{ cover: 'rug' }] };

  test.each([
    ['a crate to clear, of two a random one', '^%1A1', { goals: [{ clear: 'crates' }] }, ['0,2', '0,4']],
    ['jelly', '^%1AB', { jelly: '....1', goals: [{ clear: 'jelly' }] }, ['0,4']],
    ['a colour, before an obstacle', '^%1AB', { goals: [{ collect: 'A', count: 1 }] }, ['0,3']],
    ['an obstacle, before a tile', '^A%BC', {}, ['0,2']],
    [
      'two goals at once',
      '^A1AB',
      { jelly: '...11', goals: [{ clear: 'jelly' }, { collect: 'A', count: 2 }] },
      ['0,3'],
    ],
    ['what gives an item', '^A%tB', { ...piece({ onHit: gift }), goals: [{ collect: 'coin', count: 1 }] }, ['0,3']],
    ['nothing that a blast spares', '^A%tB', { ...piece({ hitBy: ['match'] }), goals: [{ clear: 'thing' }] }, ['0,2']],
    ["a relic's way", '^$%B CDEF', { goals: [{ collect: '$', count: 1 }] }, ['1,1']],
    [
      'the lowest countdown first',
      '^A1Bt(2)Ct(3)',
      { ...piece({ matches: true, countdown: 4 }), goals: [{ clear: 'crates' }] },
      ['0,3'],
    ],
    ['a cell that lacks its carpet', '^A%BC', { ...RUG, layerMaps: { rug: '1111.' } }, ['0,4']],
    ["a curtain's key", '^A%1B', { curtains: [{ ...at(0, 4), opens: { clear: 'crates' } }] }, ['0,3']],
  ])('flies to %s', (_, rows, more, cells) => {
    expect(targets(rows, more)).toEqual(cells);
  });

  test('spends no more flights on a larger piece than it has hits', () => {
    const more = {
      ...specials({ ...KITE, seeks: 2 }),
      ...piece({ size: [1, 3] }),
      goals: [{ clear: 'thing' }, { clear: 'crates' }],
    };
    expect(outcomes(30, (seed) => after(start('^Attt1', more, seed), tap(0, 0)).status)).toEqual(['won']);
  });

  test('takes the carpet along', () => {
    const attempt = start('^AGGHG', { ...specials(KITE), ...RUG, layerMaps: { rug: '1.1111' } });
    expect(after(attempt, tap(0, 0)).status).toBe('won');
  });

  test('leaves a goal that is met', () => {
    const goals = [
      { collect: 'A', count: 1 },
      { collect: 'B', count: 1 },
    ];
    const attempt = after(start('^AABC', { ...specials(KITE), goals }), hammer(0, 1));
    expect(outcomes(20, (seed) => flights(act({ ...attempt, random: [1, 2, 3, seed] }, tap(0, 0)))[0])).toEqual([
      '0,3',
    ]);
  });

  test('strikes no cell twice, sets off what it hits, and stops when nothing is left', () => {
    const outcome = act(
      start('^A #1 #>', { ...specials({ ...KITE, seeks: 16 }), goals: [{ clear: 'crates' }] }),
      tap(0, 0),
    );
    expect(flights(outcome).sort()).toEqual(['0,1', '1,1', '2,1']);
    expect(told(outcome, 'blast').filter(({ effect }) => effect === 'rocket')).toHaveLength(1);
  });

  test("carries its partner's blast to where it takes most, and not at home", () => {
    const attempt = start('^>AB 1C2# 2122', { ...specials(KITE), goals: [{ clear: 'crates' }] });
    const outcome = act(attempt, swap(0, 0, 0, 1));
    expect(told(outcome, 'fly')).toMatchObject([
      { step: 1, kind: 'kite', carries: 'rocket', from: at(0, 1), to: { row: 2 } },
    ]);
    expect(rowsOf(outcome.attempt)).toBe('..AB 1.2# 1C11');
  });

  test('flies twice with another, or as often as their pair says', () => {
    const count = (kite) => flights(act(start('^^ACDE', specials(kite)), swap(0, 0, 0, 1))).length;
    const pairs = [{ with: ['kite'], effect: 'flock', takes: ['x'], seeks: 3 }];
    expect([count(KITE), count({ ...KITE, pairs })]).toEqual([2, 3]);
  });
});
