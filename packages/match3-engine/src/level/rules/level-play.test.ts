import { describe, expect, test } from 'vitest';
import cases from '../../../test/fixtures/levels.json';
import { expectAsModelled } from '../../../test/model-cases';
import {
  after,
  at,
  hammer,
  levelOf,
  outcomes,
  refusalOf,
  rowsOf,
  seeds,
  start,
  stored,
  swap,
  tap,
  told,
} from '../../../test/small-levels';
import { act, findMatches, isLegalMove, legalActions, legalMoves, parseLevel, pathsOf, startLevel } from '../../index';

test('80 levels go as they do in an independent model', () => {
  expect(cases).toHaveLength(80);
  expectAsModelled(cases);
});

test('a move tells all that it does, in order', () => {
  const attempt = start('A$C RRG 2HR', {
    jelly: '... 2.1 ...',
    locks: '... 1.. ...',
    exits: [at(2, 1)],
    queues: [{ ...at(0, 2), tiles: 'B' }],
    goals: [{ clear: 'locks' }, { collect: 'R', count: 2 }],
    stars: [100, 101],
  });
  const piece = (id, color, kind = 'plain') => ({ id, color, kind });
  const flow = (row, col, end) => ({ row, col, by: 'flow', start: 0, end });
  expect(act(attempt, swap(2, 2, 1, 2)).events).toEqual([
    { type: 'spend', cost: 'move', left: 4 },
    swap(2, 2, 1, 2),
    { type: 'match', step: 1, matches: [{ color: 'R', shape: 'line', cells: [at(1, 0), at(1, 1), at(1, 2)] }] },
    { type: 'unlock', step: 1, layer: 'locks', cells: [{ cell: at(1, 0), left: 0 }] },
    { type: 'damage', step: 1, tiles: [{ tile: { ...piece(6, null, 'crate'), hits: 1 }, cell: at(2, 0) }] },
    {
      type: 'clear',
      step: 1,
      tiles: [
        { tile: piece(4, 'R'), cell: at(1, 1) },
        { tile: piece(8, 'R'), cell: at(1, 2) },
      ],
    },
    { type: 'jelly', step: 1, layer: 'jelly', cells: [{ cell: at(1, 2), left: 0 }] },
    { type: 'score', points: 80, score: 80 },
    { type: 'goal', index: 0, left: 0 },
    { type: 'goal', index: 1, left: 0 },
    {
      type: 'fall',
      step: 1,
      tiles: [
        { tile: piece(1, null, 'relic'), from: at(0, 1), to: at(1, 1), way: [flow(1, 1, 1)] },
        { tile: piece(2, 'C'), from: at(0, 2), to: at(1, 2), way: [flow(1, 2, 1)] },
      ],
    },
    { type: 'spawn', step: 1, tiles: [{ tile: piece(9, 'B'), from: at(-1, 2), to: at(0, 2), way: [flow(0, 2, 1)] }] },
    { type: 'end', status: 'won', stars: 1, reason: 'goals' },
  ]);
});

test.each([
  [[80, 80], 3],
  [[80, 81], 2],
  [[81, 90], 1],
])('with stars at %j, 80 points earn %i', (stars, earned) => {
  expect(
    after(
      start('RRAR 1CDE', { goals: [{ score: 1 }], stars, jelly: '1... ....', locks: '.1.. ....' }),
      swap(0, 3, 0, 2),
    ),
  ).toMatchObject({ score: 80, stars: earned });
});

