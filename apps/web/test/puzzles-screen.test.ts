import { expect } from '@playwright/test';
import { button, expectAccessible, test } from './app';
import { cell, clickSwap, expectOnScreen, runOf, SAVE, startGame } from './puzzles';

const run = runOf(7);

for (const [width, height] of [
  [1366, 768],
  [360, 640],
  [640, 360],
]) {
  test(`at ${width} × ${height} everything fits, in order, with each unit over its lane`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto('./');
    await expectAccessible(page);
    await button(page, 'Start').click();
    await expectAccessible(page);
    await button(page, 'Got it').click();
    await expectAccessible(page);

    for (const each of await page.locator('button:visible, section').all()) {
      await expect(each).toBeInViewport({ ratio: 0.99 });
    }
    const units = await page.getByRole('article').all();
    const column = await Promise.all(
      [button(page, 'Start'), units[0], units[3], page.getByRole('grid'), page.getByRole('log')].map((each) =>
        each.boundingBox(),
      ),
    );
    column.slice(1).forEach((box, i) => expect(box.y).toBeGreaterThanOrEqual(column[i].y + column[i].height));
    for (const [i, unit] of units.entries()) {
      const [box, below] = [await unit.boundingBox(), await cell(page, { row: 0, col: 3 * (i % 3) }).boundingBox()];
      expect([box.x, box.width]).toEqual([expect.closeTo(below.x, 0), expect.closeTo(3 * below.width, 0)]);
    }
    if (width < 1000) await units[0].click();
    await expect(units[0].getByTitle('Agility')).toBeVisible();
  });
}

for (const [kind, text, cause] of [
  ['damaged', '{"format":{"name":"campus-battle-save","version":1},"battle":{"rules":7}}', 'could not be opened'],
  ['cut-off', '{"format":', 'cut short'],
  ['newer', '{"format":{"name":"campus-battle-save","version":99}}', 'newer release'],
]) {
  test(`a ${kind} save is kept aside with a message`, async ({ page }) => {
    await page.goto('./');
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE, text]);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(cause);
    await startGame(page, run.seed);
    await expectOnScreen(page, run.first);
    expect(await page.evaluate((key) => localStorage.getItem(`${key}.kept-1`), SAVE)).toBe(text);
  });
}

test('without storage the game still plays', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await startGame(page, run.seed);
  await expect(page.getByRole('alert')).toContainText('You can still play');
  await clickSwap(page, run.turns[0].move);
  await expectOnScreen(page, run.turns[0].battle);
});

test.describe('once visited', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the game works offline', async ({ page, context }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await startGame(page, run.seed);
    await expectOnScreen(page, run.first);
    await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  });
});
