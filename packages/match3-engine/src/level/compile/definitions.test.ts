// What the file's version means, and the mistakes in definitions.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import {
  after,
  at,
  hammer,
  levelOf,
  refusalOf,
  rowsOf,
  seeds,
  start,
  stored,
  swap,
  told,
  VERSION_2,
} from '../../../test/small-levels';
import { act, chooseAction, parseLevel, placePieces, playtest, startLevel } from '../../index';

const VERSION_1 = { format: { name: 'campus-level', version: 1 } };
const VERSIONS = [{}, VERSION_1, VERSION_2];

describe('a file with no format, and of versions 1 and 2', () => {
  test('earns points for moves left only in version 2, or where it says so', () => {
    const scoreOf = (more) => after(start('RRAR', { goals: [{ score: 1 }], ...more }), swap(0, 3, 0, 2)).score;
    expect(VERSIONS.map(scoreOf)).toEqual([30, 30, 2030]);
    expect(VERSIONS.map((version) => scoreOf({ ...version, scoring: { moveLeft: 7, tile: 1 } }))).toEqual([31, 31, 31]);
  });

  test('lets moss that a program put there spread only in version 2', () => {
    const grown = (attempt) =>
      rowsOf(after(placePieces(attempt, [{ cell: at(0, 10), kind: 'moss' }]).game, swap(0, 3, 0, 2)));
    const attempts = VERSIONS.map((version) => start('RRAR#GGHG#CD', version));
    expect(attempts.map((attempt) => grown(stored(attempt)).slice(-2))).toEqual(['~D', '~D', '~~']);
  });

  test('gives a level whose JSON stays the same when it is parsed again', () => {
    const texts = VERSIONS.map((version) => JSON.stringify(start('RRAR', { ...version, meta: 1 }).level));
    expect(texts.map((text) => JSON.stringify(parseLevel(text)))).toEqual(texts);
  });

  test('spreads moss that is drawn into a parsed level', () => {
    const level = parseLevel({ ...start('RRAR', VERSION_1).level, tiles: ['RRAR#GGHG#~D'] });
    expect(rowsOf(after(startLevel(level, { seed: 1 }), swap(0, 3, 0, 2)))).toBe('...A#GGHG#~~');
  });

  test('ends a cascade with no refill at step 100 only in version 2, where the match waits for the next action', () => {
    const queues = seeds(3).map((col) => ({ ...at(0, col), tiles: 'B'.repeat(120) }));
    const ends = VERSIONS.map((version) => act(start('RRAR#GGHG', { ...version, queues }), swap(0, 3, 0, 2)));
    expect(ends.map((end) => [told(end, 'match').length, rowsOf(end.attempt)])).toEqual([
      [121, '...A#GGHG'],
      [121, '...A#GGHG'],
      [100, 'BBBA#GGHG'],
    ]);
    expect(told(act(ends[2].attempt, swap(0, 8, 0, 7)), 'match')).toHaveLength(21);
  });

  test('may have a special tile that is named as one of our layers', () => {
    const specials = [{ name: 'jelly', mark: '+', takes: ['x'] }];
    const { level } = start('RRAR+', { ...VERSION_1, specials, jelly: '1...', goals: [{ clear: 'jelly' }] });
    expect(playtest({ level: stored(level), seed: 1, attempts: 1 }).wins).toBe(1);
  });
});

