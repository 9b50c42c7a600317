import { legalActions as levelActions, legalMoves } from '@campus/match3-engine';
import { IS_FULL, sweep } from '@campus/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardOf, healthOf, hitsOf, linesOf, redsIn, staged, swap, use } from '../../test/built';
import { dealerOf } from '../batch/boards';
import { playBattle } from '../batch/battles';
import { defineStage } from '../campaign/stage-file';
import {
  act,
  aimOf,
  BOTS,
  canAim,
  chooseAction,
  CLASSIC,
  createBattle,
  hasWon,
  isReady,
  previewMove,
  readBattle,
  REALM_RULES,
  replay,
  STAGES,
  starsOf,
  startingHere,
} from '../index';
import { EFFECTS } from './rules/effects';

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Every effect and a fourth element, on a small board, with early overtime. */
const oddStage = fc
  .record({
    realmRule: fc.constantFrom(null, ...Object.keys(REALM_RULES)),
    opens: fc.constantFrom('player', 'computer', 'in-turn'),
    draw: fc.constantFrom('any', 'one-of-each'),
    roundsHealth: fc.boolean(),
    isEndless: fc.boolean(),
  })
  .map(({ isEndless, ...fields }) => {
    const abilities = Object.entries(EFFECTS)
      .filter(([, { isFor }]) => isFor !== 'player')
      .map(([name, { amounts, isFor }]) => ({
        name,
        aim: isFor === 'foe' ? 'foe' : 'ally',
        effects: [
          { do: name, ...Object.fromEntries(amounts.map((amount) => [amount, amount === 'color' ? 'red' : 3])) },
        ],
      }));
    const elements = [...CLASSIC.elements, { name: 'storm', color: 'yellow', deals: { ice: 3, fire: 0 } }];
    const units = abilities.map(({ name }, i) => ({
      name,
      element: elements[i % 4].name,
      strength: 15 * i,
      agility: 90,
      health: 22.5,
      ability: name,
    }));
    const names = units.map(({ name }) => name);
    return defineStage({
      name: 'Odd',
      board: {
        layout: ['......', '.#..%.', '......', '......'],
        belts: [[0, 1, 2, 3].map((col) => ({ row: 0, col }))],
      },
      coins: 'purple',
      scarring: 50,
      rules: { computer: 'greedy', enemyHealth: 3 },
      mana: 5,
      overtime: { after: 6, percent: 20 },
      waves: [names.slice(0, 3), names.slice(-3)],
      endless: isEndless ? names : [],
      characters: units,
      enemies: units,
      abilities,
      elements,
      ...fields,
    }).encounter;
  });
const anyEncounter = fc.oneof(
  fc.constant(CLASSIC),
  fc.constantFrom(...STAGES).map(({ encounter }) => encounter),
  oddStage,
);

function legalActions({ teams, turn, puzzle }) {
  const abilities = (turn === 'player' ? teams.player.filter(isReady) : []).flatMap((user) =>
    teams[aimOf(user)]
      .filter((target) => canAim(user, target))
      .map(({ lane }) => ({ type: 'ability', lane: user.lane, target: lane })),
  );
  // Either tile may be the one that is picked, which decides where special tiles go off.
  const swaps = (puzzle.level ? levelActions(puzzle) : legalMoves(puzzle.board)).flatMap(({ from, to }) => [
    { from, to },
    { from: to, to: from },
  ]);
  return [abilities, swaps.map((move) => ({ type: 'swap', move }))];
}

