import { expect, test, vi } from 'vitest';
import { fixture } from '../../../test/fixtures';
import { openTab, stored } from '../../../test/tabs';

const SHARED = 'campus-battle-save';
const open = () =>
  openTab(
    () => import('../classic/mode'),
    () => import('../campaign/mode'),
  );

test.each([
  ['classic-save-v1.json', 'campus-classic-save'],
  ['campaign-save-v1.json', 'campus-campaign-save'],
  ['campaign-save-v2.json', 'campus-campaign-save'],
])('%s moves whole to %s', async (name, key) => {
  const { battle, log } = JSON.parse(fixture(name));
  localStorage.setItem(SHARED, fixture(name));
  await open();
  expect(Object.keys(localStorage)).toEqual([key]);
  expect(stored(key)).toMatchObject({ log, battle: { puzzle: battle.puzzle, figures: battle.figures } });
});

test('it stays where it is while its mode has another game under way, or storage is full', async () => {
  localStorage.setItem(SHARED, fixture('campaign-save-v2.json'));
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect((await open()).campaignMode.save.current.stage).toBe(stored(SHARED).stage);
  full.mockRestore();

  await open();
  const moved = stored('campus-campaign-save');
  localStorage.setItem(SHARED, fixture('campaign-save-v1.json'));
  await open();
  expect([stored('campus-campaign-save'), localStorage.getItem(SHARED)]).toEqual([
    moved,
    fixture('campaign-save-v1.json'),
  ]);
});
