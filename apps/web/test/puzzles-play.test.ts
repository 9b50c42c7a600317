import { previewMove } from '@campus/battle';
import { isLegalMove } from '@campus/match3-engine';
import { expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, expectAccessible, link, LONG, REAL_PACE, test, travel } from './app';
import { pauseTakesHold } from './audit';
import { findRun } from './battles';
import { cell, centreOf, clickSwap, expectLog, expectOnScreen, logOf, skipAhead, startGame } from './puzzles';

const short = findRun(({ turns }) => turns.length === 3 && turns.at(-1).battle.wave === 2);
const cascading = findRun(({ turns }) => turns.length > 1 && turns[0].steps >= 6);

async function playToDefeat(page, swap) {
  await startGame(page, short.seed);
  await expectOnScreen(page, short.first);
  for (const [i, { move, battle, lines }] of short.turns.entries()) {
    await swap(move, i);
    await expectLog(page, lines);
    await expectOnScreen(page, battle);
  }
  await expect(page.getByRole('dialog', { name: 'Defeat' })).toContainText('1 wave cleared');
}

test(
  'by mouse, clicking and dragging, through a new wave to defeat and the same seed again',
  LONG,
  async ({ page }) => {
    await playToDefeat(page, (move, i) =>
      i % 2 ? cell(page, move.from).dragTo(cell(page, move.to)) : clickSwap(page, move),
    );
    await expectAccessible(page);
    const entries = await page.evaluate(() => history.length);
    await page.getByRole('link', { name: 'Play seed' }).click();
    await expectOnScreen(page, short.first);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await expect(page.getByLabel('Scoreboard')).toContainText('Best 1');
  },
);

test('by keyboard', LONG, async ({ page }) => {
  let at = { row: 0, col: 0 };
  await playToDefeat(page, async ({ from, to }, i) => {
    if (i === 0) await cell(page, at).focus();
    for (const target of [from, to]) {
      for (let n = Math.abs(target.row - at.row); n > 0; n--) {
        await page.keyboard.press(target.row > at.row ? 'ArrowDown' : 'ArrowUp');
      }
      for (let n = Math.abs(target.col - at.col); n > 0; n--) {
        await page.keyboard.press(target.col > at.col ? 'ArrowRight' : 'ArrowLeft');
      }
      await page.keyboard.press(target === from ? 'Enter' : 'Space');
      at = target;
    }
  });
});

test.describe('on a phone', CHROMIUM_ONLY, () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('by touch, tapping and swiping', async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await playToDefeat(page, async ({ from, to }, i) => {
      if (i % 2) {
        return cell(page, from)
          .tap()
          .then(() => cell(page, to).tap());
      }
      await touch('touchStart', await centreOf(page, from));
      await touch('touchMove', await centreOf(page, to));
      await touch('touchEnd');
      expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.offsetTop])).toEqual([0, 0, 0]);
    });
  });
});

test('pointing at a neighbour previews the hits, and a swap with no match goes back', async ({ page }) => {
  const { first, turns } = short;
  await startGame(page, short.seed);
  await cell(page, turns[0].move.from).click();
  await cell(page, turns[0].move.to).hover();
  const hits = previewMove(first, turns[0].move).flatMap((attack) => attack.hits);
  const damage = hits.filter((hit) => hit.lane === hits[0].lane).reduce((sum, hit) => sum + hit.damage, 0);
  await expect(page.getByRole('article', { name: `E${hits[0].lane + 1}` })).toContainText(`−${damage}`);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const swaps = [0, 1, 2, 3, 4, 5].map((row) => ({ from: { row, col: 0 }, to: { row, col: 1 } }));
  await clickSwap(
    page,
    swaps.find((move) => !isLegalMove(first.puzzle.board, move)),
  );
  await expect(logOf(page).last()).toContainText('makes no match');
  await expectOnScreen(page, first);
  await button(page, 'Hint').click();
  await expect(page.locator('[part~=hinted]')).toHaveCount(2);
});

test('a new game keeps nothing that was chosen in the last', async ({ page }) => {
  await startGame(page, short.seed);
  await button(page, 'Hint').click();
  await cell(page, { row: 0, col: 0 }).click();
  await expect(page.locator('[part~=hinted]')).toHaveCount(2);
  await page.goto(`./#/?seed=${cascading.seed}`);
  await button(page, 'New game').click();
  await expectOnScreen(page, cascading.first);
  await expect(page.locator('[part~=hinted], [aria-selected=true]')).toHaveCount(0);
});

