/** A level with every kind of thing of its own. Some names are those of keys and tools, to catch a mix-up. */
export const DEFINING_LEVEL = {
  $schema: 'level.schema.json',
  format: { name: 'campus-level', version: 2 },
  name: 'The Pantry',
  colors: 'RGBY',
  moves: 20,
  specials: true,
  pieces: [
    { name: 'teacup', mark: 't', hits: 2, falls: true, swaps: true, meta: { art: ['cup.png', null] } },
    { name: 'wardrobe', mark: 'w', size: [2, 2], hits: 6, onBreak: [{ do: 'become', piece: '?*' }] },
    { name: 'mailbox', mark: 'm', hits: 'endless', hitBy: ['R'], onHit: [{ do: 'give', item: 'score' }] },
    { name: 'fuse', mark: 'f', matches: true, countdown: 15 },
    { name: 'hole', mark: 'h', falls: true, exits: true, hitBy: [] },
  ],
  layers: [
    { name: 'honey', lies: 'over', matches: false, hitBy: ['match', 'blast'], meta: 0 },
    { name: 'flow', lies: 'under' },
    { name: 'r', lies: 'under', spreads: true },
    { name: 'constructor', lies: 'under' },
  ],
  tiles: ['? ? t ? ? t(1)', '? Rf(12) ? ? ? ?', '? ? ? ? ? ?', 'm ? w(3) w w w', '? ? w w w w'],
  layerMaps: {
    honey: ['......', '......', '..29..', '......', '......'],
    flow: ['......', '......', '12....', '11....', '......'],
    r: ['1.....', '......', '......', '......', '......'],
  },
  locks: ['..1...', '......', '......', '......', '......'],
  buried: [
    { name: 'bone', row: 2, col: 0, size: [2, 2], meta: 'old' },
    { name: 'bone', row: 0, col: 4 },
  ],
  queues: [{ row: 0, col: 0, tiles: 'R t(5) ?f' }],
  relics: { count: 2, piece: 'hole' },
  goals: [
    { collect: 'score', count: 2 },
    { clear: 'wardrobe' },
    { collect: 'wardrobe', count: 1 },
    { cover: 'r' },
    { collect: 'bone', count: 1 },
    { score: 100 },
  ],
  scoring: { tile: 5, moveLeft: 250 },
  meta: { chapter: 3, tiles: [] },
};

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
