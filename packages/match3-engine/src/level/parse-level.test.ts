import { expect, test } from 'vitest';
import { at, levelOf, refusalOf } from '../../test/small-levels';
import { parseLevel, startLevel } from '../index';

const LEAST = { colors: 'RGB', moves: 9, tiles: ['? ? ? ?'], goals: [{ score: 10 }] };
const mistakeIn = (more) => refusalOf(() => parseLevel(levelOf('RRHR ?1#?', more)));

test('a level gets its defaults, from text or an object, and cannot be changed', () => {
  const level = parseLevel(`\uFEFF${JSON.stringify(LEAST)}`);
  expect(level).toEqual({
    ...LEAST,
    format: { name: 'campus-level', version: 2 },
    pieces: [],
    layers: [],
    layerMaps: {},
    buried: [],
    scoring: { tile: 10, hit: 20, relic: 100, moveLeft: 0 },
    spreadOnlyIfDrawn: ['moss'],
    gravity: 'down',
    refill: 'uniform',
    specials: false,
    slide: false,
    tap: false,
    portals: [],
    queues: [],
    weights: {},
    boosters: { hammer: 0, swap: 0, shuffle: 0 },
  });
  expect([parseLevel(LEAST), Object.isFrozen(level.goals[0]), Object.isFrozen(LEAST.goals[0])]).toEqual([
    level,
    true,
    false,
  ]);
});

test('a special tile on the board, under a lock or in a queue turns specials on', () => {
  const changes = [
    { tiles: ['?*???'] },
    { tiles: ['?*????'], locks: ['1....'] },
    { queues: [{ ...at(0, 0), tiles: '@' }] },
  ];
  expect(changes.map((change) => parseLevel({ ...LEAST, ...change }).specials)).toEqual([true, true, true]);
});

test.each([
  [
    { tiles: ['RRHR', '?q#?'] },
    'tiles, row 1, column 1: "q" is not a piece. Use a capital letter or ? (with *, - or | after it), or one of . # % $ ~ 1 2 3 4 5 @',
    at(1, 1),
  ],
  [
    { tiles: ['RRHR', '?1#@'], specials: false },
    'tiles, row 1, column 3: "@" is a special tile, but specials is false.',
    at(1, 3),
  ],
  [
    { tiles: ['RRHR', '?GGG'] },
    'tiles, row 1, column 1: 3 G tiles match from here already. A level starts with no match.',
    at(1, 1),
  ],
  [{ jelly: '.... ..1.' }, 'jelly, row 1, column 2: jelly lies under a cell, but this is a hole.', at(1, 2)],
  [{ jelly: '.4.. ....' }, 'jelly, row 0, column 1: "4" is unknown. Use ., 1, 2 or 3.', at(0, 1)],
  [{ locks: '.... ..1.' }, 'locks, row 1, column 2: a cover needs a piece of one cell, but this is a hole.', at(1, 2)],
  [{ flow: '...V ....' }, 'flow, row 0, column 3: "V" is unknown. Use ., v, ^, < or >.', at(0, 3)],
  [{ flow: '>v.. ^<..' }, 'flow, row 0, column 0: pieces would go round in a loop for ever.', at(0, 0)],
  [
    { portals: [{ from: at(1, 3), to: at(0, 3) }] },
    'portals[0]: from row 1, column 3, pieces would go round in a loop for ever.',
    at(1, 3),
  ],
  [{ portals: [{ from: at(1, 3), to: at(1, 2) }] }, 'portals[0].to: row 1, column 2 is a hole.', at(1, 2)],
  [{ exits: [at(1, 0), at(1, 0)] }, 'exits[1]: row 1, column 0 is named twice. Keep one.', at(1, 0)],
  [{ exits: [at(0, 0)] }, 'exits[0]: row 0, column 0 is not the end of its path, but row 1, column 0 is.', at(0, 0)],
  [
    { queues: [{ ...at(1, 0), tiles: 'R' }] },
    'queues[0]: row 1, column 0 is not the head of its path, but row 0, column 0 is.',
    at(1, 0),
  ],
  [
    { queues: [{ ...at(0, 0), tiles: 'R2' }] },
    'queues[0].tiles: "2" cannot fall in. A queue holds tiles, and pieces that fall.',
    at(0, 0),
  ],
])('%j is refused at its cell', (more, message, cell) => {
  expect(mistakeIn(more)).toMatchObject({ name: 'Match3Error', code: 'invalid-level', message, cell });
});

const STAR = { name: 'star', mark: '+', takes: ['x'] };

