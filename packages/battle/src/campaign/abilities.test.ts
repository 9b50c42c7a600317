import { describe, expect, test } from 'vitest';
import { conditionsOf, healthOf, hitsOf, linesOf, movesIn, redsIn, staged, use, withState } from '../../test/built';
import { abilityText, act, chooseAction, compile, STAGES } from '../index';
import { chooseAdvice, chooseMove } from '../core/bots';
import { usefulTargets } from '../core/rules/abilities';
import { LIBRARY } from './abilities';

test('each unit has its ability, and each ability says what it does', () => {
  const characters = [...compile(STAGES[0].encounter).units.character.values()];
  expect(
    characters.map(({ name, ability }, i) =>
      [name, ability.name, LIBRARY.enemies[i].ability, ability.mana, abilityText(ability)].join(' | '),
    ),
  ).toEqual([
    'Tide Oracle | Healing Tide | Deep Current | 24 | Heals an ally by 30%.',
    'Coral Lancer | Coral Thrust | Magma Pincer | 24 | Hits a foe for 16 tiles.',
    'Kelp Warden | Shell Ward | Reef Scales | 24 | Shields an ally for 30% of full health.',
    'Winter Valkyrie | Winter Grip | Avalanche | 24 | Hits for 8 tiles, and freezes for 2 moves.',
    'Ember Berserker | Cleave | Cinder Howl | 24 | Hits for 14 tiles, and neighbours for 7 tiles.',
    'Rune Druid | Rune of Return | Troll Blood | 24 | Heals an ally by 25%, even if fallen.',
    'Crystal Moth | Prism Dust | Rime Web | 24 | Doubles damage to a foe for 2 moves.',
    'Lantern Fox | Foxfire | Ashfall | 24 | Burns a foe for 7 tiles, 3 moves running.',
    'Spore Scout | Leech Spores | Devour | 24 | Steals 8 tiles of health, and drains mana.',
  ]);
});

// The red unit of lane 1 uses it on lane 2, where all have 500 of 1,000 health and 20 mana. Red does double damage to
// lane 2, and half to lane 3.
describe.each([
  ['Healing Tide', 'Deep Current', { allies: [500, 800, 500] }],
  ['Coral Thrust', 'Magma Pincer', { foes: [500, 180, 500] }],
  ['Shell Ward', 'Reef Scales', { onAlly: { shielded: 300 } }],
  ['Winter Grip', 'Avalanche', { foes: [500, 340, 500], onFoe: { frozen: 2 } }],
  ['Cleave', 'Cinder Howl', { foes: [430, 220, 465] }],
  ['Rune of Return', 'Troll Blood', { allies: [500, 750, 500] }],
  ['Prism Dust', 'Rime Web', { onFoe: { exposed: 2 } }],
  ['Foxfire', 'Ashfall', { onFoe: { burning: 3 } }],
  ['Leech Spores', 'Devour', { allies: [660, 500, 500], foes: [500, 340, 500], foeMana: 0 }],
])('%s', (name, enemyName, changes) => {
  const expected = {
    allies: [500, 500, 500],
    foes: [500, 500, 500],
    onAlly: {},
    onFoe: {},
    userMana: 0,
    foeMana: 20,
    ...changes,
  };
  const worn = Array(3).fill({ health: 500, mana: 20 });
  const stateOf = ({ events }, us, them) => {
    const outcome = { battle: events.find(({ type }) => type === 'cast') };
    const { teams } = outcome.battle;
    return {
      allies: healthOf(outcome, us),
      foes: healthOf(outcome, them),
      onAlly: conditionsOf(outcome, us, 1),
      onFoe: conditionsOf(outcome, them, 1),
      userMana: teams[us][0].mana,
      foeMana: teams[them][1].mana,
    };
  };

  test('of a character, which costs no turn', () => {
    const outcome = use(staged({ characters: { 0: { ability: name } }, player: worn, computer: worn }), 0, 1);
    expect(stateOf(outcome, 'player', 'computer')).toEqual(expected);
    expect(outcome.battle).toMatchObject({ turn: 'player', moves: 0, figures: { playerMoves: 0 } });
  });

  test(`as an enemy's ${enemyName}`, () => {
    const computer = worn.with(0, { health: 500, mana: 24, warning: 1 });
    const start = staged({ enemies: { 0: { ability: enemyName } }, player: worn, computer, turn: 'computer' });
    expect(stateOf(redsIn(start, 2), 'computer', 'player')).toEqual(expected);
  });
});

