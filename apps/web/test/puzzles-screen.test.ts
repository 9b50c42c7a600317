import { expect } from '@playwright/test';
import { test } from './app';
import { settle } from './audit';
import { runOf } from './battles';
import { cell, CLASSIC_SAVE, clickSwap, expectOnScreen, startGame } from './puzzles';

const run = runOf(7);

test('in every layout each unit stands over its lane, and a wide window has large portraits', async ({ page }) => {
  await startGame(page, run.seed);
  const units = await page.getByRole('article').all();
  const portraits = page.getByRole('region', { name: /^About / }).locator('img');
  for (const [width, height] of [
    [320, 568],
    [640, 280],
    [900, 520],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await expectOnScreen(page, run.first);
    await settle(page);
    const column = await Promise.all([units[0], units[3], page.getByRole('grid')].map((each) => each.boundingBox()));
    column.slice(1).forEach((box, i) => expect(box.y).toBeGreaterThanOrEqual(column[i].y + column[i].height));
    for (const [i, unit] of units.entries()) {
      const [box, below] = [await unit.boundingBox(), await cell(page, { row: 0, col: 3 * (i % 3) }).boundingBox()];
      expect([box.x - 1, box.width + 2]).toEqual([expect.closeTo(below.x, 0), expect.closeTo(3 * below.width, 0)]);
    }
    await expect(portraits).toHaveCount(width > 1000 ? 6 : 0);
  }
  for (const each of await portraits.all()) {
    const { width, height } = await each.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThan(110);
  }
});

for (const [kind, key, text, cause] of [
  [
    'damaged',
    'campus-battle-save',
    '{"format":{"name":"campus-battle-save","version":1},"battle":{"rules":7}}',
    'could not be opened',
  ],
  ['cut-off', CLASSIC_SAVE, '{"format":', 'cut short'],
  ['newer', CLASSIC_SAVE, '{"format":{"name":"campus-classic-save","version":99}}', 'newer release'],
]) {
  test(`a ${kind} save is kept aside with a message`, async ({ page }) => {
    await page.goto('./');
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(cause);
    await startGame(page, run.seed);
    await expectOnScreen(page, run.first);
    expect(await page.evaluate((name) => localStorage.getItem(`${name}.kept-1`), key)).toBe(text);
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
