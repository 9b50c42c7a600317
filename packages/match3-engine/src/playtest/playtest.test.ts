import { sweep } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import { randomLevel } from '../../test/random-levels';
import { layerOf } from '../../test/replay-level';
import { at, levelOf, refusalOf, seeds, start, stored, swap } from '../../test/small-levels';
import { act, BOTS, chooseAction, legalActions, mergePlaytests, parseLevel, playtest, startLevel } from '../index';
import { distributionOf, leading } from './report';

const sum = (values) => values.reduce((total, value) => total + Number(value), 0);
const CELLAR = parseLevel({
  colors: 'RGBYP',
  moves: 8,
  specials: true,
  slide: true,
  tiles: ['??$???', '??????', '??????', '?2????', '??????', '??????'],
  jelly: ['......', '......', '......', '......', '.111..', '..2...'],
  goals: [{ clear: 'jelly' }, { collect: '$', count: 1 }],
});

function playByActions(level, seed, index, bot) {
  let attempt = startLevel(level, { seed, index });
  let shuffles = 0;
  let reason;
  let steps = 0;
  const play = (action) => {
    const { attempt: next, events } = act(attempt, action);
    shuffles += events.filter(({ type }) => type === 'shuffle').length;
    steps = Math.max(...events.map(({ step = 0 }) => step));
    ({ reason } = events.at(-1));
    attempt = next;
  };
  while (attempt.status === 'playing') {
    if (level.seconds) play({ type: 'wait', seconds: 0.5 * steps + 2 });
    if (attempt.status === 'playing') play(chooseAction(attempt, { bot }));
  }
  return { ...attempt, shuffles, reason };
}

const drawnOf = (level) =>
  startLevel(parseLevel({ ...level, curtains: [], starters: [], goals: [{ score: 1 }] }), { seed: 1 });

function histogramOf(values) {
  const bins = values.map((value) => leading(value, 4));
  return [...new Set(bins)].sort((a, b) => a - b).map((value) => [value, sum(bins.map((each) => each === value))]);
}

test.each([
  ['random', 120],
  ['greedy', 80],
  ['lookahead', 25],
])('the fast path agrees with act, for the %s bot', (bot, levels) => {
  for (const seed of seeds(sweep(Math.ceil(levels / 4), levels))) {
    const level = randomLevel(`${bot} ${seed}`);
    const ends = [5, 6].map((index) => playByActions(level, seed, index, bot));
    const [won, lost] = ['won', 'lost'].map((status) => ends.filter((end) => end.status === status));
    const grid = (has) =>
      ends[0].jelly.map((line, row) => line.map((_, col) => sum(lost.map((end) => has(end, row, col)))));
    // What is behind a closed curtain is left as it is drawn.
    const isHidden = (end, row, col) => end.board.grid[row][col]?.kind === 'curtain';
    const drawn = level.curtains && drawnOf(level);
    const seen = (end, row, col) => (isHidden(end, row, col) ? drawn : end);
    const kind = (name) => (end, row, col) => seen(end, row, col).board.grid[row][col]?.kind === name;
    const layered = (name) => (end, row, col) => layerOf(seen(end, row, col), name)[row][col] > 0;
    const uncarpeted = (end, row, col) => {
      const content = seen(end, row, col).board.grid[row][col];
      const { falls, hits, hitBy } = level.pieces.find(({ name }) => name === content?.kind) ?? {};
      const stays = !falls && (hits === 'endless' || hitBy?.length === 0);
      return content !== 'hole' && !stays && !layered('rug')(end, row, col);
    };
    const isBuried = (end, row, col) =>
      level.buried.some((it, i) => !end.dug[i] && row === it.row && col >= it.col && col < it.col + it.size[1]);
    const things = {
      ...Object.fromEntries(['jelly', 'locks'].map((name) => [name, layered(name)])),
      ...{ crates: kind('crate'), stones: kind('stone'), moss: kind('moss'), relics: kind('relic') },
      ...Object.fromEntries(level.pieces.map(({ name }) => [name, kind(name)])),
      ...Object.fromEntries(level.layers.map(({ name, spreads }) => [name, spreads ? uncarpeted : layered(name)])),
      ...(level.buried.length > 0 && { bone: isBuried }),
      ...(level.curtains?.length > 0 && { curtain: isHidden }),
    };
    expect(playtest({ level, seed, bot, attempts: 2, firstIndex: 5 })).toMatchObject({
      wins: won.length,
      movesPlayed: sum(ends.map((end) => end.movesPlayed)),
      budgets: level.seconds
        ? seeds(level.seconds).map((i) => ({
            seconds: i + 1,
            wins: sum(won.map((end) => level.seconds - end.secondsLeft < i + 1)),
          }))
        : seeds(level.moves).map((i) => ({ moves: i + 1, wins: sum(won.map((end) => end.movesPlayed <= i + 1)) })),
      scores: { histogram: histogramOf(ends.map((end) => end.score)) },
      winningScores: { histogram: histogramOf(won.map((end) => end.score)) },
      goals: level.goals.map((goal, i) => {
        const left = lost.map((end) => end.goals[i].left).filter(Boolean);
        return { goal, missed: left.length, left: { histogram: histogramOf(left) } };
      }),
      shuffles: sum(ends.map((end) => end.shuffles)),
      shuffledAttempts: sum(ends.map((end) => end.shuffles > 0)),
      stuckAttempts: sum(lost.map((end) => end.reason === 'stuck')),
      countdownLosses: sum(lost.map((end) => end.reason === 'countdown')),
      leftovers: {
        ...Object.fromEntries(Object.entries(things).map(([name, has]) => [name, grid(has)])),
        any: grid((...cell) => Object.values(things).some((has) => has(...cell))),
      },
    });
  }
});

