// The home screen, the history, and what is loaded when.
import { STAGE_IDS } from '@campus/battle';
import { sweep } from '@campus/testing';
import { expect } from '@playwright/test';
import { firstLoad } from '../scripts/first-load';
import { button, CHROMIUM_ONLY, documentOf, link, LONG, openWith, stored, test, travel } from './app';
import { settle } from './audit';
import { findRun, finishedGame, tenseGame } from './battles';
import { fixture } from './fixtures';
import { CAMPAIGN_SAVE, CLASSIC_SAVE, clickSwap, expectOnScreen, PREFERENCES, resume, saveOf } from './puzzles';

const run = findRun(({ turns }) => turns.length > 2);
const [{ move, battle }] = run.turns;
const STARS = Object.fromEntries(STAGE_IDS.slice(0, -1).map((id) => [id, 1]));

test('each mode keeps its own game, and Back, Forward and reload return to it', LONG, async ({ page }) => {
  await openWith(page, `#/?seed=${run.seed}`, PREFERENCES);
  await expect(page).toHaveURL(/#\/classic$/);
  await clickSwap(page, move);
  await expectOnScreen(page, battle);
  await button(page, 'Exit').click();
  await button(page, 'Save and exit').click();
  await expect(page.getByRole('region', { name: 'Classic' })).toContainText(`Wave ${battle.wave}, after 1 move.`);

  await link(page, 'Play the Campaign').click();
  await button(page, 'Start').click();
  await button(page, 'Begin battle').click();
  await expect(page).toHaveTitle('The Shallows · Campuses and Puzzles');
  await expect(page).toHaveURL(/#\/campaign\/battle$/);
  const campaign = (await stored(page, CAMPAIGN_SAVE)).battle;

  for (const landmark of [button(page, 'Begin battle'), link(page, 'Continue'), link(page, 'Continue Campaign')]) {
    await travel(page, 'back');
    await expect(landmark).toBeVisible();
  }
  await travel(page, 'back');
  await expectOnScreen(page, battle);
  await page.reload();
  await expectOnScreen(page, battle);
  await travel(page, 'forward');
  await link(page, 'Continue Campaign').click();
  await expectOnScreen(page, campaign);
});

test('a link to a new game asks first, and keeps asking through a reload', LONG, async ({ page }) => {
  const game = tenseGame();
  await resume(page, game, saveOf({ stage: null, battle, log: [] }));
  await page.goto('./#/campaign/battle?stage=atlantis-1');
  await button(page, 'Keep playing').click();
  await expectOnScreen(page, game.battle);

  await page.goto(`./#/?seed=${run.seed}`);
  await page.getByRole('dialog').waitFor();
  await page.reload();
  await page.getByRole('dialog').waitFor();
  expect((await stored(page, CLASSIC_SAVE)).battle).toEqual(battle);
  await button(page, 'New game').click();
  await expectOnScreen(page, run.first);
  expect((await stored(page, CAMPAIGN_SAVE)).battle).toEqual(game.battle);
});

test('a finished game leaves its result, and Play begins another', async ({ page }) => {
  await openWith(page, '', saveOf(finishedGame(null)), PREFERENCES);
  await link(page, 'Last result in Classic').click();
  await link(page, 'Watch the replay').waitFor();
  await travel(page, 'back');
  await link(page, 'Play Classic').click();
  await expect(page.getByRole('status')).toHaveText('Your turn');
});

test('a new page starts at its top with the focus on it, and Back returns to where one was', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 280 });
  await page.goto('./#/lab');
  await page.getByLabel('Games', { exact: true }).fill('100');
  await button(page, 'Run').click();
  const longest = link(page, 'Open the longest game');
  await longest.scrollIntoViewIfNeeded();
  await longest.press('Enter');
  await expect(page.getByRole('heading', { name: 'War table' })).toBeFocused();
  await expect(page.getByRole('heading', { name: 'War table' })).toBeInViewport();
  await travel(page, 'back');
  await expect(longest).toBeInViewport();
});

test('scrolling that ends after a link is followed stays with the page that was left', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 280 });
  await page.goto('./#/check');
  await link(page, 'War laboratory').click();
  // The checker's code has come, and the table's has not.
  for (const name of ['War checker', 'War table']) {
    // A page takes the focus a moment after it is shown, which must not be between the link's focus and its Enter.
    await expect(page.getByRole('heading', { name: 'War laboratory' })).toBeFocused();
    await page.evaluate(() => addEventListener('keydown', () => scrollTo(0, 200), { once: true }));
    await link(page, name).press('Enter');
    await expect(page).toHaveTitle(name);
    await settle(page);
    expect(await page.evaluate(() => [scrollY, history.state?.scrollTop ?? 0])).toEqual([0, 0]);
    await travel(page, 'back');
    await expect.poll(() => page.evaluate(() => [document.title, scrollY])).toEqual(['War laboratory', 200]);
    await page.evaluate(() => scrollTo(0, 0));
  }
});

