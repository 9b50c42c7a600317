import { describe, expect, test } from 'vitest';
import { cellsAt, namesOf, onField, piecesAt, SWAPS, whereIs } from '../../../../test/boards';
import { conditionsOf, FIVE_COLORS, having, healthOf, linesOf, manaOf, staged, swap } from '../../../../test/built';
import { SECOND } from '../../../../test/expeditions';
import { act, foeOf, isLegalSwap } from '../../../index';

const { three } = SWAPS;
const ENRAGED = { health: 400, ...having('enraged') };

/** The Ogre, in the middle lane, has the charm of this foe. The board has its belts, and curtains that 3 tiles open. */
function against(id, state = {}) {
  const { charms, board = {} } = foeOf(SECOND, id);
  const curtains = board.curtains?.map((curtain) => ({ ...curtain, opens: { ...curtain.opens, count: 3 } }));
  const fields = {
    charms: [{ ...charms[0], holder: 'Ogre' }],
    board: { belts: board.belts, curtains },
    ...FIVE_COLORS,
  };
  return staged({ enemies: Array(3).fill({ ability: 'Magma Pincer' }), fields, ...state });
}

/** Before the computer's move of this number. */
const theirs = (id, boss = {}, move = 1, state = {}) =>
  against(id, { turn: 'computer', moves: 2 * move - 1, computer: { 1: boss }, ...state });

/** A move of three whites, clear of the top row's belt and of any curtain. */
const pass = (start, placements = []) =>
  act(onField(start, ['', '', '', '', 'WW....WW', '..W.....W'], 'R', placements).battle, swap([5, 2], [4, 2]));

/** What follows the swap and its match. */
const newsOf = (outcome) => linesOf(outcome).slice(2);
const warning = (text) => `Warning: ${text}. Clear a cell to lift its mark.`;

/** The boss's marks, moved to where a test's swap can reach them. */
function markedAt({ battle }, turn, ...pairs) {
  return { battle: { ...battle, turn, omen: { ...battle.omen, cells: cellsAt(...pairs) } } };
}

const BOSSES = SECOND.foes.filter(({ kind }) => kind === 'boss');

test('each realm has two bosses or more, and each boss has advice and a trick of its own', () => {
  expect(BOSSES.map(({ realm }) => realm)).toEqual([0, 0, 0, 1, 1, 2, 2]);
  expect(new Set(BOSSES.map(({ advice }) => advice.length > 0 && advice)).size).toBe(7);
  expect(new Set(BOSSES.map(({ charms }) => charms[0].name)).size).toBe(7);
});

test.each(BOSSES)('$name is enraged at half health and only once, and does nothing once fallen', ({ id }) => {
  const timesAt = (boss) => conditionsOf(pass(theirs(id, boss)), 'computer', 1).enraged;
  expect([{ health: 501 }, { health: 500 }, ENRAGED].map(timesAt)).toEqual([undefined, 1, 1]);
  expect(newsOf(pass(theirs(id, { health: 0 })))).toEqual([]);
});

describe.each([
  ['anchor-queen', 'Anchor Chains', 'locks', [4, 1], [4, 2], 'locks 1 tile'],
  ['hoard-jarl', 'Plunder', 'chests', [3, 1], [4, 2], 'drops 1 chest'],
  ['glacier-hag', 'Black Ice', 'blocks of ice', [3, 1], [3, 1], 'drops 1 block of ice'],
  ['mother-moss', 'Overgrowth', 'toadstools', [4, 1], [4, 1], 'drops 1 toadstool'],
])('the marks of %s', (id, name, nouns, first, second, arrival) => {
  const warned = () => pass(theirs(id));

  test('are a warning, in both phases', () => {
    expect(newsOf(warned())).toEqual([warning(`${name} marks ${first[0]} cells for ${nouns}`)]);
    const omens = [warned(), pass(theirs(id, ENRAGED))].map(({ battle }) => battle.omen);
    expect(omens.map(({ cells, layers }) => [cells.length, layers])).toEqual([first, second]);
  });

  test('are lifted by a match, and the last one exposes the boss', () => {
    expect(namesOf(three(markedAt(warned(), 'player', [0, 0], [3, 4])).battle.omen.cells)).toBe('34');
    expect(newsOf(three(markedAt(warned(), 'player', [0, 0], [0, 1])))).toEqual([
      `The last mark of ${name} is lifted.`,
      'Foiled: E2 Ogre takes double damage for 2 moves.',
    ]);
  });

  test('become obstacles as its next move ends', () => {
    expect(newsOf(pass(markedAt(warned(), 'computer', [1, 4])))[0]).toBe(`${name} ${arrival}.`);
  });
});

