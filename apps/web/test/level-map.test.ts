import { expect } from '@playwright/test';
import { link, openWith, test } from './app';
import { progressTo } from './levels';

test('the map opens at the current level, and Back returns to where it was left', async ({ page }) => {
  const stop = (name) => page.getByRole('link', { name });
  await page.setViewportSize({ width: 360, height: 640 });
  await openWith(page, '#/levels', progressTo(24));
  for (const each of [stop(/Tea Time/), link(page, 'Play level 25'), link(page, 'Level of the day')]) {
    await expect(each).toBeInViewport({ ratio: 1 });
  }
  await stop(/Cellar Steps/).click();
  await expect(page).toHaveTitle('7. Cellar Steps · Levels');
  await page.goBack();
  await expect(stop(/Cellar Steps/)).toBeInViewport();
  await expect(stop(/Tea Time/)).not.toBeInViewport();
});