const having = (names, rest) => staged({ characters: names.map((ability) => ({ ability })), ...rest });
const shield = (amount) => ({ conditions: [{ kind: 'shielded', amount, source: null }] });
/** The damage of the fire in each of so many turns of the player's. The matches go to lane 3. */
const burnsOver = (start, turns) =>
  movesIn(start, 2, 2 * turns)
    .filter((_, i) => i % 2 === 0)
    .map(({ events }) => events.find(({ cause }) => cause === 'The fire')?.hits[0].damage ?? 0);

describe('alone', () => {
  test('healing stops at full health, and only Rune of Return reaches the fallen', () => {
    const player = { 1: { health: 0 }, 2: { health: 900 } };
    expect(linesOf(use(having(['Healing Tide'], { player }), 0, 2))).toEqual([
      'C1 Ann uses Healing Tide.',
      'C3 Cy heals by 100.',
    ]);
    expect(linesOf(use(having(['Rune of Return'], { player }), 0, 1))[1]).toBe('C2 Ben rises again with 250 health.');
    for (const name of ['Healing Tide', 'Shell Ward']) {
      expect(() => use(having([name], { player }), 0, 1)).toThrow('cannot be aimed');
    }
  });

  test('Cleave at the edge has one neighbour, and spares the fallen', () => {
    expect(healthOf(use(having(['Cleave']), 0, 0), 'computer')).toEqual([860, 860, 1000]);
    expect(hitsOf(use(having(['Cleave'], { computer: { 0: { health: 0 } } }), 0, 1)).map(({ lane }) => lane)).toEqual([
      1, 2,
    ]);
  });

  test('shields add up, outlast moves, and take damage until they are gone', () => {
    const twice = use(use(having(['Shell Ward']), 0, 0), 0, 0);
    expect(movesIn(twice, 0, 4).map((each) => conditionsOf(each, 'player', 0).shielded)).toEqual([600, 570, 570, 540]);
    const broken = redsIn(staged({ computer: { 0: shield(12) } }), 0);
    expect([linesOf(broken)[1], healthOf(broken, 'computer')[0], conditionsOf(broken, 'computer', 0)]).toEqual([
      'C1 Ann hits E1 Imp for 30, and a shield takes 12.',
      982,
      {},
    ]);
  });

  test('a frozen unit misses two of its moves, and still charges', () => {
    const moves = movesIn(use(having(['Winter Grip'], { enemies: { 0: { ability: 'Magma Pincer' } } }), 0, 0), 0, 6);
    expect(moves.map((each) => healthOf(each, 'player')[0])).toEqual([1000, 1000, 1000, 1000, 1000, 970]);
    expect([linesOf(moves[1])[1], moves[3].battle.teams.computer[0].mana]).toEqual([
      'The red match does nothing: the red enemy is frozen.',
      6,
    ]);
  });

  test('Prism Dust doubles two moves, and a second dose starts them anew', () => {
    const dusted = use(having(['Prism Dust']), 0, 0);
    const moves = movesIn(dusted, 0, 5);
    expect(moves.map((each) => hitsOf(each)[0].damage)).toEqual([60, 30, 60, 30, 30]);
    expect(linesOf(moves[0])[1]).toBe('C1 Ann hits E1 Imp for 60 (Exposed ×2).');
    expect(conditionsOf(use(moves[1], 0, 0), 'computer', 0)).toEqual({ exposed: 2 });
  });

  test('Foxfire burns after each of three moves, by its colour, even once its user has fallen', () => {
    expect([0, 1].map((lane) => burnsOver(use(having(['Foxfire']), 0, lane), 4))).toEqual([
      [70, 70, 70, 0],
      [140, 140, 140, 0],
    ]);
    expect(burnsOver(withState(use(having(['Foxfire']), 0, 0), { player: { 0: { health: 0 } } }), 1)).toEqual([70]);
  });

  test('a burn can end the battle', () => {
    const computer = [{ health: 70 }, { health: 0 }, { health: 0 }];
    expect(linesOf(redsIn(use(having(['Foxfire'], { computer }), 0, 0), 2)).slice(-3)).toEqual([
      'The fire hits E1 Imp for 70.',
      'E1 Imp falls.',
      'Victory! You earn 3 stars.',
    ]);
  });

  test('a unit that falls loses its mana, its conditions and its warning', () => {
    const computer = {
      0: { health: 80, mana: 24, warning: 1, conditions: [{ kind: 'exposed', amount: 2, source: null }] },
    };
    expect(use(having(['Winter Grip'], { computer }), 0, 0).battle.teams.computer[0]).toMatchObject({
      health: 0,
      mana: 0,
      warning: null,
      conditions: [],
    });
  });

  test('an ability needs full mana, a user that can act, and a living target', () => {
    const attempt =
      (state, target = 0) =>
      () =>
        act(having(['Coral Thrust'], state).battle, { type: 'ability', lane: 0, target });
    const frozen = [{ kind: 'frozen', amount: 1, source: null }];
    for (const state of [
      { player: [{ mana: 23 }] },
      { player: [{ mana: 24, conditions: frozen }] },
      { player: [{ mana: 24 }], turn: 'computer' },
    ]) {
      expect(attempt(state)).toThrow('not ready');
    }
    expect(attempt({ player: [{ mana: 24 }], computer: [{ health: 0 }] })).toThrow('cannot be aimed');
    expect(attempt({ player: [{ mana: 24 }] }, 3)).toThrow('cannot be aimed');
  });
});

