import { describe, expect, test } from 'vitest';
import { naiveMatches, replay } from '../../test/naive';
import { randomLevel, randomTurns } from '../../test/random-levels';
import { after, at, refusalOf, rowsOf, seeds, start, swap } from '../../test/small-levels';
import {
  beatsOf,
  clearCells,
  createGame,
  formatBoard,
  formatLayers,
  legalMoves,
  parseBoard,
  placePieces,
  settle,
} from '../index';

const gameOf = (rows, more = { refill: 'none' }) =>
  createGame({ board: parseBoard(rows.replaceAll(' ', '\n')), ...more });
const shown = ({ game, events }) => [
  formatBoard(game.board).replace(/ /g, '').replaceAll('\n', ' '),
  events.map(({ type }) => type).join(' '),
];

test.each([
  ['ABC RRR DE%', '... AB. DEC', 'match break clear fall'],
  ['ARC R.R DEF', '... A.C DEF', 'fall match clear fall'],
  ['RRBR ACDE', 'RRBR ACDE', ''],
])('%s settles to %s', (rows, settled, types) => expect(shown(settle(gameOf(rows)))).toEqual([settled, types]));

test('an empty board settles full, with a move and no match, and one with no move is shuffled', () => {
  const empty = gameOf('..... ..#.. ..... .....', { seed: 1, colors: 'RGB' });
  const { game, events } = settle(empty);
  expect(replay(empty, events)).toEqual(game.board);
  expect([game.board.grid.flat().includes(null), naiveMatches(game.board), legalMoves(game.board).length > 0]).toEqual([
    false,
    [],
    true,
  ]);
  expect(settle(gameOf('RGBR', { seed: 1 })).events).toMatchObject([{ type: 'shuffle', reason: 'no-moves' }]);
});

test.each([
  ['ARC RHR DEF', [at(1, 1), at(1, 1)], '... A.C DEF', 'match clear fall match clear fall'],
  ['AHC R-%I DEF', [at(1, 0)], '... AHC DEF', 'match blast break clear fall'],
  ['A#C H%I D.F', [at(0, 1), at(1, 0), at(2, 1)], '.#C A.I D%F', 'match clear fall'],
  ['AHC H%I DEF', [at(1, 1)], 'A.C HHI DEF', 'match break fall'],
])('on %s, clearing %j leaves %s', (rows, cells, left, types) => {
  const game = gameOf(rows);
  const saved = JSON.stringify(game);
  expect(shown(clearCells(game, cells))).toEqual([left, types]);
  expect(JSON.stringify(game)).toBe(saved);
});

test('in a level, both cost nothing and count towards the goals', () => {
  const attempt = start('R$2~ .ACD GGHG', { jelly: '1... .... ....', goals: [{ clear: 'jelly' }] });
  expect(rowsOf(settle(attempt).game)).toBe('.$2~ RACD GGHG');
  const { game, events } = clearCells(attempt, [at(0, 0), at(0, 1), at(0, 2)]);
  expect([rowsOf(game), game.score, game.movesLeft, game.boosters, events.at(-1).status]).toEqual([
    '.$1~ .ACD GGHG',
    50,
    5,
    attempt.boosters,
    'won',
  ]);
});

test('a relic that waits does not enter a board that is at rest', () => {
  const attempt = start('RRHR. ACDE.', { relics: { count: 3, entries: [at(0, 4)] } });
  expect(settle(attempt)).toEqual({ game: attempt, events: [] });
  expect(clearCells(attempt, [])).toEqual({ game: attempt, events: [] });
});

test('a relic enters with the step that brings a board to rest, and no more follow', () => {
  const { game } = settle(start('RRHRI. ACDE..', { relics: { count: 3, entries: [at(0, 5)] } }));
  expect([rowsOf(game), game.collected.$, game.relicsWaiting]).toEqual(['RRHR.. ACDEI.', 1, 2]);
  expect(settle(game)).toEqual({ game, events: [] });
});

test.each([
  ['a fall', 'RRHRA CDEF.', {}, 'RRHR. CDEFA'],
  ['a queue', 'RRHR. CDEFA', { queues: [{ ...at(0, 4), tiles: 'I' }] }, 'RRHRI CDEFA'],
  ['a refill', 'RRHR. CDEFA', { refill: 'uniform' }, 'RRHRG CDEFA'],
  ['a relic at an exit', 'RRHRA CDEF$', {}, 'RRHR. CDEFA'],
  ['a slide', 'RRHRA2 CDEFI.', { slide: true }, 'RRHR.2 CDEFIA'],
  [
    'a slide past a portal',
    'RRHRA2 CDEFI.',
    { slide: true, portals: [{ from: at(1, 5), to: at(0, 0) }] },
    'RRHR.2 CDEFIA',
  ],
])('a level is not at rest before %s', (_, rows, more, settled) => {
  expect(rowsOf(settle(start(rows, more)).game)).toBe(settled);
});

test('pieces that could go round a loop for ever are at rest', () => {
  // A slides under the crate, and the portal would bring it back.
  const attempt = start('RRHRA2 CDEFI.', { slide: true, portals: [{ from: at(1, 5), to: at(0, 4) }] });
  expect(settle(attempt)).toEqual({ game: attempt, events: [] });
});

test('in levels with every feature, a second settle changes nothing', () => {
  // The later seeds have loops, or relics that wait.
  for (const seed of [...seeds(22), 33, 63, 172, 198, 239, 243, 469, 487]) {
    for (const { before } of randomTurns(randomLevel(seed), seed)) {
      const { game } = settle(before);
      if (game.status === 'playing') expect(settle(game)).toEqual({ game, events: [] });
    }
  }
});

