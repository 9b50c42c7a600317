const at = (row, col) => ({ row, col });

/** A timed level with walls, belts, curtains, drops, starters, and special tiles that have no colour or that seek. */
export const MECHANICAL_LEVEL = {
  format: { name: 'campus-level', version: 2 },
  name: 'The Engine Room',
  colors: 'RGBY',
  seconds: 40,
  specials: [
    'bomb',
    { name: 'rocket', mark: '=', colored: false, match: { run: 4 }, takes: ['+x+'] },
    { name: 'moth', mark: '&', match: { shapes: ['square'] }, takes: ['x'], seeks: 1 },
  ],
  pieces: [
    { name: 'key', mark: 'k', falls: true, swaps: true },
    { name: 'chest', mark: 'c', size: [2, 2], hits: 2 },
  ],
  tiles: ['???????', '?R=?G&??', '???????', '???????', '?????cc', '?????cc', '????1??'],
  walls: [
    { from: at(1, 0), to: at(1, 1) },
    { from: at(6, 1), to: at(6, 2) },
  ],
  belts: [
    [at(3, 0), at(3, 1), at(3, 2), at(3, 3)],
    [at(2, 5), at(2, 6)],
  ],
  curtains: [{ row: 4, col: 4, size: [3, 3], opens: { collect: 'key', count: 2 }, meta: { art: 'velvet' } }],
  drops: [
    { piece: 'k', chance: 0.1, least: 1, most: 2, entries: [at(0, 1), at(0, 6)] },
    { piece: '=', chance: 0.02 },
  ],
  starters: ['rocket', 'moth'],
  goals: [{ clear: 'chest' }, { clear: 'crates' }],
  scoring: { secondLeft: 50 },
};
