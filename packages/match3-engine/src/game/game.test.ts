import { IS_FULL } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import cases from '../../test/fixtures/boards.json';
import {
  applyMove,
  createGame,
  createSimulator,
  findMatches,
  formatBoard,
  isLegalMove,
  legalMoves,
  parseBoard,
  rankMoves,
  shuffleBoard,
} from '../index';

const cell = ([row, col]) => ({ row, col });
const move = (from, to) => ({ from: cell(from), to: cell(to) });
const code = (value) => expect.objectContaining({ name: 'Match3Error', code: value });
const lettersOf = (board) => [...formatBoard(board)].sort().join('');

test.each(cases)('independent model: $op, $name', ({ op, board: text, gravity, move: played, expected }) => {
  const board = parseBoard(text);
  const asSets = (groups) =>
    groups
      .map((cells) =>
        cells
          .map((each) => Object.values(each).join())
          .sort()
          .join(' '),
      )
      .sort();
  const cellsOf = (matches) => asSets(matches.map((match) => match.cells));
  if (op === 'matches') return expect(cellsOf(findMatches(board))).toEqual(asSets(expected));
  if (op === 'moves') {
    return expect(asSets(legalMoves(board).map(({ from, to }) => [from, to]))).toEqual(asSets(expected));
  }
  const { game, events } = applyMove(createGame({ board, gravity, refill: 'none' }), move(...played));
  expect(events.filter(({ type }) => type === 'match').map(({ matches }) => cellsOf(matches))).toEqual(
    expected.steps.map(asSets),
  );
  expect(formatBoard(game.board)).toBe(expected.board);
});

test('a Z is one match that counts each tile once', () => {
  const [match, ...others] = findMatches(parseBoard('RRR..\n..R..\n..RRR'));
  expect([match.shape, match.cells.length, others]).toEqual(['other', 7, []]);
});

function meanOfRandomPlay(options) {
  const simulator = createSimulator(createGame({ ...options, seed: 1 }));
  const totals = { moves: 0, steps: 0 };
  for (let i = 0, pick = 1; i < 100_000; i++, pick = (pick * 48271) % 2147483647) {
    totals.moves += simulator.listMoves() / 100_000;
    totals.steps += simulator.play(pick % simulator.listMoves()) / 100_000;
  }
  return totals;
}

// A sample would be too rough. The digests of whole games hold these rules meanwhile.
test.runIf(IS_FULL)('random play has the means of independent models, and the calm refill shortens it', () => {
  const classic = { rows: 6, cols: 9, colors: 'RGB' };
  expect(meanOfRandomPlay(classic)).toEqual({ moves: expect.closeTo(33.65, 0), steps: expect.closeTo(4.45, 1) });
  expect(meanOfRandomPlay({})).toEqual({ moves: expect.closeTo(8.83, 0), steps: expect.closeTo(1.44, 1) });
  expect(meanOfRandomPlay({ ...classic, refill: 'calm' }).steps).toBeLessThan(2.5);
});

test('a cascade that meets its bound ends on a settled board', () => {
  const start = createGame({ rows: 32, cols: 32, colors: 'RGB', seed: 1 });
  const longest = legalMoves(start.board).findIndex((_, i) => createSimulator(start).play(i) >= 100);
  const { game, events } = applyMove(start, legalMoves(start.board)[longest]);
  expect(events.filter(({ type }) => type === 'match')).toHaveLength(100);
  expect(events.at(-1)).toMatchObject({ type: 'shuffle', reason: 'cascade-limit' });
  expect(findMatches(game.board)).toEqual([]);
  expect(legalMoves(game.board)).not.toEqual([]);
});

describe('the shuffle', () => {
  test('keeps the tiles where it can', () => {
    const start = createGame({ board: parseBoard('ABCD\nEFGH\nIJAK\nALMN'), seed: 1 });
    expect(legalMoves(start.board)).toEqual([]);
    const { game, events } = shuffleBoard(start);
    expect(events).toMatchObject([{ type: 'shuffle', recolored: false }]);
    expect(lettersOf(game.board)).toBe(lettersOf(start.board));
  });

  test.each(['ABCD\nEFGH', 'RRRR\nRRRR'])('recolours %j, which has no good order', (text) => {
    const { game, events } = shuffleBoard(createGame({ board: parseBoard(text), seed: 1 }));
    expect([events[0].recolored, findMatches(game.board), legalMoves(game.board).length > 0]).toEqual([true, [], true]);
  });
});

