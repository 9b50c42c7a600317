import { charmsIn } from '@campus/battle';
import { LONG } from '@campus/testing';
import { expect, test } from 'vitest';
import {
  BOSSES,
  bossRecipe,
  CHARM_IDS,
  findFrames,
  playRecipe,
  SECOND_CHARM_IDS,
  SECOND_FOES,
  secondRecipe,
} from '../../../test/expeditions';
import { stageGame, trickyGame } from '../../../test/stages';
import { isEnraged } from '../art/pictures';
import { flashesOf, hitEffectsOf } from './effects';
import { playBack } from './playback';
import { Scene } from './scene.svelte';

const spritesOn = ({ contents }) =>
  contents.sprites.map(({ tile, row, col, pose }) => [tile, row, col, pose, contents.countAt('locks', { row, col })]);

const pictureOf = ({ board, bossWarning, lit, coins, teams, log, enraging }) => ({
  sprites: spritesOn(board),
  units: [...teams.player, ...teams.computer].map((fighter) => [
    fighter.health,
    fighter.scar,
    fighter.mana,
    isEnraged(fighter),
  ]),
  curtains: board.contents.curtains,
  ...{ bossWarning, lit, coins, log, enraging, banner: board.banner },
});

const waitsOf = (before, battle, events) => [...playBack(new Scene(before), { battle, events })];

/** Plays each recipe's battle back move by move, and gives the types of all the events. */
function expectPlayedBack(recipes) {
  const seen = new Set();
  for (const [seed, recipe] of recipes.entries()) {
    const [first, ...frames] = playRecipe(recipe, seed);
    const scene = new Scene(first.game);
    for (const { game, events } of frames) {
      scene.flashes = {};
      Array.from(playBack(scene, { battle: game.battle, events }));
      expect(pictureOf(scene)).toEqual(pictureOf(new Scene(game)));
      expect(new Set(Object.keys(scene.flashes))).toEqual(new Set(events.flatMap(charmsIn)));
      for (const { type, event } of events) seen.add(event?.type ?? type);
      scene.show(game);
    }
  }
  return [...seen];
}

test.each(BOSSES)('against $id, the events alone bring the scene to the next battle, and light its charms', (boss) => {
  const recipes = [CHARM_IDS, CHARM_IDS.slice(0, 8), [], []].map((charms) => bossRecipe(boss, charms));
  expect(expectPlayedBack(recipes)).toEqual(expect.arrayContaining(['charm', 'omen', 'pieces']));
});

test('so they do against every foe of the second edition, and with every charm', LONG, () => {
  const charmsFor = (i) => [0, 9, 18, 27].map((step) => SECOND_CHARM_IDS[(i + step) % SECOND_CHARM_IDS.length]);
  const bosses = SECOND_FOES.filter(({ kind }) => kind === 'boss');
  const recipes = [
    ...SECOND_CHARM_IDS.map((_, i) => secondRecipe(SECOND_FOES[i % SECOND_FOES.length].id, charmsFor(i))),
    ...bosses.flatMap(({ id }) => [secondRecipe(id), secondRecipe(id, SECOND_CHARM_IDS)]),
  ];
  expect(new Set(recipes.map(({ foe }) => foe)).size).toBe(SECOND_FOES.length);
  expect(expectPlayedBack(recipes)).toEqual(
    expect.arrayContaining(['sweep', 'light', 'coins', 'again', 'explosion', 'redeal', 'belt', 'open', 'spread']),
  );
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
    playBack(scene, { battle: other.battle, events: [{ type: 'redeal', cause: null, puzzle: other.battle.puzzle }] }),
    () => scene.board.banner,
  );
  expect([banners, spritesOn(scene.board)]).toEqual([['', 'A new board'], spritesOn(new Scene(other).board)]);
});

