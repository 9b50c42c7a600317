import { describe, expect, test } from 'vitest';
import { cellsAt, onField, piecesAt, SWAPS } from '../../../../test/boards';
import { ARMED, FIVE_COLORS, having, healthOf, linesOf, staged, TEAM, use, withState } from '../../../../test/built';
import { SECOND } from '../../../../test/expeditions';
import { charmLines, charmOf, charmsIn, createBattle, foeOf } from '../../../index';

const { three, oneOfMany, wide, four, bent, upright, cascade, idle } = SWAPS;
const HURT = { player: { 1: { health: 500 }, 2: { health: 600 } } };
const WEAK_YETI = { computer: { 2: { health: 900 } } };
const BLASTER = piecesAt({ kind: 'row-blaster' }, [0, 0]);

const designsOf = (ids) =>
  [ids].flat().map((id) => ({ name: charmOf(SECOND, id).name, rules: charmOf(SECOND, id).rules }));
const encounterWith = (ids) => ({ characters: ARMED, fields: { charms: designsOf(ids), ...FIVE_COLORS } });

/** As if the charms had done nothing yet. */
function holding(ids, { player, computer, ...state } = {}) {
  const clean = Array(3).fill({ conditions: [], health: 1000, mana: 0 });
  const start = staged({ ...encounterWith(ids), player: clean, computer: clean, lit: undefined, ...state });
  return withState(start, { player, computer });
}

const opening = (id) => createBattle({ encounter: staged(encounterWith(id)).battle.encounter, seed: 1, team: TEAM });
const theirs = (id, state) => holding(id, { turn: 'computer', moves: 1, ...state });
const inMove = (id, move, state) => holding(id, { moves: 2 * (move - 1), ...state });
/** The computer's move, which ends with what comes before that of the player's. */
const before = (id, move, state) => idle(theirs(id, { moves: 2 * move - 3, ...state }));
const casting = (start, lane, target) => use(onField(start), lane, target);
const lighting = (id, state, cell = [0, 1]) => holding(id, { lit: cellsAt(cell), ...state });

/** What all the lights share: their cells, and that neither a dark match nor a cascade counts. */
const lights = (id, name) => [
  [opening(id), `${name} lights 3 cells.`],
  [before(id, 2), `${name} lights 3 cells.`],
  [three(lighting(id, {}, [1, 1]))],
  [cascade(lighting(id, {}, [0, 0]))],
];