describe('paths', () => {
  const textOf = (level) =>
    pathsOf(parseLevel(level)).map(
      ({ cells, hasExit }) => cells.map(({ row, col }) => `${row}${col}`).join('>') + (hasExit ? '!' : ''),
    );

  test('a portal beats the same flow, which beats the first in reading order', () => {
    const flow = '.... >..< ....';
    expect(textOf(levelOf('RRAR CDE# HIJK', { flow }))).toEqual(['00>10', '20!', '01>11>21!', '02>12>22!', '03>23!']);
    expect(
      textOf(levelOf('RRAR CDEF HIJK', { flow: '.... .v<< ....', portals: [{ from: at(2, 0), to: at(1, 1) }] })),
    ).toEqual(['01', '00>10>20>11>21!', '02', '03>13>12', '22!', '23!']);
    expect(textOf(levelOf('R#AC HDEF #R*@K', { flow: '.... >.<. ....' }))).toEqual([
      '00>10>11>21!',
      '02>12',
      '22!',
      '03>13>23!',
    ]);
  });

  test('a piece is told round a bend and through a portal', () => {
    const attempt = start('AC#RRHR ##D#### ##E####', {
      flow: '>v..... ....... .......',
      portals: [{ from: at(0, 1), to: at(1, 2) }],
    });
    const [{ tiles }] = told(act(attempt, hammer(2, 2)), 'fall');
    expect(tiles.map(({ tile, way }) => [tile.color, way])).toEqual([
      ['D', [{ row: 2, col: 2, by: 'flow', start: 0, end: 1 }]],
      ['C', [{ row: 1, col: 2, by: 'portal', start: 0, end: 1 }]],
      ['A', [{ row: 0, col: 1, by: 'flow', start: 0, end: 1 }]],
    ]);
  });

  test('a way has a leg for each straight stretch, and a piece waits for the one ahead', () => {
    const attempt = start('....#RRHR ###.##### ###.#####', {
      flow: '>>>v..... ......... .........',
      queues: [{ ...at(0, 0), tiles: 'AC' }],
    });
    expect(told(act(attempt, hammer(0, 8)), 'spawn')[0].tiles.map(({ from, way }) => [from, way])).toEqual([
      [
        at(0, -1),
        [
          { ...at(0, 3), by: 'flow', start: 0, end: 4 },
          { ...at(2, 3), by: 'flow', start: 4, end: 6 },
        ],
      ],
      [
        at(0, -1),
        [
          { ...at(0, 3), by: 'flow', start: 1, end: 5 },
          { ...at(1, 3), by: 'flow', start: 5, end: 6 },
        ],
      ],
    ]);
  });

  test('a path has at most 100 bends, portals and jumps', () => {
    const cell = (i) => at(i >> 4, i & 15);
    const chain = (count) => () =>
      start(Array(8).fill('?'.repeat(16)).join(' '), {
        portals: seeds(count).map((i) => ({ from: cell(127 - count + i), to: cell(128 - count + i) })),
      });
    expect([100, 101].map((count) => refusalOf(chain(count)).message)).toEqual([
      'It was not refused.',
      'portals: the path from row 0, column 10 has 101 bends, portals and jumps, but the limit is 100.',
    ]);
  });

  test('a board of more than 32 paths refills them all', () => {
    // Each portal cuts two columns and joins two of their parts.
    const portals = seeds(16).map((i) => ({ from: at(0, 2 * i), to: at(1, 2 * i + 1) }));
    const attempt = start(Array(2).fill('?'.repeat(32)).join(' '), { refill: 'uniform', colors: 'RGBYPO', portals });
    expect(pathsOf(attempt.level).length).toBe(48);
    for (const index of seeds(64)) expect(rowsOf(after(attempt, hammer(index % 2, index >> 1)))).not.toContain('.');
  });
});