describe('refusals', () => {
  const game = createGame({ board: parseBoard('RRGR\nGB#%\nB.RG'), seed: 1 });

  test.each([
    [move([0, 0], [1, 1]), 'not-adjacent'],
    [move([0, 0], [0, 0]), 'not-adjacent'],
    [move([0, 3], [1, 0]), 'not-adjacent'],
    [move([0, 3], [0, 4]), 'off-board'],
    [move([-1, 0], [0, 0]), 'off-board'],
    [move([0, 2], [1, 2]), 'not-swappable'],
    [move([0, 3], [1, 3]), 'not-swappable'],
    [move([2, 0], [2, 1]), 'not-swappable'],
    [move([0, 0], [0, 1]), 'no-match'],
    [move([0, '2'], [0, 3]), 'invalid-move'],
    [null, 'invalid-move'],
  ])('the move %j is %s', (illegal, expected) => {
    expect(isLegalMove(game.board, illegal)).toBe(false);
    expect(() => applyMove(game, illegal)).toThrow(code(expected));
  });

  test.each([-1, 1, 0.5, NaN])('the simulator refuses index %s and plays on', (index) => {
    const simulator = createSimulator(game);
    expect(() => simulator.play(index)).toThrow(code('invalid-move'));
    expect(simulator.play(0)).toBeGreaterThan(0);
  });

  test.each([
    [{ rows: 2, cols: 2 }, 'unplayable-board'],
    [{ rows: 1, cols: 3 }, 'unplayable-board'],
    [{ layout: '..#..\n..%..\n##.##\n..#..' }, 'unplayable-board'],
    [{ rows: 33 }, 'invalid-option'],
    [{ colors: 'RG' }, 'invalid-option'],
    [{ colors: 'RGR' }, 'invalid-option'],
    [{ colours: 'RGB' }, 'invalid-option'],
    [{ gravity: 'north' }, 'invalid-option'],
    [{ seed: undefined }, 'invalid-option'],
    [{ board: 'RRGR' }, 'invalid-board'],
    [{ board: game.board, rows: 8 }, 'invalid-option'],
  ])('the options %j', (options, expected) =>
    expect(() => createGame({ seed: 1, ...options })).toThrow(code(expected)),
  );

  test.each([
    ['RGB\nRG', 'Row 1 has 2 cells'],
    ['RGb', '"b" at row 0, column 2'],
    ['R**', '"*" at row 0, column 1'],
    [' \n', 'empty'],
    ['R'.repeat(33), 'at most 32'],
  ])('the text %j', (text, cause) => expect(() => parseBoard(text)).toThrow(cause));

  test.each([
    [(saved) => (saved.random = [0, 0, 0, 0]), 'all zeros'],
    [(saved) => (saved.nextId = 2), 'nextId'],
    [(saved) => (saved.board.grid[0][1].id = 0), 'Two tiles'],
    [(saved) => (saved.board.grid[0][1].color = 'red'), 'row 0, column 1'],
    [(saved) => saved.board.grid[1].pop(), 'a list of 4'],
    [(saved) => delete saved.gravity, 'gravity'],
  ])('a save damaged by %s', (damage, cause) => {
    const saved = structuredClone(game);
    damage(saved);
    expect(() => applyMove(saved, move([0, 2], [0, 3]))).toThrow(cause);
    expect(() => createSimulator(saved)).toThrow(cause);
  });
});

test('a fork has other tiles to come, and leaves its parent alone', () => {
  const game = createGame({ seed: 1 });
  const parent = createSimulator(game);
  const after = (simulator) => (simulator.play(0), formatBoard(simulator.toGame().board));
  expect(after(parent.fork('a'))).toBe(after(parent.fork('a')));
  expect(after(parent.fork('a'))).not.toBe(after(parent.fork('b')));
  expect(after(parent)).toBe(formatBoard(applyMove(game, legalMoves(game.board)[0]).game.board));
});

describe('rankMoves', () => {
  const board = parseBoard('GGBGYP\nRRYRPO\nOPRYOY');

  test('puts the most tiles first, whatever is to come', () => {
    const ranked = rankMoves(createGame({ board, seed: 1, specials: true }));
    expect(ranked[0]).toMatchObject({ move: move([1, 2], [2, 2]), cleared: 4, score: 4 });
    expect(ranked).toHaveLength(legalMoves(board).length);
    expect(rankMoves(createGame({ board, seed: 2, specials: true }))).toEqual(ranked);
  });

  test("takes the caller's score", () => {
    const score = ({ steps }) => steps[0].matches.filter((match) => match.color === 'G').length;
    expect(rankMoves(createGame({ board, seed: 1 }), { score })[0].move).toEqual(move([0, 2], [0, 3]));
    expect(() => rankMoves(createGame({ board, seed: 1 }), { score: () => NaN })).toThrow(code('invalid-option'));
  });
});
