import { describe, expect, test } from 'vitest';
import { MOVES } from '../../../../test/boards';
import { ARMED, conditionsOf, healthOf, linesOf, redsIn, staged, TEAM, use } from '../../../../test/built';
import { FIRST } from '../../../../test/expeditions';
import { act, charmLines, charmOf, charmsIn, chooseAction, createBattle, foeOf } from '../../../index';

const HURT = { 1: { health: 500 }, 2: { health: 600 } };

/** A lure is left out, since the boards here are built by hand. */
function holding(ids, state = {}) {
  const charms = [ids].flat().map((id) => ({ name: charmOf(FIRST, id).name, rules: charmOf(FIRST, id).rules }));
  return staged({ characters: ARMED, fields: { charms }, ...state });
}

function opening(id) {
  const { name, lure, rules } = charmOf(FIRST, id);
  const { encounter } = staged({ characters: ARMED, fields: { charms: [{ name, lure, rules }] } }).battle;
  return createBattle({ encounter, seed: 1, team: TEAM });
}

const theirs = (id) => holding(id, { turn: 'computer' });

/** For each charm, some outcomes, and what the status bar says of the charm in each. */
const CASES = {
  'long-spear': (id) => [
    [
      MOVES.four(holding(id)),
      'C1 Ann hits E1 Imp for 53 (Long Spear +23).',
      'C1 Ann hits E2 Ogre for 35 (double, Long Spear +15).',
    ],
    [MOVES.three(holding(id))],
    [MOVES.four(theirs(id))],
  ],
  'set-square': (id) => [
    [MOVES.bent(holding(id, { player: HURT })), 'Set Square: C2 Ben gains a shield of 20.'],
    [MOVES.four(holding(id))],
    [MOVES.bent(theirs(id))],
  ],
  'plumb-line': (id) => [
    [MOVES.upright(holding(id)), 'C1 Ann hits E1 Imp for 53 (Plumb Line +23).'],
    [MOVES.three(holding(id))],
    [MOVES.bent(holding(id))],
  ],
  'rope-bridge': (id) => [
    [MOVES.four(holding(id)), 'Rope Bridge: C1 Ann gains 6 mana.'],
    [MOVES.longCascade(holding(id))],
    [MOVES.bent(holding(id))],
  ],
  snowball: (id) => [
    [
      MOVES.cascade(holding(id)),
      'C2 Ben hits E1 Imp for 17 (half, Snowball +2).',
      'C3 Cy hits E1 Imp for 48 (double, Snowball +8).',
      'C3 Cy hits E2 Ogre for 6 (half, Snowball +1).',
    ],
  ],
  'echo-shell': (id) => [
    [MOVES.longCascade(holding(id, { player: HURT })), 'Echo Shell: C2 Ben heals by 15.'],
    [MOVES.cascade(holding(id, { player: HURT }))],
    [MOVES.four(holding(id, { player: HURT }))],
    [MOVES.longCascade(holding(id))],
  ],
  prism: (id) => [
    [
      MOVES.cascade(holding(id)),
      'Prism hits E1 Imp for 20.',
      'Prism hits E2 Ogre for 40 (double).',
      'Prism hits E3 Yeti for 10 (half).',
    ],
    [MOVES.blast(holding(id))],
  ],
  sledgehammer: (id) => [
    [
      MOVES.cascade(holding(id)),
      'C1 Ann hits E1 Imp for 60 (Sledgehammer +30).',
      'C2 Ben hits E1 Imp for 12 (half, Sledgehammer −3).',
      'C3 Cy hits E1 Imp for 32 (double, Sledgehammer −8).',
      'C3 Cy hits E2 Ogre for 4 (half, Sledgehammer −1).',
    ],
    [use(holding(id), 0, 0)],
  ],
  keystone: (id) => [[MOVES.four(holding(id)), 'C1 Ann hits E2 Ogre for 27 (double, Keystone +7).']],
  pincers: (id) => [
    [
      MOVES.four(holding(id)),
      'C1 Ann hits E1 Imp for 39 (Pincers +9).',
      'C1 Ann hits E2 Ogre for 17 (double, Pincers −3).',
    ],
  ],
  boomerang: (id) => [
    [
      MOVES.three(holding(id, { computer: { 0: { health: 0 }, 2: { health: 900 } } })),
      'Boomerang hits E3 Yeti for 20 (half).',
    ],
    [MOVES.three(holding(id))],
  ],
  'live-coal': (id) => [
    [MOVES.three(holding(id)), 'Live Coal: E1 Imp burns for 2 moves.'],
    [MOVES.greens(holding(id))],
    [opening(id), 'Live Coal: red falls in 20% more often.'],
  ],
  hoarfrost: (id) => [
    [MOVES.bentBlues(holding(id)), 'Hoarfrost: E1 Imp is frozen for 1 move.'],
    [MOVES.bent(holding(id)), 'C1 Ann hits E1 Imp for 30 (Hoarfrost −20).'],
    [opening(id), 'Hoarfrost: blue falls in 20% more often.'],
  ],
  'sap-flask': (id) => [
    [MOVES.fourGreens(holding(id, { player: HURT })), 'Sap Flask: C2 Ben heals by 15.'],
    [MOVES.greens(holding(id, { player: HURT }))],
    [MOVES.four(holding(id, { player: HURT }))],
    [opening(id), 'Sap Flask: green falls in 20% more often.'],
  ],
  'powder-keg': (id) => [[opening(id), 'Powder Keg makes 3 bombs.']],
  'short-fuse': (id) => [[MOVES.blast(holding(id)), 'C3 Cy hits E2 Ogre for 7 (half, Short Fuse +2).']],
  'falling-star': (id) => [
    [opening(id), 'Falling Star: each character pays 20 health.', 'Falling Star makes a colour bomb.'],
  ],
  hourglass: (id) => [[use(holding(id), 1, 0), 'Hourglass: C2 Ben gains 3 mana.']],
  tinderbox: (id) => [
    [use(holding(id), 0, 2), 'Tinderbox: E3 Yeti burns for 2 moves.'],
    [use(holding(id, { computer: HURT }), 2, 2), 'Tinderbox: E2 Ogre burns for 2 moves.'],
  ],
  aegis: (id) => [[use(holding(id), 0, 2), 'Aegis: C1 Ann gains a shield of 20.']],
  'blood-quill': (id) => [
    [opening(id), 'Blood Quill: each character gains 14 mana.', 'Blood Quill: each character pays 60 health.'],
  ],
  bellows: (id) => [
    [opening(id), 'Bellows: E1 Imp burns for 3 moves.'],
    [MOVES.four(holding(id)), 'C1 Ann hits E1 Imp for 33 (Bellows +3).', 'The fire hits E1 Imp for 22 (Bellows +2).'],
  ],
  'ice-pick': (id) => [
    [opening(id), 'Ice Pick: E1 Imp is frozen for 1 move.'],
    [MOVES.four(holding(id)), 'C1 Ann hits E1 Imp for 39 (Ice Pick +9).'],
  ],
  'spiked-shield': (id) => [
    [opening(id), 'Spiked Shield: each character gains a shield of 15.'],
    [MOVES.three(holding(id)), 'C1 Ann hits E1 Imp for 35 (Spiked Shield +5).'],
    [MOVES.three(holding(id, { player: [{ conditions: [] }] }))],
  ],
  'glass-dagger': (id) => [
    [MOVES.three(holding(id)), 'C1 Ann hits E1 Imp for 38 (Glass Dagger +8).'],
    [MOVES.three(theirs(id)), 'E1 Imp hits C1 Ann for 35 (Glass Dagger +5).'],
  ],
  'trophy-horn': (id) => [
    [MOVES.three(holding(id, { player: HURT, computer: [{ health: 30 }] })), 'Trophy Horn: C2 Ben heals by 40.'],
    [use(holding(id, { player: HURT, computer: [{ health: 30 }] }), 0, 0), 'Trophy Horn: C2 Ben heals by 40.'],
    [MOVES.three(holding(id, { player: HURT, computer: [{ health: 31 }] }))],
  ],
};

