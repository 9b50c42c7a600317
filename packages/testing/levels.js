// Levels that define their own things.
const format = { name: 'campus-level', version: 2 };

/** Every kind of definition, some under the names of our pictures or of what every object has. */
export const ATTIC = {
  format,
  name: 'Attic',
  colors: 'RGBY',
  moves: 20,
  specials: false,
  pieces: [
    { name: 'hammer', mark: 'h', hits: 2, falls: true, swaps: true },
    { name: 'constructor', mark: 'c', size: [2, 2], hits: 3, onBreak: [{ do: 'become', piece: 'h' }] },
    { name: 'red', mark: 'r', hits: 'endless', hitBy: ['R'], onHit: [{ do: 'give', item: 'jelly-2' }] },
    { name: 'bomb', mark: 'b', matches: true, countdown: 12, onBreak: [{ do: 'blast', takes: ['+x+'] }] },
    { name: 'acorn', mark: 'a', falls: true, swaps: true, exits: true, hitBy: [] },
    { name: 'ivy', mark: 'i', spreads: 'ivy' },
  ],
  layers: [
    { name: 'honey', lies: 'over', falls: true },
    { name: 'sand', lies: 'under' },
    { name: 'rug', lies: 'under', spreads: true },
  ],
  tiles: ['? ? h(1) ? ? i', '? ? ? ? ? ?', '? Gb ? ? ? h', '? ? ? ? ? ?', 'r ? a ? c c', '? ? ? ? c c'],
  jelly: ['......', '......', '......', '...1..', '......', '......'],
  locks: ['......', '......', '.....1', '......', '......', '......'],
  layerMaps: {
    honey: ['......', '..21..', '......', '......', '......', '......'],
    sand: ['......', '......', '......', '..21..', '......', '......'],
    rug: ['......', '......', '......', '111...', '......', '......'],
  },
  buried: [{ name: 'bone', row: 3, col: 2, size: [1, 2] }],
  goals: [{ collect: 'jelly-2', count: 3 }, { clear: 'constructor' }, { collect: 'bone', count: 1 }, { cover: 'rug' }],
  boosters: { hammer: 2, swap: 0, shuffle: 1 },
};

/** Its one move, `ONLY_MOVE`, scores 30 and leaves no other. */
export const oneMoveLevel = (more) => ({
  format,
  colors: 'RGBY',
  refill: 'none',
  tiles: ['R G R R', 'G B Y B'],
  ...more,
});
export const ONLY_MOVE = { type: 'swap', from: { row: 0, col: 0 }, to: { row: 0, col: 1 } };

const at = (row, col) => ({ row, col });

/** Walls, belts with a jump and a cover, tiles with no colour, a seeker, drops, a curtain, starters and a finale. */
export const FAIR = {
  format,
  name: 'Fair',
  colors: 'RGBYP',
  moves: 20,
  slide: true,
  specials: [
    'bomb',
    { name: 'rocket', mark: '-', colored: false, match: { run: 4 }, takes: ['+x+'] },
    { name: 'kite', mark: '^', colored: false, match: { shapes: ['square'] }, takes: ['.x.', 'xxx', '.x.'], seeks: 2 },
  ],
  tiles: ['??????', '??????', '??????', '?????2', '??????', '????1#'],
  locks: ['......', '......', '3.....', '......', '....1.', '......'],
  walls: [
    { from: at(0, 2), to: at(1, 2) },
    { from: at(4, 1), to: at(4, 2) },
  ],
  belts: [[at(2, 0), at(2, 1), at(2, 2), at(2, 3), at(3, 3)]],
  curtains: [{ ...at(4, 4), size: [2, 2], opens: { collect: 'R', count: 5 } }],
  drops: [{ piece: '%', least: 1, most: 1, entries: [at(0, 4)] }],
  starters: ['kite', 'rocket'],
  finale: ['rocket'],
  goals: [{ clear: 'crates' }],
  boosters: { hammer: 1, swap: 1, shuffle: 0 },
};
