// Pieces and layers of a level's own. Each board keeps a move to spare, such as GGHG, so that play goes on.
import { describe, expect, test } from 'vitest';
import cases from '../../../test/fixtures/pieces.json';
import { expectAsModelled } from '../../../test/model-cases';
import { randomLevel, randomTurns } from '../../../test/random-levels';
import {
  after,
  at,
  hammer,
  outcomes,
  refusalOf,
  rowsOf,
  seeds,
  start,
  swap,
  tap,
  told,
  VERSION_2,
} from '../../../test/small-levels';
import { act, BOTS, createLevelSimulator, parseLevel, playtest, STANDARD_PIECES, startLevel } from '../../index';

const piece = (mark, more) => ({ name: `piece-${mark}`, mark, ...more });
const own = (...pieces) => ({ ...VERSION_2, pieces });

test('128 levels go as they do in an independent model', () => {
  expect(cases).toHaveLength(128);
  expectAsModelled(cases, { layerMaps: {} });
});

test('our four pieces play the same under other names, for a player and for every bot', () => {
  const NAMES = { stone: 'rock', relic: 'cherry', moss: 'chocolate', crate: 'box' };
  const MARKS = { '%': 'r', $: 'y', '~': 'c', 1: 'b', 2: 'b(2)', 3: 'b(3)', 5: 'b(5)' };
  const GOALS = { stones: 'rock', $: 'cherry', moss: 'chocolate', crates: 'box' };
  const pieces = STANDARD_PIECES.map(({ name, mark, spreads, ...traits }) => ({
    ...traits,
    name: NAMES[name],
    mark: MARKS[mark[0]],
    ...(spreads && { spreads: NAMES[spreads] }),
  }));
  const signs = (text) => text.replace(/[%$~1-5]/g, (sign) => MARKS[sign]);
  const renamed = (level) =>
    parseLevel({
      ...level,
      pieces,
      spreadOnlyIfDrawn: ['chocolate'],
      tiles: level.tiles.map(signs),
      queues: level.queues.map((queue) => ({ ...queue, tiles: signs(queue.tiles) })),
      relics: level.relics && { ...level.relics, piece: 'cherry' },
      goals: JSON.parse(
        JSON.stringify(level.goals),
        (_, value) => (typeof value === 'string' && GOALS[value]) || value,
      ),
    });
  // A piece that only ever has one hit does not say so, if it is ours.
  const told = (events) =>
    JSON.stringify(events, (key, value) => {
      if (!value?.kind) return value;
      const kind = NAMES[value.kind] ?? value.kind;
      return { ...value, kind, hits: kind === 'box' ? value.hits : undefined };
    });

  const levels = seeds(90)
    .map(randomLevel)
    .filter((level) => level.pieces.length === 0);
  const seen = new Set();
  levels.forEach((level, seed) => {
    let twin = startLevel(renamed(level), { seed });
    for (const { action, events } of randomTurns(level, seed)) {
      const next = act(twin, action);
      expect(told(next.events)).toBe(told(events));
      for (const { type } of events) seen.add(type);
      twin = next.attempt;
    }
    for (const bot of BOTS) {
      const [ours, theirs] = [level, twin.level].map((each) => playtest({ level: each, seed, bot, attempts: 2 }));
      expect([theirs.scores, theirs.leftovers.box]).toEqual([ours.scores, ours.leftovers.crates]);
    }
  });
  expect([...seen]).toEqual(expect.arrayContaining(['damage', 'break', 'collect', 'spread']));
});