test.each(FIRST.charms)('$name acts when it should, and shows itself', ({ id, name }) => {
  for (const [outcome, ...lines] of CASES[id](id)) {
    expect(linesOf(outcome).filter((line) => line.includes(name))).toEqual(lines);
    expect(outcome.events.flatMap(charmsIn).includes(name)).toBe(lines.length > 0);
  }
});

test('a lure weights what falls in', () => {
  expect(['live-coal', 'hoarfrost', 'sap-flask'].map((id) => opening(id).battle.puzzle.level.weights)).toEqual([
    { R: 1.2 },
    { B: 1.2 },
    { G: 1.2 },
  ]);
});

describe('special tiles come', () => {
  const kindsIn = ({ battle }) => battle.puzzle.board.grid.flat().flatMap(({ kind }) => (kind === 'plain' ? [] : kind));

  test('onto the board', () => {
    expect(['powder-keg', 'falling-star'].map((id) => kindsIn(opening(id)))).toEqual([
      ['bomb', 'bomb', 'bomb'],
      ['color-bomb'],
    ]);
  });

  test("only before the player's moves, and only as often as the charm says", () => {
    const movesWith = (id) => {
      let { battle } = opening(id);
      // Nobody is hurt or charged, so the battle goes on, swap after swap.
      const { teams } = battle;
      const moves = [];
      while (battle.moves < 18) {
        const outcome = act(battle, chooseAction(battle, 'random'));
        battle = { ...outcome.battle, teams };
        if (outcome.events.some(({ type }) => type === 'pieces')) moves.push(battle.moves);
      }
      return moves;
    };
    expect(['powder-keg', 'falling-star'].map(movesWith)).toEqual([[4, 8, 12, 16], [16]]);
  });
});