test("a step's like changes are one effect, and a charm tells all that it added", () => {
  const hit = (outcome, added) => ({ lane: 0, outcome, damage: 30, factor: 1, multipliers: [{ name: 'Ring', added }] });
  const change = (kind, amount) => ({ side: 'player', lane: 2, kind, amount });
  const events = [
    { type: 'attack', side: 'player', hits: [hit('hurt', 4), hit('spared', 5)] },
    { type: 'charm', side: 'player', cause: 'Cup', hits: [], changes: [change('charged', 2), change('bled', 9)] },
    { type: 'charm', side: 'player', cause: 'Cup', hits: [hit('hurt', -2)], changes: [change('charged', 3)] },
  ];
  expect(hitEffectsOf(events).map(({ text, note }) => `${text} ${note}`.trim())).toEqual([
    '−30',
    '−30 stands fast',
    '−30 Cup',
    '+5 mana',
    '−9 paid',
  ]);
  expect(hitEffectsOf(events, 2).map(({ text, note }) => `${text} ${note}`)).toEqual([
    '−90 3 hits',
    '+5 mana',
    '−9 paid',
  ]);
  expect(flashesOf(events)).toMatchObject({ Ring: { added: 7 }, Cup: { added: 0 } });
});

test('no hit effect shows a 0, and each tells its own factor', () => {
  const hit = (lane, damage, factor) => ({ lane, outcome: 'hurt', damage, factor });
  const change = (kind, amount) => ({ side: 'player', lane: 0, kind, amount });
  const changes = [
    ...['healed', 'charged', 'bled', 'drained', 'threatened'].map((kind) => change(kind, 0)),
    change('revived', 0.1 + 0.2),
  ];
  const hits = [hit(0, 0, 0), hit(0, 0, 1), hit(0, 9, 3), hit(1, 9, 2), hit(2, 9, 0.25)];
  const hitEffects = hitEffectsOf([{ type: 'cast', side: 'player', hits, changes }], 2);
  expect(hitEffects.map(({ text, note }) => `${text} ${note}`.trim())).toEqual([
    ...['immune', 'no harm', '−9 ×3', '−9 double', '−9 ×0.25'],
    ...['threatened', '+0.3 revived'],
  ]);
});

test('sweeps, lights, pieces and an extra move share one wait, and a sweep is seen during it', () => {
  const game = trickyGame();
  const cells = [{ row: 3, col: 0 }];
  const of = (type, more) => ({ type, side: 'player', cause: type, cells, ...more });
  const sweep = of('sweep', { sweep: 'sweep-row' });
  const tile = { id: 999, kind: 'plain', color: 'R' };
  const pieces = of('pieces', { piece: 'paint', placements: [{ cell: cells[0], tile, locks: 0 }] });
  const timeOf = (...events) => waitsOf(game, game.battle, events).reduce((sum, wait) => sum + wait, 0);
  expect([
    timeOf(sweep, sweep, sweep),
    timeOf(pieces, of('light'), pieces, of('coins', { coins: 2 }), pieces),
    timeOf(of('again'), pieces, of('light')),
  ]).toEqual([520, 280, 900]);

  const scene = new Scene(game);
  playBack(scene, { battle: game.battle, events: [sweep, of('again')] }).next();
  expect([scene.boardEffects.map(({ kind }) => kind), scene.extraMove]).toEqual([['sweep', 'again'], 'again']);
  scene.show({ ...game, battle: { ...game.battle, moves: 1 } });
  expect(scene.extraMove).toBeUndefined();
});

test('a cascade is announced from its fifth step, but not among three colours', () => {
  const events = [4, 5, 6].flatMap((step) =>
    ['match', 'clear'].map((type) => ({ type: 'board', event: { type, step, tiles: [] } })),
  );
  const announcedIn = (game) => {
    const scene = new Scene(game);
    return [...new Set(Array.from(playBack(scene, { battle: game.battle, events }), () => scene.cascade))];
  };
  expect([trickyGame(), stageGame({})].map(announcedIn)).toEqual([[0, 5, 6], [0]]);
});

test('crystals show the mana that each unit has really gained', () => {
  const teamsWith = (...mana) => ({ player: mana.map((each, lane) => ({ lane, mana: each, unit: {} })) });
  const crystals = { type: 'attack', side: 'player', collects: 'crystals', hits: [], teams: teamsWith(3, 18, 18) };
  const hitEffects = hitEffectsOf([crystals], 2, teamsWith(0, 17, 18));
  expect(hitEffects.map(({ lane, text, note }) => `${lane}: ${text} ${note}`)).toEqual(['0: +3 mana', '1: +1 mana']);
});
