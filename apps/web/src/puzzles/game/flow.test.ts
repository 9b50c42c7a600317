import { chooseAction, hasWon, starsOf, act } from '@campus/battle';
import { beforeEach, expect, test, vi } from 'vitest';
import { findGame, findRun } from '../../../test/battles';
import { deliverNews, openTab, stored } from '../../../test/tabs';

const run = findRun(({ turns }) => turns.length > 2 && turns[0].battle.wave === 2);
const [first, second] = run.turns;
const SAVE = 'campus-classic-save';

async function open(mode = 'classicMode') {
  const tab = await openTab(
    () => import('./flow.svelte'),
    () => import('./game'),
    () => import('../../storage/preferences'),
    () => import('../campaign/progress'),
    () => import('../campaign/mode'),
    () => import('../classic/mode'),
    () => import('../../ui/router.svelte'),
  );
  const flow = new tab.Flow(tab[mode]);
  return { ...tab, flow, start: (seed = run.seed) => flow.start(tab.newGame(String(seed))) };
}

/** Two tabs on one new game. */
async function openTwice() {
  const a = await open();
  a.start();
  return [a, await open()];
}

async function play({ flow }, { move }) {
  flow.session.swap(move);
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
  void press(b.flow.session);
  await vi.runAllTimersAsync();
  expect([stored(SAVE).battle, b.flow.session.scene.battle]).toEqual([second.battle, second.battle]);
  expect([b.flow.session.scene.log.at(-1).text, b.flow.session.isAuto]).toEqual([
    'This game has gone on in another tab, and this one has caught up.',
    false,
  ]);
});

test("the computer's reply is left to the tab that moved, until this one is told to play on", async () => {
  const [a, b] = await openTwice();
  a.flow.session.swap(first.move);
  a.flow.close();
  deliverNews();
  await vi.runAllTimersAsync();
  expect([b.flow.pause, stored(SAVE).battle.moves]).toEqual(['waiting', 1]);
  b.flow.togglePause();
  await vi.runAllTimersAsync();
  expect([b.flow.pause, stored(SAVE).battle]).toEqual([null, first.battle]);
});

test('a game that has gone on elsewhere is given up only by a second answer', async () => {
  const [a, b] = await openTwice();
  b.flow.exit('#/lab');
  await play(a, first);
  b.flow.answer(true);
  expect([stored(SAVE).battle, b.flow.question.about, b.router.path]).toEqual([first.battle, 'exit', '/']);
  b.flow.answer(true);
  expect([stored(SAVE), b.router.path]).toEqual([null, '/lab']);
});

test('while its last move is shown, a game is not left unasked, and its result can be reached later', async () => {
  const [a] = await openTwice();
  for (const turn of run.turns.slice(0, -1)) await play(a, turn);
  a.flow.session.swap(run.turns.at(-1).move);
  while (stored(SAVE).battle.turn) await vi.advanceTimersToNextTimerAsync();
  a.flow.exit('#/lab');
  expect([a.flow.question.about, a.router.path]).toEqual(['exit', '/']);
  a.flow.answer(true);
  expect(a.bookmarkOf(a.classicMode.save.current, '#/classic')).toEqual({ result: '#/classic' });
});

test('a tab that knows of no game still asks before it replaces one', async () => {
  const [a, b] = [await open(), await open()];
  a.start();
  b.start('other');
  expect([b.flow.question.about, stored(SAVE).battle.seed]).toEqual(['start', String(run.seed)]);
  b.flow.answer(true);
  expect(stored(SAVE).battle.seed).toBe('other');
});

test.each([
  ['another seed', 'other'],
  ['the same seed, from its start', run.seed],
])('a game that another tab has replaced with %s is told as a different one', async (_, seed) => {
  const [a, b] = await openTwice();
  await play(b, first);
  a.start(seed);
  a.flow.answer(true);
  deliverNews();
  expect(b.flow.session.scene.log.at(-1).text).toBe('Another tab has begun a different battle, and this is it.');
});

test('a game that is ended elsewhere is not brought back', async () => {
  const [a, b] = await openTwice();
  a.flow.exit('#/lab');
  a.flow.answer(true);
  await play(b, first);
  expect([stored(SAVE), a.router.path, b.flow.session, b.flow.wasEndedElsewhere]).toEqual([null, '/lab', null, true]);
});

test('an address that asks for a game stays until it is answered, whatever another tab does', async () => {
  const [{ flow, router, newGame }, other] = await openTwice();
  router.go('#/classic?seed=other');
  flow.request(newGame('other'), '#/classic');
  await play(other, first);
  deliverNews();
  expect([router.query, flow.question.about]).toEqual([{ seed: 'other' }, 'start']);
  flow.answer(false);
  expect([router.query, stored(SAVE).battle.seed]).toEqual([{}, String(run.seed)]);
});

test('a pause outlives a reload, and a reload alone pauses nothing', async () => {
  const [{ flow }] = await openTwice();
  const pauseAfterReload = async () => (setHidden(false), (await open()).flow.pause);
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  expect([flow.pause, sessionStorage.length]).toEqual(['paused', 0]);
  expect(await pauseAfterReload()).toBe('paused');
  flow.togglePause();
  expect((await open()).flow.pause).toBeNull();
  flow.togglePause();
  location.hash = '#/classic?seed=other';
  expect((await open()).flow.pause).toBe('paused');
  const campaign = await open('campaignMode');
  campaign.flow.start(findGame('atlantis-1', () => true));
  expect([(await open('campaignMode')).flow.pause, (await open()).flow.pause]).toEqual([null, 'paused']);
});

test('a game stands still behind a dialog', async () => {
  const [a] = await openTwice();
  a.flow.setCovered(true);
  await play(a, first);
  expect([a.flow.pause, stored(SAVE).battle.moves]).toEqual([null, 1]);
  a.flow.setCovered(false);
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
  campaign.flow.start(game);
  await play(campaign, chooseAction(game.battle, 'greedy'));
  expect(stored('campus-campaign').stars).toEqual({ 'atlantis-1': 2, 'atlantis-2': starsOf(winning(game.battle)) });
  expect([stored(SAVE).battle, campaign.flow.isUnderWay]).toEqual([run.first, false]);
});

test("a stale tab's preference leaves the others, and the best score, as they are", async () => {
  const [a, b] = await openTwice();
  a.preferences.cycleSpeed();
  await play(a, first);
  b.preferences.update({ isMuted: true });
  expect(stored('campus-preferences')).toMatchObject({ speed: 2, isMuted: true, bestScore: 1 });
});
