import { sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { idsOf, SECOND, seeds, started, TEAM, viaJson } from '../../../../test/expeditions';
import { boardOf } from '../../../batch/boards';
import { playAction } from '../../../batch/battles';
import { openBattle } from '../../../core/battle';
import { begin } from '../../../core/rules/step';
import {
  abilityText,
  act,
  chooseAction,
  createBattle,
  encounterOf,
  MOST_TRAINING,
  readBattle,
  recipeAt,
  ROWS_IN_REALM,
  startExpedition,
  unitOf,
} from '../../../index';
import { isFoeSite } from '../../map';
import { offerOf } from '../../offers';

test('no foe is twice on a map, even counting those that events lead to', () => {
  const met = new Set();
  for (const seed of seeds(sweep(60, 1000))) {
    const start = startExpedition({ edition: 2, seed });
    const foesAt = (site, row) => {
      if (isFoeSite(site)) return site.id;
      if (site.kind !== 'event') return [];
      const { options } = offerOf({ ...start, path: Array(row + 1).fill(0) }, site.id);
      const gains = options.flatMap(({ gains, risk }) => [
        ...gains,
        ...(risk ? [...risk.good.gains, ...risk.bad.gains] : []),
      ]);
      return gains.flatMap(({ foe }) => foe ?? []);
    };
    const foes = start.map.flatMap((sites, row) => sites.flatMap((site) => foesAt(site, row)));
    expect(foes).toEqual([...new Set(foes)]);
    foes.forEach((id) => met.add(id));
  }
  expect(met).toEqual(new Set(idsOf(SECOND.foes)));
});

test.each(SECOND.base.characters)("each training changes the effect of $name's ability", ({ name }) => {
  const texts = Array.from({ length: MOST_TRAINING + 1 }, (_, training) =>
    abilityText(unitOf(SECOND, { name, training }).ability),
  );
  expect(new Set(texts).size).toBe(4);
});

const MOVES = sweep(14, 60);

test.each(SECOND.foes)('a batch plays $name as events do, and each save of it opens', ({ id, realm }) => {
  // Between them, the foes meet every charm.
  const index = idsOf(SECOND.foes).indexOf(id);
  const charms = idsOf(SECOND.charms).filter((_, i) => i % 13 === index % 13);
  const usual = encounterOf(recipeAt({ ...started({ edition: 2 }), charms }, id, realm * ROWS_IN_REALM));
  // It lasts long enough for traps to go off.
  const encounter = { ...usual, rules: { ...usual.rules, enemyHealth: 6, enemyDamage: 0.5 } };
  const options = { encounter, seed: id, team: TEAM };
  const [live, board] = [openBattle(options), boardOf(encounter, id)];
  begin(live, board);
  let { battle } = createBattle(options);
  while (battle.turn && battle.moves < MOVES) {
    playAction(live, board, 'greedy');
    ({ battle } = act(battle, chooseAction(battle, battle.turn === 'player' ? 'greedy' : encounter.rules.computer)));
  }
  const summaryOf = ({ teams, turn, moves, figures, omen, lit, coins = 0 }) => ({
    teams,
    turn,
    moves,
    figures,
    omen,
    lit,
    coins,
  });
  expect(summaryOf(live)).toEqual(summaryOf(battle));
  expect(readBattle(viaJson(battle))).toEqual(battle);
});
