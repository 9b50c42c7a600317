import { charmsIn } from '@campus/battle';
import { expect, test } from 'vitest';
import { BOSSES, bossRecipe, CHARM_IDS, findFrames, playRecipe } from '../../../test/expedition-battles';
import { isEnraged } from '../art/portraits';
import { blowsOf, flashesOf } from './blows';
import { playBack } from './playback';
import { Scene } from './scene.svelte';

const spritesOn = ({ contents }) =>
  contents.sprites.map(({ tile, row, col, pose }) => [tile, row, col, pose, contents.countAt('locks', { row, col })]);

const pictureOf = ({ board, omen, teams, log, enraging }) => ({
  sprites: spritesOn(board),
  units: [...teams.player, ...teams.computer].map((fighter) => [fighter.health, fighter.mana, isEnraged(fighter)]),
  ...{ omen, log, enraging, banner: board.banner },
});

const waitsOf = (before, battle, events) => [...playBack(new Scene(before), { battle, events })];

test.each(BOSSES)('against $id, the events alone bring the scene to the next battle, and light its charms', (boss) => {
  const seen = new Set();
  for (const [seed, charms] of [CHARM_IDS, CHARM_IDS.slice(0, 8), [], []].entries()) {
    const [first, ...frames] = playRecipe(bossRecipe(boss, charms), seed);
    const scene = new Scene(first.game);
    for (const { game, events } of frames) {
      scene.flashes = {};
      Array.from(playBack(scene, { battle: game.battle, events }));
      expect(pictureOf(scene)).toEqual(pictureOf(new Scene(game)));
      expect(new Set(Object.keys(scene.flashes))).toEqual(new Set(events.flatMap(charmsIn)));
      for (const { type } of events) seen.add(type);
      scene.show(game);
    }
  }
  expect(['charm', 'omen', 'pieces'].filter((type) => !seen.has(type))).toEqual([]);
});

test('the charms of a step add no wait, and those after a move share one', () => {
  const isCharm = ({ type }) => type === 'charm';
  const [before, { game, events }] = findFrames(
    bossRecipe(BOSSES[0], CHARM_IDS),
    (battle, next) =>
      battle.turn === 'player' && next.some((event, i) => isCharm(event) && next[i - 1].type === 'attack'),
  );
  const move = events.slice(
    0,
    events.findLastIndex(({ type }) => type === 'attack'),
  );
  const step = [...move, events.findLast(({ event }) => event?.type === 'clear')];
  const plain = waitsOf(
    before.game,
    game.battle,
    step.filter((event) => !isCharm(event)),
  );
  expect(waitsOf(before.game, game.battle, step)).toEqual(plain);
  expect(waitsOf(before.game, game.battle, Array(12).fill(events.find(isCharm)))).toEqual([700]);
});

test('a board that is dealt anew takes the place of the old one', () => {
  const [{ game }, { game: other }] = [0, 1].map((seed) => playRecipe(bossRecipe(BOSSES[0]), seed)[0]);
  const scene = new Scene(game);
  const banners = Array.from(
    playBack(scene, { battle: other.battle, events: [{ type: 'redeal' }] }),
    () => scene.board.banner,
  );
  expect([banners, spritesOn(scene.board)]).toEqual([['', 'A new board'], spritesOn(new Scene(other).board)]);
});

test("a step's like changes are one blow, and a charm tells all that it added", () => {
  const hit = (outcome, added) => ({ lane: 0, outcome, damage: 30, factor: 1, multipliers: [{ name: 'Ring', added }] });
  const change = (kind, amount) => ({ side: 'player', lane: 2, kind, amount });
  const events = [
    { type: 'attack', side: 'player', hits: [hit('hurt', 4), hit('spared', 5)] },
    { type: 'charm', side: 'player', cause: 'Cup', hits: [], changes: [change('charged', 2), change('bled', 9)] },
    { type: 'charm', side: 'player', cause: 'Cup', hits: [hit('hurt', -2)], changes: [change('charged', 3)] },
  ];
  expect(blowsOf(events).map(({ text, note }) => `${text} ${note}`.trim())).toEqual([
    '−30',
    '−30 stands fast',
    '−30 Cup',
    '+5 mana',
    '−9 paid',
  ]);
  expect(blowsOf(events, 2).map(({ text, note }) => `${text} ${note}`)).toEqual(['−90 3 hits', '+5 mana', '−9 paid']);
  expect(flashesOf(events)).toMatchObject({ Ring: { added: 7 }, Cup: { added: 0 } });
});

test('no blow shows a 0, and each tells its own factor', () => {
  const hit = (lane, damage, factor) => ({ lane, outcome: 'hurt', damage, factor });
  const change = (kind, amount) => ({ side: 'player', lane: 0, kind, amount });
  const changes = [
    ...['healed', 'charged', 'bled', 'drained', 'threatened'].map((kind) => change(kind, 0)),
    change('revived', 0.1 + 0.2),
  ];
  const hits = [hit(0, 0, 0), hit(0, 0, 1), hit(0, 9, 3), hit(1, 9, 2), hit(2, 9, 0.25)];
  const blows = blowsOf([{ type: 'cast', side: 'player', hits, changes }], 2);
  expect(blows.map(({ text, note }) => `${text} ${note}`.trim())).toEqual([
    ...['immune', 'no harm', '−9 ×3', '−9 double', '−9 ×0.25'],
    ...['threatened', '+0.3 revived'],
  ]);
});
