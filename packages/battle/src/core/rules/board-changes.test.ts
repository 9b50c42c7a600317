import { describe, expect, test } from 'vitest';
import { cellsAt, namesOf, onField, piecesAt, SWAPS, whereIs } from '../../../test/boards';
import { ARMED, eventsOf, FIVE_COLORS, having, healthOf, linesOf, staged, swap, TEAM, use } from '../../../test/built';
import { act, chooseAction, createBattle, isLegalSwap, tileName, withRules } from '../../index';

const { three, oneOfMany, four, upright, idle } = SWAPS;

const stageWith = (fields, state) => staged({ characters: ARMED, fields: { ...FIVE_COLORS, ...fields }, ...state });
const charmed = (rules, state, fields) => stageWith({ charms: [{ name: 'Charm', rules }], ...fields }, state);
const doing = (when, effect, state) => charmed([{ when, effects: [effect].flat() }], state);
const tilesOf = ({ battle }) => battle.puzzle.board.grid.map((row) => row.map((piece) => piece && tileName(piece)));

describe('a sweep', () => {
  const struckIn = (outcome) => eventsOf(outcome, 'sweep').map(({ cells }) => namesOf(cells));

  test.each([
    ['sweep-row', '10 11 12 13 14 15 16 17 18'],
    ['sweep-column', '01 11 21'],
    ['sweep-around', '00 01 02 10 11 12 20 21 22'],
  ])('%s strikes from the middle of its match, once the board is at rest', (name, cells) => {
    expect(struckIn(upright(doing('match', { do: name })))).toEqual([cells]);
  });

  test("of an ability strikes the middle of its target's lane, and costs no turn", () => {
    const outcome = use(onField(doing('cast', { do: 'sweep-around' })), 0, 1);
    expect([...struckIn(outcome), outcome.battle.turn]).toEqual(['23 24 25 33 34 35 43 44 45', 'player']);
  });

  test('attacks with its tiles, colour by colour, as a blast does', () => {
    // That column has two reds, two yellows and two purples.
    const outcome = use(onField(doing('cast', { do: 'sweep-column' }), ['.X', '.X']), 1, 1);
    expect(linesOf(outcome).slice(2)).toEqual([
      'Charm strikes 6 cells of a column.',
      'C1 Ann hits E1 Imp for 20.',
      'You collect 2 coins.',
      'You collect 2 crystals: 2 mana for each character.',
    ]);
  });

  test('zaps only plain tiles of its colour that are not locked', () => {
    const others = [...piecesAt({ layer: 'locks', count: 1 }, [0, 4]), ...piecesAt({ kind: 'bomb' }, [0, 6])];
    const outcome = oneOfMany(doing('match', { do: 'zap', count: 3, color: 'red' }), 'R', others);
    expect(struckIn(outcome)).toEqual(['34 36']);
  });

  test('sets off a special tile, even the one that the move has left', () => {
    const outcome = four(doing('move', { do: 'set-off', count: 2 }));
    expect([struckIn(outcome), whereIs(outcome, 'row-blaster')]).toEqual([['02'], '']);
    expect(linesOf(outcome)).toContain('A blaster sweeps its row: 8 tiles.');
  });

  test('strikes together with others, and no cell twice', () => {
    const outcome = upright(doing('match', [{ do: 'sweep-column' }, { do: 'sweep-row' }, { do: 'sweep-column' }]));
    expect(struckIn(outcome)).toEqual(['01 11 21', '10 12 13 14 15 16 17 18']);
    expect(eventsOf(outcome, 'board').filter(({ event }) => event.type === 'clear')).toHaveLength(2);
  });

  test('attacks once with a tile that a blaster in its way takes too', () => {
    const outcome = upright(doing('match', { do: 'sweep-row' }), 'R', piecesAt({ kind: 'row-blaster' }, [1, 5]));
    const blasted = eventsOf(outcome, 'attack').flatMap(({ source, cells }) => (source === 'blast' ? cells : []));
    expect(blasted.map(({ col }) => col).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  });

  test('brings a cascade that attacks, but that no charm answers', () => {
    const start = doing('match', [{ do: 'sweep-row' }, { do: 'pay', coins: 1 }]);
    // The row that is struck has kept three reds apart.
    const outcome = act(onField(start, ['.X..X', '.X', 'X...X', '....X']).battle, swap([2, 0], [2, 1]));
    const matches = eventsOf(outcome, 'attack').filter(({ source }) => source === 'match');
    expect([matches.map(({ hits }) => hits[0].damage), eventsOf(outcome, 'coins').length]).toEqual([[30, 60], 1]);
  });

  test('does not strike once the battle is won', () => {
    const outcome = three(
      doing('match', { do: 'sweep-row' }, { computer: [{ health: 30 }, { health: 0 }, { health: 0 }] }),
    );
    expect([struckIn(outcome), outcome.battle.turn]).toEqual([[], null]);
  });

  test('passes over a curtain', () => {
    const curtains = [{ row: 0, col: 3, size: [1, 3], opens: { collect: 'purple', count: 9 } }];
    const outcome = three(charmed([{ when: 'match', effects: [{ do: 'sweep-row' }] }], {}, { board: { curtains } }));
    expect([struckIn(outcome), whereIs(outcome, 'curtain')]).toEqual([['00 01 02 06 07 08'], '03 04 05']);
  });
});

describe('a trap', () => {
  const bombs = (...pairs) => piecesAt({ kind: 'time-bomb', countdown: 1 }, ...pairs);
  const rules = [
    { when: 'timeout', effects: [{ do: 'hit', tiles: 2, on: 'foes' }] },
    { when: 'delivery', effects: [{ do: 'hit', tiles: 10, on: 'foes' }] },
    {
      when: 'kill',
      effects: [
        { do: 'time-bomb', count: 1, moves: 9 },
        { do: 'barrel', count: 1, layers: 1 },
      ],
    },
  ];
  const trapped = (state, own = []) =>
    stageWith(
      { charms: [{ name: 'Fuse', holder: 'Ogre', rules }, ...own], board: { belts: [cellsAt([3, 3], [3, 4])] } },
      state,
    );
  const LAST = { player: [{ health: 10 }, { health: 0 }, { health: 0 }] };

  test("goes off in the player's move too, leaves a plain tile of its colour, and the turn goes on", () => {
    const outcome = idle(trapped(), 'R', bombs([1, 6]));
    expect([
      healthOf(outcome, 'player'),
      tilesOf(outcome)[1][6],
      outcome.battle.turn,
      outcome.battle.puzzle.status,
    ]).toEqual([[990, 980, 960], 'blue', 'computer', 'playing']);
    expect(outcome.battle.figures).toMatchObject({ damageDealt: 0, damageTaken: 70, playerMoves: 1 });
  });

  test('that has no colour leaves one that makes no match', () => {
    const start = onField(trapped(), ['WW.', '..W', '', '.....XX'], 'R', piecesAt({ kind: 'barrel', hits: 1 }, [3, 3]));
    expect(tilesOf(act(start.battle, swap([1, 2], [0, 2])))[3].slice(4, 7)).toEqual(['yellow', 'red', 'red']);
  });

  test('is answered once for each, of either kind', () => {
    const outcome = idle(trapped(), 'R', [...bombs([1, 6], [2, 8]), ...piecesAt({ kind: 'barrel', hits: 1 }, [3, 3])]);
    expect(linesOf(outcome).filter((line) => line.endsWith('off.'))).toEqual([
      '1 barrel goes off.',
      '2 time bombs go off.',
    ]);
    expect([healthOf(outcome, 'player'), outcome.battle.puzzle.status]).toEqual([[930, 860, 720], 'playing']);
  });

  test.each([having('frozen', 2), { health: 0 }])('does no harm if its holder is %j', (holder) => {
    const outcome = idle(trapped({ computer: { 1: holder } }), 'R', bombs([1, 6]));
    expect([linesOf(outcome).at(-1), whereIs(outcome, 'time-bomb')]).toEqual(['1 time bomb goes off.', '']);
  });

  test("that fells the last character in the player's own move is a defeat, after which no charm acts", () => {
    const effects = [{ do: 'revive', percent: 50, on: 'allies' }, { do: 'again' }, { do: 'sweep-row' }];
    const gloat = { name: 'Gloat', holder: 'Imp', rules: [{ when: 'move', effects: [{ do: 'enrage' }] }] };
    const outcome = idle(
      trapped(LAST, [{ name: 'Charm', rules: [{ when: 'move', effects }] }, gloat]),
      'R',
      bombs([1, 6], [2, 8]),
    );
    expect([outcome.battle.turn, ...linesOf(outcome).slice(2)]).toEqual([
      null,
      '2 time bombs go off.',
      'Fuse hits C1 Ann for 10 (half).',
      'C1 Ann falls.',
      'Defeat: all your characters have fallen.',
    ]);
  });

  test("that fells a character is no kill of the player's", () => {
    const horn = { name: 'Horn', rules: [{ when: 'kill', effects: [{ do: 'pay', coins: 5 }] }] };
    const outcome = idle(trapped({ player: [{ health: 10 }] }, [horn]), 'R', bombs([1, 6]));
    expect([healthOf(outcome, 'player')[0], outcome.battle.coins]).toEqual([0, undefined]);
  });

  test('does no harm once the move has won', () => {
    const outcome = three(
      trapped({ ...LAST, computer: [{ health: 30 }, { health: 0 }, { health: 0 }] }),
      'R',
      bombs([1, 6]),
    );
    expect(linesOf(outcome).slice(-2)).toEqual(['1 time bomb goes off.', 'Victory! You earn 2 stars.']);
  });

  test('does not count an ability, or its sweep', () => {
    const bell = { name: 'Bell', rules: [{ when: 'cast', effects: [{ do: 'sweep-column' }] }] };
    const outcome = use(onField(trapped({}, [bell]), [], 'R', bombs([1, 6])), 0, 0);
    expect(outcome.battle.puzzle.board.grid[1][6].countdown).toBe(1);
  });
});

describe('a belt', () => {
  const belted = (state) => stageWith({ board: { belts: [cellsAt([2, 4], [2, 5], [2, 6])] } }, state);

  test.each(['player', 'computer'])('goes on by a cell after a move of the %s', (turn) => {
    expect(tilesOf(idle(belted({ turn })))[2].slice(4, 7)).toEqual(['green', 'green', 'yellow']);
  });

  test("makes matches that are the mover's", () => {
    const start = onField(belted(), ['WW...X', '..W..X', '....X']);
    expect(linesOf(act(start.battle, swap([1, 2], [0, 2]))).slice(2)).toEqual(['C1 Ann hits E2 Ogre for 60 (double).']);
  });

  test('takes barrels only on its first half', () => {
    const rules = [{ when: 'start', effects: [{ do: 'barrel', count: 20, layers: 1 }] }];
    const belts = [cellsAt([2, 0], [2, 1], [2, 2], [2, 3], [2, 4])];
    expect(whereIs(charmed(rules, {}, { board: { belts } }), 'barrel')).toBe('20 21');
  });

  test('keeps a board from being resized', () => {
    expect(() => withRules(belted().battle.encounter, { rows: 7 })).toThrow('has belts or curtains');
  });
});

test("a curtain keeps its tiles out of play, until both sides' tiles have opened it", () => {
  const curtains = [{ row: 2, col: 3, size: [2, 3], opens: { collect: 'red', count: 6 } }];
  const start = onField(stageWith({ board: { curtains } }), ['XX....XX', '..X.....X', '...WW', '.....W']);
  expect(isLegalSwap(start.battle.puzzle, swap([3, 5], [2, 5]).move)).toBe(false);
  const half = act(start.battle, swap([1, 2], [0, 2]));
  const open = act(half.battle, swap([1, 8], [0, 8]));
  expect([half, open].map((outcome) => whereIs(outcome, 'curtain'))).toEqual(['23 24 25 33 34 35', '']);
});

describe('lit cells', () => {
  const rules = [
    { when: 'cast', effects: [{ do: 'light', count: 20 }, { do: 'sweep-column' }] },
    { when: 'dealt', if: ['lit'], percent: 100 },
  ];
  const lit = cellsAt([0, 0]);

  test('go out with a swap, whether it takes them or not', () => {
    const outcomes = [three(charmed(rules, { lit })), three(charmed(rules, { lit: cellsAt([3, 3]) }))];
    expect(outcomes.map((outcome) => [healthOf(outcome, 'computer')[0], outcome.battle.lit])).toEqual([
      [940, undefined],
      [970, undefined],
    ]);
  });

  test("count for nothing in the cascade of an ability's sweep", () => {
    const start = charmed([{ when: 'cast', effects: [{ do: 'sweep-around' }] }, rules[1]], { lit });
    const outcome = use(onField(start, ['X', 'X', '', '', '......WW', 'X.......W']), 1, 1);
    expect(linesOf(outcome).at(-1)).toBe('C1 Ann hits E1 Imp for 30.');
  });

  test('outlast an ability and its sweep, and none is lit twice', () => {
    const { battle } = use(use(onField(charmed(rules, { lit })), 0, 1), 0, 1);
    expect([battle.lit[0], new Set(namesOf(battle.lit).split(' ')).size]).toEqual([lit[0], 41]);
  });
});

test('paint takes tiles of other colours, makes no match, and makes pairs first', () => {
  const { encounter } = doing('turn', { do: 'paint', count: 2, color: 'red' }).battle;
  const bare = {
    ...encounter,
    charms: [{ name: 'Charm', rules: [{ when: 'turn', effects: [{ do: 'light', count: 1 }] }] }],
  };
  for (let seed = 0; seed < 20; seed++) {
    const [painted, plain] = [encounter, bare].map((each) => createBattle({ encounter: each, seed, team: TEAM }));
    if (eventsOf(painted, 'board').length > 0) continue;
    const [now, was] = [painted, plain].map(tilesOf);
    const changed = now.flatMap((line, row) =>
      line.flatMap((name, col) => (name === was[row][col] ? [] : { row, col })),
    );
    const isPaired = ({ row, col }) =>
      [now[row - 1]?.[col], now[row + 1]?.[col], now[row][col - 1], now[row][col + 1]].includes('red');
    expect(changed.map((cell) => [now[cell.row][cell.col], isPaired(cell)])).toEqual(Array(2).fill(['red', true]));
    const lines = [...now, ...now[0].map((_, col) => now.map((line) => line[col]))];
    expect(lines.join('\n')).not.toContain('red,red,red');
  }
});

describe('an extra move', () => {
  test("keeps the turn, counts the move that is missed, and wears off none of the enemies' time", () => {
    const outcome = three(doing('match', { do: 'again' }, { computer: [having('frozen')] }));
    expect(outcome.battle).toMatchObject({ turn: 'player', moves: 2, figures: { playerMoves: 1 } });
    expect(outcome.battle.teams.computer[0].conditions).toEqual(having('frozen').conditions);
  });

  test("is not given by an ability's kill, and is not kept for later", () => {
    const killed = use(doing('kill', { do: 'again' }, { computer: [{ health: 1 }] }), 0, 0);
    expect([eventsOf(killed, 'again'), three(killed).battle.turn]).toEqual([[], 'computer']);
  });

  test('does not skip the news of overtime', () => {
    const start = charmed([{ when: 'move', effects: [{ do: 'again' }] }], {}, { overtime: { after: 1, percent: 10 } });
    expect(eventsOf(three(start), 'overtime')).toHaveLength(1);
  });
});

test('a board that is dealt anew is the one that its event shows, and differs each time', () => {
  const boards = [];
  let { battle } = doing('move', { do: 'redeal' });
  while (battle.moves < 4) {
    const outcome = act(battle, chooseAction(battle, 'random'));
    ({ battle } = outcome);
    for (const { puzzle, cause } of eventsOf(outcome, 'redeal')) {
      expect([cause, puzzle]).toEqual(['Charm', battle.puzzle]);
      boards.push(tilesOf(outcome).join());
    }
  }
  expect(new Set(boards).size).toBe(2);
});