describe('slides', () => {
  test('fill the cells under a fixed piece, and only with slide', () => {
    const rows = 'A#RRHR C1#### DE#### FI####';
    expect(rowsOf(after(start(rows), hammer(3, 1)))).toBe('A#RRHR C1#### D.#### FE####');
    expect(rowsOf(after(start(rows, { slide: true }), hammer(3, 1)))).toBe('.#RRHR A1#### DC#### FE####');
  });

  test('leave a cell that has no fixed piece before it', () => {
    expect(rowsOf(after(start('ACRRHR DE####', { slide: true }), hammer(1, 1), hammer(1, 1)))).toBe('A.RRHR D.####');
  });

  test('take either of two pieces', () => {
    const rowsAfter = (seed) => rowsOf(after(start('A1C#RRHR DEF#####', { slide: true }, seed), hammer(1, 1)));
    expect(outcomes(20, rowsAfter)).toEqual(['.1C#RRHR DAF#####', 'A1.#RRHR DCF#####']);
  });

  test("come from behind by the cell's own direction", () => {
    expect(
      rowsOf(after(start('E1#RRHR DA#####', { slide: true, gravity: 'left', flow: '...vvvv .......' }), hammer(0, 0))),
    ).toBe('A1#RRHR D.#####');
  });

  test('never take a piece back to where it has been', () => {
    // Each of the two sheltered cells lies diagonally behind the other.
    const attempt = start('1A#RRHR .1#####', { slide: true, flow: '.^..... .^.....' });
    const { events, attempt: next } = act(attempt, swap(0, 5, 0, 4, 'free-swap'));
    expect(told({ events }, 'fall').map(({ tiles }) => tiles[0].way)).toEqual([
      [{ row: 1, col: 0, by: 'slide', start: 0, end: 1 }],
    ]);
    expect(rowsOf(next)).toBe('1.#RHRR A1#####');
    // In the next step it may.
    const queues = [3, 4, 5].map((col) => ({ ...at(0, col), tiles: 'G' }));
    const twoSteps = start('1A#RRHR .1#####', { slide: true, flow: '.^..... .^.....', queues });
    expect(rowsOf(after(twoSteps, swap(0, 6, 0, 5)))).toBe('1A#...H .1#####');
  });
});

describe('special tiles', () => {
  test('one that is due on a lock appears on the first unlocked cell', () => {
    // Two tiles fall into a line of four, whose middle and first cell are locked.
    const more = { specials: true, locks: '......... 11.......' };
    const outcome = act(start('##RR#GGHG RR..#####', more), swap(0, 7, 0, 8));
    expect(told(outcome, 'create')).toMatchObject([{ tiles: [{ tile: { kind: 'row-blaster' }, cell: at(1, 2) }] }]);
  });

  test('a locked one loses a layer and does not go off, even in a pair', () => {
    const outcome = act(start('@R*#R| AC#D', { locks: '...2 ....' }), swap(0, 0, 0, 1));
    expect(told(outcome, 'blast').map(({ effect, origin }) => [effect, origin])).toEqual([
      ['color-bombs', at(0, 1)],
      ['square', at(0, 0)],
    ]);
    expect([rowsOf(outcome.attempt), rowsOf(outcome.attempt, 'locks')]).toEqual(['..#R| ..#D', '...1 ....']);
  });

  test('locked tiles that match again leave more tiles to collect than were drawn', () => {
    const attempt = start('RRGR GBRB', { specials: true, locks: '33.3 ....', goals: [{ collect: 'R', count: 7 }] });
    expect(after(attempt, swap(1, 2, 0, 2))).toMatchObject({ status: 'won', collected: { R: 7 } });
  });

  test('a crate takes one hit in a step, and nothing harms a relic or the jelly under a crate', () => {
    const attempt = after(start('R-RAR3$ 3CDEFH', { jelly: '....11 ......' }), swap(0, 3, 0, 2));
    expect([rowsOf(attempt), rowsOf(attempt, 'jelly'), attempt.score]).toEqual(['....2$ 2CDEFH', '....11 ......', 80]);
  });

  test('a tap costs a move, and a colour bomb takes the commonest colour', () => {
    const attempt = start('@GAB- GCGB', { tap: true });
    expect(legalActions(attempt).filter(({ type }) => type === 'tap')).toEqual([tap(0, 0), tap(0, 3)]);
    const tapped = after(attempt, tap(0, 0));
    expect([rowsOf(tapped), tapped.movesLeft]).toEqual(['...B- .CAB', 4]);
    expect(after(attempt, hammer(0, 0))).toMatchObject({ board: tapped.board, movesLeft: 5, boosters: { hammer: 8 } });
  });

  test('two blasters or bombs are listed both ways, and a colour bomb once, but not with a relic', () => {
    expect(legalActions(start('R-G*@$', { exits: [] }))).toEqual([
      swap(0, 0, 0, 1),
      swap(0, 1, 0, 0),
      swap(0, 1, 0, 2),
    ]);
  });
});

