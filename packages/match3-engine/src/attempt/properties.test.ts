import { readFileSync } from 'node:fs';
import { sweep } from '@campus/testing';
import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { naiveMatches } from '../../test/naive';
import { randomLevel, randomTurns } from '../../test/random-levels';
import { layerOf, matchingPartOf, replayLevel, shownOf } from '../../test/replay-level';
import { seeds, stored } from '../../test/small-levels';
import {
  act,
  applyMove,
  chooseAction,
  createGame,
  formatBoard,
  formatLayers,
  legalActions,
  legalMoves,
  Match3Error,
  parseBoard,
  parseLevel,
  pathsOf,
  placePieces,
  settle,
  STANDARD_LAYERS,
  STANDARD_PIECES,
  startLevel,
} from '../index';

/** A larger piece is listed once. */
const piecesOf = ({ board }) => [...new Set(board.grid.flat())].filter((content) => content?.kind);
const LEVELS = seeds(sweep(150, 1000)).map(randomLevel);
const TURNS = LEVELS.flatMap((level, seed) => [...randomTurns(level, seed)]);

test('the random levels bring about every event, way and ending', () => {
  const events = TURNS.flatMap((turn) => turn.events);
  const kinds = (list) => [...new Set(list)].sort().join(' ');
  expect(kinds(events.map(({ type }) => type))).toBe(
    'become belt blast bonus break clear collect convert countdown create curtain damage dig end fall finale fly give goal hammer jelly lay match open peel score shuffle spawn spend spread swap tap unlock wait',
  );
  expect(kinds(events.flatMap(({ tiles = [] }) => tiles.flatMap(({ way = [] }) => way.map(({ by }) => by))))).toBe(
    'flow portal slide',
  );
  expect(kinds(events.flatMap(({ reason }) => reason ?? []))).toMatch(
    /^(cascade-limit )?countdown goals moves no-moves requested stuck time$/,
  );
  expect(kinds(events.flatMap(({ tiles = [] }) => tiles.flatMap(({ cover }) => cover ?? [])))).toBe(
    'bubble locks veil',
  );
  expect(kinds(events.flatMap(({ matches = [] }) => matches.map(({ shape }) => shape)))).toMatch(
    /^L T (cross )?line other square$/,
  );
  expect(
    kinds(events.flatMap(({ type, kind, carries }) => (type === 'fly' ? `${kind}${carries ? '+' : ''}` : []))),
  ).toMatch(/^fish (fish\+ )?kite kite\+$/);
  const keys = ['walls', 'belts', 'drops', 'curtains', 'starters', 'finale'];
  for (const [a, b] of keys.flatMap((first) => keys.map((second) => [first, second]))) {
    expect(
      LEVELS.some((level) => level[a]?.length > 0 && level[b]?.length > 0),
      `${a} with ${b}`,
    ).toBe(true);
  }
});

test('events turn the old attempt into the new', () => {
  for (const { before, events, attempt } of TURNS) expect(replayLevel(before, events)).toEqual(shownOf(attempt));
});

test('no piece is lost or doubled', () => {
  for (const { before, events, attempt } of TURNS) {
    const told = (...types) =>
      events.filter(({ type }) => types.includes(type)).flatMap((event) => event.tiles ?? event);
    const came = [
      ...piecesOf(before),
      ...told('create', 'become', 'spawn', 'spread', 'convert', 'open').map(({ tile }) => tile),
    ];
    const went = [
      ...told('break', 'clear', 'collect').map(({ tile }) => tile),
      ...told('spread', 'convert').map(({ replaced }) => replaced),
      ...events.flatMap(({ type, replaced }) => (type === 'open' ? replaced.map(({ tile }) => tile) : [])),
    ];
    const ids = (pieces) => pieces.map(({ id }) => id).sort((a, b) => a - b);
    expect(ids([...piecesOf(attempt), ...went]).join()).toBe([...new Set(ids(came))].join());
    expect(new Set(ids(came)).size).toBe(came.length);
  }
});

