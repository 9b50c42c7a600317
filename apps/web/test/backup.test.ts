// The rules of merging are in src/backup.
import { readExpedition } from '@campus/battle';
import { expect } from '@playwright/test';
import { button, fileSavedBy, link, LONG, openWith, test } from './app';
import { expectExpedition } from './expedition-pages';
import { fixture } from './fixtures';
import { expectAttempt } from './levels';
import { expectOnScreen } from './puzzles';

const { documents } = JSON.parse(fixture('backup-v1.json'));
const documentNamed = (name) => documents.find(({ format }) => format.name === `campus-${name}`);

const restore = (page, content) =>
  page
    .getByLabel('Restore from a file')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(content) });
const outcome = (page) => page.getByRole('region', { name: 'Restoring' }).getByRole('status');
const region = (page, name) => page.getByRole('region', { name, exact: true });

/** As Safari does. Firefox would wait for an answer to its own question. */
const refusePersistence = (context) =>
  context.addInitScript(() => {
    // An empty tab has no storage.
    if (navigator.storage) navigator.storage.persist = async () => void (window.wasAsked = true);
  });

test(
  'everything is backed up, erased and restored, and every game, star and draft is found',
  LONG,
  async ({ page }) => {
    await refusePersistence(page.context());
    await openWith(page, '', ...documents);
    await page.getByText('This browser may erase').waitFor();
    const file = await fileSavedBy(page, button(page, 'Back up everything'));
    expect(file.name).toMatch(/^campus-games-\d{4}-\d\d-\d\d\.json$/);
    await expect(region(page, 'Backup')).toContainText(`Saved as ${file.name}`);

    await link(page, 'Restore').click();
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await page.getByText('This browser holds nothing yet').waitFor();
    // As Notepad saves it.
    const lines = JSON.stringify(JSON.parse(file.text), null, 2).replaceAll('\n', '\r\n');
    await restore(page, Buffer.from(`\uFEFF${lines}`, 'utf16le'));
    await expect(outcome(page)).toHaveText('Restored mine.json. It brought 1 spare game, listed below.');
    expect((await fileSavedBy(page, button(page, 'Back up everything'))).text).toBe(file.text);

    const show = (hash) => page.evaluate((to) => (location.hash = to), hash);
    await show('#/');
    await expect(region(page, 'Campaign')).toContainText('4 stars');
    await expect(region(page, 'Levels')).toContainText('18 stars');
    await expect(region(page, 'Workshop')).toContainText('2 drafts');
    await expect(region(page, 'War table')).toContainText('At round 12.');
    for (const [name, expectGame] of Object.entries({
      Classic: () => expectOnScreen(page, documentNamed('classic-save').battle),
      Campaign: () => expectOnScreen(page, documentNamed('campaign-save').battle),
      Expedition: () => expectExpedition(page, readExpedition(documentNamed('expedition-save').expedition)),
      Levels: () => expectAttempt(page, documentNamed('level-attempts').saved[0].attempt),
    })) {
      await link(page, `Continue ${name}`).press('Enter');
      await expectGame();
      await show('#/');
    }
    await show('#/expedition/chronicle');
    await expect(link(page, 'Play it again')).toHaveCount(documentNamed('expedition-chronicle').runs.length);
    await show('#/workshop/pack?pack=drafts');
    const names = documentNamed('drafts').saved.map(({ draft }) => draft.name || 'Untitled');
    await expect(page.getByRole('article').locator('a > b')).toHaveText(names);
  },
);

test('a bad file says why, and a spare game is swapped in while another tab follows', async ({ page, context }) => {
  await refusePersistence(context);
  await openWith(page, '#/backup', fixture('expedition-battle-v1.json'));
  const other = await context.newPage();
  await other.goto('./#/expedition/run');
  await other.getByRole('grid').waitFor();
  await page.bringToFront();
  for (const [content, cause] of [
    ['', 'It is empty.'],
    ['PK\x03\x04\0\0', 'It is not a text file, or it needs saving as UTF-8.'],
    [fixture('level-v1.json'), 'It is a level, which the Workshop imports.'],
  ]) {
    await restore(page, content);
    await expect(outcome(page)).toHaveText(`mine.json was not restored. ${cause} Nothing has changed.`);
  }
  await page.getByLabel('Restore from a file').evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(32 * 2 ** 20 + 1)], 'film.mp4'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(outcome(page)).toContainText('It is larger than 32 MB.');

  await restore(page, fixture('spare-games-v1.json'));
  const lines = region(page, 'Spare games').getByRole('listitem').locator('p');
  const [atOffer, inBattle] = ['', ', 2 moves into the battle'].map(
    (fight) => `Rank 1, first edition. Atlantis, stop 6 of 18${fight}, with 3 charms.`,
  );
  await expect(lines).toHaveText([`Spare: ${atOffer}`, `In play: ${inBattle}`]);
  await button(page, 'Swap it in').click();
  await expect(lines).toHaveText([`Spare: ${inBattle}`, `In play: ${atOffer}`]);
  await other.getByRole('list', { name: 'Options' }).waitFor();
  await button(page, 'Delete').press('Enter');
  await button(page, 'Delete it for good').press('Enter');
  await expect(lines).toHaveCount(0);
});

test('the browser is asked, and a backup offered, only once there is work to keep', async ({ page, context }) => {
  await refusePersistence(context);
  await page.goto('./');
  await expect(region(page, 'Backup')).toContainText('saved in this browser only');
  expect(await page.evaluate(() => [window.wasAsked, localStorage.length])).toEqual([undefined, 0]);
  await openWith(page, '#/campaign', fixture('campaign-v1.json'));
  await button(page, 'Not now').click();
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await expect(region(page, 'Backup')).toContainText('saved in this browser only');
});
