import { expect, test, vi } from 'vitest';
import { fixture } from '../../test/fixtures';
import { openTab } from '../../test/tabs';

const DAY = 86_400_000;
const { askedAt: START } = JSON.parse(fixture('backup-reminder-v1.json'));

/** Gives the reminder of a tab that has work to keep. */
async function openOn(day, storage) {
  vi.spyOn(Date, 'now').mockReturnValue(START + day * DAY);
  vi.stubGlobal('navigator', { storage });
  const { reminder } = await openTab(() => import('./reminder.svelte'));
  await reminder.protectWork();
  return reminder;
}

const browser = (isPersisted, grants) => ({ persisted: async () => isPersisted, persist: vi.fn(async () => grants) });

test.each([
  ['keeps the storage already', browser(true), 0, false],
  ['grants it', browser(false, true), 1, false],
  ['refuses', browser(false, false), 1, true],
  ['cannot be asked', undefined, undefined, true],
])('a browser that %s', async (_, storage, asks, isDue) => {
  const reminder = await openOn(0, storage);
  expect([storage?.persist.mock.calls.length, reminder.isDue]).toEqual([asks, isDue]);
});

test('the browser is asked once in 30 days, and an answer ends the offer for as long', async () => {
  const storage = browser(false, false);
  const first = await openOn(0, storage);
  expect((await openOn(1, storage)).isDue).toBe(true);
  first.settle();
  expect([first.isDue, localStorage.getItem('campus-backup-reminder')]).toEqual([
    false,
    fixture('backup-reminder-v1.json').trim(),
  ]);
  const onDay = async (day) => [(await openOn(day, storage)).isDue, storage.persist.mock.calls.length];
  expect([await onDay(29), await onDay(30), await onDay(31)]).toEqual([
    [false, 1],
    [false, 2],
    [true, 2],
  ]);
});