test('what a seed yields never changes, and better bots win more', () => {
  const figures = BOTS.map((bot) => playtest({ level: CELLAR, seed: 'kept', bot, attempts: 100 })).map(
    ({ wins, movesPlayed }) => [wins, movesPlayed],
  );
  expect(figures).toEqual([
    [4, 792],
    [40, 664],
    [75, 575],
  ]);
});

test('the figures follow from the counts', () => {
  const { winRate, scores, winningScores } = playtest({ level: CELLAR, seed: 1, attempts: 10 });
  const histogram = [430, 480, 500, 510, 610, 630, 790, 840, 980, 1410].map((score) => [score, 1]);
  expect(scores).toEqual({ count: 10, mean: 718, min: 430, p10: 430, median: 610, p90: 980, max: 1410, histogram });
  expect(winningScores.histogram.flat()).toEqual([790, 1, 1410, 1]);
  expect(Object.values(winRate).map((share) => share.toFixed(4))).toEqual(['0.2000', '0.0567', '0.5098']);
  expect([9999, 12_349, 1_234_567].map((value) => leading(value, 4))).toEqual([9999, 12_340, 1_234_000]);
});

test.each(BOTS)('each smaller budget has the wins of a playtest of its own, for the %s bot', (bot) => {
  const options = { seed: 3, bot, attempts: bot === 'random' ? 300 : 30 };
  const { budgets } = playtest({ ...options, level: CELLAR });
  for (const moves of [3, 6]) {
    expect(playtest({ ...options, level: parseLevel({ ...CELLAR, moves }) }).budgets).toEqual(budgets.slice(0, moves));
  }
  expect(budgets[5].wins).toBeGreaterThan(0);
});

