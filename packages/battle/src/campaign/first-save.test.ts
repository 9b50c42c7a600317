import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { conditionsOf, linesOf } from '../../test/built';
import { act, chooseAction, migrateFirstSave, readBattle, replay, rulesOf } from '../index';

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../compatibility/stored/${name}`, import.meta.url), 'utf8')).battle;

test.each(['classic-save-v1.json', 'campaign-save-v1.json'])(
  '%s goes on from its position, where its replay begins',
  (name) => {
    const { rules, teams, stage, ...rest } = stored(name);
    const migrated = migrateFirstSave(stored(name));
    let { battle } = migrated;
    const kept = (team) => team.map(({ unit, health, mana, warning }) => ({ unit, health, mana, warning }));
    expect([migrated.stage, rulesOf(battle.encounter)]).toEqual([stage, rules]);
    expect(battle).toMatchObject({
      ...rest,
      teams: { player: kept(teams.player), computer: kept(teams.computer) },
      actions: [],
    });

    while (battle.turn) ({ battle } = act(battle, chooseAction(battle, 'random')));
    expect([battle.origin.moves, battle.actions.filter(({ type }) => type === 'swap').length]).toEqual([
      rest.moves,
      battle.moves - rest.moves,
    ]);
    expect(replay(readBattle(JSON.parse(JSON.stringify(battle))))).toEqual(battle);
  },
);

test('conditions are kept, and a burn goes on as a blow of the unit that laid it', () => {
  const saved = { ...stored('campaign-save-v1.json'), turn: 'computer' };
  saved.teams.computer[1].warning = null;
  Object.assign(saved.teams.player[2], { shield: 900, frozen: 1, exposed: 2, burning: 3, burn: 85 });
  const migrated = migrateFirstSave(saved);
  expect(conditionsOf(migrated, 'player', 2)).toEqual({ shielded: 900, frozen: 1, exposed: 2, burning: 3 });
  // Ash Bat on Kelp Warden: 100 × (80 / 120)^1.35 × 0.1 × 7 × 1.05 is 42.5.
  expect(linesOf(act(migrated.battle, chooseAction(migrated.battle, 'random')))).toContain(
    'The fire hits C3 Kelp Warden for 170 (double, Exposed ×2), and a shield takes 170.',
  );
});

test.each([
  (saved) => (saved.stage = 'mars-1'),
  (saved) => (saved.rules.enemyHealth = 'many'),
  (saved) => (saved.teams.player[0].frozen = -1),
  (saved) => (saved.teams.computer[0].burning = 2),
  (saved) => delete saved.teams.player,
])('a save damaged by %s is refused', (damage) => {
  const saved = stored('campaign-save-v1.json');
  damage(saved);
  expect(() => migrateFirstSave(saved)).toThrow(expect.objectContaining({ name: 'BattleError' }));
});
