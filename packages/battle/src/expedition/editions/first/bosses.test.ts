import { formatLayers } from '@campus/match3-engine';
import { describe, expect, test } from 'vitest';
import { onLevel } from '../../../../test/boards';
import { conditionsOf, eventsOf, healthOf, hitsOf, linesOf, redsIn, staged, swap, use } from '../../../../test/built';
import { FIRST } from '../../../../test/expeditions';
import { act, chooseAction, foeOf, isLegalSwap } from '../../../index';

/** The Ogre, in the middle lane, has the charm of this foe. */
function against(id, state = {}) {
  const charms = foeOf(FIRST, id).charms.map((charm) => ({ ...charm, holder: 'Ogre' }));
  return staged({ fields: { charms, board: { specials: false } }, ...state });
}

const ENRAGED = { health: 400, conditions: [{ kind: 'enraged', amount: 1, source: null }] };
const TILES = ['RRGBGBGBG', 'GBRGBGBGB', 'BGBRGRRBR'];
const reds = ({ battle }) => act(battle, swap([1, 2], [0, 2]));
const markedIn = ({ battle }) => battle.omen?.cells.map(({ row, col }) => `${row}${col}`).join(' ');
const withOmen = ({ battle }, piece, layers, ...cells) => ({
  battle: {
    ...battle,
    omen: {
      side: 'computer',
      lane: 1,
      cause: 'The curse',
      piece,
      layers,
      cells: cells.map(([row, col]) => ({ row, col })),
    },
  },
});

describe.each([
  ['anchor-queen', 'lock', [5, 2], [6, 3]],
  ['hoard-jarl', 'crate', [5, 2], [6, 3]],
  ['mother-moss', 'moss', [8, 1], [8, 1]],
])('%s', (id, piece, first, second) => {
  const omenAfter = (boss) =>
    reds(onLevel(against(id, { turn: 'computer', computer: { 1: boss } }), TILES)).battle.omen;

  test('marks cells as each of its moves ends, in both phases', () => {
    const omens = [omenAfter({}), omenAfter(ENRAGED)];
    expect(omens.map((omen) => [omen.piece, omen.cells.length, omen.layers])).toEqual([
      [piece, ...first],
      [piece, ...second],
    ]);
  });

  test('marks none once it has fallen', () => expect(omenAfter({ health: 0 })).toBeUndefined());

  test('is enraged at half health, and only once', () => {
    const timesAt = (boss) =>
      conditionsOf(reds(onLevel(against(id, { turn: 'computer', computer: { 1: boss } }), TILES)), 'computer', 1)
        .enraged;
    expect([{ health: 501 }, { health: 500 }, ENRAGED].map(timesAt)).toEqual([undefined, 1, 1]);
  });
});

const turning = (id, state, ...board) => reds(onLevel(against(id, { turn: 'computer', ...state }), ...board));

describe('the Anchor Queen', () => {
  const locks = ['.........', '.........', '.....123.', '.........', '.........'];

  test("'s side takes 7% less for each locked tile, while she stands", () => {
    const hitWith = (state) => linesOf(reds(onLevel(against('anchor-queen', state), TILES, { locks })))[1];
    expect([hitWith({}), hitWith({ computer: { 1: { health: 0 } } })]).toEqual([
      'C1 Ann hits E1 Imp for 24 (Anchor Chains −6).',
      'C1 Ann hits E1 Imp for 30.',
    ]);
  });

  test('strikes with her anchor, where a Kraken would heal', () => {
    const { enemies, abilities } = foeOf(FIRST, 'anchor-queen');
    const start = staged({
      fields: { abilities },
      enemies: [{ ability: enemies[1].ability }],
      computer: [{ warning: 0 }],
      turn: 'computer',
    });
    expect(linesOf(redsIn(start, 2)).slice(0, 2)).toEqual([
      'E1 Imp uses Anchor Drop.',
      'Anchor Drop hits C1 Ann for 70.',
    ]);
  });

  test('gains a shield when she is enraged, and from then on strikes for each locked tile', () => {
    expect(linesOf(turning('anchor-queen', { computer: { 1: { health: 500 } } }, TILES, { locks })).slice(2)).toEqual([
      'Anchor Chains: E2 Ogre is enraged.',
      'Anchor Chains: E2 Ogre gains a shield of 150.',
      'Anchor Chains hits C1 Ann for 15 (half).',
      'Warning: Anchor Chains marks 6 cells for locks. Clear a cell to lift its mark.',
    ]);
  });
});

describe('the Hoard Jarl', () => {
  test("'s side hits 10% harder for each crate", () => {
    const outcome = turning('hoard-jarl', {}, TILES.with(2, 'BGBRG12B3'));
    expect(linesOf(outcome)[1]).toBe('E1 Imp hits C1 Ann for 39 (Plunder +9).');
  });

  test('has full mana when he is enraged, and gives warning of his ability', () => {
    const state = { enemies: { 1: { ability: 'Cinder Howl' } }, computer: { 1: { health: 500 } } };
    expect(turning('hoard-jarl', state, TILES).battle.teams.computer[1]).toMatchObject({ mana: 24, warning: 2 });
  });
});