test.describe('in mid-cascade', () => {
  const [{ move, battle, lines }] = cascading.turns;

  test.use(REAL_PACE);
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await startGame(page, cascading.seed, { isFast: false });
    await clickSwap(page, move);
    await page.getByText('Cascade ×').waitFor();
  });

  test("the computer's move is marked before it is made", async ({ page }) => {
    await button(page, 'Skip').click();
    await page.waitForFunction(() => all('[part~=marked]').length === 1);
    await page.waitForFunction(
      () => all('[part~=marked]').length === 2 && !document.body.textContent.includes('The computer swaps'),
    );
    await expect(page.getByRole('status')).toHaveText("Computer's turn");
  });

  test('Pause freezes everything, also through a reload, and Resume carries on', async ({ page }) => {
    // Pause may come between two falls, so one slow drift makes sure that something is moving.
    await page.locator('.arena').evaluate((arena) => void arena.animate({ translate: ['0 0', '0 3000px'] }, 300_000));
    await button(page, 'Pause').click();
    const snapshot = () =>
      page.evaluate(() => [document.body.innerHTML, ...all('.sprite').map((gem) => gem.getBoundingClientRect().y)]);
    await pauseTakesHold(page);
    const before = await snapshot();
    await page.clock.runFor(1500);
    expect(await snapshot()).toEqual(before);
    await page.reload();
    await button(page, 'Resume').waitFor();
    await page.clock.runFor(1500);
    await expect(page.locator('[part~=marked]')).toHaveCount(0);
    await expect(page.getByRole('status')).toHaveText("Computer's turn");
    await expect(page.getByRole('article').last()).toHaveCSS('opacity', '1');
    await button(page, 'Resume').click();
    await skipAhead(page);
    await expectOnScreen(page, battle);
  });

  test('a hidden tab pauses', async ({ page }) => {
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect(button(page, 'Resume')).toBeVisible();
  });

  test('Exit asks, and then ends the game for good', LONG, async ({ page }) => {
    await button(page, 'Exit').click();
    await button(page, 'Keep playing').click();
    await button(page, 'Exit').click();
    await button(page, 'End game').click();
    await page.clock.runFor(1000);
    await page.reload();
    await expect(link(page, 'Play Classic')).toBeVisible();
    await travel(page, 'back');
    await expect(button(page, 'Play Classic')).toBeVisible();
  });

  test('Start asks first', LONG, async ({ page }) => {
    await button(page, 'Start').click();
    await button(page, 'New game').click();
    await page.clock.runFor(1000);
    await expect(logOf(page)).toHaveText([/^Wave 1/]);
  });

  test('a reload brings back the same game, its history and the speed', LONG, async ({ page }) => {
    await page.getByRole('button', { name: 'Speed' }).click({ clickCount: 2 });
    await page.reload();
    await page.getByRole('grid').waitFor();
    await page.clock.runFor(60_000);
    await expectOnScreen(page, battle);
    await expectLog(page, lines);
    await expect(button(page, 'Speed 4×')).toBeVisible();
    await button(page, 'Show the whole history').click();
    await expect(page.getByRole('listitem')).toHaveText(lines);
    await expect(page.getByRole('listitem').last()).toBeInViewport();
  });
});

test.describe('auto-play', () => {
  test.use(REAL_PACE);

  test('that is switched off while it shows its choice makes no move', async ({ page }) => {
    await startGame(page, short.seed, { isFast: false });
    await button(page, 'Auto-play').click();
    await page.waitForFunction(() => {
      const isMarked = all('[part~=marked]').length > 0;
      if (isMarked) document.querySelector('[aria-label=Auto-play]').click();
      return isMarked;
    });
    await expectOnScreen(page, short.first);
    await expect(page.locator('[part~=marked]')).toHaveCount(0);
  });

  test('reaches the end, with reduced motion too', CHROMIUM_ONLY, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await startGame(page, 7);
    await button(page, 'Auto-play').click();
    await page.waitForFunction(() => all('.flying')[0]);
    expect(
      await page.evaluate(
        () =>
          allAnimations().filter((each) =>
            each.effect.getKeyframes().some((frame) => frame.translate || frame.transform),
          ).length,
      ),
    ).toBe(0);
    await expect(async () => {
      await button(page, 'Skip').dispatchEvent('click');
      expect(await page.getByRole('dialog', { name: 'Defeat' }).count()).toBe(1);
    }).toPass({ intervals: [20] });
  });
});
