import { chooseStep, RANKS } from '@campus/battle';
import { expect, test, vi } from 'vitest';
import { aboutToWin, afterReply, CHRONICLE, nextOf, offering, RUN_SAVE, runSaveOf } from '../../../test/expeditions';
import { openTab, stored } from '../../../test/tabs';

const TEAM = ['Rune Druid', 'Lantern Fox', 'Tide Oracle'];
const almostWon = aboutToWin({ rank: 3 });
const offered = offering('spoils');

function open(expedition) {
  if (expedition) localStorage.setItem(RUN_SAVE, JSON.stringify(runSaveOf(expedition)));
  return openTab(
    () => import('./save'),
    () => import('./addresses'),
    () => import('./days'),
    () => import('../../ui/calendar'),
    () => import('./chronicle/chronicle'),
    () => import('../../ui/notices.svelte'),
  );
}

const endings = () => stored(CHRONICLE).runs.map(({ ending }) => ending);

test.each([
  ['choose', (tab) => tab.take({ type: 'choose', option: 1 })],
  ['give up', (tab) => tab.giveUp()],
  ['begin anew', (tab) => tab.begin({ seed: '7', rank: 1 }, TEAM)],
])('a tab that has missed a choice cannot %s, and catches up', async (_, act) => {
  const [a, b] = [await open(offered), await open()];
  a.take({ type: 'choose', option: 0 });
  const expected = runSaveOf(afterReply(offered, { type: 'choose', option: 0 }));
  expect([act(b), stored(RUN_SAVE), b.save.current.expedition]).toEqual([false, expected, expected.expedition]);
});

test('a charm counts as found as soon as it is held', async () => {
  (await open(offered)).take({ type: 'choose', option: 0 });
  expect(stored(CHRONICLE)).toMatchObject({ runs: [], charms: [offered.offer.options[0].gains[0].charm], bestRank: 0 });
});

test('a win is recorded with its last move, once, and opens the next rank and all below it', async () => {
  const [a, b] = [await open(almostWon), await open()];
  a.expeditionMode.save.update((game) => ({ ...game, battle: nextOf(almostWon).battle }));
  expect([endings(), a.highestOpenRank(), a.bookmark()]).toEqual([
    ['won'],
    4,
    { result: '#/expedition/run', record: 'Rank 3 won' },
  ]);
  b.save.catchUp();
  b.giveUp();
  b.take({ type: 'leave' });
  (await open()).begin({ seed: '7', rank: 1 }, TEAM);
  expect([endings(), stored(RUN_SAVE).expedition.seed]).toEqual([['won'], '7']);
});

test('an end that only the save has is recorded on opening, and before the save is replaced', async () => {
  const early = await open(almostWon);
  await open(nextOf(almostWon));
  expect(endings()).toEqual(['won']);
  localStorage.removeItem(CHRONICLE);
  early.save.catchUp();
  early.begin({ seed: '7', rank: 1 }, TEAM);
  expect(endings()).toEqual(['won']);
});

test('a run that is given up in a battle has no battle to play on, and opens no rank', async () => {
  const tab = await open(almostWon);
  tab.giveUp();
  expect([tab.expeditionMode.save.current, endings(), tab.highestOpenRank()]).toEqual([null, ['given-up'], 1]);
  expect(tab.take(chooseStep(almostWon, 'greedy'))).toBe(false);
});

test('the chronicle keeps every run, the latest first', async () => {
  const { begin } = await open();
  for (let run = 0; run < 103; run++) {
    vi.spyOn(Date, 'now').mockReturnValue(run);
    begin({ seed: '7', rank: 1 }, TEAM);
  }
  const starts = stored(CHRONICLE).runs.map(({ startedAt }) => startedAt);
  expect([starts.length, starts[0], starts.at(-1)]).toEqual([102, 101, 0]);
});

test.each([
  ['damaged', { ...runSaveOf(offered), expedition: { ...offered, path: [] } }],
  ['newer', { ...runSaveOf(offered), format: { name: RUN_SAVE, version: 3 } }],
])('a %s save is kept aside', async (_, document) => {
  localStorage.setItem(RUN_SAVE, JSON.stringify(document));
  const { save, notices } = await open();
  expect([save.current, stored(`${RUN_SAVE}.kept-1`), notices.list.length]).toEqual([null, document, 1]);
});

test("the day's run follows the player's own calendar", async () => {
  const { dailyTrail, dayAt } = await open();
  const days = [new Date(2027, 0, 31, 23, 59), new Date(2027, 1, 1, 0, 0)];
  expect(days.map(dayAt).map(dailyTrail)).toEqual(
    ['daily-2027-01-31', 'daily-2027-02-01'].map((seed) => ({ seed, rank: 1 })),
  );
});

test.each([
  [{ rank: '2' }, 'It has no seed. Ask for it again, and copy all of it.'],
  [{ seed: '' }, 'It has no seed. Ask for it again, and copy all of it.'],
  [{ seed: 'x'.repeat(101) }, 'Its seed has more than 100 characters.'],
  [{ seed: '7', rank: '0' }, 'Its rank cannot be "0": the least is 1.'],
  [{ seed: '7', rank: '99' }, `Its rank cannot be "99": the limit is ${RANKS.length}.`],
])('the link %j is refused', async (query, cause) => {
  expect((await open()).readTrail(query)).toEqual({ problem: `This link leads to no expedition. ${cause}` });
});