test('every action ends within 100 steps, and sooner only with the board at rest', () => {
  for (const { attempt, events } of TURNS.filter(({ action }) => action.type !== 'wait')) {
    const { board, level, status } = attempt;
    const steps = Math.max(0, ...events.map(({ step = 0 }) => step));
    expect(steps).toBeLessThanOrEqual(100);
    if (steps < 100) expect(naiveMatches(matchingPartOf(attempt, level))).toEqual([]);
    expect(legalActions(attempt).length > 0).toBe(status === 'playing');
    const grown = events.flatMap(({ type, tile }) => (type === 'spread' ? tile.id : []));
    const covers = [...STANDARD_LAYERS, ...level.layers].filter(({ lies }) => lies === 'over');
    for (const { cells, hasEntry, hasExit } of pathsOf(level)) {
      const signs = cells.map(({ row, col }) => {
        const piece = board.grid[row][col];
        if (!piece) return '.';
        if (piece.kind === 'curtain') return 'f';
        const traits = [...STANDARD_PIECES, ...level.pieces].find(({ name }) => name === piece.kind) ?? { falls: true };
        const cover = covers.find(({ name }) => layerOf(attempt, name)[row][col] > 0);
        const sign = (traits.falls || traits.matches) && (!cover || cover.falls) ? 'o' : 'f';
        return traits.exits && !cover && !grown.includes(piece.id) ? sign.toUpperCase() : sign;
      });
      const restless = [
        '[oO]\\.',
        ...(level.refill === 'none' || !hasEntry ? [] : ['^\\.']),
        ...(hasExit ? ['[OF]$'] : []),
      ];
      expect(signs.join('')).not.toMatch(new RegExp(restless.join('|')));
    }
  }
});

test("a step's events have its number, and a blast reaches all that it takes", () => {
  const UNNUMBERED =
    'spend swap tap hammer wait score goal curtain finale convert bonus spread countdown shuffle end'.split(' ');
  for (const { events } of TURNS) {
    let current = 1;
    for (const [i, { type, step, cells, reach }] of events.entries()) {
      expect(step === undefined).toBe(UNNUMBERED.includes(type));
      // A step that strikes nothing has no match, and may tell nothing at all.
      const isFirst = !events.slice(0, i).some((each) => each.step);
      if (type === 'match' && !isFirst && events[i - 1].type !== 'belt') expect(step).toBeGreaterThan(current);
      if (step) expect(step).toBeGreaterThanOrEqual(current);
      if (step && events[i - 1]?.step && type !== 'match' && type !== 'belt') expect(step).toBe(current);
      current = step ?? current;
      if (type === 'blast') expect(reach).toEqual(expect.arrayContaining(cells.map(({ row, col }) => ({ row, col }))));
    }
  }
});

test('pieces that a program puts on the board are told too, and the board comes to rest', () => {
  const outcomes = new Set();
  for (const [i, { before }] of TURNS.entries()) {
    const { board, level } = before;
    const cell = { row: i % board.rows, col: (i >> 2) % board.cols };
    const choices = [
      ...[...STANDARD_PIECES, ...level.pieces, { name: 'plain' }].map(({ name }) => ({ cell, kind: name })),
      ...[...STANDARD_LAYERS, ...level.layers].map(({ name }) => ({ cell, layer: name, count: Number(i % 3 > 0) })),
    ];
    try {
      const { game, events } = placePieces(before, [choices[i % choices.length]]);
      const [replayed, shown] = [replayLevel(before, events), shownOf(game)];
      expect({ ...replayed, board: replayed.board.grid }).toEqual({ ...shown, board: shown.board.grid });
      if (game.status === 'playing' && !events.some(({ step }) => step === 100)) {
        expect(settle(game).events).toEqual([]);
      }
      outcomes.add('placed');
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      outcomes.add(error.code);
    }
  }
  expect([...outcomes].sort()).toEqual(['no-target', 'placed']);
});

