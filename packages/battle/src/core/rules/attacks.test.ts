import { describe, expect, test } from 'vitest';
import { piecesAt, SWAPS } from '../../../test/boards';
import { ARMED, FIVE_COLORS, having, healthOf, linesOf, manaOf, staged, use } from '../../../test/built';
import { usefulTargets } from '../../index';

const { three, four } = SWAPS;

const stageWith = (fields, state) => staged({ characters: ARMED, fields: { ...FIVE_COLORS, ...fields }, ...state });

describe('coins and crystals', () => {
  test('the log calls them by what they look like', () => {
    expect([...'YPR'].map((color) => linesOf(four(stageWith({}), color))[0].split(' at ')[0])).toEqual([
      'You swap the coin',
      'You swap the crystal',
      'You swap the red',
    ]);
  });

  test("coins are the player's to collect and the computer's to waste, and hurt nobody", () => {
    const outcomes = ['player', 'computer'].map((turn) => four(stageWith({}, { turn, coins: 10 }), 'Y'));
    expect(outcomes.map((outcome) => [linesOf(outcome)[1], outcome.battle.coins, manaOf(outcome, 'player')])).toEqual([
      ['You collect 4 coins.', 14, [0, 0, 0]],
      ['The computer takes 4 coins off the board.', 10, [0, 0, 0]],
    ]);
    expect(healthOf(outcomes[0], 'computer')).toEqual([1000, 1000, 1000]);
  });

  test('crystals charge each living unit of the mover, up to its fill', () => {
    const outcome = four(stageWith({}, { player: [{ mana: 22 }, { health: 0 }], computer: [{ health: 0 }] }), 'P');
    expect([manaOf(outcome, 'player'), linesOf(outcome).slice(1, 3)]).toEqual([
      [24, 0, 4],
      ['You collect 4 crystals: 4 mana for each character.', 'C1 Ann has full mana.'],
    ]);
    const theirs = three(stageWith({}, { turn: 'computer', enemies: [{ ability: 'Ashfall' }] }), 'P');
    expect([manaOf(theirs, 'computer'), manaOf(theirs, 'player')]).toEqual([
      [3, 0, 0],
      [0, 0, 0],
    ]);
  });

  test('both count when a blast takes them', () => {
    const outcome = three(stageWith({}), 'R', piecesAt({ kind: 'row-blaster' }, [0, 0]));
    expect(outcome.battle.coins).toBe(3);
    expect(manaOf(three(stageWith({}), 'R', piecesAt({ kind: 'column-blaster' }, [0, 1])), 'player')).toEqual([
      6, 3, 3,
    ]);
  });
});

describe('a scar', () => {
  const scarred = (state, fields) => stageWith({ scarring: 45, ...fields }, state);
  const woundOf = ({ battle }, side = 'player') => [battle.teams[side][0].health, battle.teams[side][0].scar];

  test('is a share of the health that a character loses, rounded down, and an enemy has none', () => {
    expect(woundOf(three(scarred({ turn: 'computer' })))).toEqual([970, 13]);
    expect(woundOf(three(scarred({ turn: 'computer', player: [having('shielded', 20)] })))).toEqual([990, 4]);
    expect(woundOf(three(scarred({ turn: 'computer', player: [{ health: 10 }] })))).toEqual([0, 4]);
    expect(woundOf(three(scarred()), 'computer')).toEqual([970, 0]);
  });

  test('comes of a price too', () => {
    const charms = [
      { name: 'Toll', rules: [{ when: 'start', effects: [{ do: 'bleed', percent: 10, on: 'allies' }] }] },
    ];
    expect(woundOf(scarred({}, { charms }))).toEqual([900, 45]);
  });

  test('is out of reach of healing', () => {
    const healed = use(scarred({ player: [{ health: 890, scar: 100 }] }), 2, 0);
    expect([woundOf(healed), linesOf(healed)[1]]).toEqual([[900, 100], 'C1 Ann heals by 10.']);
    const { player } = healed.battle.teams;
    expect(usefulTargets(healed.battle.teams, player[2])).not.toContain(player[0]);
  });

  test('is the whole of a wound that is brought along, where there are scars', () => {
    const wounds = { Ann: 300 };
    expect([scarred({}, { wounds }), stageWith({ wounds })].map((each) => woundOf(each))).toEqual([
      [700, 300],
      [700, 0],
    ]);
  });

  test('is gone with the next wave', () => {
    const waves = Array(2).fill(['Imp', 'Ogre', 'Yeti']);
    const state = { player: [{ health: 500, scar: 200 }], computer: [{ health: 1 }, { health: 0 }, { health: 0 }] };
    expect(woundOf(three(scarred(state, { waves })))).toEqual([1000, 0]);
  });
});
