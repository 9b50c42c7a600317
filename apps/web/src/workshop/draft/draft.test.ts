import { Blob } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { formatLayers, parseLevel, startLevel } from '@campus/match3-engine';
import { expect, test, vi } from 'vitest';
import { at, DEFINING, MECHANICAL } from '../../../test/brush';
import { DEFINING_LEVEL, MECHANICAL_LEVEL } from '../../../test/sample-levels';
import { fixture } from '../../../test/fixtures';
import { CATALOG } from '../../levels/catalog';
import { levelOf, queryOf } from '../../levels/shared/link';
import { readDraft } from '../library/read-draft';
import { positionOf } from './display';
import { BLANK } from './draft';
import { filled } from './drawing';
import { copyOf, draftOf, fileOf } from './file';
import { resized } from './resize';
import { review } from './review';
import { withCapitals } from './signs';

const paint = (draft, ...strokes) =>
  strokes.reduce((next, [layer, row, col, sign]) => filled(next, layer, [at(row, col)], sign), draft);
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

const SMALL = { colors: 'RGB', tiles: ['????'] };
const LIMITED = { ...SMALL, moves: 1, goals: [{ score: 1 }] };
const ENGINE_CASES = JSON.parse(readFileSync('../../packages/match3-engine/test/fixtures/pieces.json', 'utf8'));
const UNUSUAL = [
  DEFINING_LEVEL,
  fixture('level-v1.json'),
  OWN_MARKS,
  { ...SMALL, endless: true },
  { ...LIMITED, endless: false, meta: null, refill: 'none', longCascades: false, spreadOnlyIfDrawn: [] },
  { ...LIMITED, refill: 'none', exits: [], specials: [{ name: 'sun', mark: '-', takes: 'color', meta: [1] }] },
  { ...LIMITED, jelly: ['....'], layers: [{ name: 'ice', lies: 'over' }], layerMaps: { ice: ['....'] } },
  { ...LIMITED, walls: [], belts: [], curtains: [], drops: [], starters: [], finale: [], scoring: { secondLeft: 7 } },
  MECHANICAL_LEVEL,
].map(parseLevel);
const MECHANICS = '../../examples/mechanics/';
const EXAMPLES = readdirSync(MECHANICS).flatMap((name) =>
  name.endsWith('.json') ? parseLevel(readFileSync(MECHANICS + name, 'utf8')) : [],
);
const LEVELS = [...UNUSUAL, ...EXAMPLES, ...[...CATALOG, ...ENGINE_CASES].map(({ level }) => parseLevel(level))];

const unspaced = (rows) => rows?.map((row) => row.replaceAll(' ', ''));
const plain = (level) => ({
  ...level,
  ...Object.fromEntries(['tiles', 'jelly', 'locks', 'flow'].map((key) => [key, unspaced(level[key])])),
  layerMaps: Object.entries(level.layerMaps)
    .sort()
    .map(([name, rows]) => [name, unspaced(rows)]),
});
const reread = (draft) => readDraft(JSON.parse(JSON.stringify(draft)), 3);
const exported = (draft) => parseLevel(JSON.stringify(fileOf(draft)));

test('a level comes back whole from a stored draft', () => {
  expect(EXAMPLES.length).toBe(27);
  for (const level of LEVELS) {
    const again = exported(reread(draftOf(level)));
    expect(plain(again)).toStrictEqual(plain(level));
    expect(formatLayers(startLevel(again, { seed: 1 }))).toEqual(formatLayers(startLevel(level, { seed: 1 })));
  }
});

test("and from that draft's link", async () => {
  // jsdom's own has no stream.
  vi.stubGlobal('Blob', Blob);
  for (const level of [...UNUSUAL, ...EXAMPLES]) {
    expect(plain(await levelOf(await queryOf(fileOf(reread(draftOf(level))))))).toStrictEqual(plain(level));
  }
});

