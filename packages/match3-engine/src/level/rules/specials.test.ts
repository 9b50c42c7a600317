import { describe, expect, test } from 'vitest';
import { OWN_SPECIALS, randomTurns } from '../../../test/random-levels';
import { after, at, hammer, outcomes, refusalOf, rowsOf, start, swap, tap, told } from '../../../test/small-levels';
import { act, findMatches, legalActions, legalMoves, parseLevel, STANDARD_SPECIALS } from '../../index';

// Seven rows of filler in which nothing matches, with something at its centre and to the right of that.
const around = (centre, beside = 'K') =>
  Array.from({ length: 7 }, (_, row) => Array.from({ length: 7 }, (_, col) => 'ACDEFHI'[(col + 2 * row) % 7]))
    .map((line, row) => (row === 3 ? line.toSpliced(3, 2, centre, beside) : line).join(''))
    .join(' ');

function takenBy(attempt, action) {
  const cleared = told(act(attempt, action), 'clear')[0].tiles.map(({ cell }) => `${cell.row}${cell.col}`);
  return attempt.board.grid
    .map((line, row) => line.map((_, col) => (cleared.includes(`${row}${col}`) ? 'x' : '.')).join(''))
    .join(' ');
}

test.each([
  [['+.+', '.x.', '+.+'], 'x.....x .x...x. ..x.x.. ...x... ..x.x.. .x...x. x.....x'],
  [['.x.x.', 'x...x', '.....', 'x...x', '.x.x.'], '....... ..x.x.. .x...x. ...x... .x...x. ..x.x.. .......'],
  [['+++', '...', '..x'], 'x..x..x .x.x.x. ..xxx.. ...x... ....x.. ....... .......'],
  [['..x.+'], '....... ....... ....... ...x.xx ....... ....... .......'],
])('a tile that takes %j', (takes, taken) => {
  expect(takenBy(start(around('R+'), { specials: [{ name: 'own', mark: '+', takes }], tap: true }), hammer(3, 3))).toBe(
    taken,
  );
});

test('a picture reaches both edges of the widest board', () => {
  const row = `R-${'ACD'.repeat(10)}G-`;
  for (const col of [0, 31]) expect(rowsOf(after(start(row, { tap: true }), hammer(0, col)))).toBe('.'.repeat(32));
});

test.each([
  [{ run: 4 }, 'RRHR ACRD', 'own'],
  [{ run: 5 }, 'RRHR ACRD', undefined],
  [{ run: 4, along: 'column' }, 'RRHR ACRD', undefined],
  [{ along: 'row' }, 'RRHR ACRD', 'own'],
  [{ tiles: 5 }, 'RRHR ACRD', undefined],
  [{ shapes: ['L'] }, 'RRHR ACRD', undefined],
  [{}, 'RRHE ACRD', undefined],
])('a match that must have %j, on %s, leaves %s', (match, rows, kind) => {
  const attempt = start(rows, { specials: [{ name: 'own', mark: '+', match, takes: ['x'] }] });
  expect(told(act(attempt, swap(1, 2, 0, 2)), 'create')[0]?.tiles[0].tile.kind).toBe(kind);
});

test('a match leaves the first tile that it fits', () => {
  const left = (specials) => rowsOf(after(start('ARC RHR DRE FRI', { specials }), swap(0, 1, 1, 1)));
  expect([left(OWN_SPECIALS), left(OWN_SPECIALS.toReversed())]).toEqual(['... A.C DHE FR+I', '... A.C DHE FR*I']);
});

test('two tiles with no pair of their own both go off at the end of the swap', () => {
  const attempt = start(around('R+', 'G-'), { specials: OWN_SPECIALS });
  expect(takenBy(attempt, swap(3, 4, 3, 3))).toBe('x.....x .x...x. ..x.x.. xxxxxxx ..x.x.. .x...x. x.....x');
  expect(told(act(attempt, swap(3, 4, 3, 3)), 'blast')).toMatchObject([{ effect: 'pair', origin: at(3, 3) }]);
});

test('a pair of its own beats that, whichever tile names it', () => {
  const specials = [
    'row-blaster',
    { ...OWN_SPECIALS[0], pairs: [{ with: ['row-blaster'], effect: 'dot', takes: ['x', '.', 'x'] }] },
  ];
  for (const rows of [around('R+', 'G-'), around('G-', 'R+')]) {
    expect(takenBy(start(rows, { specials }), swap(3, 4, 3, 3))).toBe(
      '....... ....... ...x... ...xx.. ...x... ....... .......',
    );
  }
});

test("a tile that takes a colour spreads its partner's blast, and with another of its sort takes the board", () => {
  const effects = (rows) =>
    told(act(start(rows, { specials: OWN_SPECIALS }), swap(0, 0, 0, 1)), 'blast').map(({ effect }) => effect);
  expect(['!R+AR', '@R+AR', '!RAR', '!@AR'].map(effects)).toEqual([
    ['prism', 'star', 'star'],
    ['color', 'star', 'star'],
    ['prism'],
    ['board'],
  ]);
});

test('the standard tiles play alike by default, by name and written out', () => {
  const eventsWith = (specials) => {
    const level = parseLevel({
      colors: 'RGBY',
      moves: 30,
      tap: true,
      tiles: Array(7).fill('???????'),
      goals: [{ score: 1e9 }],
      specials,
    });
    return JSON.stringify([...randomTurns(level, 1)].map(({ events }) => events));
  };
  const standard = eventsWith(true);
  expect(standard).toContain('"effect":"square"');
  expect([
    eventsWith(STANDARD_SPECIALS.map(({ name }) => name)),
    eventsWith(JSON.parse(JSON.stringify(STANDARD_SPECIALS))),
  ]).toEqual([standard, standard]);
});

// Rockets, squares and tiles that seek. Each board keeps a move to spare, such as GGHG, so that play goes on.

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
