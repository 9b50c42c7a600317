import { createGame, parseBoard } from '@campus/match3-engine';
import { describe as group, expect, test } from 'vitest';
import { swap } from '../../test/built';
import { randomTeamFor } from '../batch/stages';
import { playRun } from '../batch/tally';
import {
  abilityOf,
  campaignReportOf,
  CHARACTERS,
  chooseCasting,
  chooseMove,
  createBattle,
  describe,
  enemiesOf,
  FULL_MANA,
  idOf,
  isOpen,
  isUnlocked,
  mergeProgress,
  NO_PROGRESS,
  playMove,
  readBattle,
  readProgress,
  STAGES,
  starsOf,
  tallyStage,
  useAbility,
} from '../index';
import { progressBefore } from './progress';

const TRIO = ['atlantis-fire', 'atlantis-ice', 'atlantis-nature'];
// Swapping the red up makes three reds in lane 1, and nothing else.
const BOARD = 'RRGBGBGBG\nGBRGBGBGB';
const RED_THREE = swap([1, 2], [0, 2]);

/** A battle on a small board without refill. `player` and `computer` change fighters by lane. */
function staged({ stage = 'atlantis-1', team = TRIO, board = BOARD, player = {}, computer = {}, ...rest } = {}) {
  const { battle } = createBattle({ seed: 1, campaign: { stage, team }, rules: { enemyDamage: 1, enemyHealth: 4 } });
  const changed = (side, changes) => battle.teams[side].map((fighter, lane) => ({ ...fighter, ...changes[lane] }));
  const puzzle = createGame({ board: parseBoard(board), gravity: 'up', refill: 'none' });
  return {
    ...battle,
    puzzle,
    teams: { player: changed('player', player), computer: changed('computer', computer) },
    ...rest,
  };
}

const linesOf = ({ events }) => events.flatMap(describe).map(({ text }) => text);
const firstHit = (setup) => playMove(staged(setup), RED_THREE).events.find(({ type }) => type === 'attack').hits[0];

test('three realms have four stages each, of their own enemies, the last with a boss', () => {
  expect(STAGES.map((stage) => Boolean(stage.boss))).toEqual([0, 1, 2].flatMap(() => [false, false, false, true]));
  for (const stage of STAGES) {
    expect(enemiesOf(stage, stage.waves.length).map(({ unit }) => unit.style)).toEqual(
      Array(3).fill(stage.realm.style),
    );
  }
  expect(new Set(CHARACTERS.map((character) => abilityOf(character).text)).size).toBe(9);
});

test('every tile hits and charges, and in a dead lane charges double', () => {
  // 115.69 a tile, times 3, at a tenth.
  expect(firstHit().damage).toBe(35);
  const manaAfter = (setup) => playMove(staged(setup), RED_THREE).battle.teams.player.map(({ mana }) => mana);
  expect([manaAfter(), manaAfter({ computer: { 0: { health: 0 } } })]).toEqual([
    [3, 0, 0],
    [6, 0, 0],
  ]);
});

test('blasted tiles attack by their own colours', () => {
  const { events } = playMove(staged({ board: BOARD.replace('R', 'R-') }), RED_THREE);
  const blasts = events.filter(({ source }) => source === 'blast');
  expect(blasts.map(({ color, cells }) => [color, cells.length])).toEqual([
    ['green', 3],
    ['blue', 3],
  ]);
});

group('abilities', () => {
  function used(id, target, setup = {}) {
    const team = [id, ...TRIO.filter((other) => other !== id)].slice(0, 3);
    const before = staged({ team, ...setup, player: { 0: { mana: FULL_MANA, health: 100 }, ...setup.player } });
    const { battle } = useAbility(before, { lane: 0, target });
    expect([battle.turn, battle.moves, battle.teams.player[0].mana]).toEqual(['player', 0, 0]);
    const lost = battle.teams.computer.map(({ health }, lane) => before.teams.computer[lane].health - health);
    return { battle, lost, ...battle.teams };
  }

  test('Healing Tide', () => expect(used('atlantis-ice', 0).player[0].health).toBe(100 + 0.3 * 720));
  test('Coral Thrust', () => expect(used('atlantis-fire', 0).lost).toEqual([185, 0, 0]));
  test('Cleave', () => expect(used('valhalla-fire', 0).lost.map(Math.sign)).toEqual([1, 1, 0]));
  test('Rune of Return', () =>
    expect(used('valhalla-nature', 1, { player: { 1: { health: 0 } } }).player[1].health).toBe(135));
  test('Prism Dust', () => expect(firstHit({ computer: used('underwild-ice', 0).computer }).damage).toBe(69));

  test('Shell Ward', () => {
    const { player } = used('atlantis-nature', 0);
    expect(firstHit({ turn: 'computer', team: player.map(({ unit }) => idOf(unit)), player })).toMatchObject({
      absorbed: 35,
      health: 100,
    });
  });

  test('Winter Grip stops attacks and a warned ability', () => {
    const { battle } = used('valhalla-ice', 2, { computer: { 2: { mana: FULL_MANA, warning: 0 } } });
    const outcome = playMove({ ...battle, turn: 'computer' }, RED_THREE);
    expect(linesOf(outcome).slice(1)).toEqual(['The red match does nothing: the red enemy is frozen.']);
    expect(outcome.battle.teams.computer[2].frozen).toBe(1);
  });

  test('Foxfire', () => {
    const outcome = playMove(used('underwild-fire', 2).battle, RED_THREE);
    expect([linesOf(outcome).at(-1), outcome.battle.teams.computer[2].burning]).toEqual([
      'The fire hits E3 Magma Crab for 30.',
      2,
    ]);
  });

  test('Leech Spores', () => {
    const { player, computer, lost } = used('underwild-nature', 1, { computer: { 1: { mana: 20 } } });
    expect([lost[1], player[0].health, computer[1].mana]).toEqual([93, 193, 0]);
  });

  test('need full mana and a living target', () => {
    expect(() => useAbility(staged(), { lane: 0, target: 0 })).toThrow('not ready');
    expect(() => used('atlantis-fire', 0, { computer: { 0: { health: 0 } } })).toThrow('cannot be aimed');
  });

  test('an enemy gives warning, and strikes only in its next move', () => {
    const warned = playMove(staged({ turn: 'computer', computer: { 2: { mana: FULL_MANA - 1 } } }), RED_THREE);
    expect(linesOf(warned).at(-1)).toBe('Warning: E3 Magma Crab will use Magma Pincer on C3 Kelp Warden.');
    expect(
      linesOf(playMove(staged({ turn: 'computer', computer: warned.battle.teams.computer }), RED_THREE)).slice(0, 2),
    ).toEqual(['E3 Magma Crab uses Magma Pincer.', 'Magma Pincer hits C3 Kelp Warden for 185 (double).']);
  });
});