describe('relics', () => {
  test('are swapped into a match, and leave only at an exit', () => {
    const attempt = start('RR$C DERF', { exits: [at(1, 2)], goals: [{ collect: '$', count: 1 }] });
    expect(after(attempt, swap(0, 2, 1, 2))).toMatchObject({ status: 'won', score: 130 });
    expect(rowsOf(after(start('RR$C DERF', { exits: [at(1, 3)] }), swap(0, 2, 1, 2)))).toBe('...C DE$F');
  });

  test('enter one at a time, as others leave, until none waits', () => {
    let attempt = start('$#RRHR A##### C#####', {
      relics: { count: 2, entries: [at(0, 0)] },
      queues: [{ ...at(0, 0), tiles: 'DEFIJKL' }],
    });
    const columns = seeds(6).map(() => {
      attempt = after(attempt, hammer(2, 0));
      return `${attempt.board.grid.map(([piece]) => piece?.color ?? (piece ? '$' : '.')).join('')} ${attempt.collected.$} ${attempt.relicsWaiting}`;
    });
    expect(columns).toEqual(['D$A 0 2', 'FED 1 2', '$FE 1 1', 'I$F 1 1', 'KJI 2 1', '$KJ 2 0']);
  });

  test('enter at any open entry, and only while too few are on the board', () => {
    const rowsAfter = (atOnce) => (seed) =>
      rowsOf(after(start('RRHR$ ACDEF', { relics: { count: 5, atOnce } }, seed), swap(0, 3, 0, 2)));
    expect(outcomes(30, rowsAfter(2))).toEqual(['$..H$ ACDEF', '.$.H$ ACDEF', '..$H$ ACDEF']);
    expect(outcomes(3, rowsAfter(1))).toEqual(['...H$ ACDEF']);
  });
});

describe('moss', () => {
  const rows = 'A~C#RRHR ED-F#RRIR';
  test('takes a plain, unlocked neighbour after a move that cut none', () => {
    const rowsAfter = (more) => (seed) => rowsOf(after(start(rows, more, seed), swap(0, 7, 0, 6))).slice(0, 3);
    expect(outcomes(20, rowsAfter())).toEqual(['A~~', '~~C']);
    expect(outcomes(20, rowsAfter({ locks: '1....... ........' }))).toEqual(['A~~']);
  });

  test('rests after a booster, a win, or a move that cut some', () => {
    expect(told(act(start(rows), hammer(0, 7)), 'spread')).toEqual([]);
    expect(told(act(start(rows, { goals: [{ score: 30 }] }), swap(0, 7, 0, 6)), 'spread')).toEqual([]);
    expect(rowsOf(after(start('A~C~RRHR'), swap(0, 7, 0, 6)))).toBe('A~C....H');
  });
});