test.each([
  [{ colours: 'RGB' }, '"colours" is unknown in the level. Did you mean "colors"?', ['colours']],
  [{ moves: undefined }, 'moves is missing.', []],
  [{ moves: 10_001 }, 'moves must be a whole number from 1 to 10,000, not 10001.', ['moves']],
  [{ colors: 'RGR' }, 'colors must be 3 to 26 different capital letters, such as "RGB", not "RGR".', ['colors']],
  [{ format: { name: 'campus-stage', version: 1 } }, 'This is not a campus-level but a "campus-stage".', ['format']],
  [
    { format: { name: 'campus-level', version: 3 } },
    'This campus-level has version 3, from a newer release. Upgrade to open it.',
    ['format'],
  ],
  [{ tiles: ['RRHR', '???'] }, 'tiles[1]: row 1 has 3 cells, but row 0 has 4.', ['tiles', 1]],
  [{ tiles: ['?'.repeat(33)] }, 'tiles[0]: row 0 has 33 cells, but a row has 1 to 32.', ['tiles', 0]],
  [{ jelly: '....' }, 'jelly: it has 1 row, but tiles has 2.', ['jelly']],
  [{ locks: '.... ...' }, 'locks[1]: row 1 has 3 cells, but those of tiles have 4.', ['locks', 1]],
  [
    { tiles: ['??1??'] },
    'tiles: the level cannot start with a move. It needs two loose neighbours whose swap makes a run of three.',
    ['tiles'],
  ],
  [
    { tiles: ['##B##', '##B##', 'RR?GG'] },
    'tiles: no way was found to fill the ? without a match. Add a colour, or change the tiles beside them.',
    ['tiles'],
  ],
  [
    { exits: [at(2, 0)] },
    'exits[0]: there is no row 2, column 0 on a board of 2 × 4. Both count from 0.',
    ['exits', 0],
  ],
  [{ exits: [], relics: { count: 1 } }, 'relics: the level has no exit for them.', ['relics']],
  [{ weights: { Y: 1 } }, 'weights: "Y" is not among the colors. Use R, G or B.', ['weights']],
  [{ weights: { R: 0 } }, 'weights: at least three colours need a weight above 0.', ['weights']],
  [{ stars: [2, 1] }, 'stars: the third star cannot need less than the second.', ['stars']],
  [{ goals: [{ colect: 'R', count: 1 }] }, '"colect" is unknown in goals[0]. Did you mean "collect"?', ['goals', 0]],
  [
    { goals: [{ clear: 'crat' }] },
    'goals[0].clear: the level has no "crat" to clear. Did you mean "crate"?',
    ['goals', 0, 'clear'],
  ],
  [{ goals: [{ clear: 'moss' }] }, 'goals[0]: the level has no moss to clear.', ['goals', 0]],
  [{ goals: [{ score: 1 }, { score: 2 }] }, 'goals[1]: goals[0] asks for the same. Keep one.', ['goals', 1]],
  [
    { goals: [{ collect: 'R', count: 6 }] },
    'goals[0]: it asks for 6 R tiles, but the level has at most 5.',
    ['goals', 0],
  ],
  [
    { goals: [{ collect: 'Y', count: 1 }], refill: 'calm' },
    'goals[0]: it asks for 1 Y tile, but the level has none.',
    ['goals', 0],
  ],
  [
    { goals: [{ collect: '$', count: 4 }], relics: { count: 2 }, queues: [{ ...at(0, 0), tiles: '$' }] },
    'goals[0]: it asks for 4 relics, but the level has at most 3.',
    ['goals', 0],
  ],
  [{ goals: [{ collect: '$', count: 1 }], exits: [] }, 'goals[0]: the level has no exit for the relic.', ['goals', 0]],
  [{ specials: ['bom'] }, 'specials[0] cannot be "bom". Did you mean "bomb"?', ['specials', 0]],
  [
    { specials: [{ ...STAR, name: 'crate' }] },
    'specials[0]: the name "crate" is taken by one of ours.',
    ['specials', 0],
  ],
  [{ specials: ['bomb', { ...STAR, mark: '*' }] }, 'specials[1]: the mark "*" is taken.', ['specials', 1]],
  [
    { specials: [{ ...STAR, takes: ['xx'] }] },
    'specials[0].takes: a picture of 1 × 2 has no centre. Make both sides odd.',
    ['specials', 0, 'takes'],
  ],
  [
    { specials: [{ ...STAR, takes: ['xxx', 'x', 'xxx'] }] },
    'specials[0].takes[1]: this row has 1 cell, but the first has 3.',
    ['specials', 0, 'takes', 1],
  ],
  [
    { specials: [{ ...STAR, takes: ['xxx', 'x+x', 'xxx'] }] },
    'specials[0].takes[1]: a + must be on the rim. Use x inside.',
    ['specials', 0, 'takes', 1],
  ],
  [
    { specials: [{ ...STAR, pairs: [{ with: ['stra'], effect: 'a', takes: ['x'] }] }] },
    'specials[0].pairs[0].with[0]: no special tile is called "stra". Did you mean "star"?',
    ['specials', 0, 'pairs', 0, 'with', 0],
  ],
  [
    { specials: [{ ...STAR, pairs: [{ with: ['star'], effect: 'a' }] }] },
    'specials[0].pairs[0]: give either takes or spreads.',
    ['specials', 0, 'pairs', 0],
  ],
  [
    { specials: [{ ...STAR, pairs: [{ with: ['star'], effect: 'a', spreads: ['star'] }] }] },
    'specials[0].pairs[0].spreads: only a tile that takes a colour can spread.',
    ['specials', 0, 'pairs', 0, 'spreads'],
  ],
])('%j is refused at its key', (more, message, path) => {
  expect(mistakeIn(more)).toMatchObject({ code: 'invalid-level', message, path });
});

test('text that is no JSON, and a start without a seed, are refused', () => {
  expect(refusalOf(() => parseLevel('{"colors"')).message).toBe(
    'The level is not whole JSON: it is cut short, damaged, or another kind of file.',
  );
  expect(refusalOf(() => startLevel(parseLevel(LEAST)))).toMatchObject({
    code: 'invalid-option',
    message: expect.stringContaining('A seed is needed'),
  });
});