describe('in pairs', () => {
  // Ann burns, and Ben dusts.
  const pair = () => having(['Foxfire', 'Prism Dust']);

  test('Prism Dust doubles a burn that was laid before it', () => {
    const [, turnTwo] = movesIn(use(pair(), 0, 0), 2, 2);
    expect(burnsOver(use(turnTwo, 1, 0), 3)).toEqual([140, 140, 0]);
  });

  test('a burn laid during Prism Dust is doubled only while that lasts', () => {
    expect(burnsOver(use(use(pair(), 1, 0), 0, 0), 3)).toEqual([140, 140, 70]);
  });

  test('Prism Dust doubles an ability, and the damage to a shield', () => {
    const outcome = use(use(having(['Coral Thrust', 'Prism Dust'], { computer: [shield(200)] }), 1, 0), 0, 0);
    expect(hitsOf(outcome)).toMatchObject([{ base: 160, damage: 320, absorbed: 200, health: 880 }]);
  });

  test('a shield takes a burn', () => {
    const moves = movesIn(use(having(['Foxfire'], { computer: [shield(100)] }), 0, 0), 2, 3);
    expect(moves.map((each) => healthOf(each, 'computer')[0])).toEqual([1000, 1000, 960]);
  });

  test.each([
    ['a shield takes all', shield(100), 0],
    ['a shield takes some', shield(30), 50],
    ['the foe has little left', { health: 25 }, 25],
    ['a shield takes some, and the foe has little left', { ...shield(70), health: 25 }, 10],
  ])('Leech Spores heals by the health that it took, where %s', (_, foe, healed) => {
    const outcome = use(having(['Leech Spores'], { player: [{ health: 100 }], computer: [foe] }), 0, 0);
    expect(healthOf(outcome, 'player')[0]).toBe(100 + healed);
  });

  test.each([
    ['Winter Grip', 24],
    ['Leech Spores', 3],
  ])('%s stops an ability of which an enemy has warned', (name, mana) => {
    const start = having([name], { enemies: [{ ability: 'Magma Pincer' }], computer: [{ mana: 24, warning: 1 }] });
    const [, reply] = movesIn(use(start, 0, 0), 2, 2);
    expect([healthOf(reply, 'player')[1], reply.battle.teams.computer[0]]).toMatchObject([
      1000,
      { mana, warning: null },
    ]);
  });
});

