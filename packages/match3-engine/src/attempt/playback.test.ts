import { describe, expect, test } from 'vitest';
import { randomLevel, randomTurns } from '../../test/random-levels';
import { at, hammer, seeds, start, swap, told } from '../../test/small-levels';
import { act, beatsOf, clearCells, positionAt } from '../index';

const TURNS = seeds(60).flatMap((seed) => [...randomTurns(randomLevel(seed), seed)]);

describe('positionAt', () => {
  const travel = {
    from: at(-1, 0),
    to: at(2, 4),
    way: [
      { ...at(3, 0), by: 'flow', start: 1, end: 5 },
      { ...at(1, 5), by: 'portal', start: 5, end: 6 },
      { ...at(2, 4), by: 'slide', start: 8, end: 9 },
    ],
  };

  test.each([
    ['before the first tick', -1, -1, 0, 0],
    ['waiting to set off', 0.5, -1, 0, 0],
    ['part of the way along a leg', 2.5, 0.5, 0, 0],
    ['at a portal', 5, 3, 0, 0],
    ['sinking into it', 5.375, 3, 0, 0.75],
    ['half-way through it', 5.5, 1, 5, 1],
    ['coming out of it', 5.875, 1, 5, 0.25],
    ['out of it', 6, 1, 5, 0],
    ['waiting between legs', 7, 1, 5, 0],
    ['sliding', 8.25, 1.25, 4.75, 0],
    ['arriving', 9, 2, 4, 0],
    ['long after', Infinity, 2, 4, 0],
  ])('a piece %s', (_, tick, row, col, depth) => {
    expect(positionAt(travel, tick)).toEqual({ row, col, depth });
  });

  test('a portal to the next cell is a portal all the same', () => {
    const portals = [{ from: at(0, 0), to: at(1, 0) }];
    const [fall] = told(act(start('ARGR .GRG CBCB', { portals }), hammer(2, 0)), 'fall');
    expect([0.25, 0.5, 1.5].map((tick) => positionAt(fall.tiles[0], tick))).toEqual([
      { row: 0, col: 0, depth: 0.5 },
      { row: 1, col: 0, depth: 1 },
      { row: 1.5, col: 0, depth: 0 },
    ]);
  });

  test('every way in random levels leads from `from` to `to`', () => {
    for (const each of TURNS.flatMap((turn) => [...told(turn, 'fall'), ...told(turn, 'spawn')])) {
      expect(each.tiles.map((it) => [positionAt(it, 0), positionAt(it, it.way.at(-1).end)])).toEqual(
        each.tiles.map(({ from, to }) => [from, to].map((cell) => ({ ...cell, depth: 0 }))),
      );
    }
  });
});

describe('beatsOf', () => {
  const written = (beats) => beats.map((beat) => beat.map(({ type }) => type).join(' ')).join(' | ');

  test.each([
    'spend swap | match blast blast unlock damage break clear jelly create score goal goal | fall spawn | end',
    'spend swap | match blast damage break clear peel lay create become give dig score | bonus score | end',
    'place place | match clear | spread | countdown goal',
    'spend tap | match clear | match clear | spawn',
    'spend hammer | match | fall | collect score goal | collect score goal | fall spawn',
    'spend shuffle | spread goal | shuffle | end',
    'goal | spawn | fall | fall spawn | spawn',
  ])('%s', (beats) => {
    expect(written(beatsOf(beats.match(/\w+/g).map((type) => ({ type }))))).toBe(beats);
  });

  test('no events make no beat', () => {
    expect(beatsOf([])).toEqual([]);
  });

  test("a swap's and a power-up's events", () => {
    const attempt = start('A$CD RRGR', { jelly: '.... 1...' });
    expect(written(beatsOf(act(attempt, swap(1, 2, 1, 3)).events))).toBe(
      'spend swap | match clear jelly score goal | fall | collect score goal | end',
    );
    expect(written(beatsOf(clearCells(attempt, [at(1, 0)]).events))).toBe('match clear jelly score goal | fall | end');
  });

  test('every event of random levels stays, in its place', () => {
    for (const { events } of TURNS) expect(beatsOf(Object.freeze(events)).flat()).toEqual(events);
  });
});
