import { chooseStep, NEWEST_EDITION } from '@campus/battle';
import { expect, test, vi } from 'vitest';
import { aboutToWin, afterReply, CHRONICLE, nextOf, offering, RUN_SAVE, runSaveOf } from '../../../test/expeditions';
import { fixture } from '../../../test/fixtures';
import { openTab, stored } from '../../../test/tabs';

const TEAM = ['Rune Druid', 'Lantern Fox', 'Tide Oracle'];
const almostWon = aboutToWin({ rank: 3 });
const offered = offering('spoils');

function open(expedition) {
  if (expedition) localStorage.setItem(RUN_SAVE, JSON.stringify(runSaveOf(expedition)));
  return openTab(
    () => import('./save'),
    () => import('./run-options'),
    () => import('./run'),
    () => import('./chronicle/chronicle'),
    () => import('../../ui/calendar'),
    () => import('../../ui/notices.svelte'),
  );
}

const endings = () => stored(CHRONICLE).runs.map(({ ending }) => ending);

test.each([
  ['choose', (tab) => tab.take({ type: 'choose', option: 1 })],
  ['give up', (tab) => tab.giveUp()],
  ['begin anew', (tab) => tab.begin({ seed: '7', rank: 1, edition: 2 }, TEAM)],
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
  expect([endings(), a.highestOpenRank(), a.saveSummary()]).toEqual([
    ['won'],
    4,
    { result: '#/expedition/run', record: 'Rank 3 won' },
  ]);
  b.save.catchUp();
  b.giveUp();
  b.take({ type: 'leave' });
  (await open()).begin({ seed: '7', rank: 1, edition: 2 }, TEAM);
  expect([endings(), stored(RUN_SAVE).expedition.seed]).toEqual([['won'], '7']);
});

test('an end that only the save has is recorded on opening, and before the save is replaced', async () => {
  const early = await open(almostWon);
  await open(nextOf(almostWon));
  expect(endings()).toEqual(['won']);
  localStorage.removeItem(CHRONICLE);
  early.save.catchUp();
  early.begin({ seed: '7', rank: 1, edition: 2 }, TEAM);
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
    begin({ seed: '7', rank: 1, edition: 2 }, TEAM);
  }
  const starts = stored(CHRONICLE).runs.map(({ startedAt }) => startedAt);
  expect([starts.length, starts[0], starts.at(-1)]).toEqual([102, 101, 0]);
});

test.each([
  ['damaged', { ...runSaveOf(offered), expedition: { ...offered, path: [] } }],
  ['newer', { ...runSaveOf(offered), format: { name: RUN_SAVE, version: 4 } }],
])('a %s save is kept aside', async (_, document) => {
  localStorage.setItem(RUN_SAVE, JSON.stringify(document));
  const { save, notices } = await open();
  expect([save.current, stored(`${RUN_SAVE}.kept-1`), notices.list.length]).toEqual([null, document, 1]);
});

test("the day's run follows the player's own calendar", async () => {
  const { dailyOptions, dayAt } = await open();
  const days = [new Date(2027, 0, 31, 23, 59), new Date(2027, 1, 1, 0, 0)];
  expect(days.map(dayAt).map(dailyOptions)).toEqual(
    ['daily-2027-01-31', 'daily-2027-02-01'].map((seed) => ({ seed, rank: 1, edition: NEWEST_EDITION.number })),
  );
});

test.each([
  [{ rank: '2' }, 'It has no seed. Ask for it again, and copy all of it.'],
  [{ seed: '' }, 'It has no seed. Ask for it again, and copy all of it.'],
  [{ seed: 'x'.repeat(101) }, 'Its seed has more than 100 characters.'],
  [{ seed: '7', rank: '0' }, 'Its rank is "0", and ranks go from 1 to 7.'],
  [{ seed: '7', rank: '99' }, 'Its rank is "99", and ranks go from 1 to 7.'],
  [{ seed: '7', rank: 'x' }, 'Its rank is "x", and ranks go from 1 to 7.'],
  [{ edition: '2' }, 'It has no seed. Ask for it again, and copy all of it.'],
  [{ seed: '7', edition: '99' }, 'It is of edition "99", from a newer release. Update the game to open it.'],
  [{ seed: '7', edition: '1.5' }, `Its edition is "1.5", and editions go from 1 to ${NEWEST_EDITION.number}.`],
])('the link %j is refused', async (query, cause) => {
  expect((await open()).readRunLink(query)).toEqual({ problem: `This link leads to no expedition. ${cause}` });
});