describe('mergePlaytests', () => {
  const part = (firstIndex, attempts, more) => playtest({ level: CELLAR, seed: 2, firstIndex, attempts, ...more });

  test('gives the whole, in any order and from storage', () => {
    const [a, b, c] = [part(0, 1), part(1, 70), part(71, 29)];
    expect(mergePlaytests([c, a]).ranges).toEqual([
      [0, 1],
      [71, 29],
    ]);
    const reordered = { ...b, level: Object.fromEntries(Object.entries(b.level).reverse()) };
    expect(mergePlaytests([reordered, a]).attempts).toBe(71);
    expect(JSON.stringify(mergePlaytests(stored([b, mergePlaytests([c, a])])))).toBe(JSON.stringify(part(0, 100)));
  });

  test.each([
    [() => [], 'There is no playtest to merge.'],
    [() => [part(0, 3), part(2, 1)], 'Attempt 2 is in two of the playtests. Give each its own firstIndex.'],
    [() => [part(0, 1), part(1, 1, { seed: 3 })], 'The playtests differ in their seed.'],
    [() => [part(0, 1), part(1, 1, { bot: 'random' })], 'The playtests differ in their bot.'],
    [() => [part(0, 1), part(1, 1, { level: { ...CELLAR, slide: false } })], 'The playtests differ in their level.'],
    [() => [{ ...part(0, 1), leftovers: {} }], "A playtest's leftovers must be a list of 6, not undefined."],
    [() => [CELLAR], 'This is not a campus-playtest but a "campus-level".'],
  ])('refuses what does not belong together (%#)', (parts, message) => {
    expect(refusalOf(() => mergePlaytests(parts()))).toMatchObject({ code: 'invalid-playtest', message });
  });

  const whole = part(0, 100);
  const changed = (change) => {
    const copy = stored(whole);
    change(copy);
    return copy;
  };
  const from = (...histogram) => distributionOf(new Map(histogram));

  test.each([
    ['attempts', (it) => it.ranges[0][1]--],
    ['wins', (it) => it.budgets.at(-1).wins++],
    ['scores', (it) => (it.scores.histogram[20][0] += 1)],
    ['scores', (it) => it.scores.histogram.push(it.scores.histogram[0])],
    ['scores', (it) => (it.scores = it.winningScores)],
    ['winningScores', (it) => (it.winningScores.histogram[0][1] += 10_000)],
    ['winningScores', (it) => (it.winningScores = it.scores)],
    ['winningScores', (it) => (it.winningScores = from([5, it.wins]))],
    ['stuckAttempts', (it) => (it.stuckAttempts = 101 - it.wins)],
    ['countdownLosses', (it) => (it.countdownLosses = 101 - it.wins)],
    ['scoreTimesMovesLeft', (it) => it.scoreTimesMovesLeft++],
    ['movesPlayed', (it) => it.stuckAttempts++],
    ['movesPlayed', (it) => it.budgets[5].wins++],
    ['shuffledAttempts', (it) => Object.assign(it, { shuffles: 200, shuffledAttempts: 101 })],
    ['shuffledAttempts', (it) => Object.assign(it, { shuffles: 1, shuffledAttempts: 2 })],
    ['shuffledAttempts', (it) => Object.assign(it, { shuffles: 1, shuffledAttempts: 0 })],
    ['goals', (it) => Object.assign(it.goals[1], { missed: 100, left: from([1, 100]) })],
    ['goals', (it) => Object.assign(it.goals[1], { left: from([0, it.goals[1].missed]) })],
    ['goals', (it) => it.goals.forEach((goal) => Object.assign(goal, { missed: 0, left: from() }))],
    ['leftovers', (it) => (it.leftovers.any[0][0] = it.leftovers.stones[0][0] = 100)],
    ['leftovers', (it) => it.leftovers.jelly[5][2]--],
  ])('refuses a part whose %s disagrees (%#)', (name, change) => {
    expect(refusalOf(() => mergePlaytests([part(100, 1), changed(change)]))).toMatchObject({
      code: 'invalid-playtest',
      message: `A playtest is damaged: "${name}" does not agree with its other counts.`,
    });
  });

  test('refuses a part in which any one number is far out, or else works that number out anew', () => {
    const pathsIn = (value, path = []) =>
      typeof value === 'number'
        ? [path]
        : Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, each]) =>
            pathsIn(each, [...path, key]),
          );
    const unnoticed = pathsIn({ ...whole, level: null }).filter((path) => {
      const damaged = changed((it) => (path.slice(0, -1).reduce((at, key) => at[key], it)[path.at(-1)] += 10_000));
      try {
        return JSON.stringify(mergePlaytests([damaged])) !== JSON.stringify(whole);
      } catch (error) {
        return error.code !== 'invalid-playtest';
      }
    });
    // Nothing else tells which attempts were played.
    expect(unnoticed.map((path) => path.join('.'))).toEqual(['ranges.0.0']);
  });

  test('takes whatever a playtest gives, and a mean that a store has rounded', () => {
    const playtests = seeds(60).map((seed) => playtest({ level: randomLevel(seed), seed, bot: 'random', attempts: 6 }));
    expect(playtests.map((each) => mergePlaytests([stored(each)]))).toEqual(playtests);
    expect(
      ['stuckAttempts', 'countdownLosses', 'shuffles', 'wins'].filter((key) => playtests.every((each) => !each[key])),
    ).toEqual([]);
    expect(mergePlaytests([changed((it) => (it.scores.mean *= 1 + 1e-14))])).toEqual(whole);
  });
});

test.each([
  [{ attempts: 0 }, 'attempts must be a whole number from 1 to 1,000,000,000, not 0.'],
  [{ bot: 'gredy' }, 'bot cannot be "gredy". Did you mean "greedy"?'],
  [
    { games: 5 },
    '"games" is unknown in the options. Use level, attempts, seed, bot, skill, boosters, pace or firstIndex.',
  ],
])('the option %j is refused', (more, message) => {
  expect(refusalOf(() => playtest({ level: CELLAR, seed: 1, attempts: 1, ...more }))).toMatchObject({
    code: 'invalid-option',
    message,
  });
});

