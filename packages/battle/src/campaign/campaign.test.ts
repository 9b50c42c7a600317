import { expect, test } from 'vitest';
import {
  CHARACTERS,
  isOpen,
  isUnlocked,
  mergeProgress,
  NO_PROGRESS,
  readProgress,
  compile,
  STAGES,
  tallyBattles,
  winsReportOf,
} from '../index';

const progressBefore = (index) => ({ stars: Object.fromEntries(STAGES.slice(0, index).map(({ id }) => [id, 1])) });

function reportOf({ encounter }, bot, games, onBattle) {
  return winsReportOf(
    encounter,
    tallyBattles({ encounter, seed: '1', bot, maxMoves: 200, firstIndex: 0, games }, onBattle),
  );
}

test('three realms have four stages each, of their own enemies, with their rule from the third and a boss in the last', () => {
  for (const [index, { realm, encounter }] of STAGES.entries()) {
    const enemies = compile(encounter).waves.flat();
    expect(new Set(enemies.map(({ style }) => style))).toEqual(new Set([realm.style]));
    expect(enemies.findIndex(({ isBoss }) => isBoss)).toBe(index % 4 === 3 ? 4 : -1);
    expect(encounter.realmRule).toBe(index % 4 < 2 ? null : ['tide', 'fury', 'regrowth'][index >> 2]);
  }
  // 120 × 2 × 3.8
  expect(compile(STAGES[3].encounter).waves[1][1]).toMatchObject({
    name: 'Kraken King',
    health: 912,
    ability: { name: 'Deep Current' },
  });
});

// A change to any number of a stage shows here. The balance table in the docs must then be measured again.
test('the stages play as they did when they were balanced', () => {
  const results = STAGES.map((stage) => {
    let damage = 0;
    const { wins } = reportOf(
      stage,
      'greedy',
      20,
      ({ figures }) => (damage += figures.damageDealt + figures.damageTaken),
    );
    return `${stage.id}: par ${stage.encounter.par}, ${wins} wins, ${damage} damage`;
  });
  expect(results).toMatchInlineSnapshot(`
    [
      "atlantis-1: par 12, 20 wins, 44285 damage",
      "atlantis-2: par 11, 19 wins, 76517 damage",
      "atlantis-3: par 11, 19 wins, 121052 damage",
      "atlantis-4: par 12, 17 wins, 107020 damage",
      "valhalla-1: par 11, 16 wins, 120409 damage",
      "valhalla-2: par 10, 11 wins, 136943 damage",
      "valhalla-3: par 10, 7 wins, 148570 damage",
      "valhalla-4: par 12, 8 wins, 140945 damage",
      "underwild-1: par 13, 6 wins, 76928 damage",
      "underwild-2: par 14, 11 wins, 69935 damage",
      "underwild-3: par 13, 8 wins, 78869 damage",
      "underwild-4: par 19, 0 wins, 75009 damage",
    ]
  `);
});

test('skill decides', () => {
  expect(reportOf(STAGES[5], 'lookahead', 30).wins - reportOf(STAGES[5], 'random', 30).wins).toBeGreaterThanOrEqual(9);
});

test('wins open stages and unlock characters, and progress only grows', () => {
  const unlocked = (progress) => CHARACTERS.map(({ name }) => name).filter((name) => isUnlocked(progress, name));
  expect(STAGES.filter((stage) => isOpen(NO_PROGRESS, stage))).toEqual([STAGES[0]]);
  expect(STAGES.map((_, i) => unlocked(progressBefore(i)))).toEqual(STAGES.map(({ encounter }) => encounter.roster));
  expect(STAGES.map(({ encounter }) => encounter.roster.length)).toEqual([3, 3, 4, 4, 5, 6, 7, 8, 9, 9, 9, 9]);
  expect(mergeProgress({ stars: { 'atlantis-1': 3 } }, progressBefore(2))).toEqual({
    stars: { 'atlantis-1': 3, 'atlantis-2': 1 },
  });
  expect(() => readProgress({ stars: { 'atlantis-1': 4 } })).toThrow('from 1 to 3');
});
