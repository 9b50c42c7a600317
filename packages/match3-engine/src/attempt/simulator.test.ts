import { sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { randomLevel, randomTurns } from '../../test/random-levels';
import { after, at, hammer, refusalOf, rowsOf, seeds, start, stored, swap } from '../../test/small-levels';
import { act, createLevelSimulator, formatLayers, legalActions, startLevel } from '../index';

const LEVELS = seeds(sweep(90, 150)).map(randomLevel);

const withoutIds = (attempt) => JSON.stringify(attempt, (key, value) => (/^(id|nextId|level)$/.test(key) ? 0 : value));
const actionsOf = (simulator) => seeds(simulator.listMoves()).map((index) => simulator.actionAt(index));
const pick = (told, type) => told.filter((event) => event.type === type);

/** What a listener is told, as the events of `act`. */
function toldBy(run) {
  const told = [];
  run((matches, blasts) =>
    told.push(stored({ matches, blasts: blasts.map((blast) => ({ type: 'blast', ...blast })) })),
  );
  return told;
}

test('it plays as act does, move for move, and a preview is the first step', () => {
  const seen = new Set();
  LEVELS.forEach((level, seed) => {
    let attempt = startLevel(level, { seed });
    const simulator = createLevelSimulator(attempt);
    for (let turn = seed; attempt.status === 'playing' && attempt.movesPlayed < 12; turn += 7) {
      const actions = legalActions(attempt);
      expect(actionsOf(simulator)).toEqual(actions);
      const previews = actions.map((_, index) => toldBy((onStep) => simulator.preview(index, onStep)));
      const index = turn % actions.length;
      const steps = toldBy((onStep) => simulator.play(index, onStep));
      const { attempt: next, events } = act(attempt, actions[index]);
      expect(previews[index]).toEqual(steps.slice(0, 1));
      expect(steps.flatMap(({ matches }) => matches)).toEqual(pick(events, 'match').flatMap(({ matches }) => matches));
      expect(steps.flatMap(({ blasts }) => blasts)).toMatchObject(
        pick(events, 'blast').map(({ effect, cells }) => ({ effect, cells })),
      );
      expect(withoutIds(simulator.toAttempt())).toBe(withoutIds(next));
      attempt = next;
      seen.add(actions[index].type).add(next.status);
    }
    expect(simulator.listMoves() > 0).toBe(attempt.status === 'playing');
  });
  expect([...seen].sort()).toEqual(['lost', 'playing', 'swap', 'tap', 'won']);
});

test('it starts from any attempt, and counts its obstacles', () => {
  for (const { attempt } of LEVELS.flatMap((level, seed) => [...randomTurns(level, seed)])) {
    const before = JSON.stringify(attempt);
    const simulator = createLevelSimulator(attempt);
    const { tiles, jelly, locks } = formatLayers(attempt);
    const count = (rows, sign) => rows.join('').match(sign)?.length ?? 0;
    const shown = ['jelly', 'locks', 'crates', 'stones', 'moss'].map((obstacle) => simulator.count(obstacle));
    if (!tiles.join('').includes('_')) {
      expect(shown).toEqual([
        count(jelly, /\d/g),
        count(locks, /\d/g),
        count(tiles, /\d(?!\d?\))/g),
        count(tiles, /%/g),
        count(tiles, /~/g),
      ]);
    }
    expect(actionsOf(simulator)).toEqual(legalActions(attempt));
    expect(withoutIds(simulator.toAttempt())).toBe(withoutIds(attempt));
    if (simulator.listMoves() > 0) simulator.play(0);
    expect(JSON.stringify(attempt)).toBe(before);
  }
});