test('a key that the editor does not know is carried along, but not the $schema of one of our levels', () => {
  const level = { ...CATALOG[0].level, $schema: '../schema.json', weather: [{ row: 1 }] };
  expect(fileOf(reread(draftOf(level)))).toMatchObject({ $schema: '../schema.json', weather: [{ row: 1 }] });
  expect(fileOf(copyOf(level))).toMatchObject({ $schema: undefined, weather: [{ row: 1 }] });
});

test('a new draft has the rules and the points of version 2', () => {
  const { scoring, spreadOnlyIfDrawn } = exported(BLANK);
  expect([scoring.moveLeft, spreadOnlyIfDrawn]).toEqual([500, undefined]);
  expect(scoring).toEqual(parseLevel({ ...LIMITED, format: { name: 'campus-level', version: 2 } }).scoring);
});

test.each(['calm', 'none'])('a draft of version 1 is a level of version 1, under the refill %s', (refill) => {
  const [shed, dome] = JSON.parse(fixture('drafts-v1.json')).saved.map(({ draft }) => draft);
  const goals = [...dome.goals, { subject: 'score', count: '9' }];
  const rows = (signs) => signs.map((line) => line.join(''));
  const { name, colors, specials, portals, exits, entries } = dome;
  const meant = parseLevel({
    format: { name: 'campus-level', version: 1 },
    ...{ name, colors, moves: 24, refill, specials, slide: true, tap: true, portals, exits, stars: [6700, 8600] },
    ...{ tiles: rows(dome.tiles), jelly: rows(dome.jelly), locks: rows(dome.locks) },
    relics: { count: 1, atOnce: 2, entries },
    goals: [{ collect: '$', count: 3 }, { clear: 'jelly' }, { clear: 'crates' }, { clear: 'locks' }, { score: 9 }],
    boosters: { hammer: 1, swap: 1, shuffle: 1 },
  });
  expect(plain(exported(reread(readDraft({ ...dome, refill, goals }, 1))))).toStrictEqual(plain(meant));
  expect(readDraft(shed, 1)).toMatchObject(shed);
});

test.each([
  [2, DEFINING_LEVEL],
  [3, MECHANICAL_LEVEL],
])('the stored drafts of version %i open', (version, level) => {
  const [{ draft }] = JSON.parse(fixture(`drafts-v${version}.json`)).saved;
  expect(plain(exported(readDraft(draft, version)))).toStrictEqual(plain(parseLevel(level)));
});

test('a draft shows the pieces and layers that the engine reads', () => {
  const shown = ({ board, jelly, locks, layerMaps = {} }) => {
    const cells = board.grid.flat();
    const firstOf = ({ id }) => cells.findIndex((each) => each?.id === id);
    const pieces = cells.map((each) => (each?.kind ? { ...each, id: firstOf(each), color: !each.color } : each));
    return JSON.stringify([
      pieces.map((each) => (each?.kind ? Object.entries(each).sort() : each)),
      jelly,
      locks,
      layerMaps,
    ]);
  };
  for (const level of LEVELS) {
    // A draft shows what is behind its curtains, and not where starters will be.
    const drawn = parseLevel({ ...level, curtains: [], starters: [] });
    expect(shown(positionOf(draftOf(level)))).toBe(shown(startLevel(drawn, { seed: 1 })));
  }
});