test('an attempt survives JSON, and an action leaves the old one as it was', () => {
  for (const { before, action, attempt, events } of TURNS.filter((_, i) => i % 3 === 0)) {
    const copy = stored(before);
    expect(JSON.stringify(act(copy, action))).toBe(JSON.stringify({ attempt, events }));
    expect(JSON.stringify(copy)).toBe(JSON.stringify(before));
  }
});

test('a level with nothing but tiles plays as a plain game does', () => {
  for (const seed of seeds(24)) {
    const rules = {
      colors: 'RGBY',
      gravity: ['down', 'up', 'left', 'right'][seed % 4],
      refill: ['uniform', 'calm'][seed % 3 ? 0 : 1],
      specials: true,
    };
    const tiles = ['#?????', '??????', '??#?%?', '??????', '???#??'];
    let attempt = startLevel(parseLevel({ ...rules, tiles, moves: 99, goals: [{ score: 1e9 }] }), { seed });
    const board = parseBoard(formatLayers(attempt).tiles.join('\n'));
    let game = { ...createGame({ ...rules, board, seed }), random: attempt.random };
    for (let turn = 0; turn < 10; turn++) {
      const move = legalMoves(game.board).at(-1);
      const next = act(attempt, { type: 'swap', ...move });
      if (next.events.some(({ type }) => type === 'shuffle')) break;
      [attempt, game] = [next.attempt, applyMove(game, move).game];
      expect([formatBoard(attempt.board), attempt.random]).toEqual([formatBoard(game.board), game.random]);
    }
  }
});

test('what parseLevel gives is a level file, by itself and by the schema', () => {
  const fitsSchema = new Ajv({ strict: true }).compile(
    JSON.parse(readFileSync(new URL('../../level.schema.json', import.meta.url), 'utf8')),
  );
  for (const level of LEVELS) {
    expect(parseLevel(JSON.stringify(level))).toEqual(level);
    expect(fitsSchema(level)).toBe(true);
  }
  expect(
    [{ moves: 0 }, { goal: [] }, { goals: [{ clear: 'Ice' }] }].map((change) =>
      fitsSchema({ ...LEVELS[0], ...change }),
    ),
  ).toEqual([false, false, false]);
});

/** Any JSON, or a good document with any JSON or nothing at one place in it. */
function damaged(documents) {
  const placesIn = (value) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
      : [];
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -1, max: 40 }),
    fc.string({ unit: fc.constantFrom(...'RGB?#.$%~@*-13v^<>x+ab()') }),
    fc.constant(undefined),
  );
  const change = fc.tuple(fc.constantFrom(...documents), fc.noBias(fc.nat()), junk).map(([document, index, value]) => {
    const copy = stored(document);
    const places = placesIn(copy);
    const [parent, key] = places[index % places.length];
    parent[key] = value;
    return stored(copy);
  });
  return fc.oneof(fc.jsonValue(), { weight: 9, arbitrary: change });
}

function outcomesOf(arbitrary, run, numRuns) {
  const outcomes = new Set();
  const property = fc.property(arbitrary, (value) => {
    try {
      run(value);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      outcomes.add(error.code);
    }
  });
  fc.assert(property, { seed: 1, numRuns });
  return [...outcomes].sort();
}

test('arbitrary JSON gives a level that can be played, or our own error', () => {
  const play = (json) => {
    const attempt = startLevel(parseLevel(json), { seed: 1 });
    act(attempt, legalActions(attempt)[0]);
  };
  expect(outcomesOf(damaged(LEVELS.slice(0, 60)), play, sweep(600, 3000))).toEqual(['invalid-level', 'read']);
});

test('a damaged attempt is played, or refused with our own error', () => {
  const play = (attempt) => act(attempt, chooseAction(attempt));
  const attempts = TURNS.slice(0, 60).map(({ before }) => before);
  expect(outcomesOf(damaged(attempts), play, sweep(300, 1500))).toEqual(['invalid-attempt', 'invalid-level', 'read']);
});
