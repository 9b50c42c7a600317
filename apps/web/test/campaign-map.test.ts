import { expect } from '@playwright/test';
import { button, documentOf, link, openWith, test, travel } from './app';

const WON = { 'atlantis-1': 3, 'atlantis-2': 2, 'atlantis-3': 1 };

const starsOf = (stars) => documentOf('campus-campaign', { stars });
const stage = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const roster = (page) => page.getByRole('region', { name: 'Roster' }).getByRole('button');
const team = (page) =>
  page
    .getByRole('button', { name: /^Lane \d: / })
    .evaluateAll((slots) => slots.map((slot) => slot.getAttribute('aria-label').split(': ')[1]));
const openMap = (page) => openWith(page, '#/campaign', starsOf(WON));

test('stages and characters start locked, even by their address', async ({ page }) => {
  await page.goto('#/campaign/battle?stage=atlantis-2');
  await expect(page.getByRole('main')).toContainText('Pearl Gardens is locked.');
  await page.goto('#/campaign?stage=nowhere');
  await expect(page.getByRole('main')).toContainText('There is no stage "nowhere".');
  await expect(stage(page, 'Pearl Gardens')).toBeDisabled();
  await stage(page, 'The Shallows').click();
  await expect(roster(page)).toHaveCount(9);
  await expect(roster(page).and(page.locator(':disabled'))).toHaveCount(6);
  await expect(roster(page).filter({ hasText: 'Win Pearl Gardens to unlock' })).toBeDisabled();
});

test('exported progress opens stages, keeps the better results, and survives a reload', async ({ page }) => {
  await openMap(page);
  await expect(stage(page, 'The Drowned Throne')).toBeEnabled();
  await link(page, 'Restore').click();
  const buffer = Buffer.from(JSON.stringify(starsOf({ 'atlantis-1': 1, 'atlantis-2': 3 })));
  await page.getByLabel('Restore from a file').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await page.getByText('Restored a.json.').waitFor();
  await travel(page, 'back');
  await expect(page.getByText('7 of 36')).toBeVisible();
  await page.reload();
  await expect(stage(page, 'The Shallows')).toHaveAccessibleName(/3 of 3 stars/);
});

test('characters are picked and lanes swapped, by click or keyboard, and a reload keeps them', async ({ page }) => {
  await openMap(page);
  // By key, since a second click in the same place so soon would count as stray.
  await stage(page, 'The Drowned Throne').press('Enter');
  await expect(roster(page)).toHaveCount(9);
  const [first, , third] = await team(page);

  await page.getByRole('button', { name: /^Lane 2: / }).click();
  await roster(page).filter({ hasText: 'Winter Valkyrie' }).press('Enter');
  expect(await team(page)).toEqual([first, 'Winter Valkyrie', third]);
  await button(page, 'Swap lanes 1 and 2').click();
  expect(await team(page)).toEqual(['Winter Valkyrie', first, third]);
  // Picking a member again trades lanes, and never doubles it.
  await roster(page).filter({ hasText: 'Winter Valkyrie' }).click();
  expect(await team(page)).toEqual([third, first, 'Winter Valkyrie']);
  await page.reload();
  await expect.poll(() => team(page)).toEqual([third, first, 'Winter Valkyrie']);

  await button(page, 'Begin battle').click();
  await expect(page.getByRole('article', { name: 'C3 Winter Valkyrie' })).toBeVisible();
});

test('on a phone the map scrolls to the next stage', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openMap(page);
  await expect(stage(page, 'The Drowned Throne')).toBeInViewport();
});
