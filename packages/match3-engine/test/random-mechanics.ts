// Walls, belts, curtains, drops, time and the rest, in random mixtures, from a seed.
export const MODERN_SPECIALS = [
  'color-bomb',
  { name: 'bomb', mark: '*', match: { shapes: ['L', 'T', 'cross'] }, takes: ['xxx', 'xxx', 'xxx'] },
  { name: 'rocket', mark: '>', colored: false, match: { run: 4 }, takes: ['+x+'] },
  {
    name: 'kite',
    mark: '^',
    colored: false,
    match: { shapes: ['square'] },
    takes: ['.x.', 'xxx', '.x.'],
    seeks: 1,
    pairs: [{ with: ['kite'], effect: 'flock', takes: ['x'], seeks: 3 }],
  },
  { name: 'fish', mark: '<', match: { tiles: 5 }, takes: ['x'], seeks: 2 },
];
export const MODERN_SIGNS = ['@', '?*', '>', '^', '^', 'B<'];

/** Takes a way to draw a cell of the board, the signs of its loose pieces, and the goals that a curtain may have. */
export function randomMechanics({ below, pick, oneIn }, { cell, loose, goals, hasSpecials }) {
  const maybe = (times, key, valueOf) => (oneIn(times) ? { [key]: valueOf() } : {});
  const several = (most, valueOf) => Array.from({ length: 1 + below(most) }, valueOf);
  const wall = () => {
    const from = cell();
    return { from, to: oneIn(2) ? { ...from, row: from.row + 1 } : { ...from, col: from.col + 1 } };
  };
  const drop = () => ({
    piece: pick(loose),
    chance: pick([0.1, 0.5, 1]),
    least: below(3),
    most: 2 + below(3),
    ...maybe(3, 'entries', () => [cell()]),
  });
  const curtain = () => ({ ...cell(), size: [1 + below(2), 1 + below(3)], opens: pick(goals) });
  const specials = () => several(2, () => pick(['bomb', 'color-bomb']));
  const isTimed = oneIn(5);
  return {
    ...maybe(2, 'walls', () => several(8, wall)),
    ...maybe(2, 'belts', () => several(3, () => [cell(), ...several(4, cell)])),
    ...maybe(2, 'drops', () => several(3, drop)),
    ...maybe(2, 'curtains', () => several(4, curtain)),
    ...(isTimed && { moves: 0, seconds: 10 + below(20) }),
    ...(hasSpecials && maybe(3, 'starters', specials)),
    ...(hasSpecials && !isTimed && maybe(2, 'finale', specials)),
  };
}