describe('together', () => {
  test('charms multiply, and what they add sums to the damage', () => {
    expect(linesOf(MOVES.four(holding(['long-spear', 'keystone', 'glass-dagger'])))[2]).toBe(
      'C1 Ann hits E2 Ogre for 59 (double, Long Spear +15, Keystone +12, Glass Dagger +12).',
    );
  });

  test("the Bellows fan the Live Coal's fire", () => {
    const outcome = MOVES.three(holding(['live-coal', 'bellows'], { computer: [{ conditions: [] }] }));
    expect(linesOf(outcome).at(-1)).toBe('The fire hits E1 Imp for 66 (Bellows +6).');
  });

  test("a charm's blow that fells a foe counts for the Trophy Horn", () => {
    const outcome = MOVES.cascade(holding(['prism', 'trophy-horn'], { player: HURT, computer: { 2: { health: 10 } } }));
    expect(healthOf(outcome, 'player')).toEqual([1000, 540, 600]);
  });
});

test('the Barbed Hide halves blasts', () => {
  const charms = [{ ...foeOf(FIRST, 'old-ironclaw').charms[0], holder: 'Yeti' }];
  expect(linesOf(MOVES.blast(staged({ fields: { charms } }))).slice(-2)).toEqual([
    'C1 Ann hits E1 Imp for 30.',
    'C3 Cy hits E2 Ogre for 3 (half, Barbed Hide −2).',
  ]);
});

test('a steadfast unit is left 1 health, and a price fells nobody', () => {
  const conditions = [{ kind: 'steadfast', amount: 1, source: null }];
  const spared = redsIn(staged({ computer: [{ health: 20, conditions }] }), 0);
  expect([linesOf(spared).at(-1), healthOf(spared, 'computer')[0], conditionsOf(spared, 'computer', 0)]).toEqual([
    'E1 Imp stands fast.',
    1,
    {},
  ]);
  const { name, rules } = charmOf(FIRST, 'blood-quill');
  expect(
    healthOf(staged({ fields: { charms: [{ name, rules }], wounds: { Ann: 990, Ben: 5000 } } }), 'player'),
  ).toEqual([1, 1, 940]);
});

test("a charm's text is made from its rules", () => {
  expect(['hoarfrost', 'snowball', 'falling-star', 'blood-quill'].map((id) => charmLines(charmOf(FIRST, id))))
    .toMatchInlineSnapshot(`
      [
        [
          "Blue falls in 20% more often.",
          "With a bent match in blue: freezes a foe for 1 move.",
          "You deal 40% less damage in red.",
        ],
        [
          "You deal 10% more damage for each step of a cascade after the first.",
        ],
        [
          "Before your moves 1, 9, 17 and so on: makes a colour bomb, and costs all allies 2% of full health.",
        ],
        [
          "As a battle begins: gives all allies 14 mana, and costs all allies 6% of full health.",
        ],
      ]
    `);
  expect(charmLines(foeOf(FIRST, 'anchor-queen').charms[0])).toMatchInlineSnapshot(`
    [
      "Enemies take 7% less damage for each locked tile.",
      "Once, at half health or less: enrages Anchor Queen, and shields Anchor Queen for 15% of full health.",
      "After each enemy move, until enraged: marks 5 cells to be locked (2 hits to break).",
      "After each enemy move, while enraged: marks 6 cells to be locked (3 hits to break).",
      "After each enemy move, while enraged, for each locked tile: hits the weakest character for 1 tile.",
    ]
  `);
});
