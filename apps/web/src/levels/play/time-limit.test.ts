import { chooseAction, parseLevel, playtest, startLevel } from '@campus/match3-engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { oneMoveLevel, ONLY_MOVE } from '../../../test/own-levels';
import { deliverNews, openTab, stored } from '../../../test/tabs';

const TIMED = { colors: 'RGBYP', seconds: 30, tiles: Array(6).fill('??????'), goals: [{ score: 100_000 }] };
const pass = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);
const savedTime = () => stored('campus-level-attempts').saved[0].attempt.secondsLeft;

beforeEach(() => void vi.useFakeTimers());

async function open(file = TIMED, pace = undefined) {
  const { LevelSession, attempts, preferences } = await openTab(
    () => import('./session.svelte'),
    () => import('../game/saves'),
    () => import('../../storage/preferences'),
  );
  const session = new LevelSession(() => startLevel(parseLevel(file), { seed: 1 }), attempts.keeperOf('timed'), pace);
  return Object.assign(session, { preferences });
}

/** Its first move has one step, and is skipped. */
async function begun(file) {
  const session = await open(file);
  session.play(chooseAction(session.attempt, { bot: 'random' }));
  session.skip();
  await pass(0);
  expect([session.canPlay, session.attempt.secondsLeft]).toEqual([true, 29.5]);
  return session;
}

function setHidden(isHidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

test('the clock waits for the first move, is saved once a second, and ends the level', async () => {
  const idle = await open();
  await pass(60);
  expect(idle.attempt.secondsLeft).toBe(30);
  idle.close();

  const session = await begun();
  const writes = vi.spyOn(Storage.prototype, 'setItem');
  await pass(19.5);
  expect([session.scene.scoreboard.secondsLeft, session.news, session.turn]).toEqual([10, 'The last 10 seconds.', 1]);
  await pass(9.999);
  expect([session.canPlay, writes.mock.calls.length]).toEqual([true, 29]);
  await pass(0.001);
  expect([session.attempt.status, savedTime(), session.scene.banner]).toEqual(['lost', 0, 'Time is up']);
  await pass(1);
  expect([session.scene.scoreboard.status, vi.getTimerCount()]).toEqual(['lost', 0]);
});

test.each([
  ['behind a dialog', (session, isOn) => session.setFrozen(isOn)],
  ['in a hidden tab', (_, isOn) => setHidden(isOn)],
  ['while the page is left', (_, isOn) => window.dispatchEvent(new Event(isOn ? 'pagehide' : 'pageshow'))],
])('it stands still %s, and loses no part of a second', async (_, cover) => {
  const session = await begun();
  for (let i = 0; i < 10; i++) {
    await pass(0.3);
    cover(session, true);
    await pass(60);
    cover(session, false);
  }
  expect(savedTime()).toBe(26.5);
});

test('a reload wins no time back, and the clock runs on without a move', async () => {
  const first = await begun();
  await pass(2.25);
  first.close();
  await pass(60);
  const again = await open();
  expect(again.attempt.secondsLeft).toBe(27.25);
  await pass(1.25);
  expect(savedTime()).toBe(26);
});

test('two tabs in view spend the time once, and neither takes it for a move', async () => {
  const first = await begun();
  await pass(0.2);
  const second = await open();
  for (let i = 0; i < 53; i++) await pass(0.1).then(deliverNews);
  expect([first.attempt.secondsLeft, second.attempt.secondsLeft, second.news]).toEqual([24, 24, '']);
  expect(second.play(chooseAction(second.attempt))).toBe(true);
});

test.each([0.5, 4])('a move costs the same at speed %d', async (speed) => {
  const session = await open();
  session.preferences.update({ speed });
  session.play(chooseAction(session.attempt, { bot: 'random' }));
  // A dialog that closes during the move does not start the clock.
  session.setFrozen(false);
  while (session.isBusy) await vi.advanceTimersToNextTimerAsync();
  session.close();
  expect(savedTime()).toBe(29.5);
});

test('a move in the last moment wins, and one that comes too late is not made', async () => {
  const file = oneMoveLevel({ seconds: 5, goals: [{ score: 30 }], boosters: { swap: 1 } });
  const endAfter = async (milliseconds) => {
    localStorage.clear();
    const session = await open({ ...file, tiles: ['R G R R', 'G B Y B', 'B Y B Y'] });
    session.play({ type: 'free-swap', from: { row: 2, col: 0 }, to: { row: 1, col: 0 } });
    while (session.isBusy) await vi.advanceTimersToNextTimerAsync();
    // The page is too busy for its timers.
    const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + milliseconds);
    session.play(ONLY_MOVE);
    session.close();
    now.mockRestore();
    return [session.attempt.status, session.attempt.score];
  };
  expect([await endAfter(4990), await endAfter(5000)]).toEqual([
    ['won', 230],
    ['lost', 0],
  ]);
});

test('a bot that is watched has the time of its playtest', async () => {
  const pace = { move: 3, step: 0.25 };
  const session = await open(TIMED, pace);
  session.letPlay('greedy');
  await pass(200);
  const { scores } = playtest({ level: parseLevel(TIMED), attempts: 1, seed: 1, pace });
  expect([session.attempt.secondsLeft, session.attempt.score]).toEqual([0, scores.mean]);
});
