import { formatLayers, parseLevel, startLevel } from '@campus/match3-engine';
import { expect, test } from 'vitest';
import { fixture } from '../../../test/fixtures';
import { CATALOG } from '../../levels/catalog';
import { BLANK, painted, resized } from './draft';
import { draftOf, fileOf } from './file';
import { readDraft } from './read-draft';
import { review } from './review';
import { positionOf } from './signs';

const at = (row, col) => ({ row, col });
const paint = (draft, ...strokes) =>
  strokes.reduce((next, [layer, row, col, sign]) => painted(next, layer, at(row, col), sign), draft);
const mistakesIn = (draft) => review(draft).mistakes.map(({ text, cell }) => [text, cell]);

const OWN_MARKS = parseLevel({
  colors: 'ZYXW',
  moves: 3,
  weights: { Z: 1e-7 },
  specials: [
    { name: 'sun', mark: '-', takes: 'color' },
    { name: 'hook', mark: '\\', takes: ['x'] },
    { name: 'hat', mark: '^', takes: ['x'] },
  ],
  tiles: ['Z-?\\A^', '????'],
  flow: ['>>^.', '....'],
  goals: [{ score: 1e12 }],
});

const plain = ({ $schema, tiles, jelly, locks, flow, ...rest }) => {
  const layers = [tiles, jelly, locks, flow].map((rows) => rows?.map((row) => row.replaceAll(' ', '')));
  return $schema ? plain({ tiles, jelly, locks, flow, ...rest }) : { ...rest, layers };
};

test('a level comes back whole from a stored draft', () => {
  for (const level of [...CATALOG.map((entry) => entry.level), parseLevel(fixture('level-v1.json')), OWN_MARKS]) {
    const draft = readDraft(JSON.parse(JSON.stringify(draftOf(level))));
    const again = parseLevel(JSON.stringify(fileOf(draft)));
    expect(plain(again)).toEqual(plain(level));
    expect(formatLayers(startLevel(again, { seed: 1 }))).toEqual(formatLayers(startLevel(level, { seed: 1 })));
  }
});

test('a draft shows the pieces that the engine reads', () => {
  const kindsOf = ({ board }) => board.grid.flat().map((each) => (each?.kind ? `${each.kind} ${each.hits}` : each));
  for (const level of [...CATALOG.map((entry) => entry.level), OWN_MARKS]) {
    expect(kindsOf(positionOf(draftOf(level)))).toEqual(kindsOf(startLevel(level, { seed: 1 })));
  }
});

test('every mistake is found at once, on its cell, and the paths are still known', () => {
  const draft = {
    ...paint(
      BLANK,
      ...[0, 1, 2, 3, 4].map((col) => ['tiles', 0, col, 'R']),
      ['tiles', 2, 2, '#'],
      ['jelly', 2, 2, '1'],
      ['tiles', 3, 3, '.'],
      ['locks', 3, 3, '1'],
      ...['>v', '^<'].flatMap((signs, row) => [...signs].map((sign, i) => ['flow', row, 6 + i, sign])),
    ),
    moves: 'many',
    queues: [at(0, 0), at(4, 0), at(5, 1)].map((cell) => ({ ...cell, tiles: 'G' })),
    goals: ['moss', 'R', 'stones'].map((subject) => ({ subject, count: '9' })),
  };
  expect(mistakesIn(draft)).toEqual([
    ['Moves must be a whole number from 1 to 10,000, not "many".', null],
    ['Jelly, row 3, column 3: jelly lies under a cell, but this is a hole.', at(2, 2)],
    ['Locks, row 4, column 4: a cover needs a piece of one cell, but this is empty.', at(3, 3)],
    ['Flow, row 1, column 7: pieces would go round in a loop for ever.', at(0, 6)],
    ['Queue 2: row 5, column 1 is not the head of its path, but row 1, column 1 is.', at(4, 0)],
    ['Queue 3: row 6, column 2 is not the head of its path, but row 1, column 2 is.', at(5, 1)],
    ['Tiles, row 1, column 1: 5 red tiles match from here already. A level starts with no match.', at(0, 0)],
    ['Goal 1: the level has no moss to clear.', null],
    ['Goal 3: the level has no stone to clear.', null],
  ]);
  expect([review(draft).level, review(draft).nearest.queues]).toEqual([null, [draft.queues[0]]]);
});

test.each([
  [resized(BLANK, 1, 2), /^Tiles: the level cannot start with a move/],
  [{ ...BLANK, goals: [] }, /^Goals must be a list of 1 to 40, not of 0/],
  [{ ...BLANK, colors: 'RG' }, /^The colours must be 3 to 26 different/],
  [{ ...BLANK, stars: ['100', ''] }, /^The score for 3 stars must be a whole number/],
  [{ ...BLANK, moves: '1.000' }, /^Moves must be .* not "1.000"/],
  [{ ...BLANK, weights: { R: '1,5' } }, /^The weight of red must be a number .* not "1,5"/],
  [{ ...BLANK, goals: [{ subject: 'R', count: '' }] }, /^The amount of goal 1 must be a whole number/],
  [{ ...BLANK, boosters: { swap: 'x' } }, /^The number of swap boosters must/],
  [
    { ...paint(BLANK, ['tiles', 0, 0, '?*']), specials: false },
    /column 1: this is a special gem, but those are switched off/,
  ],
  [{ ...BLANK, relics: { count: '1', atOnce: '' }, entries: [at(1, 1)] }, /^A relic entry: row 2, column 2 is not/],
])('one mistake is told once', (draft, text) => {
  expect(mistakesIn(draft).map(([each]) => each)).toEqual([expect.stringMatching(text)]);
});

test('numbers are read as people write them, and the weight of a colour that is off is left out', () => {
  const { level } = review({ ...BLANK, moves: ' 1,000 ', weights: { R: '.5', O: '3', G: '' }, stars: ['2k', '3k'] });
  expect([level.moves, level.weights, level.stars]).toEqual([1000, { R: 0.5 }, [2000, 3000]]);
});

test('resizing keeps what fits, and drops the ways that do not', () => {
  const portals = [at(1, 1), at(1, 8)].map((to, i) => ({ from: at(0, i), to }));
  const draft = resized({ ...paint(BLANK, ['jelly', 1, 1, '2']), portals, entries: [at(0, 8)] }, 10, 2);
  expect([draft.jelly[1], draft.tiles[9], draft.portals, draft.entries]).toEqual([
    ['.', '2'],
    ['?', '?'],
    [portals[0]],
    null,
  ]);
});

test('a damaged draft is refused', () => {
  expect(() => readDraft({ ...BLANK, jelly: [['.']] })).toThrow("A draft's layers differ in size.");
  expect(() => readDraft({ ...BLANK, specials: ['bom'] })).toThrow('Did you mean "bomb"?');
});
