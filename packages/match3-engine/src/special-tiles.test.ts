import { expect, test } from 'vitest';
import { OWN_SPECIALS, randomTurns } from '../test/random-levels';
import { after, at, hammer, rowsOf, start, swap, told } from '../test/small-levels';
import { act, parseLevel, STANDARD_SPECIALS } from './index';

// Seven rows of filler in which nothing matches, with something at its centre and to the right of that.
const around = (centre, beside = 'K') =>
  Array.from({ length: 7 }, (_, row) => Array.from({ length: 7 }, (_, col) => 'ACDEFHI'[(col + 2 * row) % 7]))
    .map((line, row) => (row === 3 ? line.toSpliced(3, 2, centre, beside) : line).join(''))
    .join(' ');

function takenBy(attempt, action) {
  const cleared = told(act(attempt, action), 'clear')[0].tiles.map(({ cell }) => `${cell.row}${cell.col}`);
  return attempt.board.grid
    .map((line, row) => line.map((_, col) => (cleared.includes(`${row}${col}`) ? 'x' : '.')).join(''))
    .join(' ');
}

test.each([
  [['+.+', '.x.', '+.+'], 'x.....x .x...x. ..x.x.. ...x... ..x.x.. .x...x. x.....x'],
  [['.x.x.', 'x...x', '.....', 'x...x', '.x.x.'], '....... ..x.x.. .x...x. ...x... .x...x. ..x.x.. .......'],
  [['+++', '...', '..x'], 'x..x..x .x.x.x. ..xxx.. ...x... ....x.. ....... .......'],
  [['..x.+'], '....... ....... ....... ...x.xx ....... ....... .......'],
])('a tile that takes %j', (takes, taken) => {
  expect(takenBy(start(around('R+'), { specials: [{ name: 'own', mark: '+', takes }], tap: true }), hammer(3, 3))).toBe(
    taken,
  );
});

test('a picture reaches both edges of the widest board', () => {
  const row = `R-${'ACD'.repeat(10)}G-`;
  for (const col of [0, 31]) expect(rowsOf(after(start(row, { tap: true }), hammer(0, col)))).toBe('.'.repeat(32));
});

test.each([
  [{ run: 4 }, 'RRHR ACRD', 'own'],
  [{ run: 5 }, 'RRHR ACRD', undefined],
  [{ run: 4, along: 'column' }, 'RRHR ACRD', undefined],
  [{ along: 'row' }, 'RRHR ACRD', 'own'],
  [{ tiles: 5 }, 'RRHR ACRD', undefined],
  [{ shapes: ['L'] }, 'RRHR ACRD', undefined],
  [{}, 'RRHE ACRD', undefined],
])('a match that must have %j, on %s, leaves %s', (match, rows, kind) => {
  const attempt = start(rows, { specials: [{ name: 'own', mark: '+', match, takes: ['x'] }] });
  expect(told(act(attempt, swap(1, 2, 0, 2)), 'create')[0]?.tiles[0].tile.kind).toBe(kind);
});

test('a match leaves the first tile that it fits', () => {
  const left = (specials) => rowsOf(after(start('ARC RHR DRE FRI', { specials }), swap(0, 1, 1, 1)));
  expect([left(OWN_SPECIALS), left(OWN_SPECIALS.toReversed())]).toEqual(['... A.C DHE FR+I', '... A.C DHE FR*I']);
});

test('two tiles with no pair of their own both go off at the end of the swap', () => {
  const attempt = start(around('R+', 'G-'), { specials: OWN_SPECIALS });
  expect(takenBy(attempt, swap(3, 4, 3, 3))).toBe('x.....x .x...x. ..x.x.. xxxxxxx ..x.x.. .x...x. x.....x');
  expect(told(act(attempt, swap(3, 4, 3, 3)), 'blast')).toMatchObject([{ effect: 'pair', origin: at(3, 3) }]);
});

test('a pair of its own beats that, whichever tile names it', () => {
  const specials = [
    'row-blaster',
    { ...OWN_SPECIALS[0], pairs: [{ with: ['row-blaster'], effect: 'dot', takes: ['x', '.', 'x'] }] },
  ];
  for (const rows of [around('R+', 'G-'), around('G-', 'R+')]) {
    expect(takenBy(start(rows, { specials }), swap(3, 4, 3, 3))).toBe(
      '....... ....... ...x... ...xx.. ...x... ....... .......',
    );
  }
});

test("a tile that takes a colour spreads its partner's blast, and with another of its sort takes the board", () => {
  const effects = (rows) =>
    told(act(start(rows, { specials: OWN_SPECIALS }), swap(0, 0, 0, 1)), 'blast').map(({ effect }) => effect);
  expect(['!R+AR', '@R+AR', '!RAR', '!@AR'].map(effects)).toEqual([
    ['prism', 'star', 'star'],
    ['color', 'star', 'star'],
    ['prism'],
    ['board'],
  ]);
});

test('the standard tiles play alike by default, by name and written out', () => {
  const eventsWith = (specials) => {
    const level = parseLevel({
      colors: 'RGBY',
      moves: 30,
      tap: true,
      tiles: Array(7).fill('???????'),
      goals: [{ score: 1e9 }],
      specials,
    });
    return JSON.stringify([...randomTurns(level, 1)].map(({ events }) => events));
  };
  const standard = eventsWith(true);
  expect(standard).toContain('"effect":"square"');
  expect([
    eventsWith(STANDARD_SPECIALS.map(({ name }) => name)),
    eventsWith(JSON.parse(JSON.stringify(STANDARD_SPECIALS))),
  ]).toEqual([standard, standard]);
});
