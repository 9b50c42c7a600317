// Levels with every feature, from a seed. Many are refused, as a designer's drafts would be.
import { mixSeed, Random } from '@campus/random';
import { act, legalActions, Match3Error, parseLevel, startLevel } from '../src/index';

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

function draft({ below, pick, oneIn }) {
  const [rows, cols] = oneIn(20)
    ? pick([
        [3, 32],
        [32, 3],
        [12, 12],
      ])
    : [3 + below(6), 3 + below(6)];
  const specials = pick([false, true, true, OWN_SPECIALS]);
  const loose = [
    ...'RG?$%',
    ...(specials ? ['?-', 'B|', '?*', '@'] : []),
    ...(specials === OWN_SPECIALS ? ['?+', '!'] : []),
  ];
  const grid = (cellOf) =>
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cellOf(row, col)));
  const tiles = grid(() => (oneIn(4) ? pick([...loose, ...'##.~~1235']) : '?'));
  const text = (lines) => lines.map((line) => line.join(''));
  const layer = (fits) => text(grid((row, col) => (fits(tiles[row][col]) && oneIn(7) ? 1 + below(3) : '.')));
  const cell = () => ({ row: below(rows), col: below(cols) });
  return {
    colors: pick(['RGB', 'RGBY', 'RGBYP', 'RGBYPOAC']),
    moves: 4 + below(8),
    gravity: pick(['down', 'down', 'up', 'left', 'right']),
    refill: pick(['uniform', 'uniform', 'calm', 'none']),
    specials,
    slide: !oneIn(3),
    tap: oneIn(2),
    tiles: text(tiles),
    jelly: layer((symbol) => symbol !== '#'),
    locks: layer((symbol) => /^[A-Z?]/.test(symbol)),
    ...(oneIn(2) && { flow: text(grid(() => (oneIn(4) ? pick('v^<>') : '.'))) }),
    portals: Array.from({ length: below(3) }, () => ({ from: cell(), to: cell() })),
    queues: Array.from({ length: below(3) }, () => ({
      ...cell(),
      tiles: [0, 1, 2, 3].map(() => pick(loose)).join(''),
    })),
    weights: oneIn(3) ? { R: 2.5, G: 0.5 } : {},
    ...(oneIn(4) && { exits: [cell(), cell(), cell()] }),
    ...(oneIn(3) && { relics: { count: 1 + below(3), atOnce: 1 + below(2) } }),
    goals: [
      { score: 100 * (1 + below(40)) },
      { collect: 'R', count: 1 + below(15) },
      { collect: '$', count: 1 + below(2) },
      ...['jelly', 'locks', 'crates', 'stones', 'moss'].map((clear) => ({ clear })),
    ].filter((_, i) => i === 0 || oneIn(3)),
    boosters: { hammer: 2, swap: 2, shuffle: 1 },
    stars: [500, 1500],
  };
}

/** Drops each item of a list that is refused, and starts afresh at any other mistake. */
export function randomLevel(seed) {
  const dice = diceOf(seed);
  for (let file = draft(dice); ;) {
    try {
      return parseLevel(file);
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      const [key, index] = error.path;
      if (['portals', 'queues', 'exits', 'goals'].includes(key)) file[key].splice(index, 1);
      else file = draft(dice);
    }
  }
}

/** Plays legal moves and boosters at random until the attempt is over. */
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
    const action = pick(isBoosted ? boosters : legalActions(before));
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