describe('a piece', () => {
  test('tells its hits, its gifts, what it becomes and its blast, in order', () => {
    const chest = piece('c', {
      size: [1, 2],
      hits: 3,
      onHit: [{ do: 'give', item: 'coin', count: 2 }],
      onBreak: [
        { do: 'blast', takes: ['+', 'x', '+'] },
        { do: 'become', piece: '2' },
      ],
    });
    const attempt = start('RRAR#GGHG c(2)cDE##### F########', own(chest));
    const { events, attempt: next } = act(attempt, swap(0, 3, 0, 2));
    const crate = (id, hits) => ({ id, color: null, kind: 'crate', hits });
    expect(events.filter(({ type }) => !['spend', 'swap', 'clear', 'fall', 'goal'].includes(type))).toEqual([
      { type: 'match', step: 1, matches: [expect.objectContaining({ color: 'R' })] },
      {
        type: 'break',
        step: 1,
        tiles: [{ tile: { id: 8, color: null, kind: 'piece-c', hits: 2, size: [1, 2] }, cell: at(1, 0) }],
      },
      {
        type: 'become',
        step: 1,
        tiles: [
          { tile: crate(12, 2), cell: at(1, 0) },
          { tile: crate(13, 2), cell: at(1, 1) },
        ],
      },
      { type: 'give', step: 1, item: 'coin', count: 4, cell: at(1, 0) },
      { type: 'score', points: 70, score: 70 },
      { type: 'match', step: 2, matches: [] },
      {
        type: 'blast',
        step: 2,
        effect: 'piece-c',
        origin: at(1, 0),
        cells: [
          { ...at(1, 0), color: null },
          { ...at(2, 0), color: 'F' },
        ],
        reach: [at(0, 0), at(1, 0), at(2, 0)],
      },
      { type: 'damage', step: 2, tiles: [{ tile: crate(12, 1), cell: at(1, 0) }] },
      { type: 'score', points: 40, score: 110 },
    ]);
    expect(next.collected).toMatchObject({ 'piece-c': 1, coin: 4, R: 3, F: 1 });
  });

  test('has a number only where it differs from its definition, and only on its first cell', () => {
    const more = own(piece('w', { size: [2, 2], hits: 4 }), piece('f', { matches: true, countdown: 5 }));
    const attempt = start('w(12)ww(4)w#GGHG wwww#Rf(5)Bf(9)?f(1)#', more);
    expect(rowsOf(attempt)).toMatch(/^w\(12\)www#GGHG wwww#RfBf\(9\)[RGB]f\(1\)#$/);
    expect(rowsOf(after(attempt, hammer(1, 3)))).toMatch(/^w\(12\)ww\(3\)w#/);
    expect(createLevelSimulator(attempt).count('piece-w')).toBe(2);
  });

  test('becomes any one of a list, and a random tile any colour', () => {
    const more = own(piece('m', { onBreak: [{ do: 'become', piece: ['?*', '%', 'Y'] }] }));
    const left = (seed) => rowsOf(after(start('m#GGHG', more, seed), hammer(0, 0))).split('#')[0];
    expect(outcomes(60, left)).toEqual(['%', 'B*', 'G*', 'R*', 'Y']);
  });

  test('gives way to a special tile that is due on its cell', () => {
    const more = { ...own(piece('f', { matches: true, onBreak: [{ do: 'become', piece: '1' }] })), specials: true };
    expect(rowsOf(after(start('RfRAR#GGHG ##Rf######', more), swap(1, 2, 0, 2)))).toBe('1.R-.#GGHG ##A######');
  });

  test('that is fixed, and is swapped away, lets a tile fall into the gap that it sheltered', () => {
    const simulator = createLevelSimulator(
      start('##A##GGHG RRsR##### ##.######', own(piece('s', { swaps: true, hitBy: [] }))),
    );
    // The first move of any attempt looks at every path.
    simulator.play(0);
    simulator.play(0);
    expect(rowsOf(simulator.toAttempt())).toBe('##.##...H ...s##### ##A######');
  });

  test('stops a ray, but not the rest of a picture', () => {
    const specials = [{ name: 'ray', mark: '-', takes: ['+xxx+'] }];
    const more = { ...own(piece('s', { stopsBlasts: true, hitBy: [] })), specials, tap: true };
    const outcome = act(start('ACsR-DEsF#GGHG', more), tap(0, 3));
    expect(rowsOf(outcome.attempt)).toBe('..s...sF#GGHG');
    expect(told(outcome, 'blast')[0].reach).toEqual(seeds(7).map((col) => at(0, col)));
  });

  test('is not hammered, nor is its cover, where that would do nothing', () => {
    const layers = [{ name: 'ice', lies: 'over', hitBy: ['match'] }];
    const attempt = start('aR#GGHG', { ...own(piece('a', { hitBy: ['R'] })), layers, layerMaps: { ice: '.1.....' } });
    expect([0, 1].map((col) => refusalOf(() => act(attempt, hammer(0, col))).message)).toEqual([
      'Cannot hammer row 0, column 0: it is a piece-a.',
      'Cannot hammer row 0, column 1: it is under ice.',
    ]);
  });

  test('that blasts itself for ever is stopped at step 100, whatever the refill', () => {
    const more = own(piece('e', { hits: 'endless', hitBy: ['blast'], onHit: [{ do: 'blast', takes: ['x'] }] }));
    for (const refill of ['none', 'uniform']) {
      const { attempt, events } = act(start('e#GGHG', { ...more, refill, longCascades: true }), hammer(0, 0));
      expect([attempt.score, told({ events }, 'blast').at(-1).step, told({ events }, 'shuffle')]).toEqual([
        2000,
        100,
        [],
      ]);
      expect(after(attempt, swap(0, 3, 0, 2, 'free-swap')).score).toBe(2000);
    }
  });
});

describe('after a move', () => {
  const bomb = piece('f', { matches: true, countdown: 2 });
  const islands = 'RRAR#BBAB#GGHG';

  test('a countdown runs out, unless it is covered or a booster was used', () => {
    const attempt = start(`${islands}#CfDf`, { ...own(bomb), locks: `${'.'.repeat(16)}1` });
    const first = act(after(attempt, hammer(0, 2)), swap(0, 8, 0, 7));
    expect(told(first, 'countdown')).toEqual([
      { type: 'countdown', tiles: [{ tile: { id: 12, color: 'C', kind: 'piece-f', countdown: 1 }, cell: at(0, 15) }] },
    ]);
    const second = act(first.attempt, swap(0, 13, 0, 12));
    expect([rowsOf(second.attempt).slice(-7), second.events.at(-1)]).toEqual([
      'Cf(0)Df',
      { type: 'end', status: 'lost', stars: 0, reason: 'countdown' },
    ]);
  });

  test('a win comes before a countdown, and earns points for each move left', () => {
    const more = { ...own(bomb), goals: [{ collect: 'R', count: 3 }], stars: [2030, 2031] };
    expect(act(start('RRAR#Cf(1)', more), swap(0, 3, 0, 2)).events.slice(-3)).toEqual([
      { type: 'bonus', moves: 4, points: 2000 },
      { type: 'score', points: 2000, score: 2030 },
      { type: 'end', status: 'won', stars: 2, reason: 'goals' },
    ]);
  });

  test('moss grows first, and then a fountain, from the board as it then stands', () => {
    const more = own(piece('f', { spreads: 'moss', hitBy: [] }), piece('g', { spreads: 'crate' }));
    const grown = (rows) => rowsOf(after(start(`${islands}#${rows}`, more), swap(0, 3, 0, 2))).slice(15);
    expect(['fCD', '~CfD', 'gC', 'gC*'].map(grown)).toEqual(['f~D', '~~f~', 'g1', 'gC*']);
  });

  test('nothing grows what broke in that move, and a covered piece does not spread', () => {
    const more = own(piece('f', { spreads: 'stone', hitBy: [] }));
    expect(rowsOf(after(start('%RRAR#GGHG#fC', more), swap(0, 4, 0, 3)))).toBe('....A#GGHG#fC');
    expect(rowsOf(after(start('RRAR#GGHG#fC', { ...more, locks: '..........1.' }), swap(0, 3, 0, 2)))).toBe(
      '...A#GGHG#fC',
    );
  });
});

describe('a layer', () => {
  test('that hides its tile keeps it from matching, but not from a colour bomb', () => {
    const layers = [{ name: 'honey', lies: 'over', matches: false }];
    const attempt = start('RRR#@R#GGHG', { ...VERSION_2, layers, layerMaps: { honey: '2..........' } });
    const next = after(attempt, swap(0, 4, 0, 5));
    expect([rowsOf(next), rowsOf(next, 'honey')]).toEqual(['R..#..#GGHG', '1..........']);
  });

  test('that falls goes along with its piece, which does not exit under it', () => {
    const layers = [{ name: 'bubble', lies: 'over', falls: true }];
    const outcome = act(
      start('$#GGHG A#####', { ...VERSION_2, layers, layerMaps: { bubble: '2..... ......' } }),
      hammer(1, 0),
    );
    expect(told(outcome, 'fall')[0].tiles).toMatchObject([{ from: at(0, 0), to: at(1, 0), cover: 'bubble' }]);
    expect(rowsOf(outcome.attempt, 'bubble')).toBe('...... 2.....');
    expect(after(outcome.attempt, hammer(1, 0), hammer(1, 0)).collected).toMatchObject({ $: 1, bubble: 2 });
  });

  test('that is a carpet goes as far as a blast from it reaches, but not on with the blasts that it sets off', () => {
    const more = { ...VERSION_2, tap: true, layers: [{ name: 'rug', lies: 'under', spreads: true }] };
    const attempt = start('R-A|1C#### #D##GGHG', {
      ...more,
      layerMaps: { rug: '1....... ........' },
      goals: [{ cover: 'rug' }],
    });
    const next = after(attempt, tap(0, 0));
    expect([rowsOf(next, 'rug'), attempt.goals[0].left, next.goals[0].left]).toEqual(['11.1.... ........', 8, 6]);
  });

  test('is lost in the order of the list, and frees what is buried under it', () => {
    const attempt = start('A#GGHG C##### D#####', {
      ...VERSION_2,
      layers: [{ name: 'sand', lies: 'under' }],
      jelly: '...... ...... 1.....',
      layerMaps: { sand: '...... ...... 1.....' },
      buried: [{ name: 'bone', ...at(1, 0), size: [2, 1] }],
    });
    const [first, second] = [attempt, after(attempt, hammer(2, 0))].map((each) => act(each, hammer(2, 0)));
    expect([first, second].map(({ events }) => events.filter(({ layer, item }) => layer ?? item))).toEqual([
      [{ type: 'jelly', step: 1, layer: 'jelly', cells: [{ cell: at(2, 0), left: 0 }] }],
      [
        { type: 'peel', step: 1, layer: 'sand', cells: [{ cell: at(2, 0), left: 0 }] },
        { type: 'dig', step: 1, index: 0, item: 'bone', cell: at(1, 0), size: [2, 1] },
      ],
    ]);
    expect([first.attempt.dug, second.attempt.dug, second.attempt.score]).toEqual([[false], [true], 160]);
  });

  test('may have any name, even one that every object has', () => {
    const layers = [{ name: 'constructor', lies: 'under' }];
    const { level } = start('GGHG', { ...VERSION_2, layers });
    expect(playtest({ level, attempts: 1, seed: 1 }).leftovers.constructor).toEqual([[0, 0, 0, 0]]);
  });
});
