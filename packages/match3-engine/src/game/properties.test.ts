import { sweep } from '@campus/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { naiveMatches, naiveMoves, replay } from '../../test/naive';
import {
  applyMove,
  createGame,
  createSimulator,
  findMatches,
  formatBoard,
  isLegalMove,
  legalMoves,
  Match3Error,
  parseBoard,
  shuffleBoard,
} from '../index';

const size = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 10 })) },
  fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(14, 15, 29, 30, 31, 32)),
  fc.tuple(fc.constantFrom(31, 32), fc.integer({ min: 1, max: 4 })),
);
const textOf = (symbols) =>
  size.chain(([rows, cols]) => {
    const line = fc.array(fc.constantFrom(...symbols), { minLength: cols, maxLength: cols });
    return fc
      .array(line, { minLength: rows, maxLength: rows })
      .map((lines) => lines.map((cells) => cells.join('')).join('\n'));
  });
const anyBoard = textOf([...'RRRRRGGGGBBBY.#%@', 'R-', 'G|', 'B*']).map(parseBoard);
const anyRules = {
  seed: fc.nat(),
  colors: fc.constantFrom('RGB', 'RGBY', 'RGBYPO', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  gravity: fc.constantFrom('up', 'down', 'left', 'right'),
  refill: fc.constantFrom('uniform', 'uniform', 'calm', 'none'),
};

function start(options) {
  try {
    return createGame(options);
  } catch (error) {
    if (error.code !== 'unplayable-board') throw error;
    return fc.pre(false);
  }
}

function expectSettled({ board, refill }) {
  expect(naiveMatches(board)).toEqual([]);
  if (refill === 'none') return;
  expect(naiveMoves(board).length).toBeGreaterThan(0);
  expect(board.grid.flat()).not.toContain(null);
}

/** Plays some moves both ways, and returns the types of event seen. */
function playAndCompare(first, choices) {
  const seen = [];
  const simulator = createSimulator(first);
  let game = first;
  for (const choice of choices) {
    const moves = legalMoves(game.board);
    expect(moves).toEqual(naiveMoves(game.board));
    expect(simulator.listMoves()).toBe(moves.length);
    if (moves.length === 0) break;
    const index = choice % moves.length;
    expect(simulator.moveAt(index)).toEqual(moves[index]);

    const saved = JSON.stringify(game);
    const { game: next, events } = applyMove(game, moves[index]);
    expect(JSON.stringify(game)).toBe(saved);
    expect(replay(game, events)).toEqual(next.board);
    expectSettled(next);

    const previewed = [];
    simulator.preview(index, (matches, blasts) =>
      previewed.push(
        { type: 'match', step: 1, matches },
        ...blasts.map((blast) => ({ type: 'blast', step: 1, ...blast, reach: expect.any(Array) })),
      ),
    );
    expect(previewed).toEqual(
      events.slice(
        1,
        events.findIndex(({ type }) => type === 'break' || type === 'clear'),
      ),
    );

    const steps = [];
    const onStep = (matches) => steps.push({ type: 'match', step: steps.length + 1, matches });
    const count = simulator.play(index, choice % 2 ? onStep : undefined);
    const expected = events.filter((event) => event.type === 'match');
    expect([count, steps]).toEqual([expected.length, choice % 2 ? expected : []]);
    const simulated = simulator.toGame();
    expect([formatBoard(simulated.board), simulated.random]).toEqual([formatBoard(next.board), next.random]);

    seen.push(...events.map((event) => event.type));
    game = JSON.parse(JSON.stringify(next));
  }
  return seen;
}

const choices = fc.array(fc.nat(999), { minLength: 6, maxLength: 6 });

test('matches and moves are those of the naive rules, on any board', () => {
  const property = fc.property(anyBoard, (board) => {
    expect(findMatches(board)).toEqual(naiveMatches(board));
    expect(legalMoves(board)).toEqual(naiveMoves(board));
    expect(legalMoves(board).every(({ from, to }) => isLegalMove(board, { from: to, to: from }))).toBe(true);
    expect(parseBoard(formatBoard(board))).toEqual(board);
  });
  fc.assert(property, { seed: 1, numRuns: sweep(200, 1000) });
});

test('games on any layout stay settled, and their events rebuild each board', () => {
  const seen = new Set();
  const options = fc.record({ ...anyRules, specials: fc.boolean(), layout: textOf('..........#%') });
  const property = fc.property(options, choices, (given, moves) => {
    const game = start(given);
    expectSettled({ ...game, refill: 'uniform' });
    playAndCompare(game, moves).forEach((type) => seen.add(type));
  });
  fc.assert(property, { seed: 2, numRuns: sweep(80, 400) });
  expect([...seen].sort()).toEqual(['blast', 'break', 'clear', 'create', 'fall', 'match', 'shuffle', 'spawn', 'swap']);
});

// The simulator has a fall of its own for these.
const plainOptions = fc
  .tuple(fc.record({ ...anyRules, gravity: fc.constantFrom('up', 'down'), refill: fc.constant('uniform') }), size)
  .map(([rules, [rows, cols]]) => ({ ...rules, rows, cols }));

test('so do games on a full rectangle of plain tiles', () => {
  const property = fc.property(plainOptions, choices, (given, moves) => void playAndCompare(start(given), moves));
  fc.assert(property, { seed: 5, numRuns: sweep(60, 400) });
});

test('so do games from unsettled boards full of specials and stones', () => {
  const property = fc.property(fc.record({ ...anyRules, board: anyBoard }), choices, (given, moves) => {
    const game = start(given);
    playAndCompare(game, moves.slice(0, 3));
    if (game.refill === 'none') return;
    const shuffled = shuffleBoard(game);
    expectSettled(shuffled.game);
    expect(replay(game, shuffled.events)).toEqual(shuffled.game.board);
  });
  fc.assert(property, { seed: 3, numRuns: sweep(80, 400) });
});

test('parseBoard gives a board or a Match3Error for any text', () => {
  const holds = (text) => {
    try {
      return formatBoard(parseBoard(text)).length > 0;
    } catch (error) {
      return error instanceof Match3Error;
    }
  };
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'RGr.#%@*-| \n\r') }));
  fc.assert(fc.property(texts, holds), { seed: 4, numRuns: sweep(2000, 10_000) });
});