describe('the Anchor Queen', () => {
  test('her side takes 8% less for each locked tile', () => {
    const locks = piecesAt({ layer: 'locks', count: 2 }, [2, 4], [2, 5], [3, 4]);
    expect(linesOf(three(against('anchor-queen'), 'R', locks))[1]).toBe(
      'C1 Ann hits E1 Imp for 23 (Anchor Chains −7).',
    );
  });

  test('gains a shield as she is enraged', () => {
    expect(conditionsOf(pass(theirs('anchor-queen', { health: 500 })), 'computer', 1).shielded).toBe(150);
  });
});

describe('Captain Barnacle', () => {
  const id = 'captain-barnacle';
  const barrel = (hits, ...pairs) => piecesAt({ kind: 'barrel', hits }, ...pairs);

  test('puts a barrel at the start of his belt with every second move, and two once enraged', () => {
    const outcomes = [theirs(id), theirs(id, {}, 2), theirs(id, ENRAGED, 3)].map((start) => pass(start));
    expect(outcomes.map((outcome) => whereIs(outcome, 'barrel'))).toEqual(['00', '', '00 01']);
    expect(newsOf(outcomes[0])).toEqual(['Powder Barge puts a barrel on the belt.']);
    expect(outcomes[0].battle.puzzle.board.grid[0][0].hits).toBe(2);
  });

  test('a barrel goes a cell with each move, and hits everyone at the end', () => {
    const near = pass(against(id), barrel(2, [0, 6]));
    expect([whereIs(near, 'barrel'), newsOf(near)]).toEqual(['07', []]);
    const there = pass(against(id), barrel(2, [0, 7]));
    expect([whereIs(there, 'barrel'), newsOf(there)[0], healthOf(there, 'player')]).toEqual([
      '',
      '1 barrel goes off.',
      [970, 940, 880],
    ]);
  });

  test('a barrel is broken by a match beside it, even a cell from the end', () => {
    const { battle } = onField(against(id), ['', '......XX', '........X'], 'R', barrel(1, [0, 7]));
    const outcome = act(battle, swap([2, 8], [1, 8]));
    expect([linesOf(outcome)[1], healthOf(outcome, 'player')]).toEqual(['1 barrel breaks.', [1000, 1000, 1000]]);
  });
});

describe('the Pearl Siren', () => {
  const id = 'pearl-siren';

  test('is veiled from the start, until 14 coins are cleared', () => {
    expect(whereIs(against(id), 'curtain')).toBe('03 04 05 13 14 15 23 24 25');
    expect(foeOf(SECOND, id).board.curtains[0].opens).toEqual({ collect: 'yellow', count: 14 });
  });

  test('guards her side and stings from behind her veil', () => {
    expect(linesOf(three(against(id)))[1]).toBe('C1 Ann hits E1 Imp for 12 (Pearl Veil −18).');
    expect(healthOf(pass(theirs(id)), 'player')).toEqual([995, 990, 980]);
  });

  test('does neither once it is open, and draws it again as she is enraged', () => {
    const open = (boss) => three(against(id, { computer: { 1: boss } }), 'Y');
    const spare = ({ battle }) => act(battle, swap([5, 8], [4, 8]));
    expect(linesOf(open({}))).toContain('The curtain opens.');
    expect(newsOf(spare(open({})))).toEqual([]);
    const again = spare(open({ health: 500 }));
    expect([...newsOf(again), whereIs(again, 'curtain')]).toEqual([
      'Pearl Veil: E2 Ogre is enraged.',
      'Pearl Veil deals the board anew.',
      '03 04 05 13 14 15 23 24 25',
    ]);
  });
});

