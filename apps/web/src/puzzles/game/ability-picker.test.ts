import { expect, test } from 'vitest';
import { afflict, stageGame } from '../../../test/stages';
import { AbilityPicker, canUseAbility } from './ability-picker.svelte';

/** The Tide Oracle, who heals, the Kelp Warden and the Lantern Fox, who burns, all with full mana. */
function setUp() {
  const { battle } = stageGame({});
  for (const fighter of battle.teams.player) fighter.mana = 24;
  const casts = [];
  const abilityPicker = new AbilityPicker(
    () => battle,
    (...cast) => casts.push(cast),
  );
  return { battle, ...battle.teams, abilityPicker, casts };
}

const byLane = (ask) => [0, 1, 2].map(ask);

test('a heal waits while nobody is hurt', () => {
  const { battle, player, abilityPicker } = setUp();
  abilityPicker.toggle(0);
  expect([abilityPicker.lane, abilityPicker.refusal]).toEqual([
    null,
    'Nobody needs healing, so Healing Tide waits and keeps its mana.',
  ]);
  expect(player.map((fighter) => canUseAbility(fighter, battle))).toEqual([false, true, true]);
});

test('a heal is offered only the hurt, and is not spent on another', () => {
  const { player, abilityPicker, casts } = setUp();
  player[1].health--;
  player[2].health = 0;
  abilityPicker.pressKey(0);
  expect(byLane((lane) => abilityPicker.canAimAt('player', lane))).toEqual([false, true, false]);
  expect(byLane((lane) => abilityPicker.whyNoTarget('player', lane))).toEqual(['Unhurt', undefined, undefined]);
  abilityPicker.pressKey(0);
  expect(abilityPicker.refusal).toBe('Tide Oracle is unhurt. Choose another target.');
  abilityPicker.pressKey(2);
  expect([abilityPicker.lane, abilityPicker.refusal, casts]).toEqual([
    0,
    'Lantern Fox has fallen. Choose another target.',
    [],
  ]);
  abilityPicker.pressKey(1);
  expect([abilityPicker.lane, abilityPicker.refusal, casts]).toEqual([null, null, [[0, 1]]]);
});

test('an ability that is not ready says why', () => {
  const { player, abilityPicker } = setUp();
  player[0].mana = 17;
  player[1].health = 0;
  afflict(player[2]);
  const refusals = byLane((lane) => {
    abilityPicker.pressKey(lane);
    return abilityPicker.refusal;
  });
  expect(refusals).toEqual(['Healing Tide needs 7 more mana.', 'Kelp Warden has fallen.', 'Lantern Fox is frozen.']);
});

test('a heal says so when all that is missing is scar', () => {
  const { player, abilityPicker } = setUp();
  player[1].health -= player[1].scar = 40;
  abilityPicker.toggle(0);
  expect(abilityPicker.refusal).toBe('Nothing heals a scar in battle, so Healing Tide waits and keeps its mana.');
  player[2].health--;
  abilityPicker.toggle(0);
  expect(byLane((lane) => abilityPicker.whyNoTarget('player', lane))).toEqual(['Unhurt', 'Only scars', undefined]);
  abilityPicker.pressKey(1);
  expect(abilityPicker.refusal).toBe(
    'Kelp Warden has only scars, which nothing heals in battle. Choose another target.',
  );
});
