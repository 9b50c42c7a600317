import { readFileSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { readStage } from '@campus/battle';
import { expect } from '@playwright/test';
import { button, fileSavedBy, link, LONG, openWith, stored, test, textCopiedBy } from './app';
import { fixture } from './fixtures';
import { ALL_TIPS, expectOnScreen, PREFERENCES } from './puzzles';

const SAVE = 'campus-stage-save';
const tower = readFileSync(new URL('../../../examples/tower.json', import.meta.url), 'utf8');

const choose = (page, text) =>
  page
    .getByLabel('Open a stage file')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });

const drop = (page, text) =>
  page.getByRole('main').evaluate((main, content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'mine.json'));
    main.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);

test('a file is opened and played, and a mistake that is dropped on its battle loses nothing', async ({ page }) => {
  await openWith(page, '', PREFERENCES, ALL_TIPS);
  await link(page, 'Stage files').click();
  await choose(page, tower.replace('The Storm Tower', '<i>Mine</i>'));
  await expect(page.getByRole('heading', { name: '<i>Mine</i>' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Roster' }).getByRole('button')).toHaveCount(5);
  await expect(page.getByText('Nobody in this team')).toContainText('your green matches hit no one');
  await page.getByRole('button', { name: /^Spore Scout/ }).click();
  await expect(page.getByText('Nobody in this team')).toContainText('your yellow matches hit no one');
  await button(page, 'Begin battle').click();
  await expect(page).toHaveURL(/#\/stages\/battle$/);
  const saved = await stored(page, SAVE);
  expect(saved.battle.team).toEqual(['Spore Scout', 'Tide Oracle', 'Coral Lancer']);

  await page.reload();
  await expectOnScreen(page, saved.battle);
  await drop(page, tower.replace('"par": 20', '"par": 0'));
  await expect(page.getByRole('dialog')).toContainText('mine.json, line 10: par must be');
  await button(page, 'Close').click();
  expect(await stored(page, SAVE)).toEqual(saved);
});

test('a shared stage is won, and its replay is watched, taken over and left', LONG, async ({ page }) => {
  await openWith(page, '#/stages', PREFERENCES, ALL_TIPS);
  await drop(page, tower.replace('"enemyHealth": 4', '"enemyHealth": 0.01'));
  const shared = await textCopiedBy(page, button(page, 'Copy its link'));
  await page.goto('./blank.html');
  await page.goto(shared);
  await button(page, 'Begin battle').click();
  await page.getByRole('button', { name: 'Auto' }).click();
  await expect(page.getByRole('dialog', { name: 'Victory' })).toContainText('The Storm Tower is cleared.', {
    timeout: 50_000,
  });
  await link(page, 'Watch the replay').click();
  await button(page, 'Take over').click();
  await button(page, 'Hint').waitFor();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'The Storm Tower' })).toBeVisible();
  await button(page, 'Exit').click();
  await button(page, 'Save and exit').click();
  await page.getByRole('slider').waitFor();
  await button(page, 'Exit').press('Enter');
  await button(page, 'Play again').press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(async () => (await stored(page, SAVE)).battle.actions).toEqual([]);
  expect(await stored(page, 'campus-campaign')).toBeNull();
});

test(
  'a stage too large for a link is played and saved as a file, and a cut link is refused',
  LONG,
  async ({ page }) => {
    const noise = (seed) => createHash('sha1').update(seed).digest('hex');
    const rules = [{ when: 'dealt', percent: 1 }];
    const units = (role) =>
      Array.from({ length: 100 }, (_, i) => {
        const [name, style] = [noise(`${role}${i}`), noise(`${i}${role}`)];
        return { name, style, element: 'ice', strength: 9, agility: 9, health: 9 };
      });
    const [enemies, characters] = [units('enemy'), units('character')];
    const charms = units('charm').map(({ name }) => ({ name, rules }));
    const large = {
      format: JSON.parse(tower).format,
      name: 'Large',
      enemies,
      characters,
      charms,
      endless: enemies.map(({ name }) => name),
    };
    await page.goto('./#/stages');
    await choose(page, JSON.stringify(large));
    await expect(page.getByText('too large for a link')).toBeVisible();
    const { name, text } = await fileSavedBy(page, button(page, 'Save its file'));
    expect([name, readStage(JSON.parse(text))]).toEqual(['Large.json', readStage(large)]);
    await button(page, 'Begin battle').click();
    await button(page, 'Hint').waitFor();

    await page.goto(`./${fixture('stage-link-v1.txt').trim().slice(0, -9)}`);
    await expect(page.getByRole('main')).toContainText('cut short or altered');
  },
);