describe('the Hoard Jarl', () => {
  const id = 'hoard-jarl';
  const chests = (...pairs) => piecesAt({ kind: 'chest', hits: 1 }, ...pairs);

  test('his side hits 15% harder for each chest', () => {
    expect(linesOf(three(theirs(id), 'R', chests([3, 4], [3, 5])))[1]).toBe('E1 Imp hits C1 Ann for 39 (Plunder +9).');
  });

  test('a chest is broken by a match beside it, and leaves a bomb', () => {
    const outcome = three(against(id), 'R', chests([0, 3]));
    expect([linesOf(outcome)[1], whereIs(outcome, 'chest'), whereIs(outcome, 'bomb')]).toEqual([
      '1 chest breaks.',
      '',
      '03',
    ]);
  });

  test('gains mana as he is enraged', () =>
    expect(manaOf(pass(theirs(id, { health: 500 })), 'computer')).toEqual([0, 18, 0]));
});

describe('the Glacier Hag', () => {
  const id = 'glacier-hag';
  const ice = (...pairs) => piecesAt({ kind: 'ice', hits: 1 }, ...pairs);

  test('marks with every second move, and with each once enraged', () => {
    expect([{}, ENRAGED].map((boss) => pass(theirs(id, boss, 2)).battle.omen?.piece)).toEqual([undefined, 'ice']);
  });

  test('bites the weakest character for each block of ice', () => {
    const start = theirs(id, {}, 2, { player: { 1: { health: 900 } } });
    expect(newsOf(pass(start, ice([1, 4], [2, 5], [0, 7])))).toEqual(['Black Ice hits C2 Ben for 30.']);
  });

  test('her ice cannot be swapped, and only red melts it', () => {
    const left = [...'RGBYP'].map((letter) => whereIs(three(against(id), letter, ice([0, 3])), 'ice'));
    expect(left).toEqual(['', '03', '03', '03', '03']);
    const { puzzle } = onField(against(id), ['XX.', '..X'], 'R', ice([0, 2])).battle;
    expect(isLegalSwap(puzzle, swap([1, 2], [0, 2]).move)).toBe(false);
  });

  test('freezes a character as she is enraged', () => {
    expect(newsOf(pass(theirs(id, { health: 500 })))[1]).toBe('Black Ice: C1 Ann is frozen for 1 move.');
  });
});

describe('Mother Moss', () => {
  const id = 'mother-moss';
  const toadstools = (...pairs) => piecesAt({ kind: 'toadstool' }, ...pairs);
  const ownOf = (outcome) => linesOf(outcome).filter((line) => line.startsWith('Overgrowth'));

  test('heals for each toadstool, and stings for each once enraged', () => {
    const after = (boss) => ownOf(pass(theirs(id, boss), toadstools([0, 4], [1, 4], [0, 5])));
    expect(after({ health: 900 })).toEqual(['Overgrowth: E2 Ogre heals by 30.']);
    expect(after(ENRAGED)).toEqual(['Overgrowth: E2 Ogre heals by 30.', 'Overgrowth hits C1 Ann for 15 (half).']);
  });

  test('her toadstools spread after a move that cuts none', () => {
    expect(newsOf(three(against(id), 'R', toadstools([2, 5])))).toEqual(['Another toadstool grows.']);
    expect(whereIs(three(against(id), 'R', toadstools([2, 5], [0, 3])), 'toadstool')).toBe('25');
  });

  test('raises the fallen as she is enraged', () => {
    const start = theirs(id, {}, 1, { computer: [{ health: 0 }, { health: 500 }] });
    expect(healthOf(pass(start), 'computer')).toEqual([200, 700, 1000]);
  });
});

