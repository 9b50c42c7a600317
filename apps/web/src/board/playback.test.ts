import { act, chooseAction, legalActions, parseLevel, placePieces, startLevel } from '@campus/match3-engine';
import { expect, test } from 'vitest';
import { ATTIC, FAIR } from '../../test/own-levels';
import { CATALOG } from '../levels/catalog';
import { LevelScene } from '../levels/play/scene.svelte';
import { keyframesOf } from './way';

const pictureOf = ({ sprites, layers, buried, curtains, scoreboard: { score, movesLeft, goals, boosters } }) =>
  JSON.stringify({
    sprites: sprites.map(({ id, tile, row, col, pose }) => ({ id, tile, row, col, pose })),
    ...{ layers, buried, curtains, score, movesLeft, goals, boosters },
  });

function nextTurn(attempt) {
  const [first] = legalActions(attempt);
  if (attempt.boosters.hammer > 0 && attempt.board.grid[first.from.row][first.from.col].color) {
    return act(attempt, { type: 'hammer', cell: first.from });
  }
  return act(attempt, attempt.boosters.shuffle > 0 ? { type: 'shuffle' } : chooseAction(attempt));
}

/** Plays to the end on one scene, which is never reset, and gives the events. */
function expectShown(attempt, firstTurn = nextTurn) {
  const scene = new LevelScene(attempt);
  const all = [];
  for (let turn = firstTurn; attempt.status === 'playing'; turn = nextTurn) {
    const next = turn(attempt);
    all.push(...next.events);
    Array.from(scene.play(next.events));
    attempt = next.attempt ?? next.game;
    // A finale shows the moves as it spends them.
    const movesLeft = next.events.findLast(({ type }) => type === 'convert')?.left ?? attempt.movesLeft;
    expect(pictureOf(scene)).toBe(pictureOf(new LevelScene({ ...attempt, movesLeft })));
  }
  return all;
}

const typesOf = (events) => [...new Set(events.map(({ type }) => type))].sort();

test('in every level, the events alone bring the scene to the next attempt', () => {
  const events = CATALOG.flatMap(({ level }) => expectShown(startLevel(level, { seed: 1 })));
  expect(typesOf(events).join(' ')).toBe(
    'blast bonus break clear collect create damage end fall goal hammer jelly match score shuffle spawn spend spread swap tap unlock',
  );
});

test("and so they do with a level's own pieces and layers, and with what a program puts there", () => {
  const level = parseLevel({ ...ATTIC, goals: ATTIC.goals.slice(1, 3) });
  const place = (attempt) =>
    placePieces(attempt, [
      { cell: { row: 0, col: 0 }, kind: 'constructor' },
      { cell: { row: 0, col: 3 }, layer: 'honey', count: 3 },
    ]);
  const events = [1, 2, 3, 4].flatMap((seed) => expectShown(startLevel(level, { seed }), seed > 3 ? place : nextTurn));
  expect(typesOf(events).join(' ')).toBe(
    'become blast bonus break clear collect countdown damage dig end fall give goal hammer jelly lay match peel place score shuffle spawn spend spread swap unlock',
  );
  expect(events.some(({ tiles }) => tiles?.some(({ cover }) => cover === 'honey'))).toBe(true);
});

test('and with belts, flights, drops, a curtain and a finale', () => {
  const events = [1, 2, 3].flatMap((seed) => expectShown(startLevel(parseLevel(FAIR), { seed })));
  expect(typesOf(events)).toEqual(expect.arrayContaining(['belt', 'convert', 'curtain', 'finale', 'fly', 'open']));
  expect(events.some(({ type, tiles }) => type === 'belt' && tiles.some(({ cover }) => cover))).toBe(true);
  expect(events.find(({ type }) => type === 'open').covers).toHaveLength(1);
});

test("a step's seekers fly together, and their blasts wait for them", () => {
  const scene = new LevelScene(startLevel(parseLevel(FAIR), { seed: 1 }));
  const [from, ...ends] = [0, 1, 2].map((col) => ({ row: 0, col }));
  const blast = (origin) => ({ type: 'blast', origin });
  const flights = ends.flatMap((to) => [{ type: 'fly', from, to }, blast(to)]);
  const script = scene.play([blast(from), ...flights, { type: 'clear', tiles: [] }]);
  const next = () => [script.next().value, scene.flights.length, scene.blasts.map(({ origin }) => origin.col)];
  expect([next(), next()]).toEqual([
    [520, 2, [0]],
    [200, 0, [1, 2]],
  ]);
});

test('a belt slides its load to a neighbour, and jumps it to any other cell', () => {
  const attempt = startLevel(parseLevel(FAIR), { seed: 1 });
  const scene = new LevelScene(attempt);
  scene.play(act(attempt, chooseAction(attempt)).events.filter(({ type }) => type === 'belt')).next();
  const ways = scene.sprites.flatMap(({ journey }) => journey?.way ?? []);
  expect(ways.map(({ row, col, by }) => `${row} ${col} ${by}`).sort()).toEqual([
    '2 0 portal',
    '2 1 flow',
    '2 2 flow',
    '2 3 flow',
    '3 3 flow',
  ]);
});

test('a fall and its spawn set off together, and a fall alone is waited for too', () => {
  const attempt = startLevel(CATALOG[0].level, { seed: 1 });
  const travel = (tile, end) => {
    const to = { row: 2, col: 1 };
    return { tile, from: { row: 1, col: 1 }, to, way: [{ ...to, by: 'flow', start: 0, end }] };
  };
  const fall = { type: 'fall', tiles: [travel(attempt.board.grid[1][1], 1)] };
  const spawn = { type: 'spawn', tiles: [travel({ id: 999, kind: 'plain', color: 'R' }, 4)] };
  const waitsOf = (...events) => [...new LevelScene(attempt).play(events)];
  expect([waitsOf(fall, spawn), waitsOf(fall), waitsOf(spawn, spawn)]).toEqual([[460], [320], [460, 460]]);
});

test('a piece waits its turn, turns at a bend, and vanishes into one portal to grow out of the other', () => {
  const way = [
    { row: 2, col: 0, by: 'flow', start: 1, end: 3 },
    { row: 2, col: 1, by: 'flow', start: 3, end: 4 },
    { row: 0, col: 5, by: 'portal', start: 5, end: 6 },
  ];
  const frames = keyframesOf({ from: { row: 0, col: 0 }, way, isNew: false }, 8);
  expect([...new Set(frames.map(({ offset, translate, scale }) => `${8 * offset}: ${translate} × ${scale}`))]).toEqual([
    '0: 0% 0% × 1',
    '1: 0% 0% × 1',
    '3: 0% 200% × 1',
    '4: 100% 200% × 1',
    '5: 100% 200% × 1',
    '5.5: 100% 200% × 0',
    '5.5: 500% 0% × 0',
    '6: 500% 0% × 1',
    '8: 500% 0% × 1',
  ]);
});

test('a new piece is unseen until its turn', () => {
  const way = [{ row: 0, col: 0, by: 'flow', start: 1, end: 2 }];
  const frames = keyframesOf({ from: { row: -1, col: 0 }, way, isNew: true }, 2);
  expect(frames.flatMap(({ offset, opacity }) => (opacity === undefined ? [] : `${offset}: ${opacity}`))).toEqual([
    '0: 0',
    '0.5: 0',
    '0.9: 1',
    '1: 1',
  ]);
});