/** For each charm, some outcomes, and what the status bar says of the charm in each. */
const CASES = {
  'long-spear': (id) => [
    [four(holding(id)), 'Long Spear strikes 9 cells of a row.'],
    [four(holding(id), 'Y'), 'Long Spear strikes 9 cells of a row.'],
    [four(holding(id, { player: [{ health: 0 }] }))],
    [three(holding(id))],
    [cascade(holding(id))],
    [four(theirs(id))],
  ],
  'plumb-line': (id) => [
    [upright(holding(id)), 'Plumb Line strikes 3 cells of a column.'],
    [upright(inMove(id, 2))],
    [upright(inMove(id, 3)), 'Plumb Line strikes 3 cells of a column.'],
    [bent(holding(id))],
  ],
  'set-square': (id) => [[bent(holding(id)), 'Set Square: each character gains a shield of 150.'], [four(holding(id))]],
  'echo-shell': (id) => [
    [four(holding(id)), 'Echo Shell lets you move again.'],
    [four(inMove(id, 2))],
    [three(holding(id))],
    [cascade(holding(id))],
  ],
  'rope-bridge': (id) => [
    [wide(holding(id)), 'Rope Bridge: each character gains 4 mana.'],
    [three(holding(id))],
    [cascade(holding(id))],
  ],
  boomerang: (id) => [
    [
      three(holding(id, { computer: { 0: { health: 0 }, 2: { health: 900 } } })),
      'Boomerang hits E3 Yeti for 20 (half).',
    ],
    [three(holding(id))],
  ],

  keystone: (id) => [[three(lighting(id)), 'C1 Ann hits E1 Imp for 90 (Keystone +60).'], ...lights(id, 'Keystone')],
  'firefly-jar': (id) => [
    [three(lighting(id)), 'Firefly Jar: each character gains 5 mana.'],
    ...lights(id, 'Firefly Jar'),
  ],
  'ward-chalk': (id) => [
    [three(lighting(id, HURT)), 'Ward Chalk: C2 Ben gains a shield of 100.'],
    ...lights(id, 'Ward Chalk'),
  ],
  'lightning-rod': (id) => [
    [three(lighting(id)), 'Lightning Rod strikes 5 cells of a column.'],
    ...lights(id, 'Lightning Rod'),
  ],
  'star-chart': (id) => [
    [three(lighting(id)), 'Star Chart lets you move again.'],
    [three(lighting(id, { moves: 2 }))],
    [three(holding(id))],
    [before(id, 5)],
    [before(id, 6), 'Star Chart lights 3 cells.'],
  ],
  'treasure-map': (id) => [
    [three(lighting(id)), 'Treasure Map pays you 2 coins.', 'Treasure Map hits E1 Imp for 40.'],
    ...lights(id, 'Treasure Map'),
  ],

  'powder-keg': (id) => [
    [opening(id), 'Powder Keg makes 2 bombs.'],
    [before(id, 2)],
    [before(id, 3), 'Powder Keg makes 2 bombs.'],
  ],
  prism: (id) => [[casting(inMove(id, 2), 0, 0), 'Prism makes a colour bomb.'], [opening(id)], [before(id, 5)]],
  'short-fuse': (id) => [
    [three(holding(id), 'R', piecesAt({ kind: 'bomb' }, [3, 4], [1, 7])), 'Short Fuse sets off 1 special tile.'],
    [three(holding(id))],
    [four(theirs(id))],
  ],
  'falling-star': (id) => [
    [opening(id), 'Falling Star: each character pays 10 health.', 'Falling Star makes a colour bomb.'],
    [before(id, 5)],
    [before(id, 6), 'Falling Star: each character pays 10 health.', 'Falling Star makes a colour bomb.'],
  ],
  'glass-dagger': (id) => [
    [three(theirs(id)), 'E1 Imp hits C1 Ann for 35 (Glass Dagger +5).', 'Glass Dagger makes 2 blasters.'],
    [three(holding(id))],
  ],
  sledgehammer: (id) => [
    [three(holding(id)), 'Sledgehammer strikes 6 cells of a 3 × 3 square.'],
    [upright(inMove(id, 5)), 'Sledgehammer strikes 9 cells of a 3 × 3 square.'],
    [three(inMove(id, 3))],
    [cascade(holding(id))],
  ],
  pincers: (id) => [
    [before(id, 4), 'Pincers makes 2 blasters.'],
    [before(id, 3)],
    [
      three(holding(id), 'R', BLASTER),
      'C2 Ben hits E2 Ogre for 13 (Pincers +3).',
      'C2 Ben hits E3 Yeti for 52 (double, Pincers +12).',
    ],
    [three(holding(id))],
  ],

  'midas-glove': (id) => [
    [before(id, 2), 'Midas Glove turns 2 tiles yellow.'],
    [three(holding(id), 'Y'), 'Midas Glove hits E1 Imp for 40.'],
    [three(holding(id), 'P')],
  ],
  slingshot: (id) => [
    [
      three(holding(id), 'Y'),
      'Slingshot hits E1 Imp for 20.',
      'Slingshot hits E2 Ogre for 40 (double).',
      'Slingshot hits E3 Yeti for 10 (half).',
    ],
    [three(holding(id))],
    [three(theirs(id), 'Y')],
  ],
  'golden-chalice': (id) => [
    [cascade(holding(id), 'Y'), 'Golden Chalice: each character gains 5 mana.'],
    [three(holding(id), 'P')],
  ],
  'gilded-buckler': (id) => [
    [three(holding(id, HURT), 'Y'), 'Gilded Buckler: C2 Ben gains a shield of 120.'],
    [three(holding(id, HURT))],
  ],
  lodestone: (id) => [
    [before(id, 2), 'Lodestone turns 2 tiles purple.'],
    [three(holding(id), 'P'), 'Lodestone hits E1 Imp for 20.'],
    [three(holding(id), 'Y')],
  ],

  'live-coal': (id) => [
    [before(id, 2), 'Live Coal turns 2 tiles red.'],
    [three(holding(id)), 'Live Coal: E1 Imp burns for 2 moves.'],
    [three(holding(id), 'G')],
    // The red character is the one through whom a charm answers coins.
    [three(holding(id), 'Y')],
    [cascade(holding(id))],
  ],
  'dragon-scale': (id) => [
    [upright(holding(id)), 'Dragon Scale strikes 9 cells of a 3 × 3 square.'],
    [upright(holding(id), 'B')],
    [cascade(holding(id))],
  ],
  bellows: (id) => [
    [opening(id), 'Bellows: each enemy burns for 4 moves.'],
    [
      three(opening(id)),
      'C1 Ann hits E1 Imp for 48 (Bellows +18).',
      'The fire hits E1 Imp for 16 (Bellows +6).',
      'The fire hits E2 Ogre for 32 (double, Bellows +12).',
      'The fire hits E3 Yeti for 8 (half, Bellows +3).',
    ],
    [three(holding(id))],
  ],
  tinderbox: (id) => [
    [casting(holding(id), 0, 2), 'Tinderbox: E3 Yeti burns for 2 moves.', 'Tinderbox makes a bomb.'],
    [three(holding(id))],
  ],

  hoarfrost: (id) => [
    [before(id, 2), 'Hoarfrost turns 2 tiles blue.'],
    [wide(holding(id), 'B'), 'Hoarfrost: E2 Ogre is frozen for 1 move.'],
    [three(holding(id))],
    [cascade(holding(id), 'B')],
  ],
  snowball: (id) => [
    [oneOfMany(holding(id), 'B'), 'Snowball zaps 3 tiles.'],
    [three(holding(id), 'B')],
    [oneOfMany(holding(id), 'G')],
  ],
  'ice-pick': (id) => [
    [before(id, 4, WEAK_YETI), 'Ice Pick: E3 Yeti is frozen for 1 move.'],
    [before(id, 3)],
    [wide(holding(id, { computer: [having('frozen')] })), 'C1 Ann hits E1 Imp for 20 (Ice Pick +10).'],
  ],

  'sap-flask': (id) => [
    [before(id, 2), 'Sap Flask turns 2 tiles green.'],
    [three(holding(id, HURT), 'G'), 'Sap Flask: C2 Ben gains a shield of 60.'],
    [three(holding(id, HURT))],
    [cascade(holding(id, HURT), 'G')],
  ],
  'bramble-seed': (id) => [
    [three(holding(id), 'G'), 'Bramble Seed strikes 9 cells of a row.'],
    [three(holding(id))],
    [cascade(holding(id), 'G')],
  ],
  'spiked-shield': (id) => [
    [opening(id), 'Spiked Shield: each character gains a shield of 80.'],
    [three(opening(id)), 'C1 Ann hits E1 Imp for 39 (Spiked Shield +9).'],
    [three(holding(id, { player: { 1: having('shielded') } }))],
  ],

  aegis: (id) => [[casting(holding(id, HURT), 0, 2), 'Aegis: C2 Ben gains a shield of 120.'], [three(holding(id))]],
  'thunder-bell': (id) => [
    [casting(holding(id), 0, 1), 'Thunder Bell: C1 Ann pays 20 health.', 'Thunder Bell strikes 6 cells of a column.'],
    [three(holding(id))],
  ],
  'spark-wand': (id) => [[casting(holding(id), 1, 1), 'Spark Wand makes 2 blasters.'], [three(holding(id))]],
  'blood-quill': (id) => [
    [opening(id), 'Blood Quill: each character gains 14 mana.', 'Blood Quill: each character pays 20 health.'],
    [before(id, 2)],
  ],
  hourglass: (id) => [
    [three(inMove(id, 6)), 'Hourglass: each character pays 20 health.', 'Hourglass lets you move again.'],
    [three(inMove(id, 4))],
    [three(holding(id, { computer: [{ health: 30 }, { health: 0 }, { health: 0 }] }))],
  ],
  'trophy-horn': (id) => [
    [
      three(holding(id, { ...HURT, computer: [{ health: 30 }] })),
      'Trophy Horn: C2 Ben heals by 100.',
      'Trophy Horn: C3 Cy heals by 100.',
      'Trophy Horn strikes 6 cells of a column.',
    ],
    [three(holding(id, { ...HURT, computer: [{ health: 31 }] }))],
  ],
};

