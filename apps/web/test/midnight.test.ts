import { NEWEST_EDITION } from '@campus/battle';
import { expect } from '@playwright/test';
import { link, test } from './app';

test("past midnight the Expedition's lobby shows and starts the new day's run", async ({ page }) => {
  await page.goto('./#/expedition');
  // The date jumps with no timer's knowledge, as it does in sleep.
  await page.evaluate(() => void (Date.now = () => +new Date(2027, 0, 31, 23, 59)));
  await expect(page.getByRole('region', { name: 'Today’s run' })).toContainText('31 Jan 2027');
  await link(page, 'Play today’s run').evaluate((control) => {
    Date.now = () => +new Date(2027, 1, 1);
    control.click();
  });
  await expect(page).toHaveURL(
    new RegExp(`#/expedition\\?seed=daily-2027-02-01&rank=1&edition=${NEWEST_EDITION.number}$`),
  );
});