test('an attempt that is given more moves is shuffled if it needs it', () => {
  const queues = [...'HIJ'].map((tiles, col) => ({ ...at(0, col), tiles }));
  const lost = after(start('RRHRAH', { moves: 1, refill: 'uniform', queues }), swap(0, 3, 0, 2));
  const { game, events } = settle({ ...lost, status: 'playing', movesLeft: 5 });
  expect([lost.status, game.status, game.movesLeft, events.map(({ type }) => type)]).toEqual([
    'lost',
    'playing',
    5,
    ['shuffle'],
  ]);
});

test.each([
  [at(0, 0), 'invalid-move', 'The cells must be a list, not an object.'],
  [[[0, 0]], 'invalid-move', 'Each cell must be { row, col }, in whole numbers.'],
  [[at(0, 0), at(0, 4)], 'off-board', 'There is no row 0, column 4 on a board of 1 × 4. Both count from 0.'],
])('%j is refused', (cells, code, message) => {
  for (const game of [gameOf('RRGR'), start('RRGR')]) {
    expect(refusalOf(() => clearCells(game, cells))).toMatchObject({ code, message });
  }
});

describe('placePieces', () => {
  const wardrobe = { name: 'wardrobe', mark: 'w', size: [2, 2], hits: 6, onBreak: [{ do: 'give', item: 'coat' }] };
  const attempt = start('AC#GGHG DE#1ww# IJ##ww#', { pieces: [wardrobe], locks: '....... ....... 2......' });
  const placed = (...placements) => placePieces(attempt, placements);

  test("keeps a tile's colour and a cell's cover, and scores nothing for what it replaces", () => {
    const { game, events } = placed(
      { cell: at(2, 0), kind: 'bomb' },
      { cell: at(1, 3), kind: 'crate', hits: 4 },
      { cell: at(2, 5), kind: 'plain', color: 'B' },
      { cell: at(0, 0), kind: 'wardrobe' },
      { cell: at(2, 1), layer: 'jelly', count: 3 },
    );
    expect(formatLayers(game)).toEqual({
      tiles: ['ww#G..G', 'ww#4..#', 'I*J##GB#'].with(1, 'ww#4.H#'),
      jelly: ['.......', '.......', '.3.....'],
      locks: ['.......', '.......', '2......'],
    });
    expect([game.score, game.movesLeft, game.collected.coat]).toEqual([0, 5, 0]);
    expect(events[2]).toEqual({
      type: 'place',
      cell: at(2, 5),
      tile: { id: 14, color: 'B', kind: 'plain' },
      replaced: [{ cell: at(1, 4), tile: attempt.board.grid[1][4] }],
    });
    expect(beatsOf(events)[0].map(({ type }) => type)).toEqual(['place', 'place', 'place', 'place', 'lay']);
  });

  test('digs up what it lays bare', () => {
    const buried = start('GGHG', { jelly: '1...', buried: [{ name: 'bone', ...at(0, 0) }] });
    expect(placePieces(buried, [{ cell: at(0, 0), layer: 'jelly', count: 0 }]).game.dug).toEqual([true]);
  });

  test('plays the matches that it makes, in a plain game too', () => {
    const game = createGame({ board: parseBoard('RRGB'), refill: 'none' });
    const { game: next, events } = placePieces(game, [{ cell: at(0, 2), kind: 'plain', color: 'R' }]);
    expect([formatBoard(next.board), events.map(({ type }) => type)]).toEqual(['...B', ['place', 'match', 'clear']]);
    expect(refusalOf(() => placePieces(game, [{ cell: at(0, 0), kind: 'bomb' }])).message).toBe(
      'A game with specials: false cannot have a bomb.',
    );
  });

  test.each([
    [{ cell: at(0, 2), kind: 'moss' }, 'no-target', 'Cannot put moss at row 0, column 2: a cell is a hole.'],
    [{ cell: at(2, 0), kind: 'wardrobe' }, 'no-target', 'Cannot put a wardrobe at row 2, column 0: a cell is locked.'],
    [
      { cell: at(2, 4), kind: 'wardrobe' },
      'no-target',
      'Cannot put a wardrobe at row 2, column 4: it would leave the board.',
    ],
    [
      { cell: at(1, 4), layer: 'locks', count: 1 },
      'no-target',
      'Cannot put locks at row 1, column 4: a cover needs a piece of one cell, but this is a wardrobe.',
    ],
    [
      { cell: at(0, 0), layer: 'locks', count: 4 },
      'invalid-move',
      'The count of locks must be a whole number from 0 to 3, not 4.',
    ],
    [
      { cell: at(0, 0), kind: 'create' },
      'invalid-move',
      `A placement's kind cannot be "create". Did you mean "crate"?`,
    ],
    [
      { cell: at(0, 0), kind: 'crate', hits: 6 },
      'invalid-move',
      'In the placement at row 0, column 0, a crate cannot have 6 hits.',
    ],
    [
      { cell: at(0, 0), kind: 'stone', hits: 2 },
      'invalid-move',
      'In the placement at row 0, column 0, a stone has no hits to set.',
    ],
    [
      { cell: at(9, 0), kind: 'stone' },
      'off-board',
      'There is no row 9, column 0 on a board of 3 × 7. Both count from 0.',
    ],
  ])('refuses %j', (placement, code, message) => {
    expect(refusalOf(() => placed(placement))).toMatchObject({ code, message });
  });
});