describe('a board with no move', () => {
  const queued = (tiles) => ({
    refill: 'uniform',
    queues: [...tiles].map((tile, col) => ({ ...at(0, col), tiles: tile })),
  });
  test('is shuffled for free, around all that is not an unlocked tile', () => {
    const outcome = act(start('RRHR%H 2ACDEF', { ...queued('HIJ'), locks: '...... .1....' }), swap(0, 3, 0, 2));
    expect(told(outcome, 'shuffle')).toMatchObject([{ reason: 'no-moves', recolored: false }]);
    expect([outcome.attempt.status, [...rowsOf(outcome.attempt)].sort().join('')]).toEqual([
      'playing',
      ' %1ACDEFHHHIJ',
    ]);
  });

  test('is lost if no order has one, or if nothing refills it', () => {
    const stuck = act(start('RRHR', queued('ACD')), swap(0, 3, 0, 2));
    expect([rowsOf(stuck.attempt), stuck.attempt.movesLeft, stuck.events.at(-1)]).toEqual([
      'ACDH',
      4,
      { type: 'end', status: 'lost', stars: 0, reason: 'stuck' },
    ]);
    expect(after(start('RRHRAHCDH'), swap(0, 3, 0, 2)).status).toBe('lost');
  });

  test('is given a move that needs locked tiles', () => {
    const rows = 'RRGR##### ######### BY#GB#PO# YG#BY#OP# ######### GB#YG#PO# BY#GB#OP#';
    const locks = ['11.......', ...Array(6).fill('.........')];
    expect(
      outcomes(40, (seed) => legalActions(after(start(rows, { locks }, seed), { type: 'shuffle' })).length),
    ).toEqual([1]);
  });

  test('goes on while a tap is left', () => {
    expect(legalActions(after(start('RRHRAC*', { tap: true }), swap(0, 3, 0, 2)))).toEqual([tap(0, 5)]);
  });
});

test('a cascade is ended after 100 steps, by new colours around the locks if no order will do', () => {
  const queues = seeds(4).map((col) => ({ ...at(0, col), tiles: 'G'.repeat(200) }));
  for (const seed of seeds(12)) {
    const outcome = act(start('RRGRBB', { locks: '....11', refill: 'uniform', queues }, seed), swap(0, 3, 0, 2));
    expect(told(outcome, 'match')).toHaveLength(100);
    expect(told(outcome, 'shuffle')).toMatchObject([{ reason: 'cascade-limit', recolored: true }]);
    expect([outcome.attempt.status, /(.)\1\1/.test(rowsOf(outcome.attempt))]).toEqual(['playing', false]);
  }
});

describe('random tiles', () => {
  test('follow the weights, also in queues, and a weight of 0 never comes', () => {
    const attempt = start('A#RRHR', { colors: 'RGBY', refill: 'uniform', weights: { R: 2, G: 0, Y: 0.5 } });
    const counts = { R: 0, G: 0, B: 0, Y: 0 };
    for (const seed of seeds(1400)) {
      counts[rowsOf(after({ ...attempt, random: startLevel(attempt.level, { seed }).random }, hammer(0, 0)))[0]]++;
    }
    expect(Object.values(counts).map((count) => Math.round(count / 100))).toEqual([8, 0, 4, 2]);
    const rowsAfter = (seed) =>
      rowsOf(after(start('A#RRHR', { queues: [{ ...at(0, 0), tiles: '?|' }] }, seed), hammer(0, 0))).slice(0, 2);
    expect(outcomes(20, rowsAfter)).toEqual(['B|', 'G|', 'R|']);
  });

  test('are filled with a move and no match, where luck would seldom find one', () => {
    const colors = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
    for (const seed of seeds(20)) {
      expect(rowsOf(start('????', { colors }, seed))).toMatch(/^(.)(\1(?!\1).|(?!\1).\1)\1$/);
    }
    expect(outcomes(10, (seed) => rowsOf(start('Z?Q?', { colors, locks: '1...' }, seed)))).toEqual(['ZZQZ']);
    const heavy = start(Array(9).fill('?????????').join(' '), { weights: { R: 1e6 } });
    expect(rowsOf(heavy)).not.toMatch(/(\w)\1\1/);
  });
});

