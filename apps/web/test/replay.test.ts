import { hasWon, replay } from '@campus/battle';
import { expect } from '@playwright/test';
import { button, link, LONG, openWith, test, textCopiedBy, travel } from './app';
import { findGame, finishedGame, tenseGame } from './battles';
import { resumeRun } from './expedition-pages';
import { findExpedition } from './expeditions';
import { fixture } from './fixtures';
import { cast, clickSwap, expectLog, expectOnScreen, PREFERENCES, resume, saveOf, skipAhead } from './puzzles';

const at = ({ battle }, count) => replay({ ...battle, actions: battle.actions.slice(0, count) });
/** But for the reminder to back up, which the home screen writes in its own time. */
const everythingStored = (page) => page.evaluate(() => ({ ...localStorage, 'campus-backup-reminder': null }));

async function linkOf(page, game) {
  await resume(page, game);
  return textCopiedBy(page, button(page, 'Copy its link'));
}

test(
  'a Classic run is stepped through, scrubbed, played and paused, and a reload keeps the place',
  LONG,
  async ({ page }) => {
    const game = finishedGame(null);
    const moves = game.battle.actions.length;
    await page.clock.install();
    await resume(page, game);
    await link(page, 'Watch the replay').click();
    await expectOnScreen(page, at(game, 0));
    await button(page, 'Step').click({ clickCount: 2 });
    await expectOnScreen(page, at(game, 2));
    await button(page, 'Step back').click();
    await expectOnScreen(page, at(game, 1));

    await button(page, 'Play').click();
    await expect.poll(async () => Number(await page.getByRole('slider').inputValue())).toBeGreaterThan(1);
    await button(page, 'Pause the replay').click();
    const paused = Number(await page.getByRole('slider').inputValue());
    await page.clock.runFor(1000);
    await page.reload();
    await expectOnScreen(page, at(game, paused));

    await page.getByRole('slider').fill(String(moves - 1));
    await expectOnScreen(page, at(game, moves - 1));
    await button(page, 'Play').click();
    await expectOnScreen(page, game.battle);
    await expectLog(
      page,
      game.log.map(({ text }) => text),
    );
    await expect(button(page, 'Take over')).toBeDisabled();
  },
);

test("a friend takes a battle over and wins it, and nothing of the friend's own changes", LONG, async ({ page }) => {
  const game = findGame('valhalla-1', hasWon);
  const from = game.battle.actions.length - 1;
  const copied = await linkOf(page, game);
  await page.evaluate(() => localStorage.clear());
  await openWith(page, '', saveOf(tenseGame()), PREFERENCES);
  const before = await everythingStored(page);

  await page.goto(copied);
  await page.getByRole('slider').fill(String(from));
  await button(page, 'Take over').click();
  await button(page, 'Hint').waitFor();
  await page.reload();
  await expectOnScreen(page, at(game, from));
  const action = game.battle.actions[from];
  await (action.type === 'swap' ? clickSwap(page, action.move) : cast(page, at(game, from), action));
  await skipAhead(page);
  await expect(page.getByRole('dialog', { name: 'Victory' })).toContainText('earns no stars');
  await expect(page.getByRole('log')).toContainText(/Victory!$/);
  expect(await textCopiedBy(page, button(page, 'Copy its link'))).toContain(/&moves=.*&sum=/.exec(copied)[0]);
  await travel(page, 'back');
  await expect(page.getByRole('slider')).toHaveValue(String(from));
  expect(await everythingStored(page)).toEqual(before);
});

test('a game taken over can be continued from the home screen, and is not replaced unasked', LONG, async ({ page }) => {
  const game = finishedGame(null);
  const copied = await linkOf(page, game);
  const takeOver = async (from) => {
    await page.goto(copied);
    await page.getByRole('slider').fill(String(from));
    // By key, since a second click in the same place so soon would count as stray.
    await button(page, 'Take over').press('Enter');
  };
  await takeOver(2);
  await expectOnScreen(page, at(game, 2));
  await takeOver(4);
  await button(page, 'Keep playing').click();
  await link(page, 'Home').click();
  await page.reload();
  await link(page, 'Continue From a replay').click();
  await expectOnScreen(page, at(game, 2));
  await clickSwap(page, game.battle.actions[2].move);
  await button(page, 'Start').click();
  await button(page, 'New game').click();
  await expectOnScreen(page, at(game, 2));
});

test('the menu pauses and resumes a replay, and a press on a tile explains it', async ({ page }) => {
  const game = findGame('underwild-4', (battle) => !battle.turn);
  await page.goto(await linkOf(page, game));
  await page
    .getByRole('gridcell', { name: /^(hole|stone)/ })
    .first()
    .click();
  await expect(page.getByRole('dialog').locator('[aria-current=true]')).toContainText(/Hole|Stone/);
  await button(page, 'Got it').click();
  await button(page, 'Resume').press('Enter');
  await button(page, 'Pause the replay').waitFor();
  await button(page, 'Pause').press('Enter');
  await expect(button(page, 'Resume')).toBeFocused();
});

test(
  'leaving a replay leads back to its run, and to the home screen from a link that came from elsewhere',
  LONG,
  async ({ page }) => {
    await resumeRun(
      page,
      findExpedition(({ battle }) => battle && hasWon(battle), { isFair: () => true }),
    );
    await link(page, 'Watch the replay').click();
    await page.getByRole('slider').waitFor();
    await page.reload();
    await button(page, 'Exit').click();
    await expect(button(page, 'Go on')).toBeVisible();
    await page.goto(`./${fixture('replay-link-v1.txt').trim()}`);
    await page.getByRole('slider').waitFor();
    await button(page, 'Exit').press('Enter');
    await expect(link(page, 'Play Classic')).toBeVisible();
  },
);

test('a cut, altered or huge link says what is wrong with it', async ({ page }) => {
  const copied = await linkOf(page, finishedGame('atlantis-1'));
  for (const [damaged, cause] of [
    [copied.slice(0, -30), 'cut short or altered'],
    [copied.replace('&moves=', `&moves=${'00d'.repeat(6000)}`), 'at most 16,000 characters'],
    [copied.replace('atlantis-1', 'atlantis-2'), 'cut short or altered'],
  ]) {
    await page.goto(damaged);
    await expect(page.getByRole('main')).toContainText(cause);
  }
  await page.goto(copied);
  await expect(page.getByRole('slider')).toHaveValue('0');
});
