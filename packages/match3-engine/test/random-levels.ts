// Levels with every feature, from a seed. Many are refused, as a designer's drafts would be.
import { mixSeed, Random } from '@campus/random';
import { act, legalActions, Match3Error, parseLevel, startLevel } from '../src/index';
import { randomDefinitions } from './random-definitions';
import { MODERN_SIGNS, MODERN_SPECIALS, randomMechanics } from './random-mechanics';

export const OWN_SPECIALS = [
  { name: 'star', mark: '+', match: { shapes: ['T', 'cross'] }, takes: ['+.+', '.x.', '+.+'] },
  { name: 'prism', mark: '!', match: { tiles: 6 }, takes: 'color' },
  'color-bomb',
  'bomb',
  'row-blaster',
  'column-blaster',
];

function diceOf(seed) {
  const random = new Random(mixSeed(seed));
  const below = (bound) => random.below(bound);
  return { below, pick: (list) => list[below(list.length)], oneIn: (times) => below(times) === 0 };
}

const LISTS = ['portals', 'queues', 'exits', 'goals', 'buried', 'walls', 'belts', 'drops', 'curtains'];
const NO_DEFINITIONS = { pieces: [], layers: [], signs: [], looseSigns: [] };

function draft(dice, hasOwn) {
  const { below, pick, oneIn } = dice;
  const { pieces, layers, signs, looseSigns } = hasOwn ? randomDefinitions(dice) : NO_DEFINITIONS;
  const [rows, cols] = oneIn(20)
    ? pick([
        [3, 32],
        [32, 3],
        [12, 12],
      ])
    : [3 + below(6), 3 + below(6)];
  const specials = pick([false, true, true, OWN_SPECIALS, ...(hasOwn ? [MODERN_SPECIALS, MODERN_SPECIALS] : [])]);
  const loose = [
    ...'RG?$%',
    ...looseSigns,
    ...(specials === MODERN_SPECIALS ? MODERN_SIGNS : specials ? ['?-', 'B|', '?*', '@'] : []),
    ...(specials === OWN_SPECIALS ? ['?+', '!'] : []),
  ];
  const grid = (cellOf) =>
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cellOf(row, col)));
  const tiles = grid(() => (oneIn(4) ? pick([...loose, ...signs, ...signs, ...'##.~~1235']) : '?'));
  const large = pieces.filter(({ size }) => size);
  for (const { mark, size } of large) {
    const [top, left] = [below(rows - size[0] + 1), below(cols - size[1] + 1)];
    for (const line of tiles.slice(top, top + size[0])) line.fill(mark, left, left + size[1]);
  }
  const text = (lines) => lines.map((line) => line.join(''));
  // Each piece of one cell may have one of the covers.
  const covers = ['locks', ...layers.filter(({ lies }) => lies === 'over').map(({ name }) => name)];
  const isBare = (symbol) => '#.'.includes(symbol) || large.some(({ mark }) => mark === symbol);
  const coverAt = grid((row, col) => !isBare(tiles[row][col]) && oneIn(6) && pick(covers));
  const cover = (name) => text(grid((row, col) => (coverAt[row][col] === name ? 1 + below(3) : '.')));
  const under = (most) => text(grid((row, col) => (tiles[row][col] !== '#' && oneIn(5) ? 1 + below(most) : '.')));
  const names = [...pieces, ...layers].map(({ name }) => name);
  const cell = () => ({ row: below(rows), col: below(cols) });
  const goals = [
    { score: 100 * (1 + below(40)) },
    { collect: 'R', count: 1 + below(15) },
    { collect: '$', count: 1 + below(2) },
    ...['jelly', 'locks', 'crates', 'stones', 'moss'].map((clear) => ({ clear })),
    ...names.map((name) =>
      name === 'rug' ? { cover: name } : oneIn(2) ? { clear: name } : { collect: name, count: 1 },
    ),
    ...['coin', 'bone', 'bomb'].map((collect) => ({ collect, count: 1 })),
  ];
  return {
    ...(hasOwn && { format: { name: 'campus-level', version: 2 }, pieces, layers }),
    colors: pick(['RGB', 'RGBY', 'RGBYP', 'RGBYPOAC']),
    moves: 4 + below(8),
    gravity: pick(['down', 'down', 'up', 'left', 'right']),
    refill: pick(['uniform', 'uniform', 'calm', 'none']),
    specials,
    slide: !oneIn(3),
    tap: oneIn(2),
    tiles: text(tiles),
    jelly: under(3),
    locks: cover('locks'),
    layerMaps: Object.fromEntries(
      layers.map(({ name, lies, spreads }) => [name, lies === 'over' ? cover(name) : under(spreads ? 1 : 4)]),
    ),
    buried: Array.from({ length: hasOwn ? below(3) : 0 }, () => ({ name: 'bone', ...cell(), size: [1, 1 + below(2)] })),
    ...(oneIn(3) && { scoring: { tile: 3, hit: 7, relic: 1000, moveLeft: 33 } }),
    ...(oneIn(2) && { flow: text(grid(() => (oneIn(4) ? pick('v^<>') : '.'))) }),
    portals: Array.from({ length: below(3) }, () => ({ from: cell(), to: cell() })),
    queues: Array.from({ length: below(3) }, () => ({
      ...cell(),
      tiles: [0, 1, 2, 3].map(() => pick(loose)).join(''),
    })),
    weights: oneIn(3) ? { R: 2.5, G: 0.5 } : {},
    ...(oneIn(4) && { exits: [cell(), cell(), cell()] }),
    ...(oneIn(3) && { relics: { count: 1 + below(3), atOnce: 1 + below(2) } }),
    goals: goals.filter((_, i) => i === 0 || oneIn(i < 8 ? 5 : 4)),
    boosters: { hammer: 2, swap: 2, shuffle: 1 },
    stars: [500, 1500],
    ...(hasOwn && !oneIn(4) && randomMechanics(dice, { cell, loose, goals, hasSpecials: specials !== false })),
  };
}

/** Two in three have definitions of their own, and most of those further mechanics. It drops each item of a list that is refused, and starts afresh at any other mistake. */
export function randomLevel(seed) {
  const dice = diceOf(seed);
  const hasOwn = !dice.oneIn(3);
  for (let file = draft(dice, hasOwn); ;) {
    try {
      return parseLevel(file);
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      const [key, index] = error.path;
      if (LISTS.includes(key)) file[key].splice(index, 1);
      else file = draft(dice, hasOwn);
    }
  }
}

/** Plays legal moves and boosters, and lets time pass, at random until the attempt is over. */
export function* randomTurns(level, seed) {
  const { below, pick, oneIn } = diceOf(`player ${seed}`);
  for (let before = startLevel(level, { seed }); before.status === 'playing';) {
    const cell = { row: below(before.board.rows), col: below(before.board.cols) };
    const boosters = [
      { type: 'hammer', cell },
      {
        type: 'free-swap',
        from: cell,
        to: pick([
          { ...cell, row: cell.row + 1 },
          { ...cell, col: cell.col - 1 },
        ]),
      },
      { type: 'shuffle' },
    ];
    const isBoosted = oneIn(3);
    const wait = level.seconds && oneIn(2) && { type: 'wait', seconds: below(60) / 10 };
    const action = wait || pick(isBoosted ? boosters : legalActions(before));
    let outcome;
    try {
      outcome = act(before, action);
    } catch (error) {
      if (isBoosted && error instanceof Match3Error) continue;
      throw error;
    }
    yield { before, action, ...outcome };
    before = outcome.attempt;
  }
}