test('Back returns to the same place on the map, and at the War table', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openWith(page, '#/campaign', documentOf('campus-campaign', { stars: STARS }));
  await expect(page.locator('[aria-current=step]')).toBeInViewport();
  const first = page.getByRole('button', { name: /^The Shallows/ });
  await first.click();
  await button(page, 'Begin battle').waitFor();
  await travel(page, 'back');
  await expect(first).toBeInViewport();

  await page.goto('./#/war?seed=7');
  await button(page, 'New seed').click();
  await expect(button(page, 'New seed')).not.toBeInViewport();
  await travel(page, 'back');
  await expect(button(page, 'New seed')).toBeInViewport();
});

test('with storage full, a game is still there when one comes back to it', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto(`./#/classic?seed=${run.seed}`);
  await button(page, 'Got it').click();
  await expect(page.getByRole('alert')).toContainText('will not store any more');
  await link(page, 'Home').click();
  await link(page, 'Continue Classic').click();
  await expectOnScreen(page, run.first);
});

async function expectLightLoad(page, hash, kilobytes) {
  const { responses, bytes } = await firstLoad(page, `./${hash}`, hash === '#/workshop' ? '[role=img]' : 'main');
  expect(bytes).toBeLessThan(1000 * kilobytes);
  return responses;
}

// The heaviest come first.
for (const hash of [
  '#/workshop',
  ...['replay-link-edition-v3.txt', 'replay-link-bout-v1.txt'].map((name) => fixture(name).trim()),
  ...['#/campaign/battle?stage=atlantis-1', '#/campaign?stage=atlantis-1', '#/campaign', '#/classic?seed=7'],
  ...['#/expedition', '#/expedition?seed=7', '#/expedition/chronicle', '#/levels', '#/levels?level=01-moonlit-lawn'],
  ...[fixture('level-link-v1.txt').trim(), '#/war', '#/lab', '#/check', '#/backup', '#/stages'],
].slice(0, sweep(2, Infinity))) {
  test(`a first visit to ${hash.slice(0, 40)} loads under 250 kB`, CHROMIUM_ONLY, async ({ page }) => {
    await expectLightLoad(page, hash, 250);
  });
}

test('the first load is under 100 kB, and holds no mode', CHROMIUM_ONLY, async ({ page }) => {
  const responses = await expectLightLoad(page, '', 100);
  const modes = /Classic|Campaign|Expedition|Battle|Replay|Level|Workshop|WarTable|Laboratory/g;
  expect([...responses.keys()].join().match(modes)).toBeNull();
  await link(page, 'Play War').click();
  await button(page, 'Flip').waitFor();
  expect([...new Set([...responses.keys()].join().match(modes))]).toEqual(['WarTable']);
});

test.describe('once visited', () => {
  test.use({ serviceWorkers: 'allow' });

  test('other pages in the same folder are still their own, and every part works offline', async ({
    page,
    context,
    browserName,
  }) => {
    await openWith(page, '', PREFERENCES, saveOf(finishedGame('atlantis-2')));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const path of ['reference/', 'blank.html']) {
      await page.goto(`./${path}`);
      await expect(page).toHaveTitle('Another page');
    }
    // Playwright cannot take a stock Firefox offline.
    if (browserName !== 'chromium') return;

    await context.setOffline(true);
    await page.goto(`./?from=a-friend#/classic?seed=${run.seed}`);
    await clickSwap(page, move);
    await expectOnScreen(page, battle);
    await button(page, 'How to play').click();
    await button(page, 'Abilities').click();
    await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));

    await page.goto('./index.html#/campaign/battle');
    await link(page, 'Watch the replay').click();
    await button(page, 'Take over').click();
    await button(page, 'Hint').waitFor();
    await page.goto('./#/campaign?stage=atlantis-1');
    await button(page, 'Begin battle').waitFor();
    await page.goto('./#/expedition?seed=7');
    await button(page, 'Set out').press('Enter');
    await button(page, 'Go here').press('Enter');
    await page.getByRole('button', { name: /^Charms: / }).waitFor();
    await page.goto('./#/levels');
    await link(page, 'Play level 1').click();
    await button(page, 'How to play').click();
    await link(page, 'Open in the Workshop').click();
    await expect(page.getByText(/The greedy bot wins/)).toBeVisible();
    const buffer = Buffer.from(fixture('level-v1.json'));
    await page.getByLabel('Import').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    await expect(page.getByLabel('Name')).toHaveValue(JSON.parse(buffer).name);
    await page.goto('./#/war');
    await button(page, 'Flip').click();
    await expect(page.getByRole('heading', { name: 'Chances after round 1' })).toBeVisible();
    await link(page, 'War laboratory').click();
    await page.getByLabel('Games', { exact: true }).fill('100');
    await button(page, 'Run').click();
    await expect(page.getByRole('status')).toContainText('Done');
    await page.goto('./#/backup');
    await button(page, 'Back up everything').waitFor();
  });
});