const anyOptions = fc.oneof(
  plainOptions,
  fc.record({ ...anyRules, specials: fc.boolean(), layout: textOf('..........#%') }),
);
const stateOf = ({ board, random }) => [formatBoard(board), random];

test('a redealt simulator has the game of its layout and the new seed, and leaves the first as it was', () => {
  const property = fc.property(
    anyOptions,
    fc.oneof(fc.string({ minLength: 1 }), fc.maxSafeInteger()),
    (given, seed) => {
      const first = start(given);
      fc.pre(Boolean(first));
      const simulator = createSimulator(first);
      const [redealt, game] = [simulator.redeal(seed), createGame({ ...given, seed })];
      expect([stateOf(redealt.toGame()), redealt.listMoves()]).toEqual([stateOf(game), legalMoves(game.board).length]);
      expect(stateOf(simulator.toGame())).toEqual(stateOf(first));
    },
  );
  fc.assert(property, { seed: 1, numRuns: sweep(100, 300) });
});

test.each(['fork', 'redeal'])('a %s over a spare is the spare, and plays as a new one does', (copy) => {
  const playOut = (simulator, moves) => {
    const steps = moves.map((move) => simulator.listMoves() && simulator.play(move % simulator.listMoves()));
    return [steps, stateOf(simulator.toGame())];
  };
  const property = fc.property(anyOptions, choices, (given, moves) => {
    const simulator = createSimulator(start(given));
    const spare = simulator.fork(1);
    playOut(spare, moves);
    expect(simulator[copy](2, spare)).toBe(spare);
    expect(playOut(spare, moves)).toEqual(playOut(simulator[copy](2), moves));
  });
  fc.assert(property, { seed: 6, numRuns: sweep(60, 300) });
});

test('a spare must be another simulator of the same game', () => {
  const [simulator, stranger] = [1, 2].map((seed) => createSimulator(createGame({ seed })));
  for (const spare of [simulator, stranger, {}, null]) {
    expect(() => simulator.fork(1, spare)).toThrow('A spare must be another simulator of the same game');
  }
});

test('a listener that has had enough hears no more of the move, which is played to its end', () => {
  const simulator = createSimulator(createGame({ seed: 3, colors: 'RGB' }));
  const [told, untold] = [simulator.fork(1), simulator.fork(1)];
  let heard = 0;
  const steps = told.play(0, () => (heard++, 'enough'));
  expect([heard, steps]).toEqual([1, 2]);
  expect([steps, stateOf(told.toGame())]).toEqual([untold.play(0), stateOf(untold.toGame())]);
});