describe('an endless level', () => {
  const file = { colors: 'RGBY', endless: true, tiles: Array(5).fill('?????') };

  test('has no budget, and without a goal no end', () => {
    let attempt = startLevel(parseLevel(stored(parseLevel(file))), { seed: 1 });
    const types = new Set();
    while (attempt.movesPlayed < 50) {
      const next = act(stored(attempt), chooseAction(attempt));
      for (const { type } of next.events) types.add(type);
      attempt = next.attempt;
    }
    expect([attempt.status, attempt.movesLeft, attempt.goals]).toEqual(['playing', 0, []]);
    expect(['spend', 'end', 'score'].filter((type) => types.has(type))).toEqual(['score']);
  });

  test('is won at a goal that it has, and cannot be playtested', () => {
    const attempt = startLevel(parseLevel({ ...file, ...VERSION_2, goals: [{ score: 1 }] }), { seed: 1 });
    expect(act(attempt, chooseAction(attempt)).events.at(-1)).toMatchObject({ type: 'end', status: 'won' });
    expect(refusalOf(() => playtest({ level: attempt.level, seed: 1, attempts: 1 })).message).toBe(
      'An endless level cannot be playtested. Give it moves and goals.',
    );
  });

  test('is the only kind that the schema lets go without moves and goals', () => {
    const fits = new Ajv({ strict: true }).compile(
      JSON.parse(readFileSync(new URL('../../../level.schema.json', import.meta.url), 'utf8')),
    );
    const files = [
      file,
      parseLevel(file),
      { ...file, moves: 5 },
      { ...file, endless: false },
      { ...file, endless: undefined, moves: 5 },
    ];
    expect(files.map((each) => fits(each))).toEqual([true, true, false, false, false]);
  });
});

test('meta is kept wherever it stands, as a copy', () => {
  const meta = JSON.parse('{ "art": ["a.png", null], "__proto__": { "tiles": 1.5 }, "format": true }');
  const file = levelOf('GGHG', {
    meta,
    pieces: [{ name: 'cup', mark: 'c', meta: null }],
    layers: [{ name: 'sand', lies: 'under', meta: 'x' }],
    specials: [{ name: 'star', mark: '+', takes: ['x'], meta: [0] }],
    buried: [{ name: 'bone', ...at(0, 0), meta: false }],
  });
  const { level } = stored(startLevel(parseLevel(file), { seed: 1 }));
  const holders = [level, level.pieces[0], level.layers[0], level.specials[0], level.buried[0]];
  expect(JSON.stringify(holders.map((each) => each.meta))).toBe(JSON.stringify([meta, null, 'x', [0], false]));
  expect(Object.isFrozen(meta.art)).toBe(false);
});

test('a level without special tiles may use their names', () => {
  const pieces = [{ name: 'bomb', mark: 'b', matches: true, countdown: 3 }];
  expect(start('GGHGb', { pieces }).board.grid[0][3]).toEqual({ id: 3, color: 'G', kind: 'bomb', countdown: 3 });
});

const cup = (more) => ({ pieces: [{ name: 'cup', mark: 'c', ...more }] });
const layer = (more, map) => ({
  layers: [{ name: 'sand', lies: 'under', ...more }],
  ...(map && { layerMaps: { sand: map } }),
});
const become = (piece) => cup({ onBreak: [{ do: 'become', piece }] });
const tiles = (row) => ({ tiles: ['RRHR', row] });
const circular = {};
circular.self = circular;

