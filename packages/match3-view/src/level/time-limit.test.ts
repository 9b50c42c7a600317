import { chooseAction, parseLevel, playtest } from '@campus/match3-engine';
import { oneMoveLevel, ONLY_MOVE } from '@campus/testing';
import { expect, test, vi } from 'vitest';
import { button, isBusy, memoryStore, open, pass, press, statusOf, textOf, useElements } from '../../test/elements';

useElements();

const TIMED = { colors: 'RGBYP', seconds: 30, tiles: Array(6).fill('??????'), goals: [{ score: 100_000 }] };
const savedTime = ({ store }) => store.load().secondsLeft;

/** Its first move has one step, and is skipped. */
async function begun() {
  const game = await open(TIMED, { store: memoryStore() });
  await press(game, chooseAction(game.attempt, { bot: 'random' }));
  await button(game, 'Skip');
  expect([isBusy(game), game.attempt.secondsLeft]).toEqual([false, 29.5]);
  return game;
}

async function toRest(game) {
  while (isBusy(game)) await vi.advanceTimersToNextTimerAsync();
}

function setHidden(isHidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

test('the clock waits for the first move, is saved once a second, and ends the level', async () => {
  const idle = await open(TIMED);
  await pass(60);
  expect(idle.attempt.secondsLeft).toBe(30);

  const game = await begun();
  const writes = vi.spyOn(game.store, 'save');
  await pass(19.5);
  expect([textOf(game, '[role=timer]'), statusOf(game)]).toEqual(['0:10 left', 'The last 10 seconds.']);
  await pass(9.999);
  expect([game.attempt.status, writes.mock.calls.length]).toEqual(['playing', 29]);
  await pass(0.001);
  expect([game.attempt.status, savedTime(game), textOf(game, '.banner')]).toEqual(['lost', 0, 'Time is up']);
  await pass(1);
  expect([textOf(game, '.ending h2'), game.heard.end.length, vi.getTimerCount()]).toEqual(['Out of time', 1, 0]);
});

test.each([
  ['while it is paused', (game, isOn) => (game.paused = isOn)],
  ['in a hidden tab', (_, isOn) => setHidden(isOn)],
  ['while the page is left', (_, isOn) => window.dispatchEvent(new Event(isOn ? 'pagehide' : 'pageshow'))],
  ['while it is out of the page', (game, isOn) => (isOn ? game.remove() : document.body.append(game))],
])('it stands still %s, and loses no part of a second', async (_, cover) => {
  const game = await begun();
  for (let i = 0; i < 10; i++) {
    await pass(0.3);
    cover(game, true);
    await pass(60);
    cover(game, false);
  }
  expect(savedTime(game)).toBe(26.5);
});

test('a reload wins no time back, and the clock runs on without a move', async () => {
  const first = await begun();
  await pass(2.25);
  first.remove();
  expect(vi.getTimerCount()).toBe(0);
  await pass(60);
  const again = await open(TIMED, { store: first.store });
  expect(again.attempt.secondsLeft).toBe(27.25);
  await pass(1.25);
  expect(savedTime(again)).toBe(26);
});

test('two tabs in view spend the time once, and neither takes it for a move', async () => {
  const first = await begun();
  await pass(0.2);
  const second = await open(TIMED, { store: first.store });
  for (let i = 0; i < 53; i++) await pass(0.1).then(first.store.tell);
  expect([first.attempt.secondsLeft, second.attempt.secondsLeft]).toEqual([24, 24]);
  await press(second, chooseAction(second.attempt));
  expect(second.attempt.movesPlayed).toBe(2);
});

test.each([0.5, 4])('a move costs the same at speed %d', async (speed) => {
  const game = await open(TIMED, { speed, store: memoryStore() });
  await press(game, chooseAction(game.attempt, { bot: 'random' }));
  await toRest(game);
  game.remove();
  expect(savedTime(game)).toBe(29.5);
});

test('a move in the last moment wins, and one that comes too late is not made', async () => {
  const file = oneMoveLevel({ seconds: 5, goals: [{ score: 30 }], boosters: { swap: 1 } });
  const endAfter = async (milliseconds) => {
    const game = await open({ ...file, tiles: ['R G R R', 'G B Y B', 'B Y B Y'] });
    await button(game, 'Free swap, 1 left');
    await press(game, { from: { row: 2, col: 0 }, to: { row: 1, col: 0 } });
    await toRest(game);
    // The page is too busy for its timers.
    const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + milliseconds);
    await press(game, ONLY_MOVE);
    game.remove();
    now.mockRestore();
    return [game.attempt.status, game.attempt.score];
  };
  expect([await endAfter(4990), await endAfter(5000)]).toEqual([
    ['won', 230],
    ['lost', 0],
  ]);
});

test('a pace may leave out either of its times', async () => {
  const game = await open(TIMED, { pace: { move: 3 } });
  await press(game, chooseAction(game.attempt, { bot: 'random' }));
  expect(game.attempt.secondsLeft).toBe(26.5);
});

test('a bot that is watched has the time of its playtest', async () => {
  const pace = { move: 3, step: 0.25 };
  const game = await open(TIMED, { pace, bot: 'greedy' });
  await pass(200);
  const { scores } = playtest({ level: parseLevel(TIMED), attempts: 1, seed: 1, pace });
  expect([game.attempt.secondsLeft, game.attempt.score]).toEqual([0, scores.mean]);
});
