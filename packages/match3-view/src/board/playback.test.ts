import { readdirSync, readFileSync } from 'node:fs';
import {
  act,
  applyMove,
  chooseAction,
  createGame,
  legalActions,
  legalMoves,
  parseLevel,
  placePieces,
  startLevel,
} from '@campus/match3-engine';
import { ATTIC, FAIR } from '@campus/testing';
import { expect, test } from 'vitest';
import { cellsIn } from '../cells';
import { BoardScene } from './scene';

const levelsIn = (folder) => readdirSync(folder).map((name) => parseLevel(readFileSync(`${folder}/${name}`, 'utf8')));

function sceneOf(state, settings) {
  const scene = new BoardScene(settings);
  scene.show(state);
  return scene;
}

const pictureOf = ({ contents }) =>
  JSON.stringify([
    contents.sprites,
    cellsIn(contents.state.board.grid).map((cell) => [
      contents.layersAt('over', cell),
      contents.layersAt('under', cell),
    ]),
    contents.buried,
    contents.curtains,
  ]);

function nextTurn(attempt) {
  const [first] = legalActions(attempt);
  if (attempt.boosters.hammer > 0 && first.from && attempt.board.grid[first.from.row][first.from.col].color) {
    return act(attempt, { type: 'hammer', cell: first.from });
  }
  if (attempt.secondsLeft && attempt.movesPlayed > 9) return act(attempt, { type: 'wait', seconds: 99 });
  return act(attempt, attempt.boosters.shuffle > 0 ? { type: 'shuffle' } : chooseAction(attempt));
}

/** Plays to the end on one scene, which is never reset, and gives the events. */
function expectShown(attempt, firstTurn = nextTurn) {
  const scene = sceneOf(attempt);
  const all = [];
  for (let turn = firstTurn; attempt.status === 'playing'; turn = nextTurn) {
    const next = turn(attempt);
    all.push(...next.events);
    Array.from(scene.play(next.events));
    attempt = next.attempt ?? next.game;
    expect(pictureOf(scene)).toBe(pictureOf(sceneOf(attempt)));
  }
  return all;
}

const typesOf = (events) => [...new Set(events.map(({ type }) => type))].sort().join(' ');

test('in every example, the events alone bring the scene to the next attempt', () => {
  const levels = [...levelsIn('../../examples/levels'), ...levelsIn('../../examples/mechanics')];
  expect(typesOf(levels.flatMap((level) => expectShown(startLevel(level, { seed: 1 }))))).toBe(
    'become belt blast bonus break clear collect convert countdown create curtain damage dig end fall finale fly give goal hammer jelly lay match open peel score shuffle spawn spend spread swap tap unlock wait',
  );
});

test('and so they do with covers that fall, and with what a program puts on the board', () => {
  const level = parseLevel({ ...ATTIC, goals: ATTIC.goals.slice(1, 3) });
  const place = (attempt) =>
    placePieces(attempt, [
      { cell: { row: 0, col: 0 }, kind: 'constructor' },
      { cell: { row: 0, col: 3 }, layer: 'honey', count: 3 },
    ]);
  const events = [1, 2, 3, 4].flatMap((seed) => expectShown(startLevel(level, { seed }), seed > 3 ? place : nextTurn));
  expect(typesOf(events)).toContain('peel place');
  expect(events.some(({ tiles }) => tiles?.some(({ cover }) => cover === 'honey'))).toBe(true);
});

test('and with covers on a belt and behind a curtain', () => {
  const events = [1, 2, 3].flatMap((seed) => expectShown(startLevel(parseLevel(FAIR), { seed })));
  expect(events.some(({ type, tiles }) => type === 'belt' && tiles.some(({ cover }) => cover))).toBe(true);
  expect(events.find(({ type }) => type === 'open').covers).toHaveLength(1);
});

test.each(['down', 'left'])('and in a plain game that falls %s', (gravity) => {
  let game = createGame({ seed: 3, specials: true, colors: 'RGBY', gravity });
  const scene = sceneOf(game);
  for (let i = 0; i < 40; i++) {
    const next = applyMove(game, legalMoves(game.board)[0]);
    Array.from(scene.play(next.events));
    expect(pictureOf(scene)).toBe(pictureOf(sceneOf((game = next.game))));
  }
});

const FAIR_ATTEMPT = startLevel(parseLevel(FAIR), { seed: 1 });

test("a step's seekers fly together, and their blasts wait for them", () => {
  const scene = sceneOf(FAIR_ATTEMPT);
  const [from, ...ends] = [0, 1, 2].map((col) => ({ row: 0, col }));
  const blast = (origin) => ({ type: 'blast', origin });
  const flights = ends.flatMap((to) => [{ type: 'fly', from, to }, blast(to)]);
  const script = scene.play([{ type: 'match', step: 1 }, blast(from), ...flights, { type: 'clear', tiles: [] }]);
  const next = () => [
    script.next().value,
    scene.contents.flights.length,
    scene.contents.blasts.map(({ origin }) => origin.col),
  ];
  expect([next(), next()]).toEqual([
    [520, 2, [0]],
    [200, 0, [1, 2]],
  ]);
});

test('a belt slides its load to a neighbour, and jumps it to any other cell', () => {
  const scene = sceneOf(FAIR_ATTEMPT);
  scene.play(act(FAIR_ATTEMPT, chooseAction(FAIR_ATTEMPT)).events.filter(({ type }) => type === 'belt')).next();
  const ways = scene.contents.sprites.flatMap(({ motion }) => motion?.way ?? []);
  expect(ways.map(({ row, col, by }) => `${row} ${col} ${by}`).sort()).toEqual([
    '2 0 portal',
    '2 1 flow',
    '2 2 flow',
    '2 3 flow',
    '3 3 flow',
  ]);
});

test('a fall and its spawn set off together, and a fall alone is waited for too', () => {
  const travel = (tile, end) => {
    const to = { row: 2, col: 1 };
    return { tile, from: { row: 1, col: 1 }, to, way: [{ ...to, by: 'flow', start: 0, end }] };
  };
  const fall = { type: 'fall', tiles: [travel(FAIR_ATTEMPT.board.grid[1][1], 1)] };
  const spawn = { type: 'spawn', tiles: [travel({ id: 999, kind: 'plain', color: 'R' }, 4)] };
  const waitsOf = (...events) => [...sceneOf(FAIR_ATTEMPT).play(events)];
  expect([waitsOf(fall, spawn), waitsOf(fall), waitsOf(spawn, spawn)]).toEqual([[460], [320], [460, 460]]);
});

test("sounds hear the engine's number of the step, and each once in a beat", () => {
  const heard = [];
  const sounds = Object.fromEntries(
    ['match', 'blast', 'lose'].map((name) => [name, (step) => heard.push(`${name} ${step}`)]),
  );
  const blast = { type: 'blast', step: 7 };
  Array.from(
    sceneOf(FAIR_ATTEMPT, { sounds }).play([{ type: 'match', step: 7 }, blast, blast, { type: 'end', status: 'lost' }]),
  );
  expect(heard).toEqual(['match 7', 'blast 7', 'lose 7']);
});
