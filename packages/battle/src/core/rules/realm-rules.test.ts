import { describe, expect, test } from 'vitest';
import { healthOf, hitsOf, linesOf, movesIn, redsIn, staged, use, withState } from '../../../test/built';
import { createBattle, markedLane } from '../../index';

const under = (realmRule, rest = {}, ...abilities) =>
  staged({ fields: { realmRule }, characters: abilities.map((ability) => ({ ability })), ...rest });
const damageOf = (outcome) => hitsOf(outcome).map(({ damage }) => damage);
const fireOf = ({ events }) => events.filter(({ cause }) => cause === 'The fire').flatMap(({ hits }) => hits[0].damage);

describe('High tide', () => {
  test('doubles the hits of both sides in one lane, and moves on every second move', () => {
    const moves = movesIn(under('tide'), 0, 8);
    expect(moves.flatMap(damageOf)).toEqual([60, 60, 30, 30, 30, 30, 60, 60]);
    expect(moves.map(({ battle }) => markedLane(battle))).toEqual([0, 1, 1, 2, 2, 0, 0, 1]);
    expect(moves.slice(0, 2).map((each) => linesOf(each).at(-1))).toEqual([
      'C1 Ann hits E1 Imp for 60 (High tide ×2).',
      'The tide floods lane 2.',
    ]);
    expect(linesOf(createBattle(moves[0].battle)).at(-1)).toBe('The tide floods lane 1.');
  });

  test('doubles a burn only while its lane is flooded, whenever that was laid', () => {
    const burnsFrom = (moves) => movesIn(use(under('tide', { moves }, 'Foxfire'), 0, 0), 2, 6).flatMap(fireOf);
    expect([0, 2, 4].map(burnsFrom)).toEqual([
      [140, 70, 70],
      [70, 70, 140],
      [70, 140, 70],
    ]);
  });

  test('doubles only the flooded part of Cleave, and multiplies with Prism Dust and the colour', () => {
    expect(damageOf(use(under('tide', {}, 'Cleave'), 0, 1))).toEqual([280, 140, 35]);
    const outcome = redsIn(use(under('tide', { moves: 2 }, 'Prism Dust'), 0, 1), 1);
    expect(linesOf(outcome)[1]).toBe('C1 Ann hits E2 Ogre for 240 (double, High tide ×2, Exposed ×2).');
  });
});

describe('Fury', () => {
  test('begins at exactly half health, on both sides', () => {
    expect([501, 500].flatMap((health) => damageOf(redsIn(under('fury', { player: [{ health }] }), 0)))).toEqual([
      30, 45,
    ]);
    expect(damageOf(redsIn(under('fury', { computer: [{ health: 500 }], turn: 'computer' }), 0))).toEqual([45]);
  });

  test('multiplies only the share of the unit that is furious', () => {
    // Together they have strength 100, and do 300.
    const characters = [{ strength: 80 }, { strength: 20, element: 'fire' }];
    const fields = { realmRule: 'fury', rules: { damageScale: 1 } };
    const hitAt = (healths) => redsIn(staged({ characters, fields, player: healths.map((health) => ({ health })) }), 0);
    const outcomes = [
      [1000, 1000],
      [1000, 500],
      [500, 1000],
      [500, 500],
    ].map(hitAt);
    expect(outcomes.flatMap(damageOf)).toEqual([300, 330, 420, 450]);
    expect(linesOf(outcomes[1])[1]).toBe('C1 Ann and C2 Ben hit E1 Imp for 330 (Fury ×1.1).');
  });

  test('is in an ability, and in a burn for as long as its user is furious', () => {
    expect(damageOf(use(under('fury', { player: [{ health: 500 }] }, 'Coral Thrust'), 0, 0))).toEqual([240]);
    const burning = use(under('fury', {}, 'Foxfire'), 0, 0);
    expect([1000, 500, 0].flatMap((health) => fireOf(redsIn(withState(burning, { player: [{ health }] }), 2)))).toEqual(
      [70, 105, 70],
    );
  });
});

describe('Regrowth', () => {
  const worn = { computer: [{ health: 500 }, { health: 500 }, { health: 980 }] };

  test("heals by 5% the living enemies that the player's move leaves unhurt, and no character", () => {
    const [move, reply] = movesIn(under('regrowth', { ...worn, player: { 1: { health: 500 } } }), 0, 2);
    expect(linesOf(move).slice(2)).toEqual(['Regrowth: E2 Ogre heals by 50.', 'Regrowth: E3 Yeti heals by 20.']);
    expect([healthOf(reply, 'computer'), healthOf(reply, 'player')]).toEqual([
      [470, 550, 1000],
      [970, 500, 1000],
    ]);
    expect(linesOf(redsIn(under('regrowth', { computer: { 1: { health: 0 } } }), 0))).toHaveLength(2);
  });

  test('passes over an enemy that an ability hurt in the same turn, but not in the next', () => {
    const moves = movesIn(use(under('regrowth', worn, 'Coral Thrust'), 0, 1), 0, 3);
    expect(moves.map((each) => healthOf(each, 'computer')[1])).toEqual([180, 180, 230]);
  });

  test('passes over one that burns, and heals one that Prism Dust or a shielded hit left unhurt', () => {
    expect(healthOf(redsIn(use(under('regrowth', worn, 'Foxfire'), 0, 1), 0), 'computer')[1]).toBe(360);
    expect(healthOf(redsIn(use(under('regrowth', worn, 'Prism Dust'), 0, 1), 0), 'computer')[1]).toBe(550);
    const shielded = { health: 500, conditions: [{ kind: 'shielded', amount: 30, source: null }] };
    expect(healthOf(redsIn(under('regrowth', { computer: [shielded] }), 0), 'computer')[0]).toBe(550);
  });
});

describe('overtime', () => {
  test('is announced once, just before the first move that it adds to', () => {
    const moves = movesIn(staged({ moves: 48 }), 0, 5);
    expect(moves.flatMap(damageOf)).toEqual([30, 30, 33, 36, 39]);
    expect(moves.map(({ events }) => events.at(-1).type === 'overtime')).toEqual([false, true, false, false, false]);
    expect(linesOf(moves[2])[1]).toBe('C1 Ann hits E1 Imp for 33 (Overtime ×1.1).');
  });

  test('is in abilities and burns, which do not announce it again', () => {
    const thrust = use(under(null, { moves: 50 }, 'Coral Thrust'), 0, 0);
    expect([damageOf(thrust), thrust.events.length]).toEqual([[176], 1]);
    expect(movesIn(use(under(null, { moves: 48 }, 'Foxfire'), 0, 0), 2, 6).flatMap(fireOf)).toEqual([70, 77, 91]);
  });

  test("is the encounter's to set, or to leave out", () => {
    const at = (overtime) => damageOf(redsIn(staged({ moves: 60, fields: { overtime } }), 0))[0];
    expect([null, { after: 59, percent: 50 }].map(at)).toEqual([30, 60]);
  });
});
