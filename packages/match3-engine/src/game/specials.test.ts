import { describe, expect, test } from 'vitest';
import { applyMove, createGame, isLegalMove, parseBoard } from '../index';

const move = ([row, col], [toRow, toCol]) => ({ from: { row, col }, to: { row: toRow, col: toCol } });

/** The events of a move's first step. */
function firstStep(text, from, to, specials = true) {
  const { events } = applyMove(createGame({ board: parseBoard(text), refill: 'none', specials }), move(from, to));
  const second = events.findIndex((event, i) => event.type === 'match' && i > 1);
  return events.slice(1, second < 0 ? undefined : second);
}

const ofType = (events, ...types) => events.filter((event) => types.includes(event.type));

/** The cells that a step empties, drawn as x. */
function crater(events, rows, cols) {
  const picture = Array.from({ length: rows }, () => new Array(cols).fill('.'));
  for (const { cell } of ofType(events, 'clear', 'break').flatMap((event) => event.tiles)) {
    picture[cell.row][cell.col] = 'x';
  }
  return picture.map((line) => line.join('')).join(' ');
}

test.each([
  ['four across', 'RRGR\nABRC', [1, 2], [0, 2], 'row-blaster', 'R'],
  ['four down', 'RA\nGR\nRB\nRC', [1, 1], [1, 0], 'column-blaster', 'R'],
  ['an L', 'RAB\nRCD\nGRR\nREF', [3, 0], [2, 0], 'bomb', 'R'],
  ['a T', 'ARB\nRGR\nCRD\nERF', [0, 1], [1, 1], 'bomb', 'R'],
  ['five', 'RRGRR\nABRCD', [1, 2], [0, 2], 'color-bomb', null],
  ['five with a stem', 'JKRLM\nRRGRR\nABRCD\nEFRHI', [0, 2], [1, 2], 'color-bomb', null],
])('%s leaves its special where the tile was swapped to', (_, text, from, to, kind, color) => {
  expect(ofType(firstStep(text, from, to), 'create')).toMatchObject([
    { tiles: [{ tile: { kind, color }, cell: move(from, to).to }] },
  ]);
  expect(ofType(firstStep(text, from, to, false), 'create')).toEqual([]);
});

test('a cross that no swap touched leaves its bomb at the crossing', () => {
  const [{ tiles }] = ofType(firstStep('ARBG\nRRRG\nCRDE\nHIJG', [3, 3], [2, 3]), 'create');
  expect(tiles).toMatchObject([{ tile: { kind: 'bomb' }, cell: { row: 1, col: 1 } }]);
});

describe('a matched special', () => {
  const board = (special) => `ABCDE\nFGHIJ\nKR${special}LW\nMNORP\nQSTUV`;
  const fire = (special) => firstStep(board(special), [3, 3], [2, 3]);

  test.each([
    ['R-', '..... ..... xxxxx ..... .....'],
    ['R|', '..x.. ..x.. .xxx. ..x.. ..x..'],
    ['R*', '..... .xxx. .xxx. .xxx. .....'],
  ])('%s takes its area', (special, expected) => expect(crater(fire(special), 5, 5)).toBe(expected));

  test('sets off those that it hits, and breaks stones', () => {
    const events = firstStep('G Y Y B| %\nR- R A C* @\nD E R F H\nY G I J K', [2, 2], [1, 2]);
    expect(ofType(events, 'blast').map((blast) => blast.effect)).toEqual(['row', 'square', 'color', 'column']);
    expect(crater(events, 4, 5)).toBe('x.xxx xxxxx ..xxx .x.x.');
  });

  test('does not go off by a swap that makes no match', () => {
    expect(isLegalMove(parseBoard('R*GB'), move([0, 0], [0, 1]))).toBe(false);
  });
});

describe('two swapped specials', () => {
  const board = (a, b) => `ABCDEFG\nHIRJKLM\nABCDEFG\nHI${a}${b}KLM\nABCDEFG\nHIJKLRM\nABCDEFG`;

  test.each([
    ['R-', 'Y-', 'cross', '...x... ...x... ...x... xxxxxxx ...x... ...x... ...x...'],
    ['R-', 'Y|', 'cross', '...x... ...x... ...x... xxxxxxx ...x... ...x... ...x...'],
    ['R|', 'Y*', 'wide-cross', '..xxx.. ..xxx.. xxxxxxx xxxxxxx xxxxxxx ..xxx.. ..xxx..'],
    ['R*', 'Y*', 'big-square', '....... .xxxxx. .xxxxx. .xxxxx. .xxxxx. .xxxxx. .......'],
    ['@', 'R', 'color', '....... ..x.... ....... ..xx... ....... .....x. .......'],
    ['@', 'R-', 'color-blasters', '..x.... ..x.... ..x.... ..xx... ..x.... xxxxxxx ..x....'],
    ['@', 'R*', 'color-bombs', '.xxx... .xxx... .xxx... .xxx... .xxxxxx ....xxx ....xxx'],
    ['@', '@', 'board', Array(7).fill('xxxxxxx').join(' ')],
  ])('%s and %s make a %s', (a, b, effect, expected) => {
    const events = firstStep(board(a, b), [3, 2], [3, 3]);
    expect(events.slice(0, 2)).toMatchObject([{ matches: [] }, { effect, origin: { row: 3, col: 3 } }]);
    expect(crater(events, 7, 7)).toBe(expected);
  });
});

test('stones break beside a match, not at its corner, and otherwise fall', () => {
  const events = firstStep('%ABC%\n%DEF%\nRRGRH\nI%J%K', [2, 3], [2, 2]);
  expect(crater(events, 4, 5)).toBe('..... x.... xxx.. .x...');
  expect(ofType(events, 'fall')[0].tiles[0]).toMatchObject({ tile: { kind: 'stone' }, to: { row: 2, col: 0 } });
});
