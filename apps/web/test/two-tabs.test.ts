import { expect } from '@playwright/test';
import { button, documentOf, link, LONG, stored, test } from './app';
import { findRun } from './battles';
import { CLASSIC_SAVE, clickSwap, expectOnScreen, logOf, resume } from './puzzles';

const run = findRun(({ turns }) => turns.length > 2);
const [first, second] = run.turns;

/** A browser may hide a tab that is not in front, which pauses its game. */
async function turnTo(page) {
  await page.bringToFront();
  await page.locator('[role=grid]').waitFor();
  if (await button(page, 'Resume').count()) await button(page, 'Resume').click();
}

async function openTwice(page, prepare = () => {}) {
  await resume(page, { stage: null, battle: run.first, log: [] });
  const other = await page.context().newPage();
  await prepare(other);
  await other.goto(page.url());
  await expectOnScreen(other, run.first);
  await turnTo(page);
  return other;
}

test(
  'a second tab follows the game and the preferences, plays on, and says when the game is ended',
  LONG,
  async ({ page }) => {
    const other = await openTwice(page);
    await clickSwap(page, first.move);
    await expectOnScreen(page, first.battle);
    await button(page, 'Mute').click();

    await turnTo(other);
    await expectOnScreen(other, first.battle);
    await expect(button(other, 'Mute')).toHaveAttribute('aria-pressed', 'false');
    await clickSwap(other, second.move);
    await expectOnScreen(other, second.battle);
    await button(other, 'Exit').click();
    await button(other, 'End game').click();
    await page.bringToFront();
    await expect(page.getByRole('status')).toHaveText('This game was ended in another tab.');
  },
);

test('Hint in a tab that has heard nothing catches it up, and rolls nothing back', LONG, async ({ page }) => {
  const other = await openTwice(page, (tab) =>
    tab.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation())),
  );
  await clickSwap(page, first.move);
  await expectOnScreen(page, first.battle);
  await page.getByRole('button', { name: 'Speed' }).click();

  await turnTo(other);
  await expectOnScreen(other, run.first);
  await button(other, 'Hint').click();
  await expectOnScreen(other, first.battle);
  await expect(logOf(other).last()).toContainText('has gone on in another tab');
  await button(other, 'Mute').click();
  expect((await stored(other, CLASSIC_SAVE)).battle).toEqual(first.battle);
  expect(await stored(other, 'campus-preferences')).toMatchObject({ speed: 0.5, isMuted: false });
});

test('the home screen follows the games and stars of another tab', async ({ page, context }) => {
  await page.goto('./');
  await link(page, 'Play Classic').waitFor();
  const stars = documentOf('campus-campaign', { stars: { 'atlantis-1': 3 } });
  await resume(await context.newPage(), { stage: null, battle: first.battle, log: [] }, stars);
  await page.bringToFront();
  await expect(link(page, 'Continue Classic')).toBeVisible();
  await expect(page.getByText('3 stars')).toBeVisible();
});