test.each(SECOND.charms)('$name acts when it should, and shows itself', ({ id, name }) => {
  for (const [outcome, ...lines] of CASES[id](id)) {
    expect(linesOf(outcome).filter((line) => line.includes(name))).toEqual(lines);
    expect(outcome.events.flatMap(charmsIn).includes(name)).toBe(lines.length > 0);
  }
});

test("the Live Coal's and the Tinderbox's fires hit for their own tiles", () => {
  const firesIn = (outcome) => linesOf(outcome).filter((line) => line.startsWith('The fire'));
  expect(firesIn(three(casting(holding(['live-coal', 'tinderbox']), 0, 0)))).toEqual([
    'The fire hits E1 Imp for 10.',
    'The fire hits E1 Imp for 30.',
  ]);
});

describe('together', () => {
  test('lights add up, and one lit cell serves them all', () => {
    const ids = ['keystone', 'ward-chalk'];
    expect(opening(ids).battle.lit).toHaveLength(6);
    expect(linesOf(three(lighting(ids))).slice(1)).toEqual([
      'C1 Ann hits E1 Imp for 90 (Keystone +60).',
      'Ward Chalk: C1 Ann gains a shield of 100.',
    ]);
  });

  test('the Hourglass asks no price for a move that the Echo Shell has given', () => {
    const outcome = four(holding(['hourglass', 'echo-shell']));
    expect([linesOf(outcome).at(-1), outcome.battle.moves, healthOf(outcome, 'player')]).toEqual([
      'Echo Shell lets you move again.',
      2,
      [1000, 1000, 1000],
    ]);
  });

  test('no build works against itself', () => {
    const rules = SECOND.charms.flatMap((charm) => charm.rules);
    expect(rules.filter(({ when, percent }) => when === 'dealt' && percent < 0)).toEqual([]);
    for (const build of new Set(SECOND.charms.flatMap(({ builds }) => builds))) {
      const charms = SECOND.charms.filter(({ builds }) => builds.includes(build));
      const effects = charms.flatMap(({ rules }) => rules.flatMap(({ effects = [] }) => effects));
      // Paints of two colours would cover each other, and of two extra moves one would be lost.
      const colors = new Set([
        ...effects.flatMap(({ color }) => color ?? []),
        ...charms.flatMap(({ needs }) => needs ?? []),
      ]);
      const extraMoves = effects.filter((effect) => effect.do === 'again');
      expect([build, charms.length > 1, colors.size <= 1, extraMoves.length <= 1]).toEqual([build, true, true, true]);
    }
  });

  test('a charm that costs health, or lets more be lost, is marked as having a drawback', () => {
    const costs = ({ when, percent, effects = [] }) =>
      (when === 'taken' && percent > 0) || effects.some((effect) => effect.do === 'bleed');
    expect(SECOND.charms.filter(({ hasDrawback }) => hasDrawback)).toEqual(
      SECOND.charms.filter(({ rules }) => rules.some(costs)),
    );
  });
});

