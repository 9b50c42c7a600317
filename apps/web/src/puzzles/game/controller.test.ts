import { act, chooseAction, hasWon, starsOf } from '@campus/battle';
import { beforeEach, expect, test, vi } from 'vitest';
import { findGame, findRun } from '../../../test/battles';
import { deliverNews, openTab, stored } from '../../../test/tabs';

const run = findRun(({ turns }) => turns.length > 2 && turns[0].battle.wave === 2);
const [first, second] = run.turns;
const SAVE = 'campus-classic-save';

async function open(mode = 'classicMode') {
  const tab = await openTab(
    () => import('./controller.svelte'),
    () => import('./game'),
    () => import('../../storage/preferences'),
    () => import('../campaign/progress'),
    () => import('../campaign/mode'),
    () => import('../classic/mode'),
    () => import('../../ui/router.svelte'),
  );
  const controller = new tab.GameController(tab[mode]);
  return { ...tab, controller, start: (seed = run.seed) => controller.start(tab.newGame(String(seed))) };
}

/** Two tabs on one new game. */
async function openTwice() {
  const a = await open();
  a.start();
  return [a, await open()];
}

async function play({ controller }, { move }) {
  controller.session.swap(move);
  await vi.runAllTimersAsync();
}

function setHidden(isHidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(() => {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(false);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});

test.each([
  ['a hint', (session) => session.showHint()],
  ['a swap', (session) => session.swap(first.move)],
  ['auto-play', (session) => session.toggleAuto()],
])('%s in a tab that has missed the news catches it up, and rolls nothing back', async (_, press) => {
  const [a, b] = await openTwice();
  await play(a, first);
  await play(a, second);
  void press(b.controller.session);
  await vi.runAllTimersAsync();
  expect([stored(SAVE).battle, b.controller.session.scene.battle]).toEqual([second.battle, second.battle]);
  expect([b.controller.session.scene.log.at(-1).text, b.controller.session.isAuto]).toEqual([
    'This game has gone on in another tab, and this one has caught up.',
    false,
  ]);
});

test("the computer's reply is left to the tab that moved, until this one is told to play on", async () => {
  const [a, b] = await openTwice();
  a.controller.session.swap(first.move);
  a.controller.close();
  deliverNews();
  await vi.runAllTimersAsync();
  expect([b.controller.pause, stored(SAVE).battle.moves]).toEqual(['waiting', 1]);
  b.controller.togglePause();
  await vi.runAllTimersAsync();
  expect([b.controller.pause, stored(SAVE).battle]).toEqual([null, first.battle]);
});

test('a game that has gone on elsewhere is given up only by a second answer', async () => {
  const [a, b] = await openTwice();
  b.controller.exit('#/lab');
  await play(a, first);
  b.controller.answer(true);
  expect([stored(SAVE).battle, b.controller.question.about, b.router.path]).toEqual([first.battle, 'exit', '/']);
  b.controller.answer(true);
  expect([stored(SAVE), b.router.path]).toEqual([null, '/lab']);
});

test('while its last move is shown, a game is not left unasked, and its result can be reached later', async () => {
  const [a] = await openTwice();
  for (const turn of run.turns.slice(0, -1)) await play(a, turn);
  a.controller.session.swap(run.turns.at(-1).move);
  while (stored(SAVE).battle.turn) await vi.advanceTimersToNextTimerAsync();
  a.controller.exit('#/lab');
  expect([a.controller.question.about, a.router.path]).toEqual(['exit', '/']);
  a.controller.answer(true);
  expect(a.saveSummaryOf(a.classicMode.save.current, '#/classic')).toEqual({ result: '#/classic' });
});

test('a tab that knows of no game still asks before it replaces one', async () => {
  const [a, b] = [await open(), await open()];
  a.start();
  b.start('other');
  expect([b.controller.question.about, stored(SAVE).battle.seed]).toEqual(['start', String(run.seed)]);
  b.controller.answer(true);
  expect(stored(SAVE).battle.seed).toBe('other');
});

test.each([
  ['another seed', 'other'],
  ['the same seed, from its start', run.seed],
])('a game that another tab has replaced with %s is told as a different one', async (_, seed) => {
  const [a, b] = await openTwice();
  await play(b, first);
  a.start(seed);
  a.controller.answer(true);
  deliverNews();
  expect(b.controller.session.scene.log.at(-1).text).toBe('Another tab has begun a different battle, and this is it.');
});

test('a game that is ended elsewhere is not brought back', async () => {
  const [a, b] = await openTwice();
  a.controller.exit('#/lab');
  a.controller.answer(true);
  await play(b, first);
  expect([stored(SAVE), a.router.path, b.controller.session, b.controller.wasEndedElsewhere]).toEqual([
    null,
    '/lab',
    null,
    true,
  ]);
});

test('an address that asks for a game stays until it is answered, whatever another tab does', async () => {
  const [{ controller, router, newGame }, other] = await openTwice();
  router.go('#/classic?seed=other');
  controller.request(newGame('other'), '#/classic');
  await play(other, first);
  deliverNews();
  expect([router.query, controller.question.about]).toEqual([{ seed: 'other' }, 'start']);
  controller.answer(false);
  expect([router.query, stored(SAVE).battle.seed]).toEqual([{}, String(run.seed)]);
});

test('a pause outlives a reload, and a reload alone pauses nothing', async () => {
  const [{ controller }] = await openTwice();
  const pauseAfterReload = async () => (setHidden(false), (await open()).controller.pause);
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  expect([controller.pause, sessionStorage.length]).toEqual(['paused', 0]);
  expect(await pauseAfterReload()).toBe('paused');
  controller.togglePause();
  expect((await open()).controller.pause).toBeNull();
  controller.togglePause();
  location.hash = '#/classic?seed=other';
  expect((await open()).controller.pause).toBe('paused');
  const campaign = await open('campaignMode');
  campaign.controller.start(findGame('atlantis-1', () => true));
  expect([(await open('campaignMode')).controller.pause, (await open()).controller.pause]).toEqual([null, 'paused']);
});

test('a game stands still behind a dialog', async () => {
  const [a] = await openTwice();
  a.controller.setCovered(true);
  await play(a, first);
  expect([a.controller.pause, stored(SAVE).battle.moves]).toEqual([null, 1]);
  a.controller.setCovered(false);
  await vi.runAllTimersAsync();
  expect(stored(SAVE).battle).toEqual(first.battle);
});

test('a win in the Campaign earns its stars, and costs neither a Classic run nor the stars of another tab', async () => {
  const winning = (battle) => act(battle, chooseAction(battle, 'greedy')).battle;
  const game = findGame(
    'atlantis-2',
    (battle) => battle.turn === 'player' && chooseAction(battle, 'greedy').move && hasWon(winning(battle)),
  );
  const [classic, campaign] = [await open(), await open('campaignMode')];
  classic.start();
  classic.progress.add({ stars: { 'atlantis-1': 2 } });
  campaign.controller.start(game);
  await play(campaign, chooseAction(game.battle, 'greedy'));
  expect(stored('campus-campaign').stars).toEqual({ 'atlantis-1': 2, 'atlantis-2': starsOf(winning(game.battle)) });
  expect([stored(SAVE).battle, campaign.controller.isUnderWay]).toEqual([run.first, false]);
});

test("a stale tab's preference leaves the others, and the best score, as they are", async () => {
  const [a, b] = await openTwice();
  a.preferences.cycleSpeed();
  await play(a, first);
  b.preferences.update({ isMuted: true });
  expect(stored('campus-preferences')).toMatchObject({ speed: 2, isMuted: true, bestScore: 1 });
});
