import { expect } from '@playwright/test';
import { button, fileSavedBy, test } from './app';

const FORMAT = { name: 'campus-campaign', version: 1 };
const WON = { 'atlantis-1': 3, 'atlantis-2': 2, 'atlantis-3': 1 };

const exportOf = (stars) => JSON.stringify({ format: FORMAT, stars });
const stage = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const roster = (page) => page.getByRole('region', { name: 'Roster' }).getByRole('button');
const team = (page) =>
  page
    .getByRole('button', { name: /^Lane \d: / })
    .evaluateAll((slots) => slots.map((slot) => slot.getAttribute('aria-label').split(': ')[1]));
const importText = (page, text) =>
  page
    .getByLabel('Import progress')
    .setInputFiles({ name: 'saved.json', mimeType: 'application/json', buffer: Buffer.from(text) });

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

test('an import opens stages, keeps better results and survives a reload; the export imports again', async ({
  page,
}) => {
  await page.goto('#/campaign');
  await importText(page, exportOf(WON));
  await expect(stage(page, 'The Drowned Throne')).toBeEnabled();
  await importText(page, exportOf({ 'atlantis-1': 1, 'atlantis-2': 3 }));
  await expect(page.getByText('7 of 36')).toBeVisible();
  await page.reload();
  await expect(stage(page, 'The Shallows')).toHaveAccessibleName(/3 of 3 stars/);

  const file = await fileSavedBy(page, button(page, 'Export progress'));
  expect(file.name).toBe('campus-campaign.json');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText('0 of 36')).toBeVisible();
  await importText(page, file.text);
  await expect(page.getByText('7 of 36')).toBeVisible();
});

test('a bad import names its cause and changes nothing', async ({ page }) => {
  await page.goto('#/campaign');
  for (const [text, cause] of [
    ['', 'It is empty'],
    [exportOf(WON).slice(0, -5), 'not whole JSON'],
    ['PK\x03\x04\0\0', 'not a text file'],
    [exportOf(WON).padEnd(2 ** 20 + 1), 'larger than 1 MB'],
    [exportOf({ ...WON, 'atlantis-4': 4 }), 'from 1 to 3, not 4'],
  ]) {
    await importText(page, text);
    await expect(page.getByRole('main').getByRole('status')).toContainText(cause);
  }
  await expect(stage(page, 'Pearl Gardens')).toBeDisabled();
  expect(await page.evaluate((key) => localStorage.getItem(key), FORMAT.name)).toBeNull();
});

test('characters are picked and lanes swapped, by click or keyboard, and a reload keeps them', async ({ page }) => {
  await page.goto('#/campaign');
  await importText(page, exportOf(WON));
  await stage(page, 'The Drowned Throne').click();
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
  await page.goto('#/campaign');
  await importText(page, exportOf(WON));
  await expect(stage(page, 'The Drowned Throne')).toBeInViewport();
});