test.each([
  [cup({ mark: 'C' }), 'pieces[0].mark must be one small letter, not "C".'],
  [cup({ hits: 100 }), 'pieces[0].hits must be a whole number from 1 to 99, not 100.'],
  [cup({ hits: 'forever' }), 'pieces[0].hits cannot be "forever". Use endless.'],
  [cup({ hitBy: ['red'] }), 'pieces[0].hitBy[0] must be "match", "blast" or the letter of a colour, not "red".'],
  [cup({ size: [5, 1] }), 'pieces[0].size[0] must be a whole number from 1 to 4, not 5.'],
  [
    cup({ size: [2, 1], swaps: true }),
    'pieces[0].swaps: a piece of more than one cell neither falls, swaps nor exits.',
  ],
  [cup({ matches: true, hits: 2 }), 'pieces[0].hits: a piece that matches takes only countdown and onBreak.'],
  [cup({ countdown: 2 }), 'pieces[0].countdown: only a piece that matches counts down.'],
  [cup({ name: 'crates' }), 'pieces[0]: the name "crates" is taken by one of ours.'],
  [{ ...cup({ name: 'bomb' }), ...tiles('?-???') }, 'pieces[0]: the name "bomb" is taken by a special tile.'],
  [{ pieces: ['cup', 'mug'].map((name) => ({ name, mark: 'c' })) }, 'pieces[1]: the mark "c" is taken.'],
  [{ ...cup(), ...layer({ name: 'cup' }) }, 'layers[0]: the name "cup" is taken by a piece.'],
  [cup({ onHit: [{ do: 'give', item: 'cup' }] }), 'pieces[0].onHit[0]: the name "cup" is taken by a piece.'],
  [{ buried: [{ name: 'jelly', ...at(0, 0) }] }, 'buried[0]: the name "jelly" is taken by one of ours.'],
  [cup({ onHit: [{ do: 'become', piece: 'R' }] }), 'pieces[0].onHit[0]: a piece becomes another only in onBreak.'],
  [
    cup({ onBreak: ['R', 'G'].map((piece) => ({ do: 'become', piece })) }),
    'pieces[0].onBreak[1]: a piece becomes only one other. To have one of several drawn, give a list.',
  ],
  [cup({ onHit: Array(5).fill({ do: 'give', item: 'a' }) }), 'pieces[0].onHit must be a list of 0 to 4, not of 5.'],
  [
    cup({ onHit: [{ do: 'blast', takes: ['xx'] }] }),
    'pieces[0].onHit[0].takes: a picture of 1 × 2 has no centre. Make both sides odd.',
  ],
  [become('stone'), 'pieces[0].onBreak[0].piece: write the stone by its sign, as in tiles: "%".'],
  [become('bomb'), 'pieces[0].onBreak[0].piece: write the bomb by its sign, as in tiles: "?*".'],
  [
    { ...cup({ matches: true }), ...tiles('? c ? ?') },
    'tiles[1]: row 1 has 3 cells, but row 0 has 4. It reads as "?c ? ?".',
  ],
  [
    { ...cup({ exits: true, hitBy: [] }), ...tiles('c???'), goals: [{ clear: 'cup' }] },
    'goals[0]: the cup neither falls nor swaps, so it cannot reach an exit.',
  ],
  [
    { ...layer({ lies: 'over', matches: false, hitBy: [] }, '.... 1...'), goals: [{ clear: 'sand' }] },
    'goals[0]: nothing can break the sand.',
  ],
  [{ ...become('%'), ...tiles('c???'), goals: [{ clear: 'stones' }] }, 'goals[0]: the level has no stone to clear.'],
  [become('RG'), 'pieces[0].onBreak[0].piece: "RG" is not the sign of one piece.'],
  [become(['R', '.']), 'pieces[0].onBreak[0].piece: "." is not a piece of one cell.'],
  [{ ...become('@'), specials: false }, 'pieces[0].onBreak[0].piece: "@" is a special tile, but specials is false.'],
  [cup({ spreads: 'mos' }), 'pieces[0].spreads: "mos" is not a piece of one cell with no colour. Did you mean "moss"?'],
  [{ spreadOnlyIfDrawn: ['stone'] }, 'spreadOnlyIfDrawn[0]: "stone" is not a piece that spreads. Use moss.'],
  [{ relics: { count: 1, piece: 'stone' } }, 'relics.piece: "stone" is not a piece that falls and exits. Use relic.'],
  [
    { ...cup({ matches: true }), ...tiles('#c??') },
    'tiles, row 1, column 1: "c" matches, so it needs a colour or ? before it, as in ?c.',
  ],
  [{ ...cup(), ...tiles('c(0)???') }, 'tiles, row 1, column 0: the number in "c(0)" must be from 1 to 99.'],
  [
    tiles('%(2)???'),
    `tiles, row 1, column 0: "%(2)" takes no number. Only a piece of the level's own, with hits or a countdown, does.`,
  ],
  [
    { ...cup({ size: [1, 2] }), ...tiles('ccc?') },
    'tiles, row 1, column 2: the cup is 1 × 2, but no whole block of c begins here.',
  ],
  [
    { ...cup({ size: [1, 2] }), ...tiles('cc(2)??') },
    "tiles, row 1, column 1: a number belongs on the cup's first cell.",
  ],
  [
    { ...cup({ size: [1, 2] }), ...tiles('cc??'), locks: '.... 1...' },
    'locks, row 1, column 0: a cover needs a piece of one cell, but this is a cup.',
  ],
  [
    { ...cup({ hitBy: ['Y'] }), ...tiles('c???') },
    'pieces[0].hitBy: the level has no Y tile, so nothing could harm the cup.',
  ],
  [layer({ falls: true }), 'layers[0].falls: only a layer that lies over takes this key.'],
  [layer({ spreads: true }, '2... ....'), 'layerMaps.sand, row 0, column 0: "2" is unknown. Use . or 1.'],
  [layer({}, '....'), 'layerMaps.sand: it has 1 row, but tiles has 2.'],
  [
    { ...layer({ lies: 'over' }, '1... ....'), locks: '1... ....' },
    'layerMaps.sand, row 0, column 0: a piece has one kind of cover, and this is locked.',
  ],
  [{ ...layer(), layerMaps: { snad: '.... ....' } }, 'layerMaps.snad: layers has no "snad". Did you mean "sand"?'],
  [{ layerMaps: { jelly: '.... ....' } }, 'layerMaps.jelly: draw jelly under its own key.'],
  [
    { buried: [{ name: 'bone', ...at(1, 0), size: [2, 1] }] },
    'buried[0]: 2 × 1 cells from row 1, column 0 do not fit on a board of 2 × 4.',
  ],
  [{ buried: [{ name: 'bone', ...at(1, 2) }] }, 'buried[0]: row 1, column 2 is a hole.'],
  [{ ...cup(), goals: [{ clear: 'cup' }] }, 'goals[0]: the level has no cup to clear.'],
  [
    { ...cup({ hits: 'endless' }), ...tiles('c???'), goals: [{ clear: 'cup' }] },
    'goals[0]: nothing can break the cup.',
  ],
  [
    { ...cup(), ...tiles('c???'), goals: [{ collect: 'cup', count: 2 }] },
    'goals[0]: it asks for 2 cups, but the level has at most 1.',
  ],
  [
    { ...cup({ onHit: [{ do: 'give', item: 'coin' }] }), goals: [{ collect: 'coin', count: 1 }] },
    'goals[0]: it asks for 1 coin, but the level has none.',
  ],
  [{ goals: [{ clear: 'crate' }, { clear: 'crates' }] }, 'goals[1]: goals[0] asks for the same. Keep one.'],
  [{ goals: [{ cover: 'rug' }] }, 'goals[0].cover: the level has no "rug" to cover. It has no carpet.'],
  [
    { ...layer({ spreads: true }), goals: [{ clear: 'sand' }] },
    'goals[0].clear: a goal cannot clear the sand. Use cover for it.',
  ],
  [
    { ...layer({ spreads: true }), goals: [{ cover: 'sand' }] },
    'goals[0]: no cell has the sand, so it cannot spread. Draw some in layerMaps.',
  ],
  [{ scoring: { tile: 0, hit: 0, relic: 0 } }, 'goals[0]: nothing scores in this level.'],
  [{ endless: true }, 'An endless level has no budget. Leave out moves.'],
  [{ meta: circular }, 'meta may hold 100,000 values, nested 64 deep.'],
  [{ meta: [NaN] }, 'meta must be JSON, which cannot hold such a value: NaN.'],
])('mistake %# is refused with its cause', (more, message) => {
  expect(refusalOf(() => parseLevel(levelOf('RRHR ?1#?', { ...VERSION_2, ...more })))).toMatchObject({
    code: 'invalid-level',
    message,
  });
});