test('any battle, played again from its actions, is the same battle', () => {
  const seen = new Set();
  const choices = fc.array(fc.nat(), { minLength: 80, maxLength: 80 });
  const property = fc.property(
    anyEncounter,
    fc.string({ minLength: 1 }),
    choices,
    fc.nat(120),
    (encounter, seed, picks, cut) => {
      let { battle } = createBattle({ encounter, seed });
      for (const [i, pick] of picks.entries()) {
        if (!battle.turn) break;
        if (i === cut) battle = startingHere(battle);
        const [abilities, swaps] = legalActions(battle);
        const actions = abilities.length > 0 && pick % 3 > 0 ? abilities : swaps;
        const before = JSON.stringify(battle);
        const outcome = act(battle, actions[(pick >> 2) % actions.length]);
        expect(JSON.stringify(battle)).toBe(before);
        expect(linesOf(outcome).join()).not.toMatch(/undefined|NaN|null/);
        for (const { base, multipliers, damage } of hitsOf(outcome)) {
          expect(Math.round(multipliers.reduce((total, { factor }) => total * factor, base))).toBe(damage);
          multipliers.forEach(({ name }) => seen.add(name));
        }
        outcome.events.forEach(({ type }) => seen.add(type));
        battle = outcome.battle;
      }
      const { team, origin, actions } = battle;
      expect(replay(viaJson({ encounter, seed, team, origin, actions }))).toEqual(battle);
      expect(readBattle(viaJson(battle))).toEqual(battle);
    },
  );
  fc.assert(property, { seed: 1, numRuns: sweep(60, 300) });
  // A sample does not meet every event.
  if (!IS_FULL) return;
  expect([...seen].sort().join()).toBe(
    'Colour,Exposed,Fury,High tide,Overtime,attack,board,cast,charm,defeat,mark,move,omen,overtime,pieces,redeal,victory,wave',
  );
});

test('a battle of a batch is the one that is played with events, saved and loaded at each action', () => {
  const property = fc.property(anyEncounter, fc.constantFrom(...BOTS), fc.nat(), (encounter, bot, index) => {
    const record = playBattle({ encounter, seed: 'batch', bot, maxMoves: 15 }, dealerOf(encounter), index);
    let { battle } = createBattle({ encounter, seed: `batch/${index}` });
    while (battle.turn === 'computer' || (battle.turn && battle.figures.playerMoves < 15)) {
      const action = chooseAction(battle, battle.turn === 'player' ? bot : encounter.rules.computer);
      battle = readBattle(viaJson(act(battle, action).battle));
    }
    expect(record).toMatchObject({
      figures: battle.figures,
      result: battle.turn ? 'capped' : hasWon(battle) ? 'won' : 'lost',
    });
  });
  fc.assert(property, { seed: 1, numRuns: sweep(25, 100) });
});

test('greedy, which weighs alike first steps once, plays as it does where a charm has it weigh each', () => {
  const idle = { name: 'Idle', rules: [{ when: 'dealt', percent: 0 }] };
  const property = fc.property(anyEncounter, fc.nat(), (usual, index) => {
    const [quick, careful] = [usual, { ...usual, charms: [...(usual.charms ?? []), idle] }].map((encounter) =>
      playBattle({ encounter, seed: 'alike', bot: 'greedy', maxMoves: 30 }, dealerOf(encounter), index),
    );
    expect(quick).toEqual(careful);
  });
  fc.assert(property, { seed: 1, numRuns: sweep(40, 300) });
});

test('blasted tiles attack by their own colours, after the matches, and a preview shows just that step', () => {
  const battle = { ...staged().battle, puzzle: boardOf('R-RGBGBGBG\nGBRGBGBGB') };
  const action = swap([1, 2], [0, 2]);
  const attacks = previewMove(battle, action.move);
  expect(attacks.map(({ source, color, hits }) => [source, color, hits.map(({ damage }) => damage)])).toEqual([
    ['match', 'red', [30]],
    ['blast', 'green', [10, 40]],
    ['blast', 'blue', [10, 10]],
  ]);
  expect(act(battle, action).battle.figures).toEqual({
    playerMoves: 1,
    damageDealt: 100,
    damageTaken: 0,
    enemiesDefeated: 0,
    hardestHit: 40,
    longestCascade: 1,
  });
});