describe('the bots', () => {
  // Each island has one move, which serves one goal. The first has the longest match.
  const islands = 'AAHAA#BBHB#GGHG#CCHC#DDHD#$### ##A#############%####1####EEHE';
  test.each([
    [{ score: 1000 }, swap(0, 2, 1, 2)],
    [{ clear: 'jelly' }, swap(0, 8, 0, 9)],
    [{ collect: 'G', count: 3 }, swap(0, 13, 0, 14)],
    [{ clear: 'stones' }, swap(0, 18, 0, 19)],
    [{ clear: 'crates' }, swap(0, 23, 0, 24)],
    [{ collect: '$', count: 1 }, swap(1, 28, 1, 29)],
  ])('play for the goal %j', (goal, move) => {
    const attempt = start(islands, {
      jelly: `${'1'.padStart(7, '.').padEnd(30, '.')} ${'.'.repeat(30)}`,
      goals: [goal],
      exits: [at(1, 26)],
      specials: true,
    });
    expect(chooseAction(attempt)).toEqual(move);
    if (!goal.score) expect(chooseAction(attempt, { bot: 'lookahead' })).toEqual(move);
  });

  // The move of the second island is the one that serves. The first has the longer match.
  const piece = (more) => ({ pieces: [{ name: 'thing', mark: 't', ...more }] });
  const layer = (more, map) => ({ layers: [{ name: 'thing', ...more }], layerMaps: { thing: map } });
  const gift = [{ do: 'give', item: 'coin' }];
  const [clear, collect, coin] = [{ clear: 'thing' }, { collect: 'thing', count: 1 }, { collect: 'coin', count: 1 }];
  const [UNDER_FIRST, UNDER_BELOW] = ['......1... ..........', '.......... ......1...'];
  test.each([
    ['a piece to clear', 't', piece({ hits: 3 }), clear],
    ['a piece to collect', 't', piece({ hits: 3 }), collect],
    ['a piece that gives for a hit', 't', piece({ hits: 'endless', onHit: gift }), coin],
    ['a piece that gives when it breaks', 't', piece({ hits: 4, onBreak: gift }), coin],
    [
      'a piece that becomes a wanted one',
      't',
      piece({ onBreak: [{ do: 'become', piece: '%' }] }),
      { collect: 'stone', count: 1 },
    ],
    ['a cover to clear', 'C', layer({ lies: 'over', hitBy: ['match'] }, UNDER_BELOW), clear],
    ['a cover to collect', 'C', layer({ lies: 'over', hitBy: ['match'] }, UNDER_BELOW), collect],
    [
      'a layer beneath jelly',
      '#',
      { ...layer({ lies: 'under' }, UNDER_FIRST), jelly: UNDER_FIRST.replace('..', '11') },
      clear,
    ],
    ['a layer to collect', '#', layer({ lies: 'under' }, UNDER_FIRST), collect],
    ['a carpet', '#', layer({ lies: 'under', spreads: true }, UNDER_FIRST), { cover: 'thing' }],
    [
      'a buried thing',
      '#',
      { jelly: UNDER_FIRST.replace('..', '11'), buried: [{ name: 'thing', ...at(0, 6) }] },
      collect,
    ],
    ['the key of a curtain', 't', { ...piece(), curtains: [{ ...at(1, 3), opens: collect }] }, { clear: 'crates' }],
    [
      'a piece that in the end becomes a wanted one',
      't',
      {
        pieces: [
          { name: 'thing', mark: 't', onBreak: [{ do: 'become', piece: 'u' }] },
          { name: 'inner', mark: 'u', onBreak: [{ do: 'become', piece: '%' }] },
        ],
      },
      { collect: 'stone', count: 1 },
    ],
    ['a piece that only its colour hits', 't', piece({ hits: 'endless', hitBy: ['B'], onHit: gift }), coin],
  ])('play for %s', (_, below, more, goal) => {
    const attempt = start(`AAHAA#BBHB ##A1##${below}###`, { ...more, goals: [goal] });
    for (const bot of BOTS.slice(1)) expect(chooseAction(attempt, { bot })).toEqual(swap(0, 8, 0, 9));
  });

  test.each([
    ['a piece that exits', '######t### AAHAA#BBHB ##A#######', piece({ falls: true, exits: true, hitBy: [] }), clear],
    ['a special tile to collect', '########## AAHAA#B-BHB ##A#######', {}, { collect: 'row-blaster', count: 1 }],
    [
      'a countdown about to run out',
      '########## AAHAA#Bt(2)BHB ##A#######',
      piece({ matches: true, countdown: 9 }),
      { score: 999 },
    ],
  ])('greedy plays for %s', (_, rows, more, goal) => {
    expect(chooseAction(start(rows, { ...more, goals: [goal] }))).toEqual(swap(1, 8, 1, 9));
  });

  const blast = [{ do: 'blast', takes: ['+x+'] }];
  test.each([
    [
      'a piece whose blast reaches a goal',
      '########## AAHAA#BBHB ##A###t#%#',
      piece({ onBreak: blast }),
      { clear: 'stones' },
    ],
    [
      'a piece that becomes a special tile',
      '########## AAHAA#BBHB ##A1##t###',
      piece({ onBreak: [{ do: 'become', piece: '@' }] }),
      { collect: 'H', count: 2 },
    ],
    [
      'a piece that grows what is to be cleared',
      '#####%#### AAHAA#BBHB ##A1##t###',
      piece({ spreads: 'stone' }),
      { clear: 'stones' },
    ],
    ['the colour that a piece waits for', '#########t AACAA#BBHB ##A#######', piece({ hitBy: ['H'] }), clear],
    [
      'the colour that a countdown waits for',
      '#########Ht(2) AACAA#BBHB ##A#######',
      piece({ matches: true, countdown: 9 }),
      { score: 999 },
    ],
    [
      'the cells that a carpet has yet to reach',
      '########## AAHAA#BBHB ##A#######',
      layer({ lies: 'under', spreads: true }, '.......... 11111..... ..1.......'),
      { cover: 'thing' },
    ],
  ])('greedy plays for %s', (_, rows, more, goal) => {
    const specials = rows.includes('##t###') && [{ name: 'orb', mark: '@', takes: 'color' }];
    expect(chooseAction(start(rows, { ...more, specials, goals: [goal] }))).toEqual(swap(1, 8, 1, 9));
  });

  test('greedy keeps a special tile that would hit nothing, while a goal needs blasts', () => {
    const choice = (hitBy) =>
      chooseAction(start('A-CDE#BBHB t########', { ...piece({ hitBy }), tap: true, goals: [clear] })).type;
    expect([choice(['blast']), choice(['blast', 'match'])]).toEqual(['swap', 'tap']);
  });

  test('greedy leaves a goal that is met for one that is not', () => {
    const attempt = start('RRHRR#GGHG ##R#######', {
      goals: [
        { collect: 'R', count: 5 },
        { collect: 'G', count: 3 },
      ],
    });
    expect(chooseAction({ ...attempt, collected: { ...attempt.collected, R: 5 } })).toEqual(swap(0, 8, 0, 9));
    expect(chooseAction({ ...attempt, collected: { ...attempt.collected, G: 3 } })).toEqual(swap(0, 2, 1, 2));
  });

  test('lookahead finds the move that opens the winning one', () => {
    const level = parseLevel(
      levelOf('##R####### GHGG#BBKBB RRIJ###B##', { moves: 2, goals: [{ collect: 'R', count: 3 }] }),
    );
    expect(BOTS.slice(1).map((bot) => playtest({ level, bot, seed: 1, attempts: 10 }).wins)).toEqual([0, 10]);
  });

  test('random picks evenly among the legal actions', () => {
    const attempt = start('R-G*@A', { tap: true });
    const counts = new Map(legalActions(attempt).map((action) => [JSON.stringify(action), 0]));
    for (const index of seeds(2100)) {
      const key = JSON.stringify(chooseAction({ ...attempt, index }, { bot: 'random' }));
      counts.set(key, counts.get(key) + 1);
    }
    expect([...counts.values()].map((count) => Math.round(count / 100))).toEqual(Array(7).fill(3));
  });

  test.each(BOTS)('%s sees neither the generator, the queues nor the moves left', (bot) => {
    for (const seed of seeds(8)) {
      const attempt = startLevel(CELLAR, { seed });
      const level = { ...CELLAR, queues: seeds(6).map((col) => ({ ...at(0, col), tiles: '@@@' })) };
      const other = { ...attempt, level, queued: Array(6).fill(0), random: [1, 2, 3, seed], movesLeft: 1 };
      expect(chooseAction(other, { bot })).toEqual(chooseAction(attempt, { bot }));
    }
  });
});