test.each([
  [swap(0, 0, 0, 1), 'no-match', 'Cannot swap row 0, column 0 with row 0, column 1: that makes no match.'],
  [swap(0, 0, 1, 0), 'not-swappable', 'Cannot swap row 0, column 0 with row 1, column 0: one is locked.'],
  [swap(0, 1, 1, 1, 'free-swap'), 'not-swappable', 'Cannot swap row 0, column 1 with row 1, column 1: one is a crate.'],
  [
    swap(1, 3, 1, 4, 'free-swap'),
    'not-swappable',
    'Cannot swap row 1, column 3 with row 1, column 4: a relic has no colour to take.',
  ],
  [
    swap(0, 0, 1, 1, 'free-swap'),
    'not-adjacent',
    'Cannot swap row 0, column 0 with row 1, column 1: they do not share a side.',
  ],
  [hammer(1, 4), 'no-target', 'Cannot hammer row 1, column 4: it is a relic.'],
  [hammer(1, 2), 'no-target', 'Cannot hammer row 1, column 2: it is a hole.'],
  [hammer(2, 0), 'off-board', 'There is no row 2, column 0 on a board of 2 × 5. Both count from 0.'],
  [tap(1, 0), 'no-target', 'Cannot tap row 1, column 0: it is locked.'],
  [tap(0, 0), 'no-target', 'Cannot tap row 0, column 0: it is a plain tile.'],
  [{ type: 'hammer' }, 'invalid-move', 'A hammer needs cell: { row, col }, in whole numbers.'],
  [{ type: 'shuffle' }, 'no-booster', 'There is no shuffle booster left.'],
  [{ type: 'hamer' }, 'invalid-move', 'An action\'s type cannot be "hamer". Did you mean "hammer"?'],
  [null, 'invalid-move', 'An action must be an object, not null.'],
])('%j is refused as %s, and changes nothing', (action, code, message) => {
  const attempt = start('RRHRA G*1#@$', {
    tap: true,
    locks: '..... 1....',
    exits: [],
    boosters: { hammer: 1, swap: 1 },
  });
  const saved = JSON.stringify(attempt);
  expect(refusalOf(() => act(attempt, action))).toMatchObject({ name: 'Match3Error', code, message });
  expect(JSON.stringify(attempt)).toBe(saved);
});

test('a tap needs the level to have taps, a shuffle an order, and any action an attempt under way', () => {
  expect(refusalOf(() => act(start('R-RHR'), tap(0, 0))).message).toBe(
    'This level has no taps. Swap the tile instead.',
  );
  const attempt = start('RRHR', { locks: '11..', moves: 1 });
  expect(rowsOf(after(attempt, { type: 'shuffle' }))).toBe('RRHR');
  const stuck = {
    ...attempt,
    board: { ...attempt.board, grid: [attempt.board.grid[0].with(3, { id: 3, color: 'G', kind: 'plain' })] },
  };
  expect(refusalOf(() => act(stuck, { type: 'shuffle' })).code).toBe('no-shuffle');
  const lost = after(attempt, swap(0, 3, 0, 2));
  expect([legalActions(lost), refusalOf(() => act(lost, hammer(0, 0))).code]).toEqual([[], 'attempt-over']);
});

test("a level's board is refused where it does not show all that decides a move", () => {
  const locked = stored(start('RRAR#GGHG', { locks: '...1.....' }));
  const message =
    'This is the board of a level with locks, which a board alone does not show. Use legalActions(attempt).';
  for (const query of [legalMoves, isLegalMove]) {
    expect(refusalOf(() => query(locked.board, swap(0, 2, 0, 3)))).toMatchObject({ code: 'invalid-board', message });
  }
  expect(refusalOf(() => legalMoves(start('RRAR1').board)).message).toContain('use legalActions(attempt)');
  expect([findMatches(locked.board), legalMoves(start('RRAR').board)]).toEqual([
    [],
    [{ from: at(0, 2), to: at(0, 3) }],
  ]);
});