test("an encounter's chart has any factor, and its scales are part of the base", () => {
  const elements = CLASSIC.elements.with(1, { name: 'fire', color: 'red', deals: { fire: 0, nature: 3 } });
  expect([0, 1].map((lane) => linesOf(redsIn(staged({ fields: { elements } }), lane))[1])).toEqual([
    'C1 Ann hits E1 Imp for 0 (immune).',
    'C1 Ann hits E2 Ogre for 90 (Colour ×3).',
  ]);
  const fields = { rules: { damageScale: 0.5, enemyDamage: 3 } };
  expect(['player', 'computer'].map((turn) => hitsOf(redsIn(staged({ fields, turn }), 1))[0])).toMatchObject([
    { base: 150, multipliers: [{ name: 'Colour', factor: 2 }], damage: 300 },
    { base: 450, damage: 900 },
  ]);
});

describe('waves', () => {
  const computer = [{ health: 1 }, { health: 0 }, { health: 0 }];
  const waves = [
    ['Imp', 'Ogre', 'Yeti'],
    ['Yeti', 'Yeti', 'Imp'],
  ];

  test.each([
    ['player', ['player', 'player', 'player']],
    ['computer', ['computer', 'computer', 'computer']],
    ['in-turn', ['player', 'computer', 'player']],
  ])('under %s, the openers of the first, after a swap and after an ability are %j', (opens, expected) => {
    const design = { characters: [{ ability: 'Cleave' }], fields: { waves, opens }, computer };
    const last = staged({ ...design, turn: 'player' });
    expect([staged(design), redsIn(last, 0), use(last, 0, 0)].map(({ battle }) => battle.turn)).toEqual(expected);
  });

  test('between them, characters heal and lose their conditions, and keep their mana', () => {
    const player = [{ health: 5, mana: 4, conditions: [{ kind: 'exposed', amount: 2, source: null }] }, { health: 0 }];
    const outcome = redsIn(staged({ characters: [{ ability: 'Cleave' }], fields: { waves }, computer, player }), 0);
    expect([healthOf(outcome, 'player'), linesOf(outcome).at(-1)]).toEqual([
      [1000, 1000, 1000],
      'Wave 2: Yeti, Yeti and Imp arrive.',
    ]);
    expect(outcome.battle.teams.player[0]).toMatchObject({ mana: 7, conditions: [] });
  });

  test('the last earns stars', () => {
    const after = (playerMoves) => ({ figures: { ...staged().battle.figures, playerMoves } });
    const stars = (state) => starsOf(redsIn(staged({ fields: { par: 9 }, computer, ...state }), 0).battle);
    expect([after(8), after(9), { ...after(9), player: { 1: { health: 0 } } }, { computer: [] }].map(stars)).toEqual([
      3, 2, 1, 0,
    ]);
  });
});

test('a team is three different characters of the encounter', () => {
  const start =
    (...team) =>
    () =>
      createBattle({ encounter: CLASSIC, seed: 1, team });
  expect(start('Rune Druid', 'Rune Druid', 'Spore Scout')).toThrow('three different');
  expect(start('Rune Druid', 'Spore Scout')).toThrow('three different');
  expect(start('Rune Druid', 'Ash Bat', 'Spore Scout')).toThrow('cannot be "Ash Bat"');
});

test.each([
  (saved) => (saved.turn = null),
  (saved) => (saved.wave = 2),
  (saved) => (saved.teams.player[0].health = 1e9),
  (saved) => (saved.teams.player[0].mana = 25),
  (saved) => (saved.teams.player[0].warning = 1),
  (saved) => saved.teams.player[0].conditions.push({ kind: 'burning', amount: 1, source: null }),
  (saved) => (saved.teams.computer[1].unit.name = 'Martian'),
  (saved) => (saved.puzzle.board.grid[0][0].color = 'Z'),
  (saved) => (saved.puzzle.refill = 'none'),
  (saved) => saved.actions.push({ type: 'pass' }),
  (saved) => delete saved.origin,
  (saved) => delete saved.encounter.mana,
  (saved) => delete saved.figures,
])('a save damaged by %s is refused', (damage) => {
  const saved = viaJson(createBattle({ encounter: STAGES[0].encounter, seed: 1 }).battle);
  damage(saved);
  expect(() => readBattle(saved)).toThrow(expect.objectContaining({ code: 'invalid-battle' }));
});