describe('Mother Moss', () => {
  const mossy = TILES.with(2, 'BGBRG~~B~');

  test('heals by 1% for each cell of moss, and stings with it once she is enraged', () => {
    const outcomes = [{ health: 600 }, ENRAGED].map((boss) => turning('mother-moss', { computer: { 1: boss } }, mossy));
    expect(outcomes.map((outcome) => [healthOf(outcome, 'computer')[1], healthOf(outcome, 'player')[0]])).toEqual([
      [630, 970],
      [430, 955],
    ]);
  });

  test('raises her fallen when she is enraged', () => {
    const outcome = turning('mother-moss', { computer: { 1: { health: 500 }, 2: { health: 0 } } }, TILES);
    expect(healthOf(outcome, 'computer')).toEqual([1000, 700, 200]);
  });

  test('marks the cells nearest to the moss that is there', () => {
    const outcome = turning('mother-moss', {}, ['RRG', 'GBR', '', '####GB', '###B~GR', '####RG#B', '####B']);
    expect(markedIn(outcome)).toBe('34 35 45 46 54 55 57 64');
  });
});

describe('marks', () => {
  const marked = (piece, layers, cells, state) =>
    withOmen(onLevel(against('anchor-queen', state), TILES), piece, layers, ...cells);

  test("become pieces as the boss's next move ends, which lifts none", () => {
    const layersWith = (piece) => {
      const outcome = reds(
        marked(
          piece,
          2,
          [
            [0, 0],
            [1, 5],
          ],
          { turn: 'computer' },
        ),
      );
      const { tiles, locks } = formatLayers(outcome.battle.puzzle);
      return [linesOf(outcome)[2], ...(piece === 'lock' ? locks : tiles).slice(0, 2)];
    };
    expect(['lock', 'crate', 'moss'].map(layersWith)).toEqual([
      ['The curse locks 2 tiles.', '2........', '.....2...'],
      ['The curse drops 2 crates.', '2BGBGBGBG', 'BGBGB2BGB'],
      ['The curse spreads moss over 2 cells.', '~BGBGBGBG', 'BGBGB~BGB'],
    ]);
  });

  test('are lifted from the cells that the player clears', () => {
    const outcome = reds(
      marked('lock', 1, [
        [0, 0],
        [0, 1],
        [1, 5],
      ]),
    );
    expect([markedIn(outcome), linesOf(outcome).at(-1)]).toEqual(['15', 'One mark of The curse is left.']);
  });

  test("that are all lifted leave the boss exposed for the player's next move", () => {
    const outcome = reds(
      marked('lock', 1, [
        [0, 0],
        [0, 2],
      ]),
    );
    expect([markedIn(outcome), conditionsOf(outcome, 'computer', 1)]).toEqual([undefined, { exposed: 1 }]);
  });

  test('fade when the boss is frozen or falls', () => {
    const after = (ability, health) =>
      use(marked('lock', 1, [[1, 5]], { characters: [{ ability }], computer: { 1: { health } } }), 0, 1);
    const outcomes = [after('Winter Grip', 1000), after('Coral Thrust', 1), after('Coral Thrust', 1000)];
    expect(outcomes.map(markedIn)).toEqual([undefined, undefined, '15']);
    expect(linesOf(outcomes[0]).at(-1)).toBe('The marks of The curse fade.');
  });

  test('are what a bot clears, of two moves that are otherwise alike', () => {
    const rowOf = (row) => {
      const start = onLevel(against('anchor-queen'), ['RRG', 'GBR', '', 'RRB', 'BGR']);
      return chooseAction(withOmen(start, 'lock', 1, [row, 0], [5, 6]).battle, 'greedy').move.from.row;
    };
    expect([0, 3].map(rowOf)).toEqual([0, 3]);
  });
});

test('a locked tile cannot be swapped, but it matches and attacks', () => {
  const lockedAt = (row) => onLevel(against('hoard-jarl'), TILES, { locks: [row, ...Array(4).fill('.........')] });
  expect(isLegalSwap(lockedAt('..1......').battle.puzzle, swap([1, 2], [0, 2]).move)).toBe(false);
  expect(linesOf(reds(lockedAt('12.......'))).slice(1)).toEqual(['1 lock breaks.', 'C1 Ann hits E1 Imp for 30.']);
});

test('a board that has no move left is dealt anew', () => {
  const outcome = reds(onLevel(against('hoard-jarl'), TILES, { endless: false, moves: 1, goals: [{ score: 1e6 }] }));
  expect([eventsOf(outcome, 'redeal').length, outcome.battle.puzzle.status]).toEqual([1, 'playing']);
  expect(formatLayers(outcome.battle.puzzle).tiles.slice(0, 3)).toEqual(TILES);
});

test('the charms of elites', () => {
  const move = (id, state = {}) => redsIn(against(id, { turn: 'computer', ...state }), 0);
  const drummed = move('thunder-drummer', { enemies: { 1: { ability: 'Devour' }, 2: { ability: 'Devour' } } });
  expect(drummed.battle.teams.computer.map(({ mana }) => mana)).toEqual([0, 2, 2]);
  const bitten = [0, 2].map((moves) => move('lamprey-lord', { moves, computer: { 1: { health: 100 } } }));
  expect(bitten.map((outcome) => healthOf(outcome, 'computer')[1])).toEqual([120, 100]);
  expect(hitsOf(redsIn(redsIn(move('lantern-widow'), 2), 0))[0].damage).toBe(60);
});
