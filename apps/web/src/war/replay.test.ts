import { playGame } from '@campus/war-engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { deliverNews, openTab, stored } from '../../test/tabs';

/** The game is on the table, and none of it is worked out yet. */
async function begin(seed = '7', rules = {}) {
  const tab = await openTab(
    () => import('./replay.svelte'),
    () => import('./game-form'),
    () => import('./saved-table'),
  );
  const replay = new tab.Replay(tab.readSetup(tab.gameTexts({ seed, ...rules })).setup);
  return { ...tab, replay, close: replay.open() };
}

async function open(seed, rules) {
  const tab = await begin(seed, rules);
  await vi.runAllTimersAsync();
  return tab;
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));

test('a game comes back at its round, even after a look at another', async () => {
  (await open()).replay.seek(12);
  const other = await open('8');
  expect([other.completeAddress({}), other.saveSummary().resume]).toEqual([
    '#/war?seed=8',
    { hash: '#/war?seed=7', text: 'At round 12.' },
  ]);
  expect(other.completeAddress({ jokers: '2' })).toMatch(/^#\/war\?jokers=2&seed=\d{9}$/);
  expect((await open()).replay.position).toBe(12);
});

test("a tab comes back to its own game and its own form, not to another tab's", async () => {
  const { keepForm, gameTexts } = await open();
  const typed = gameTexts({ seed: '7', p1: 'AS ZZ', jokers: 'x' });
  keepForm({ seed: '7' }, typed);
  const { completeAddress, formAt } = await open('8');
  expect([completeAddress({}), formAt({ seed: '7' })]).toEqual(['#/war?seed=7', typed]);
  expect(formAt({ seed: '8' })).toEqual(gameTexts({ seed: '8' }));
});

test('auto-play keeps its pace, ends with the game, and leaves nothing to continue', async () => {
  const { replay, saveSummary } = await open();
  replay.setSpeed('Slow');
  replay.togglePlay();
  await vi.advanceTimersByTimeAsync(1799);
  expect(replay.position).toBe(1);
  await vi.runAllTimersAsync();
  expect([replay.position, replay.isPlaying, saveSummary().resume]).toEqual([
    playGame({ seed: 7 }).rounds,
    false,
    undefined,
  ]);
});

test('a skip to the end gets there though the end is not yet known, also over a reload', async () => {
  const { rounds } = playGame({ seed: 7 });
  const { replay, saveSummary } = await begin();
  replay.skipToEnd();
  expect([replay.isComplete, saveSummary().resume]).toEqual([false, undefined]);
  const reloaded = (await open()).replay;
  expect([replay.position, reloaded.position, reloaded.isAtEnd]).toEqual([rounds, rounds, true]);
  reloaded.seek(reloaded.position - 1);
  expect(stored('campus-war-table').places).toEqual([{ hash: '#/war?seed=7', round: rounds - 1, isOver: false }]);
});

test('a move after a skip that is still under way calls the skip off', async () => {
  const { replay } = await begin();
  replay.skipToEnd();
  replay.seek(0);
  await vi.runAllTimersAsync();
  expect(replay.position).toBe(0);
});

test('auto-play stops when the table is left', async () => {
  const { replay, close } = await open();
  replay.togglePlay();
  close();
  await vi.runAllTimersAsync();
  expect(stored('campus-war-table').places[0].round).toBe(1);
});

test('a stale tab catches up, and a tab with another game is left alone', async () => {
  const [a, b, c] = [await open(), await open(), await open('8')];
  c.replay.seek(3);
  a.replay.seek(40);
  b.replay.flip();
  deliverNews();
  expect([a, b, c].map(({ replay }) => replay.position)).toEqual([40, 40, 3]);
});

test('a game is at its saved round whatever the order of the rules in its address', async () => {
  const places = [{ hash: '#/war?seed=7&pickup=won-pile&faceDown=1', round: 12, isOver: false }];
  const format = { name: 'campus-war-table', version: 1 };
  localStorage.setItem(format.name, JSON.stringify({ format, places, speed: 'Fast' }));
  expect((await open('7', { faceDown: '1', pickup: 'won-pile' })).replay.position).toBe(12);
  expect(stored(format.name).places).toHaveLength(1);
});

test('a game whose stored address ends in a sign is at its saved round, and no game under way is dropped', async () => {
  const others = Array.from({ length: 30 }, (_, i) => ({ hash: `#/war?seed=${i}`, round: i % 2, isOver: false }));
  const places = [...others, { hash: '#/war?seed=a_', round: 12, isOver: false }];
  const format = { name: 'campus-war-table', version: 1 };
  localStorage.setItem(format.name, JSON.stringify({ format, places, speed: 'Fast' }));
  expect((await open('a_')).replay.position).toBe(12);
  expect(stored(format.name).places).toEqual([
    { hash: '#/war?seed=a%5F', round: 12, isOver: false },
    ...others.filter(({ round }, i) => i < 19 || round > 0),
  ]);
});