const give = { do: 'give', item: 'key', count: 2 };
const into = (piece) => ({ do: 'become', piece });

test.each([
  ['at most 4', { onBreak: [give] }],
  ['at most 12', { hits: 3, onHit: [give] }],
  ['none', { hits: 'endless', onBreak: [give] }],
  ['none', { hitBy: [], onHit: [give] }],
  ['at most 20', { size: [1, 2], onBreak: [into(['m', 'm(5)', '~'])] }],
  [undefined, { hits: 'endless', onHit: [give] }],
  [undefined, { onBreak: [give, into('c')] }],
  [undefined, { spreads: 'mug' }],
])('a goal knows that two cups give %s keys (%#)', (most, traits) => {
  const pieces = [...cup(traits).pieces, { name: 'mug', mark: 'm', onHit: [give] }];
  const { message } = refusalOf(() => start('RRHR cc#?', { pieces, goals: [{ collect: 'key', count: 99 }] }));
  expect(message).toBe(most ? `goals[0]: it asks for 99 keys, but the level has ${most}.` : 'It was not refused.');
});

test('a goal may clear what only comes later, beside one that is not met', () => {
  const pieces = [
    { name: 'a', mark: 'a', onBreak: [into('b')] },
    { name: 'b', mark: 'b' },
  ];
  const attempt = start('a#GGHG', { pieces, goals: [{ clear: 'a' }, { clear: 'b' }] });
  const once = after(attempt, hammer(0, 0));
  expect([once.goals.map(({ left }) => left), after(once, hammer(0, 0)).status]).toEqual([[0, 1], 'won']);
  expect(chooseAction(once)).toEqual(swap(0, 4, 0, 5));
});