test("a charm's text tells when it acts, and on whom", () => {
  const charms = ['echo-shell', 'prism', 'hoarfrost', 'ice-pick'].map((id) => charmOf(SECOND, id));
  const tricks = ['captain-barnacle', 'briar-tyrant'].map((id) => foeOf(SECOND, id).charms[0]);
  const sting = { holder: 'Imp', rules: [{ when: 'match', if: ['first'], every: 2, effects: [{ do: 'drain' }] }] };
  expect([...charms, ...tricks, sting].flatMap(charmLines)).toMatchInlineSnapshot(`
    [
      "In your moves 1, 3, 5 and so on, when your swap makes a match of four or more: lets you move again.",
      "After an ability: makes a colour bomb.",
      "Before each of your moves: turns 2 tiles blue.",
      "When your swap makes a match in blue: freezes a foe for 1 move.",
      "Before your moves 1, 4, 7 and so on: freezes the weakest foe for 1 move.",
      "You deal 100% more damage against a frozen foe.",
      "For each barrel that reaches the end of its belt: hits all characters for 6 tiles.",
      "Once, at half health or less: enrages Captain Barnacle.",
      "After enemy moves 1, 3, 5 and so on, until enraged: puts a barrel on the belt (2 hits to break).",
      "After enemy moves 1, 3, 5 and so on, while enraged: puts 2 barrels on the belt (2 hits to break).",
      "Enemies take 40% less damage from a blast.",
      "In enemy moves 1, 3, 5 and so on, when the computer's swap makes a match: drains mana from a character.",
    ]
  `);
});
