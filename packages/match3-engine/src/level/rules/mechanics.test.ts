// Walls, belts, drops, curtains, time, starters and the finale. An independent model's cases have more walls and belts.
import { describe, expect, test } from 'vitest';
import {
  after,
  at,
  hammer,
  levelOf,
  outcomes,
  refusalOf,
  rowsOf,
  seeds,
  start,
  stored,
  swap,
  told,
  VERSION_2,
} from '../../../test/small-levels';
import {
  act,
  chooseAction,
  clearCells,
  legalActions,
  legalMoves,
  mergePlaytests,
  parseLevel,
  pathsOf,
  placePieces,
  placeStarters,
  playtest,
  settle,
  startLevel,
} from '../../index';

const wall = (row, col, toRow, toCol) => ({ from: at(row, col), to: at(toRow, toCol) });
const RANDOM = { colors: 'RGBYPO', refill: 'uniform' };
const OPEN = '?????? ?????? ?????? ?????? ??????';
const WARDROBE = { name: 'wardrobe', mark: 'w', size: [1, 2] };
const typesOf = ({ events }) => events.map(({ type }) => type).join(' ');
const countOf = (attempt, kind) => attempt.board.grid.flat().filter((each) => each?.kind === kind).length;

describe('a wall', () => {
  test('stops a swap, even a free one, and says so', () => {
    const attempt = start('AAHA GGHG', { walls: [wall(0, 3, 0, 2)] });
    expect(legalActions(attempt)).toEqual([swap(1, 2, 1, 3)]);
    expect(refusalOf(() => act(attempt, swap(0, 2, 0, 3, 'free-swap')))).toMatchObject({
      code: 'not-swappable',
      message: 'Cannot swap row 0, column 2 with row 0, column 3: a wall is between them.',
    });
    expect(refusalOf(() => legalMoves(attempt.board)).message).toMatch(/with walls/);
  });

  test('closes the head behind it to every refill, and is no exit', () => {
    for (const refill of ['uniform', 'calm']) {
      const attempt = start('$#GGHG A#####', { refill, walls: [wall(0, 0, 1, 0)] });
      expect(rowsOf(after(attempt, hammer(1, 0)))).toBe('$#GGHG .#####');
      expect(pathsOf(attempt.level).slice(0, 2)).toMatchObject([
        { hasEntry: true, hasExit: false },
        { hasEntry: false, hasExit: true },
      ]);
    }
  });

  test('lets a piece slide in under it only by a way round that has none', () => {
    const slid = (...walls) =>
      rowsOf(after(start('AB#GGHG CD#####', { slide: true, walls }), hammer(1, 0))).replace(/#\S*/g, '');
    expect(slid(wall(0, 0, 1, 0))).toBe('A. BD');
    expect(slid(wall(0, 0, 1, 0), wall(1, 0, 1, 1))).toBe('AB .D');
  });
});

describe('a belt', () => {
  const belts = [[at(0, 0), at(0, 1), at(0, 3)]];

  test('moves pieces, covers and gaps after a move, and not after a booster', () => {
    const attempt = start('A1C. #### GGHG', { locks: '2... .... ....', belts, flow: '^^^^ .... ....' });
    const outcome = act(attempt, swap(2, 2, 2, 3));
    expect([rowsOf(outcome.attempt), rowsOf(outcome.attempt, 'locks')]).toEqual(['.AC1 #### ...H', '.2.. .... ....']);
    expect(told(outcome, 'belt')).toMatchObject([
      {
        step: 2,
        tiles: [
          { from: at(0, 0), to: at(0, 1), cover: 'locks' },
          { from: at(0, 1), to: at(0, 3) },
        ],
      },
    ]);
    expect(told(act(attempt, hammer(0, 2)), 'belt')).toEqual([]);
  });

  test('can win the last move, by a match that scores as the second step', () => {
    const attempt = start('AHAA#GGHG', {
      belts: [[at(0, 0), at(0, 1)]],
      moves: 1,
      goals: [{ collect: 'A', count: 3 }],
    });
    expect(after(attempt, swap(0, 7, 0, 8))).toMatchObject({ status: 'won', score: 30 + 60 });
  });

  test('adds no step to an action that has had 100', () => {
    const pieces = [{ name: 'echo', mark: 'e', hits: 'endless', onHit: [{ do: 'blast', takes: ['x'] }] }];
    const outcome = act(start('#####A eGGHG.', { pieces, belts: [[at(1, 5), at(0, 5)]] }), swap(1, 3, 1, 4));
    expect(Math.max(...outcome.events.map(({ step = 0 }) => step))).toBe(100);
    expect(told(outcome, 'belt')).toMatchObject([{ step: 100, tiles: [{ to: at(0, 5) }] }]);
    expect(rowsOf(outcome.attempt)).toBe('#####. e...HA');
  });

  test('takes no larger piece', () => {
    const attempt = start('ABCD GGHG', { pieces: [WARDROBE], belts });
    expect(refusalOf(() => placePieces(attempt, [{ cell: at(0, 2), kind: 'wardrobe' }])).message).toMatch(/on a belt/);
  });
});

describe('a drop', () => {
  const wipe = (attempt) =>
    clearCells(
      attempt,
      seeds(30).map((i) => at(i % 5, Math.floor(i / 5))),
    );
  const firstSpawns = (drops, seed, more) =>
    told(wipe(start(OPEN, { ...RANDOM, drops, ...more }, seed)), 'spawn')[0].tiles;
  const stones = (tiles) => tiles.filter(({ tile }) => tile.kind === 'stone');

  test('takes its share of the tiles, at its entries alone', () => {
    const drops = [{ piece: '%', chance: 0.25, entries: [at(0, 1), at(0, 4)] }];
    const dropped = seeds(200).flatMap((seed) => stones(firstSpawns(drops, seed)));
    expect([...new Set(dropped.map(({ to }) => to.col))].sort()).toEqual([1, 4]);
    // 500 are expected, give or take 19.
    expect(Math.round(dropped.length / 100)).toBe(5);
  });

  test('keeps to its least and its most', () => {
    const counts = (drop) => outcomes(60, (seed) => stones(firstSpawns([{ piece: '%', ...drop }], seed)).length);
    expect([counts({ least: 2 }), counts({ chance: 1, most: 3 })]).toEqual([[2], [3]]);
    expect(counts({ chance: 0.04, least: 1, most: 3 })).toEqual([1, 2, 3]);
    expect(outcomes(60, (seed) => stones(firstSpawns([{ piece: '%', least: 1 }], seed))[0].to.col)).toEqual([
      0, 1, 2, 3, 4, 5,
    ]);
  });

  test('counts what is on the board, and waits for the queue', () => {
    const more = { ...RANDOM, drops: [{ piece: '%', chance: 1, most: 1 }] };
    expect(countOf(after(start('A%GGHG', more), hammer(0, 0)), 'stone')).toBe(1);
    expect(rowsOf(after(start('AEGGHG', { ...more, queues: [{ ...at(0, 0), tiles: 'C' }] }), hammer(0, 0)))).toBe(
      'CEGGHG',
    );
  });

  test('that leaves at once enters once a step', () => {
    const attempt = start('AEGGHG', { ...RANDOM, drops: [{ piece: '$', chance: 1, least: 2 }] });
    expect(after(attempt, hammer(0, 0)).collected.$).toBe(1);
  });
});

describe('a curtain', () => {
  const curtains = [{ ...at(1, 0), size: [2, 2], opens: { collect: 'stone', count: 2 } }];
  const level = { curtains, locks: '........ ........ .2......', goals: [{ clear: 'crates' }] };
  const closed = start('A%%#GGHG .1#1#### EC######', level);

  test('hides what is drawn, which the goals still count, and nothing harms', () => {
    expect([rowsOf(closed), rowsOf(closed, 'locks')]).toEqual([
      'A%%#GGHG __#1#### __######',
      '........ ........ ........',
    ]);
    expect(after(closed, hammer(1, 3))).toMatchObject({
      status: 'playing',
      goals: [{ left: 1 }],
      curtains: [{ left: 2, open: false }],
    });
    expect(refusalOf(() => act(closed, hammer(1, 1))).message).toBe(
      'Cannot hammer row 1, column 1: it is behind a curtain.',
    );
    for (const placement of [{ kind: 'stone' }, { layer: 'jelly', count: 1 }]) {
      expect(refusalOf(() => placePieces(closed, [{ cell: at(1, 1), ...placement }])).code).toBe('no-target');
    }
  });

  test('opens in the step that meets its goal, and pieces fall in', () => {
    const outcome = act(after(closed, hammer(0, 1)), hammer(0, 2));
    expect(typesOf(outcome)).toBe('spend hammer match break score curtain open fall');
    expect([rowsOf(outcome.attempt), rowsOf(outcome.attempt, 'locks')]).toEqual([
      '...#GGHG A1#1#### EC######',
      '........ ........ .2......',
    ]);
    expect(outcome.attempt).toMatchObject({ goals: [{ left: 2 }], curtains: [{ left: 0, open: true }] });
  });

  test('counts for its own goal only what is on show', () => {
    const attempt = start('1#1GGHG', { curtains: [{ ...at(0, 0), opens: { clear: 'crates' } }] });
    expect(rowsOf(after(attempt, hammer(0, 2)))).toBe('1#.GGHG');
    expect(rowsOf(placePieces(attempt, [{ cell: at(0, 2), kind: 'stone' }]).game)).toBe('1#%GGHG');
  });

  test('opens with the others that have its goal, whatever they show, and lays bare what is buried', () => {
    const more = {
      curtains: [0, 1].map((col) => ({ ...at(0, col), opens: { clear: 'crates' } })),
      buried: [{ name: 'bone', ...at(0, 0) }],
    };
    const attempt = after(start('112GGHG', more), hammer(0, 2));
    expect([rowsOf(attempt), attempt.dug]).toEqual(['__1GGHG', [false]]);
    expect(after(attempt, hammer(0, 2))).toMatchObject({ curtains: [{ open: true }, { open: true }], dug: [true] });
  });

  test('shows random tiles that make no match', () => {
    const more = { curtains: [{ ...at(0, 0), size: [1, 9], opens: { score: 1 } }] };
    const opened = (seed) => act(start('?????????#AGGHG', more, seed), hammer(0, 10));
    expect(outcomes(30, (seed) => told(opened(seed), 'match').length)).toEqual([1]);
  });

  test('that is torn in a stored attempt is refused', () => {
    const torn = stored(closed);
    torn.board.grid[2][1] = null;
    expect(refusalOf(() => settle(torn)).message).toBe(
      "The curtains on the attempt's board are not those of its level.",
    );
  });
});

describe('a time limit', () => {
  const timed = { moves: undefined, seconds: 10 };
  const wait = (seconds) => ({ type: 'wait', seconds });

  test('is told by the caller, adds up exactly, and loses at 0', () => {
    const attempt = after(start('GGHG', timed), ...seeds(99).map(() => wait(0.1)));
    expect(attempt).toMatchObject({ status: 'playing', secondsLeft: 0.1, movesLeft: 0 });
    expect(act(attempt, wait(0.1)).events).toEqual([
      { type: 'wait', seconds: 0.1, left: 0 },
      { type: 'end', status: 'lost', stars: 0, reason: 'time' },
    ]);
    expect(after({ ...after(attempt, wait(99)), status: 'playing', secondsLeft: 5 }, wait(1)).secondsLeft).toBe(4);
  });

  test('spends no move, and pays for each second left', () => {
    const outcome = act(after(start('GGHG', { ...timed, goals: [{ score: 30 }] }), wait(6.5)), swap(0, 2, 0, 3));
    expect(typesOf(outcome)).toBe('swap match clear score goal bonus score end');
    expect(told(outcome, 'bonus')).toEqual([{ type: 'bonus', moves: 0, seconds: 4, points: 800 }]);
  });

  test.each([
    [{}, 1, 'This level has no time limit, so there is no time to tell.'],
    [timed, -1, "A wait's seconds must be a number from 0 up, not -1."],
    [timed, '1', 'A wait\'s seconds must be a number from 0 up, not "1".'],
  ])('refuses, in %j, a wait of %j', (more, seconds, message) => {
    expect(refusalOf(() => act(start('GGHG', more), wait(seconds)))).toMatchObject({ code: 'invalid-move', message });
  });

  test("gives a playtest's curve over seconds, each point that of a playtest of its own", () => {
    const run = (seconds, more) => {
      const level = parseLevel(levelOf(OPEN, { ...RANDOM, ...timed, seconds, goals: [{ score: 300 }] }));
      return playtest({ level, attempts: 30, seed: 1, pace: { move: 1, step: 0.25 }, ...more });
    };
    const whole = run(12);
    expect(whole.budgets.map(({ seconds, wins }) => [seconds, wins])).toEqual(
      seeds(12).map((i) => [i + 1, run(i + 1).wins]),
    );
    expect([whole.budgets[0].wins, whole.wins, whole.pace]).toEqual([0, 29, { move: 1, step: 0.25 }]);
    expect(mergePlaytests([run(12, { attempts: 10 }), stored(run(12, { attempts: 20, firstIndex: 10 }))])).toEqual(
      whole,
    );
    const slower = run(12, { firstIndex: 30, pace: { move: 3 } });
    expect(refusalOf(() => mergePlaytests([whole, slower])).message).toBe('The playtests differ in their pace.');
    expect(refusalOf(() => run(12, { pace: { move: 0.01 } })).message).toBe(
      'pace.move must be at least 0.1 seconds, not 0.01.',
    );
  });
});

describe('starters', () => {
  const starters = ['bomb', 'color-bomb'];

  test('are the same whether the level has them or the player buys them, and change nothing else', () => {
    const bare = start(OPEN, RANDOM);
    const { game, events } = placeStarters(bare, starters);
    const given = start(OPEN, { ...RANDOM, starters });
    expect([rowsOf(game), game.random, game.level.specials]).toEqual([
      rowsOf(given),
      given.random,
      given.level.specials,
    ]);
    expect(events.map(({ type, tile }) => [type, tile.kind, tile.color])).toEqual([
      ['place', 'bomb', events[0].replaced[0].tile.color],
      ['place', 'color-bomb', null],
    ]);
    expect(game.board.grid.flat().filter(({ id }) => id < bare.nextId)).toHaveLength(28);
  });

  test('need no specials in the level, whose matches then still leave none', () => {
    const bought = (specials) => placeStarters(start('GGHG#ABC AHGA#CAB', { specials }), ['color-bomb']).game;
    const matched = (specials) => rowsOf(after(bought(specials), swap(0, 2, 1, 2)));
    expect([rowsOf(bought(false)), matched(false), matched(true)]).toEqual([
      'GGHG#AB@ AHGA#CAB',
      '....#AB@ AHHA#CAB',
      '..G-.#AB@ AHHA#CAB',
    ]);
  });

  test('are refused after the first move, by an unknown name, or without room', () => {
    const attempt = start('GGHG#AAHA', { specials: true });
    const refusal = (...given) => refusalOf(() => placeStarters(...given)).message;
    expect(refusal(after(attempt, swap(0, 2, 0, 3)), starters)).toMatch(/^Starters are placed before the first move/);
    expect(refusal(attempt, ['bom'])).toMatch(/"bom"/);
    expect(refusal(attempt, Array(9).fill('bomb'))).toBe(
      'There are 9 starters, but only 8 plain tiles have room for one.',
    );
  });
});

describe('a finale', () => {
  const DOT = { name: 'dot', mark: '*', takes: ['x'] };

  test('sets off what stands, spends a move on each tile, and pays their mean for the rest', () => {
    const attempt = start('GGHG#A*#B', {
      ...VERSION_2,
      moves: 6,
      specials: [DOT],
      finale: ['dot'],
      goals: [{ score: 30 }],
    });
    const outcome = act(attempt, swap(0, 2, 0, 3));
    const round = 'match blast clear score';
    expect(typesOf(outcome)).toBe(
      `spend swap match clear score goal finale ${round} convert ${round} convert ${round} bonus score end`,
    );
    expect(told(outcome, 'convert').map(({ left }) => left)).toEqual([4, 3]);
    expect(outcome.attempt).toMatchObject({ movesLeft: 5, score: 30 + 20 + (30 + 40) + 3 * 35 + 5 * 500 });
  });

  test('earns more for each further move left, past the limit of steps too', () => {
    const level = parseLevel(
      levelOf(OPEN, { ...RANDOM, colors: 'RGBY', finale: ['row-blaster', 'bomb'], goals: [{ score: 1 }] }),
    );
    for (const seed of seeds(3)) {
      const attempt = startLevel(level, { seed });
      const action = chooseAction(attempt);
      const scores = [1, 2, 3, 10, 20, 30, 40, 41, 60, 61, 10_000].map(
        (movesLeft) => after({ ...attempt, movesLeft }, action).score,
      );
      expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
    }
  });

  test('lets nothing drop in, and undoes no goal', () => {
    const more = {
      ...RANDOM,
      pieces: [{ name: 'egg', mark: 'e', onBreak: [{ do: 'become', piece: '5' }] }],
      drops: [{ piece: '%', chance: 1, entries: [at(0, 0)] }],
      moves: 1,
      finale: ['row-blaster'],
      goals: [{ clear: 'crates' }],
    };
    const won = after(start('A#1#e#GGHG', more), hammer(0, 2));
    expect([won.status, won.goals[0].left, countOf(won, 'crate'), countOf(won, 'stone')]).toEqual(['won', 0, 1, 0]);
  });
});

const KITE = { name: 'kite', mark: '^', takes: 'color' };
const curtain = (col, opens, size = [1, 1]) => ({ ...at(0, col), size, opens });
const stone = { collect: 'stone', count: 1 };
const shut = { walls: [wall(0, 0, 1, 0)] };

test.each([
  [{ walls: [wall(0, 0, 1, 1)] }, 'walls[0]: row 0, column 0 and row 1, column 1 do not share a side.'],
  [{ walls: [wall(0, 4, 0, 5)] }, 'walls[0].to: row 0, column 5 is a hole.'],
  [
    { ...shut, queues: [{ ...at(1, 0), tiles: 'R' }] },
    'queues[0]: nothing enters at row 1, column 0, which is behind a wall.',
  ],
  [{ ...shut, exits: [at(0, 0)] }, 'exits[0]: nothing leaves at row 0, column 0, which ends at a wall.'],
  [
    { ...shut, exits: [at(1, 0)], relics: { count: 1 } },
    'relics: every path to an exit begins behind a wall. Name their entries.',
  ],
  [
    {
      belts: [
        [at(0, 0), at(0, 1)],
        [at(1, 1), at(0, 1)],
      ],
    },
    'belts[1][1]: row 0, column 1 is named twice. Keep one.',
  ],
  [{ belts: [[at(0, 0), at(0, 4)]] }, 'belts[0][1]: row 0, column 4 holds a part of the wardrobe, which cannot move.'],
  [
    { belts: [[at(0, 0), at(0, 1)]], curtains: [curtain(0, stone)] },
    'belts[0][0]: row 0, column 0 is behind a curtain, where no belt runs.',
  ],
  [
    { drops: [{ piece: '%', chance: 1 }] },
    'drops[0]: it takes the place of random tiles, but with refill none there are none.',
  ],
  [{ ...RANDOM, drops: [{ piece: '1', chance: 1 }] }, 'drops[0].piece: the crate does not fall, so it cannot drop in.'],
  [
    { ...RANDOM, drops: [{ piece: 'stone', chance: 1 }] },
    'drops[0].piece: write the stone by its sign, as in tiles: "%".',
  ],
  [
    { ...RANDOM, drops: [{ piece: 'R', chance: 1 }] },
    'drops[0].piece: "R" is a plain tile. For more of a colour, set its weights.',
  ],
  [{ ...RANDOM, drops: [{ piece: '%' }] }, 'drops[0]: it never enters. Give it a chance, or a least.'],
  [{ ...RANDOM, drops: [{ piece: '%', least: 3, most: 2 }] }, 'drops[0].least: the least is 3, but the most is 2.'],
  [
    { ...RANDOM, drops: [{ piece: '%', least: 1, entries: [at(1, 0)] }] },
    'drops[0].entries[0]: row 1, column 0 is not the head of its path, but row 0, column 0 is.',
  ],
  [
    { ...RANDOM, drops: [{ piece: '%', least: 1 }], goals: [{ clear: 'stones' }] },
    'goals[0]: drops[0] brings back the stone as soon as it is gone. Take away its least, or collect some.',
  ],
  [{ curtains: [curtain(5, stone)] }, 'curtains[0]: it hides nothing but holes.'],
  [
    { curtains: [curtain(0, stone, [3, 1])] },
    'curtains[0]: 3 × 1 cells from row 0, column 0 do not fit on a board of 2 × 6.',
  ],
  [{ curtains: [curtain(0, stone), curtain(0, stone)] }, 'curtains[1]: row 0, column 0 is behind curtains[0] already.'],
  [
    { curtains: [curtain(4, stone)] },
    'curtains[0]: it hides a part of the wardrobe at row 0, column 4. Hide all of it, or none.',
  ],
  [
    { curtains: [curtain(0, { collect: 'stone', count: 2 })] },
    'curtains[0].opens: it asks for 2 stones, but the level has at most 1.',
  ],
  [
    { curtains: [curtain(1, { clear: 'stones' })] },
    'curtains[0].opens: it is met at the start, since only what no curtain hides counts for it.',
  ],
  [
    { curtains: [curtain(1, { collect: 'crate', count: 1 }), curtain(2, stone)] },
    'curtains[0].opens: too much of what it asks for is behind it, or behind a curtain that waits for it.',
  ],
  ...[
    [{ jelly: '1..... ......' }, { collect: 'jelly', count: 1 }],
    [{ buried: [{ name: 'bone', ...at(0, 0) }] }, { collect: 'bone', count: 1 }],
    [
      { layers: [{ name: 'rug', lies: 'under', spreads: true }], layerMaps: { rug: '1..... ......' } },
      { cover: 'rug' },
    ],
    [
      { ...RANDOM, drops: [{ piece: '$', chance: 1, entries: [at(0, 0)] }] },
      { collect: '$', count: 1 },
    ],
    [
      { gravity: 'up', exits: [at(0, 0)], queues: [{ ...at(1, 1), tiles: '$' }] },
      { collect: '$', count: 1 },
    ],
  ].map(([more, opens]) => [
    { ...more, curtains: [curtain(0, opens)] },
    'curtains[0].opens: too much of what it asks for is behind it, or behind a curtain that waits for it.',
  ]),
  [{ ...RANDOM, drops: [{ piece: '%', least: 99 }] }, 'drops[0].least: the board has only 9 cells.'],
  [
    { ...RANDOM, specials: true, drops: [{ piece: '?@', least: 1 }] },
    'drops[0].piece: the color-bomb has no colour, so its sign is "@" alone.',
  ],
  [
    { ...RANDOM, tiles: Array(21).fill('?'.repeat(20)), slide: true, drops: [{ piece: '%', least: 1 }] },
    'slide: a level with drops may use slide on at most 400 cells, holes aside, but this has 420.',
  ],
  [
    { ...RANDOM, tiles: Array(32).fill('?'.repeat(32)), pieces: [], drops: [{ piece: '?-', chance: 1 }] },
    'drops: the effects of one step could weigh 49,152, but the limit is 30,000. Each weighs 16, and a blast its cells besides. Use fewer such pieces, or smaller pictures.',
  ],
  [{ seconds: 60 }, 'A level has moves or seconds, not both. Leave out one.'],
  [{ seconds: 60, moves: undefined, endless: true }, 'An endless level has no time limit. Leave out seconds.'],
  [
    { seconds: 60, moves: undefined, finale: ['bomb'] },
    'finale: it spends the moves left, but the level has no budget of moves.',
  ],
  [{ specials: true, finale: ['bom'] }, 'finale[0]: no special tile is called "bom". Did you mean "bomb"?'],
  [{ time: 60 }, '"time" is unknown in the level. A time limit is "seconds".'],
  [{ starters: Array(6).fill('bomb') }, 'starters: there are 6, but only 5 plain tiles have room for one.'],
  [{ specials: [{ ...KITE, colored: true }] }, 'specials[0].colored: a tile that takes a colour has none of its own.'],
  [
    { specials: [{ ...KITE, seeks: 1 }] },
    'specials[0].seeks: only a tile that takes a picture seeks. For none but its own cell, give ["x"].',
  ],
])('%j is refused', (more, message) => {
  const file = levelOf('A%1ww# GGHG##', { pieces: [WARDROBE], ...more });
  expect(refusalOf(() => parseLevel(stored(file)))).toMatchObject({ code: 'invalid-level', message });
});