test('a link names its edition, and one that names none is of the first', async () => {
  const { readRunLink, runHash, isSameRunOptions } = await open();
  const [old, current] = [readRunLink({ seed: '7' }).options, readRunLink({ seed: '7', edition: '2' }).options];
  expect([old, current].map(runHash)).toEqual([
    '#/expedition?seed=7&rank=1&edition=1',
    '#/expedition?seed=7&rank=1&edition=2',
  ]);
  expect(isSameRunOptions(old, current)).toBe(false);
});

test.each([
  ['daily-2027-01-31', NEWEST_EDITION.number, 'Daily run of 2027-01-31, rank 1'],
  ['daily-2027-01-31', 1, 'Daily run of 2027-01-31, rank 1, first edition'],
  ['daily-2027-99-99', NEWEST_EDITION.number, 'Rank 1'],
  ['daily-2027-02-29', NEWEST_EDITION.number, 'Rank 1'],
])('the run of %s in edition %i is called "%s"', async (seed, edition, text) => {
  expect((await open()).runOptionsText({ seed, rank: 1, edition })).toBe(text);
});

test('a run goes on only with the same start, options and path', async () => {
  const { goesOn } = await open();
  const run = runSaveOf(offered);
  const changes = [
    { path: [...offered.path, 0] },
    { path: [] },
    { path: [offered.path[0] + 1] },
    { edition: 1 },
    { seed: 'x' },
  ];
  const others = [...changes.map((change) => runSaveOf({ ...offered, ...change })), runSaveOf(offered, 1)];
  expect(others.map((other) => goesOn(run, other))).toEqual([true, false, false, false, false, false]);
});

test("the released chronicle opens whole, and its runs show the first edition's charms", async () => {
  const document = JSON.parse(fixture('expedition-chronicle-v1.json'));
  localStorage.setItem(CHRONICLE, JSON.stringify(document));
  const { chronicle, charmsOf } = await open();
  expect(chronicle.current.runs).toEqual(document.runs.map((run) => ({ ...run, edition: 1 })));
  const burnOf = (edition) => charmsOf({ edition, charms: ['live-coal'] })[0].rules;
  expect(burnOf(1)).toEqual([{ when: 'match', if: ['red'], effects: [{ do: 'burn', tiles: 6, moves: 2 }] }]);
  expect(burnOf(2)).not.toEqual(burnOf(1));
});

// The ends are those that the release gave.
test.each([
  ['expedition-battle-v1.json', 'lost', 9, 27_301, 8215],
  ['expedition-offer-v1.json', 'lost', 9, 20_201, 7261],
  ['expedition-battle-v2.json', 'won', 18, 96_920, 15_337],
])(
  '%s is played on in the first edition, and is %s at stop %i',
  async (name, ending, stop, damageDealt, damageTaken) => {
    localStorage.setItem(RUN_SAVE, fixture(name));
    let { expedition } = (await open()).save.current;
    while (!expedition.result) expedition = nextOf(expedition);
    expect(expedition.figures).toMatchObject({ damageDealt, damageTaken });
    await open(expedition);
    expect(stored(CHRONICLE).runs).toMatchObject([{ edition: 1, ending, stop }]);
  },
);

test.each(['battle', 'shop', 'outcome'])('expedition-%s-v3.json opens whole, and is played on', async (name) => {
  const text = fixture(`expedition-${name}-v3.json`);
  localStorage.setItem(RUN_SAVE, text);
  const { save, take } = await open();
  expect(save.documentOf(save.current)).toEqual(JSON.parse(text));
  expect(take(chooseStep(save.current.expedition, 'greedy'))).toBe(true);
});