test('a fork plays on as its own attempt would, and leaves its original alone', () => {
  LEVELS.forEach((level, seed) => {
    const simulator = createLevelSimulator(startLevel(level, { seed }));
    for (let turn = 0; turn < 12 && simulator.listMoves() > 0; turn++) {
      const before = simulator.toAttempt();
      const fork = simulator.fork(seed);
      let attempt = fork.toAttempt();
      expect(withoutIds({ ...attempt, random: before.random })).toBe(withoutIds(before));
      for (let moves = 0; moves < 2 && fork.listMoves() > 0; moves++) {
        const last = fork.listMoves() - 1;
        attempt = after(attempt, legalActions(attempt)[last]);
        fork.play(last);
        expect(withoutIds(fork.toAttempt())).toBe(withoutIds(attempt));
      }
      expect(withoutIds(simulator.toAttempt())).toBe(withoutIds(before));
      simulator.play(0);
    }
  });
});

test("a fork's seed decides its random tiles, and not those that are queued", () => {
  const queues = [{ row: 0, col: 0, tiles: 'Y' }];
  const simulator = createLevelSimulator(start('RRG GBR', { colors: 'RGBYP', refill: 'uniform', queues }));
  const boardAfter = (seed) => {
    const fork = simulator.fork(seed);
    fork.play(0);
    return rowsOf(fork.toAttempt());
  };
  expect([1, 2, 'two', 1].map(boardAfter)).toEqual(['YPB GBG', 'YGY GBG', 'YPR GBG', 'YPB GBG']);
});

test('an attempt that is not at rest comes to rest with the first move, as under act', () => {
  const attempt = start('RRG GBR ...');
  const simulator = createLevelSimulator(attempt);
  expect(rowsOf(simulator.toAttempt())).toBe('RRG GBR ...');
  simulator.play(0);
  expect(rowsOf(simulator.toAttempt())).toBe('... ... GBG');
  expect(withoutIds(simulator.toAttempt())).toBe(withoutIds(after(attempt, swap(0, 2, 1, 2))));
});

test('an attempt that is over has no move, nor has its fork', () => {
  const won = after(start('RRG GBR RRB', { goals: [{ score: 10 }] }), hammer(0, 0));
  const simulator = createLevelSimulator(won);
  expect([simulator.listMoves(), simulator.fork(1).listMoves(), simulator.toAttempt().status]).toEqual([0, 0, 'won']);
  expect(refusalOf(() => simulator.play(0))).toMatchObject({
    code: 'invalid-move',
    message: 'The board has no move: check listMoves() first.',
  });
});

test.each([
  [(simulator) => simulator.play(1), 'invalid-move', "A move's index"],
  [(simulator) => simulator.actionAt(-1), 'invalid-move', "A move's index"],
  [(simulator) => simulator.preview(at(0, 0), () => {}), 'invalid-move', "A move's index"],
  [(simulator) => simulator.play(0, 'log'), 'invalid-option', 'onStep must be a function.'],
  [(simulator) => simulator.preview(0), 'invalid-option', 'onStep must be a function.'],
  [(simulator) => simulator.fork(), 'invalid-option', 'seed'],
  [(simulator) => simulator.count('lock'), 'invalid-option', 'Did you mean "locks"?'],
  [(simulator) => createLevelSimulator(simulator.toAttempt().level), 'invalid-attempt', 'campus-attempt'],
])('bad input is refused, and changes nothing (%#)', (misuse, code, cause) => {
  const attempt = start('RRG GBR');
  const simulator = createLevelSimulator(attempt);
  expect(refusalOf(() => misuse(simulator))).toMatchObject({ code, message: expect.stringContaining(cause) });
  expect([simulator.listMoves(), withoutIds(simulator.toAttempt())]).toEqual([1, withoutIds(attempt)]);
});

test('after a listener has thrown, the half-played board offers no move', () => {
  const simulator = createLevelSimulator(start('RRG GBR'));
  expect(() => simulator.play(0, () => simulator.play(0))).toThrow('The board has no move');
  expect(simulator.listMoves()).toBe(0);
});

test('moss spreads by itself only in a level that is drawn with some', () => {
  const drawn = start('RRG GBR BGB GG~');
  const planted = { ...start('RRG GBR BGB GGB'), board: drawn.board };
  const mossAfter = (attempt) => createLevelSimulator(after(attempt, swap(0, 2, 1, 2))).count('moss');
  expect([drawn, planted].map(mossAfter)).toEqual([2, 1]);
});