test("a queue is typed in any case, but for the marks of the level's own pieces", () => {
  expect(withCapitals('r t(5) gf', DEFINING)).toBe('R t(5) Gf');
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
    goals: ['moss', 'R', 'stones'].map((subject) => ({
      verb: subject === 'R' ? 'collect' : 'clear',
      subject,
      count: '9',
    })),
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

test("so is every mistake in a level's own layers and buried things", () => {
  const draft = paint(DEFINING, ['layerMaps.honey', 4, 4, '1'], ['tiles', 2, 2, '.'], ['tiles', 3, 1, '#']);
  expect(mistakesIn(draft)).toEqual([
    ['Honey, row 3, column 3: a cover needs a piece of one cell, but this is empty.', at(2, 2)],
    ['Honey, row 5, column 5: a cover needs a piece of one cell, but this is a wardrobe.', at(4, 4)],
    ['Flow, row 4, column 2: flow lies under a cell, but this is a hole.', at(3, 1)],
    ['The bone: row 4, column 2 is a hole.', at(3, 1)],
  ]);
});

test('so is every mistake in walls, belts, curtains, drops, starters and a finale', () => {
  const { walls, belts, curtains, drops } = MECHANICAL;
  const draft = {
    ...MECHANICAL,
    seconds: '0',
    walls: [...walls, { from: at(0, 0), to: at(2, 2) }],
    belts: [[at(5, 4), at(5, 3)], ...belts, [at(0, 0), at(3, 1)]],
    curtains: [{ ...at(1, 2), size: [1, 1], opens: { clear: 'jelly' } }, ...curtains],
    drops: [
      { piece: '~', chance: 1 },
      { ...drops[0], entries: [at(0, 0), at(2, 3)] },
    ],
    starters: ['color-bomb'],
    finale: ['bomb'],
  };
  expect(mistakesIn(draft)).toEqual([
    ['Seconds must be a whole number from 1 to 10,000, not 0.', null],
    ['Wall 3: row 1, column 1 and row 3, column 3 do not share a side.', at(0, 0)],
    ['Drop 1: the moss does not fall, so it cannot drop in.', null],
    ['Drop 2: row 3, column 4 is not the head of its path, but row 1, column 4 is.', at(2, 3)],
    ['Belt 1: row 6, column 5 is behind a curtain, where no belt runs.', at(5, 4)],
    ['Belt 4: row 4, column 2 is named twice. Keep one.', at(3, 1)],
    ['Starters: no special tile is called "color-bomb". Use bomb, rocket or moth.', null],
    ['Finale: it spends the moves left, but the level has no budget of moves.', null],
    ['Curtain 1: it is met at the start, since only what no curtain hides counts for it.', at(1, 2)],
  ]);
});

test.each([
  [{ ...MECHANICAL, scoring: { secondLeft: '-1' } }, /^The points for a second left must be a whole number/],
  [
    { ...MECHANICAL, goals: [{ verb: 'clear', subject: 'key' }] },
    /^Goal 1: a drop brings back the key .* Remove the drop, or/,
  ],
  [
    { ...BLANK, specials: false, drops: [{ piece: '@', least: 1 }] },
    /^Drop 1 is of a special gem, but those are switched off/,
  ],
  [{ ...BLANK, finale: ['bomb'], goals: [{ verb: 'clear', subject: 'jelly' }] }, /^Goal 1: the level has no jelly/],
  [{ ...DEFINING, specials: false }, /^The wardrobe becomes a special gem, but those are switched off/],
  [{ ...DEFINING, pieces: [...DEFINING.pieces, { name: 'bomb', mark: 'b' }] }, /^The bomb: the name "bomb" is taken/],
  [paint(DEFINING, ['layerMaps.r', 0, 0, '.']), /^Goal 4: no cell has the r, so it cannot spread. Paint some.$/],
  [{ ...DEFINING, buried: [] }, /^Goal 5: the level has no bone to collect. Draw some, or choose another goal.$/],
  [{ ...BLANK, scoring: { ...BLANK.scoring, moveLeft: 'x' } }, /^The points for a move left must be a whole number/],
  [{ ...BLANK, scoring: { tile: '0', hit: '0', relic: '0' }, goals: [] }, /^Add a goal/],
  [{ ...BLANK, otherKeys: { toString: 1 } }, /^"toString" is unknown/],
  [resized(BLANK, 1, 2), /^Tiles: the level cannot start with a move/],
  [{ ...BLANK, goals: [] }, /^Add a goal, or make the level endless.$/],
  [{ ...MECHANICAL, curtains: [{ ...MECHANICAL.curtains[0], opens: { score: '' } }] }, /^The amount of curtain 1 must/],
  [{ ...BLANK, drops: [{ piece: '%', chance: 1.5 }] }, /^Drop 1: “% of gems” must be a number from 0 to 100.$/],
  [{ ...BLANK, drops: [{ piece: '%', least: 1.5 }] }, /^Drop 1: “At least” must be a whole number/],
  [{ ...BLANK, colors: 'RG' }, /^The colours must be 3 to 26 different/],
  [{ ...BLANK, stars: ['100', ''] }, /^The score for 3 stars must be a whole number/],
  [{ ...BLANK, moves: '1.000' }, /^Moves must be .* not "1.000"/],
  [{ ...BLANK, weights: { R: '1,5' } }, /^The weight of red must be a number .* not "1,5"/],
  [{ ...BLANK, goals: [{ verb: 'collect', subject: 'R', count: '' }] }, /^The amount of goal 1 must be a whole number/],
  [{ ...BLANK, boosters: { swap: 'x' } }, /^The number of swap boosters must/],
  [
    { ...paint(BLANK, ['tiles', 0, 0, '?*']), specials: false },
    /column 1: this is a special gem, but those are switched off/,
  ],
  [
    { ...BLANK, relics: { count: '1', atOnce: '', piece: '' }, entries: [at(1, 1)] },
    /^A relic entry: row 2, column 2 is not/,
  ],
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

test("resizing crops and extends a level's own layers, and takes away whole what it cuts", () => {
  const rows = (signs) => signs.map((line) => line.join(''));
  const draft = resized(DEFINING, 6, 5);
  expect(rows(draft.tiles).slice(3)).toEqual(['m?w(3)w?', '??ww?', '?????']);
  expect(rows(draft.layerMaps.honey)).toEqual(['.....', '.....', '..29.', '.....', '.....', '.....']);
  expect([draft.buried, mistakesIn(draft)]).toEqual([DEFINING.buried, []]);
  expect(resized(DEFINING, 3, 6).buried).toEqual([DEFINING.buried[1]]);
});

test('resizing shortens belts, crops curtains, and takes away the walls and drops that it cuts off', () => {
  const { walls, belts, curtains, drops } = MECHANICAL;
  expect(resized(MECHANICAL, 6, 6)).toMatchObject({
    walls: [walls[0]],
    belts: [belts[0]],
    curtains: [{ ...curtains[0], size: [2, 2] }],
    drops: [{ ...drops[0], entries: [at(0, 1)] }, drops[1]],
  });
  expect(resized(MECHANICAL, 7, 3)).toMatchObject({ belts: [belts[0].slice(0, 3)], curtains: [] });
  expect(resized(MECHANICAL, 7, 1)).toMatchObject({ walls: [], belts: [], drops: [drops[1]] });
});

test('the budget that is not in use is left out of the file', () => {
  const budgetOf = (changes) => JSON.stringify(fileOf({ ...MECHANICAL, ...changes }), ['moves', 'seconds', 'endless']);
  expect([{}, { budget: 'moves' }, { endless: true }].map(budgetOf)).toEqual([
    '{"seconds":40}',
    '{"moves":20}',
    '{"endless":true}',
  ]);
});

test('a damaged draft is refused', () => {
  expect(() => reread({ ...BLANK, jelly: [['.']] })).toThrow("A draft's layers differ in size.");
  expect(() => reread({ ...BLANK, specials: ['bom'] })).toThrow('Did you mean "bomb"?');
  expect(() => reread({ ...BLANK, belts: [[{ row: 1 }]] })).toThrow('belts[0][0]');
  expect(() => reread({ ...DEFINING, layerMaps: {} })).toThrow("A draft's layer is missing.");
  expect(() => reread({ ...BLANK, pieces: [{ name: 'cup', mark: ']' }] })).toThrow('must be one small letter');
});

test('a huge weight is exported as what can be read again', () => {
  const weightOf = (text) => fileOf({ ...BLANK, weights: { R: text } }).weights.R;
  const endless = '9'.repeat(400);
  expect([`1${'0'.repeat(25)}`, String(1e25), endless].map(weightOf)).toEqual([1e25, 1e25, endless]);
});