describe('the Deathwatch Beetle', () => {
  const id = 'deathwatch-beetle';
  const bomb = (countdown, ...pairs) => piecesAt({ kind: 'time-bomb', countdown }, ...pairs);
  const countdownsIn = ({ battle }) => battle.puzzle.board.grid.flat().flatMap((piece) => piece?.countdown ?? []);

  test('plants with every second move, and with each once enraged', () => {
    const outcomes = [theirs(id), theirs(id, {}, 2), theirs(id, ENRAGED, 2)].map((start) => pass(start));
    expect(outcomes.map(countdownsIn)).toEqual([[4, 4, 4], [], [4, 4, 4]]);
    expect(newsOf(outcomes[0])).toEqual(['Death Watch plants 3 time bombs.']);
  });

  test("a bomb counts both sides' moves, and hits everyone at 0", () => {
    expect([against(id), theirs(id, {}, 2)].map((start) => countdownsIn(pass(start, bomb(2, [1, 4]))))).toEqual([
      [1],
      [1],
    ]);
    const outcome = pass(theirs(id, {}, 2), bomb(1, [1, 4]));
    expect([newsOf(outcome)[0], countdownsIn(outcome), healthOf(outcome, 'player')]).toEqual([
      '1 time bomb goes off.',
      [],
      [980, 960, 920],
    ]);
  });

  test('a bomb is defused by a match, even with its last move', () => {
    const outcome = three(against(id), 'R', bomb(1, [0, 0]));
    expect([newsOf(outcome), countdownsIn(outcome)]).toEqual([[], []]);
  });
});

describe('the small trick', () => {
  /** What it does in the computer's first move, and in which of the first five it does so. */
  const RHYTHMS = [
    ['crab-nest', [1, 4], warning('Flotsam marks 3 cells for crates')],
    ['kelp-forest', [1, 4], warning('Tangle marks 3 cells for locks')],
    ['wolf-pack', [1, 4], warning('Cold Snap marks 3 cells for blocks of ice')],
    ['raiding-party', [1, 4], warning('Stash marks 2 cells for chests')],
    ['glowcap-hunters', [1, 5], warning('Spore Sac marks 2 cells for toadstools')],
    ['longship', [1, 5], 'Contraband puts a barrel on the belt.'],
    ['bat-roost', [1, 4], 'Tick Tock plants a time bomb.'],
    ['thunder-drummer', [1, 2, 3, 4, 5], 'War Drum: each enemy gains 2 mana.'],
    ['lamprey-lord', [1, 3, 5], 'Vampire Fang hits C1 Ann for 15 (half).', 'Vampire Fang: E2 Ogre heals by 15.'],
    ['lantern-widow', [1, 4], 'Hex Lantern: C1 Ann takes double damage for 1 move.'],
  ];

  test.each(RHYTHMS)('of %s comes in moves %j', (id, moves, ...lines) => {
    const all = [1, 2, 3, 4, 5];
    expect(all.map((move) => newsOf(pass(theirs(id, { health: 900 }, move))))).toEqual(
      all.map((move) => (moves.includes(move) ? lines : [])),
    );
  });

  test.each([
    ['longship', piecesAt({ kind: 'barrel', hits: 1 }, [0, 7])],
    ['bat-roost', piecesAt({ kind: 'time-bomb', countdown: 1 }, [1, 4])],
  ])('of %s goes off for 3 tiles', (id, trap) => {
    expect(healthOf(pass(against(id), trap), 'player')).toEqual([985, 970, 940]);
  });

  test.each([
    ['fog-bank', () => three(against('fog-bank')), 'C1 Ann hits E1 Imp for 21 (Sea Mist −9).'],
    [
      'raiding-party',
      () => three(theirs('raiding-party'), 'R', piecesAt({ kind: 'chest', hits: 1 }, [3, 4])),
      'E1 Imp hits C1 Ann for 33 (Stash +3).',
    ],
    [
      'briar-tyrant',
      () => three(against('briar-tyrant'), 'R', piecesAt({ kind: 'row-blaster' }, [0, 0])),
      'C2 Ben hits E2 Ogre for 6 (Barbed Hide −4).',
    ],
  ])('of %s changes a hit', (_, play, line) => expect(linesOf(play())).toContain(line));

  test('of every other foe is one of these', () => {
    const nameOf = ({ charms }) => charms.map(({ name }) => name);
    const tested = [...RHYTHMS.map(([id]) => id), 'fog-bank', 'briar-tyrant'].flatMap((id) =>
      nameOf(foeOf(SECOND, id)),
    );
    expect(new Set(SECOND.foes.filter(({ kind }) => kind !== 'boss').flatMap(nameOf))).toEqual(new Set(tested));
  });
});