test('effects that could be too many to tell are refused, however their pieces come', () => {
  const heavy = {
    name: 'keg',
    mark: 'k',
    falls: true,
    onHit: [{ do: 'blast', takes: Array(15).fill('x'.repeat(15)) }],
  };
  const board = (first) => ({ tiles: [first.padEnd(32, '?'), ...Array(31).fill('?'.repeat(32))] });
  const queued = (tiles) => ({ ...board(''), queues: [{ ...at(0, 0), tiles }] });
  const messageOf = (more, other = []) =>
    refusalOf(() => parseLevel(levelOf('', { ...more, pieces: [heavy, ...other] }))).message.split('.')[0];
  expect([
    messageOf(queued('k'.repeat(124))),
    messageOf(queued('k'.repeat(125))),
    messageOf(queued('e'.repeat(125)), [
      { name: 'egg', mark: 'e', falls: true, onBreak: [{ do: 'become', piece: 'k' }] },
    ]),
    messageOf(board('f'), [{ name: 'fountain', mark: 'f', spreads: 'keg' }]),
  ]).toEqual([
    'It was not refused',
    ...['30,125', '30,125', '246,784'].map(
      (weight) => `pieces: the effects of one step could weigh ${weight}, but the limit is 30,000`,
    ),
  ]);
});

test('the special tiles of a level count as effects only if something stops their rays', () => {
  const specials = [{ name: 'giant', mark: '+', takes: Array(15).fill('x'.repeat(15)) }];
  const outcomeOf = (stopsBlasts) =>
    refusalOf(() => start(Array(12).fill('?+'.repeat(20)).join(' '), { specials, ...cup({ stopsBlasts }) })).path;
  expect([false, true].map(outcomeOf)).toEqual([undefined, ['pieces']]);
});

test('a level with definitions and paths that bend has at most 400 cells', () => {
  const portals = [{ from: at(19, 0), to: at(0, 1) }];
  const messageOf = ([rows, more]) => refusalOf(() => start(Array(rows).fill('?'.repeat(20)).join(' '), more)).message;
  expect(
    [
      [20, { portals, ...cup() }],
      [21, { portals }],
      [21, cup()],
      [21, { portals, ...layer() }],
    ].map(messageOf),
  ).toEqual([
    ...Array(3).fill('It was not refused.'),
    'portals: a level with pieces or layers of its own may use portals on at most 400 cells, holes aside, but this has 420.',
  ]);
});

test('a level with definitions holds at most 2,000 pieces that exit, or can become one that does', () => {
  const egg = cup({ falls: true, onBreak: [{ do: 'become', piece: '$' }] });
  const messageOf = ([tiles, more]) =>
    refusalOf(() => start('RRHR$', { queues: [{ ...at(0, 0), tiles }], ...more })).message;
  expect(
    [
      ['$'.repeat(2000), {}],
      ['c'.repeat(1999), egg],
      ['c'.repeat(2000), egg],
    ].map(messageOf),
  ).toEqual([
    ...Array(2).fill('It was not refused.'),
    'queues: a level with pieces or layers of its own may hold 2,000 pieces that exit, but this has 2,001.',
  ]);
});

test('with paths that wind, it holds 200', () => {
  const messageOf = (count) =>
    refusalOf(() => start('RRHR', { ...cup(), flow: 'v...', queues: [{ ...at(0, 0), tiles: '$'.repeat(count) }] }))
      .message;
  expect([200, 201].map(messageOf)).toEqual([
    'It was not refused.',
    'queues: a level with pieces or layers of its own and flow may hold 200 pieces that exit, but this has 201.',
  ]);
});
