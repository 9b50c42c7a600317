import { expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, link, LONG, stored, test } from './app';
import { expectFit } from './audit';
import { finishedGame, runOf } from './battles';
import { CLASSIC_SAVE, expectOnScreen, resume } from './puzzles';

const run = runOf(7);
const game = { stage: null, battle: run.first, log: [] };
const focusedCell = (page) => page.locator('[role=gridcell]:focus');

async function centreOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Returns a function that takes the names of the controls that clicks have reached since it was last called. */
async function watchClicks(page) {
  await page.evaluate(() => {
    window.clicked = [];
    document.addEventListener(
      'click',
      ({ target }) => window.clicked.push(target.ariaLabel ?? target.textContent),
      true,
    );
  });
  return () => page.evaluate(() => window.clicked.splice(0));
}

test("a double click on a dialog's button is one action, and the next click counts again", async ({ page }) => {
  await page.clock.install();
  await resume(page, game);
  await button(page, 'Start').click();
  const [x, y] = await centreOf(button(page, 'Keep playing'));
  const clicked = await watchClicks(page);
  await page.mouse.dblclick(x, y, { delay: 30 });
  expect(await clicked()).toEqual(['Keep playing']);
  await expect(page.locator('[aria-selected=true]')).toHaveCount(0);
  await page.clock.fastForward(600);
  await page.mouse.click(x, y);
  await expect(page.locator('[aria-selected=true]')).toHaveCount(1);
});

test.describe('on a phone', CHROMIUM_ONLY, () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a double tap is one action, whether it closes a dialog, opens one or changes the page', async ({ page }) => {
    await resume(page, finishedGame(null));
    const clicked = await watchClicks(page);
    const devtools = await page.context().newCDPSession(page);
    // The taps carry their own times, so a slow machine does not part them, nor a fast one join two pairs.
    let start = Date.now() / 1000;
    for (const [control, outcome] of [
      [button(page, 'Play again'), page.getByText('Your turn')],
      [page.getByRole('button', { name: /^Details of E2/ }), button(page, 'Close')],
      [button(page, 'Close'), page.getByText('Your turn')],
      [link(page, 'Home'), link(page, 'Continue Classic')],
      [link(page, 'Continue Classic'), page.getByText('Your turn')],
    ]) {
      const [x, y] = await centreOf(control);
      start++;
      for (const delay of [0, 0.15]) {
        const touch = (type, touchPoints) =>
          devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + delay });
        await touch('touchStart', [{ x, y }]);
        await touch('touchEnd', []);
        await outcome.waitFor();
      }
      expect(await clicked()).toHaveLength(1);
    }
  });
});

test('a notice is in sight and in reach while a dialog is open, and stays after it', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await resume(page, finishedGame(null));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await button(page, 'Play again').click();
  await button(page, 'How to play').press('Enter');
  const notice = page.getByText('will not store any more');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('will not store any more');
  await expect(notice).toBeInViewport({ ratio: 1 });
  await expectFit(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(notice).toBeVisible();
  await button(page, 'How to play').press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Dismiss' }).click();
  await expect(notice).toHaveCount(0);
});

test('a held Enter opens a dialog and does not answer it, and a second Enter loses nothing', async ({ page }) => {
  await resume(page, game);
  await button(page, 'Start').focus();
  await page.keyboard.down('Enter');
  await expect(button(page, 'Keep playing')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(button(page, 'Keep playing')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(focusedCell(page)).toHaveCount(1);
  expect((await stored(page, CLASSIC_SAVE)).battle.seed).toBe('7');
});

test('after each dialog the focus is on the board, or back on what opened it', LONG, async ({ page }) => {
  await page.goto('./#/classic?new');
  await button(page, 'Got it').press('Enter');
  await expect(focusedCell(page)).toHaveCount(1);

  await resume(page, finishedGame(null));
  await expect(button(page, 'Play again')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(focusedCell(page)).toHaveCount(1);
  await button(page, 'Show the result').press('Enter');
  await button(page, 'Play again').press('Enter');
  await expect(focusedCell(page)).toHaveCount(1);

  for (const [opener, answer] of [
    ['Start', 'New game'],
    ['Start', 'Keep playing'],
    ['Exit', 'Keep playing'],
  ]) {
    await button(page, opener).press('Enter');
    await page.getByRole('dialog').waitFor();
    await button(page, answer).press('Enter');
    await expect(focusedCell(page)).toHaveCount(1);
  }
  for (const name of ['How to play', 'Show the whole history', 'Details of C1', 'Exit']) {
    for (const key of name === 'Exit' ? ['Escape'] : ['Escape', 'Enter']) {
      await page.getByRole('button', { name }).press('Enter');
      await expect(page.locator('dialog .primary')).toBeFocused();
      await page.keyboard.press(key);
      await expect(page.getByRole('button', { name })).toBeFocused();
    }
  }
  await expectOnScreen(page, (await stored(page, CLASSIC_SAVE)).battle);
  await button(page, 'Exit').press('Enter');
  await button(page, 'Save and exit').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});