describe('mana and warnings', () => {
  const pincer = { enemies: [{ ability: 'Magma Pincer' }], turn: 'computer' };

  test('each tile charges the living units of its colour, double in a dead lane, up to full', () => {
    const characters = [{ ability: 'Cleave' }, { ability: 'Cleave' }, { ability: 'Cleave', element: 'fire' }];
    const manaAfter = (state) =>
      redsIn(staged({ characters, ...state }), 0).battle.teams.player.map(({ mana }) => mana);
    expect([{}, { computer: [{ health: 0 }] }, { player: [{ mana: 22 }, {}, { health: 0 }] }].map(manaAfter)).toEqual([
      [3, 0, 3],
      [6, 0, 6],
      [24, 0, 0],
    ]);
    expect(linesOf(redsIn(having(['Cleave'], { player: [{ mana: 21 }] }), 0)).at(-1)).toBe('C1 Ann has full mana.');
  });

  test('an enemy names the foe nearest to falling, and strikes only in its next move', () => {
    const [warned, , struck] = movesIn(staged({ ...pincer, computer: [{ mana: 21 }] }), 2, 3);
    expect(linesOf(warned).at(-1)).toBe('Warning: E1 Imp will use Magma Pincer on C2 Ben.');
    expect(linesOf(struck).slice(0, 2)).toEqual([
      'E1 Imp uses Magma Pincer.',
      'Magma Pincer hits C2 Ben for 320 (double).',
    ]);
  });

  test('it aims anew if that one has fallen', () => {
    const outcome = redsIn(
      staged({ ...pincer, computer: [{ mana: 24, warning: 1 }], player: { 1: { health: 0 } } }),
      2,
    );
    expect(linesOf(outcome)[1]).toBe('Magma Pincer hits C1 Ann for 160.');
  });

  test('a bot heals the ally that is worst off, shield included', () => {
    const { battle } = having(['Healing Tide'], {
      player: [{ mana: 24 }, { health: 300, ...shield(300) }, { health: 500 }],
    });
    expect(chooseAction(battle, 'greedy')).toEqual({ type: 'ability', lane: 0, target: 2 });
  });
});

test("a stage's own ability can reach everyone, at a price of its own", () => {
  const effects = [
    { do: 'hit', tiles: 1, on: 'foes' },
    { do: 'heal', percent: 10, on: 'allies' },
    { do: 'shield', percent: 5, on: 'self' },
  ];
  const fields = { abilities: [{ name: 'Nova', aim: 'foe', mana: 5, effects }] };
  const { battle } = having([undefined, 'Nova'], { fields, player: [{ health: 1 }, { mana: 5 }, { health: 0 }] });
  const outcome = act(battle, { type: 'ability', lane: 1, target: 0 });
  expect([healthOf(outcome, 'computer'), healthOf(outcome, 'player')]).toEqual([
    [995, 990, 980],
    [101, 1000, 0],
  ]);
  expect([0, 1].map((lane) => conditionsOf(outcome, 'player', lane))).toEqual([{}, { shielded: 50 }]);
  expect(abilityText(battle.teams.player[1].unit.ability)).toBe(
    'Hits all foes for 1 tile, heals all allies by 10%, and shields its user for 5% of full health.',
  );
});

test('what changes nothing is not told, and is no target to offer', () => {
  const start = staged({ characters: { 0: { ability: 'Healing Tide' }, 1: { ability: 'Leech Spores' } } });
  expect(linesOf(use(start, 0, 1))).toEqual(['C1 Ann uses Healing Tide.']);
  expect(linesOf(use(start, 1, 1))).toEqual(['C2 Ben uses Leech Spores.', 'Leech Spores hits E2 Ogre for 80.']);
  const { player, computer } = withState(start, { player: { 2: { health: 999 } } }).battle.teams;
  expect(usefulTargets({ player, computer }, player[0])).toEqual([player[2]]);
  expect(usefulTargets({ player, computer }, player[1])).toContain(computer[0]);
});

test('advice keeps a heal that would help nobody, and goes on to the next ability or to a swap', () => {
  const characters = [{ ability: 'Healing Tide' }, { ability: 'Coral Thrust' }];
  const adviceFor = (player) => {
    const { battle } = staged({ characters, player, computer: { 2: { health: 5 } } });
    return [chooseAdvice(battle, 'greedy'), battle];
  };
  const [swapping, battle] = adviceFor([{ mana: 24 }]);
  expect(swapping).toEqual({ type: 'swap', move: chooseMove(battle, 'greedy') });
  expect(adviceFor([{ mana: 24 }, { mana: 24 }])[0]).toEqual({ type: 'ability', lane: 1, target: 2 });
  expect(adviceFor([{ mana: 24 }, { mana: 24, health: 999 }])[0]).toEqual({ type: 'ability', lane: 0, target: 1 });
});
