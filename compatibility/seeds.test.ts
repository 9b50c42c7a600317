import { act, chooseAction, CLASSIC, createBattle, describe } from '@campus/battle';
import * as match3 from '@campus/match3-engine';
import * as war from '@campus/war-engine';
import { expect, test } from 'vitest';
import released from './seeds/seeds.json';

const RELEASED_PICKUPS = 7;

function warOf(seed) {
  const batches = war.PICKUPS.slice(0, RELEASED_PICKUPS).map((pickup) => {
    const { wins, rounds, wars } = war.simulate({ seed, games: 1000, firstIndex: 1e12, rules: { pickup } });
    return `${pickup}: wins ${wins}, rounds ${rounds.sum}, wars ${wars.total}`;
  });
  const deals = [{}, { p1Holds: 'A A K 2' }].map((options) =>
    war.formatDeal(war.createGame({ seed, ...options }).dealt),
  );
  return { deals, batches };
}

function match3Of(seed) {
  return [
    {},
    { rows: 6, cols: 9, colors: 'RGB', gravity: 'up' },
    { specials: true, refill: 'calm', layout: '..%...\n.#....\n......\n......' },
  ].map((options) => {
    const simulator = match3.createSimulator(match3.createGame({ seed, ...options }));
    for (let move = 0; move < 2000; move++) simulator.play(move % simulator.listMoves());
    return match3.formatBoard(simulator.toGame().board);
  });
}

function classicOf(seed) {
  const start = createBattle({ encounter: CLASSIC, seed });
  const opening = describe(start.events[0])[0].text;
  let { battle } = start;
  while (battle.turn) ({ battle } = act(battle, chooseAction(battle, 'random')));
  return { opening, wave: battle.wave, ...battle.figures };
}

test('what a seed yields never changes', () => {
  const outputs = [0, 42, 'Zoë ♠'].map((seed) => ({
    seed,
    war: warOf(seed),
    match3: match3Of(seed),
    classic: classicOf(seed),
  }));
  expect(outputs).toEqual(released);
});