test('the rules of the realms', () => {
  expect([0, 2].map((moves) => firstHit({ stage: 'atlantis-3', moves }).damage)).toEqual([26, 13]);
  const [calm, furious] = [540, 270].map(
    (health) => firstHit({ stage: 'valhalla-3', player: { 0: { health } } }).damage,
  );
  expect(furious / calm).toBeCloseTo(1.5, 1);
  const { battle } = playMove(
    staged({ stage: 'underwild-3', computer: { 0: { health: 100 }, 1: { health: 100 } } }),
    RED_THREE,
  );
  expect(battle.teams.computer.map(({ health }) => Math.sign(health - 100))).toEqual([-1, 1, 1]);
});

test('overtime is announced, and then breaks any stalemate', () => {
  expect(linesOf(playMove(staged({ moves: 49 }), RED_THREE)).at(-1)).toContain('Overtime');
  expect([50, 60, 150].map((moves) => firstHit({ moves }).damage)).toEqual([35, 69, 382]);
});

test('the player opens each wave, and the last one earns stars', () => {
  const computer = { 0: { health: 1 }, 1: { health: 0 }, 2: { health: 0 } };
  const { battle } = playMove(staged({ stage: 'atlantis-4', computer }), RED_THREE);
  expect([battle.wave, battle.turn, battle.teams.computer[1].unit.name]).toEqual([2, 'player', 'Kraken King']);
  const stars = (setup) => starsOf(playMove(staged({ computer, ...setup }), RED_THREE).battle);
  const slow = { figures: { ...staged().figures, playerMoves: STAGES[0].par } };
  expect([stars(), stars(slow), stars({ ...slow, player: { 1: { health: 0 } } })]).toEqual([3, 2, 1]);
});

test.each(STAGES)('a simulated battle at $id is the one that is played, saved and loaded step by step', (stage) => {
  for (const seed of ['a', 'b']) {
    let { battle } = createBattle({ seed, campaign: { stage: stage.id, team: randomTeamFor(stage, seed) } });
    playRun(battle, { bot: 'greedy', maxMoves: 100 }, (_, after) => {
      const casting = chooseCasting(battle, 'greedy');
      const outcome = casting
        ? useAbility(battle, casting)
        : playMove(battle, chooseMove(battle, battle.turn === 'player' ? 'greedy' : battle.rules.computer));
      expect(linesOf(outcome).join()).not.toMatch(/undefined|NaN|null/);
      battle = readBattle(JSON.parse(JSON.stringify(outcome.battle)));
      expect(battle).toMatchObject(after);
    });
    expect(battle.turn).toBeNull();
  }
});

test('skill decides', () => {
  const { id: stage, rules } = STAGES[5];
  const winsOf = (bot) => {
    const player = { seed: '1', bot, maxMoves: 200 };
    const tally = tallyStage({ ...player, stage, rules, firstIndex: 0, games: 30 });
    return campaignReportOf(player, [{ stage, rules, tally }]).stages[0].wins;
  };
  expect(winsOf('lookahead') - winsOf('random')).toBeGreaterThanOrEqual(9);
});

test('wins open stages and unlock characters, and progress only grows', () => {
  const unlocked = (progress) => CHARACTERS.filter((character) => isUnlocked(progress, character)).length;
  expect([
    STAGES.filter((stage) => isOpen(NO_PROGRESS, stage)).length,
    unlocked(NO_PROGRESS),
    unlocked(progressBefore(STAGES[8])),
  ]).toEqual([1, 3, 9]);
  expect(mergeProgress({ stars: { 'atlantis-1': 3 } }, progressBefore(STAGES[2]))).toEqual({
    stars: { 'atlantis-1': 3, 'atlantis-2': 1 },
  });
  expect(() => readProgress({ stars: { 'atlantis-1': 4 } })).toThrow('from 1 to 3');
  expect(() => createBattle({ seed: 1, campaign: { stage: 'atlantis-1', team: [TRIO[0], TRIO[0], TRIO[1]] } })).toThrow(
    'three different',
  );
});
