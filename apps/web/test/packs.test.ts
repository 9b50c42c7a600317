import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parsePack } from '@campus/match3-engine';
import { expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, fileSavedBy, link, LONG, stored, test, textCopiedBy, travel } from './app';
import { field } from './build-level';
import { savedIn } from './drafts';
import { expectAttempt, openWorkshop, press, sharedHash, turnsFrom } from './levels';
import { cell } from './puzzles';

const card = (page, name) => page.getByRole('article', { name });
const names = (page) => page.getByRole('article').locator('a > b');
const status = (page) => page.getByRole('region', { name: 'Status' }).getByRole('status');
const toPack = (page) => page.getByRole('link', { name: /^The pack / }).click();
const upload = (name, json) => ({ name, mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(json)) });

const levelNamed = (name) => ({
  name,
  colors: 'RGBY',
  moves: 20,
  tiles: Array(5).fill('?????'),
  goals: [{ collect: 'R', count: 3 }],
});
const packOf = (letters) => ({
  format: { name: 'campus-pack', version: 1 },
  name: 'Game',
  levels: [...letters].map((name) => ({ file: `${name}.json`, level: levelNamed(name) })),
});

/** The playtest would take a core. */
async function openPack(page, letters) {
  await page.context().addInitScript(() => void (Worker.prototype.postMessage = () => {}));
  await page.goto('./#/workshop/packs');
  await field(page, 'Import').setInputFiles(upload('game.json', packOf(letters)));
  await expect(names(page)).toHaveText([...letters]);
}

async function type(input, text) {
  await input.fill(text);
  await input.press('Enter');
}

test(
  'a pack is made with a piece of its own, tuned and exported, and the CLI gives its figures',
  LONG,
  async ({ page }, info) => {
    await openWorkshop(page, '#/workshop');
    await toPack(page);
    await link(page, 'Packs').press('Enter');
    await button(page, 'New pack').click();
    await field(page, 'Name of the pack').fill('Tea Room');
    await button(page, 'New level').click();
    await button(page, 'Define…').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Teacup/ })
      .press('Enter');
    await button(page, 'Save and paint').press('Enter');
    for (const col of [0, 2, 4, 6, 8]) await cell(page, { row: 8, col }).click();
    await field(page, 'Goal 1').selectOption('Clear the teacup');
    await field(page, 'Name').fill('Saucers');
    await toPack(page);
    await field(page, 'New levels').fill('1');
    await button(page, 'Generate').click();
    await expect(status(page)).toHaveText('Generated 1 level.');

    const chart = page.getByRole('img', { name: /^The difficulty curve/ });
    const [x, y] = await Promise.all(['1', '40%'].map((text) => chart.getByText(text, { exact: true }).boundingBox()));
    await page.mouse.move(x.x + x.width / 2, y.y - 50);
    await page.mouse.down();
    await page.mouse.move(x.x + x.width / 2, y.y + y.height / 2);
    await page.mouse.up();
    await expect(field(card(page, '1. Saucers'), 'Wanted win rate')).toHaveValue(/^(39|40|41)%$/);
    await type(field(card(page, '2. '), 'Wanted win rate'), '60');
    await button(page, 'Tune the pack').click();
    await expect(status(page)).toHaveText('Tuned 2 levels.');

    const { name, text } = await fileSavedBy(page, button(page, 'Export'));
    await page.getByText('Seed, attempts and the CLI').click();
    const command = await textCopiedBy(page, button(page, 'Copy the command'));
    expect(command).toBe('campus level sim Tea-Room.json --bot greedy --seed 1 --attempts 200');
    writeFileSync(info.outputPath(name), text);
    const args = [resolve('../cli/dist/main.js'), ...command.split(' ').slice(1), '--json', '--threads', '1'];
    const { levels } = JSON.parse(execFileSync(process.execPath, args, { cwd: info.outputPath(), stdio: 'pipe' }));
    expect(parsePack(text).levels.map(({ level }) => [level.pieces[0].name, level.stars.length])).toEqual(
      Array(2).fill(['teacup', 2]),
    );
    expect(levels.map(({ spike, wantedWinRate }) => [spike, wantedWinRate.toFixed(1)])).toEqual([
      [null, '0.4'],
      [null, '0.6'],
    ]);
    for (const [i, { winRate }] of levels.entries()) {
      const [won, low, high] = [winRate.value, winRate.low, winRate.high].map((share) => (100 * share).toFixed(2));
      await expect(card(page, `${i + 1}. `).getByText('wins')).toHaveAttribute(
        'title',
        `${won}% (${low} to ${high}%) of 200 attempts by the greedy bot`,
      );
    }
    await button(page, 'Undo').click();
    await expect(card(page, '1. Saucers')).toContainText('20 moves');
  },
);

test('two tabs on one pack lose nothing', LONG, async ({ page, context }) => {
  await openPack(page, 'ABC');
  const other = await context.newPage();
  await other.goto(page.url());
  await button(card(page, '1. A'), 'Delete').click();
  await link(other, 'B').click();
  await field(other, 'Name').fill('Mine');
  await expect(names(page)).toHaveText(['Mine', 'C']);
  await button(card(page, '2. C'), 'Duplicate').click();
  await type(field(card(page, '1. Mine'), 'Place in the pack'), '3');
  await expect(other.getByRole('link', { name: 'The pack Game' })).toContainText('3/3');
  await cell(other, { row: 0, col: 0 }).click();
  for (let i = 0; i < 3; i++) await button(page, 'Undo').click();
  await expect(other.getByRole('link', { name: 'The pack Game' })).toContainText('2/3');
  await page.reload();
  await expect(names(page)).toHaveText(['A', 'Mine', 'C']);
  expect(savedIn(await stored(page, 'campus-drafts'))[1].draft.jelly[0].join('')).toBe('1....');
});

test(
  'storage says that it is nearly full, refuses an import, and loses nothing once it is full',
  LONG,
  async ({ page }) => {
    await openPack(page, 'A');
    const fillUp = (room) =>
      page.evaluate((free) => {
        let length = 0;
        for (let step = 2 ** 23; step >= 1; step /= 2) {
          try {
            localStorage.setItem('other', 'x'.repeat(length + step));
            length += step;
          } catch {
            // A smaller step may fit.
          }
        }
        localStorage.setItem('other', 'x'.repeat(length - free));
      }, room);
    await fillUp(10_000);
    await button(page, 'Duplicate').click();
    await page.getByText('storage is nearly full').waitFor();
    await field(page, 'Import').setInputFiles(upload('more.json', packOf('BCDEFGHIJKLMNOPQ')));
    await page.getByText('has no room for that').waitFor();

    await fillUp(0);
    await button(card(page, '2. A (copy)'), 'Duplicate').click();
    await page.getByText('only this tab has them').waitFor();
    expect(parsePack((await fileSavedBy(page, button(page, 'Export'))).text).levels.length).toBe(3);
    await page.evaluate(() => localStorage.removeItem('other'));
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.getByRole('main').getByText('Export your work')).toHaveCount(0);
    await page.reload();
    await expect(names(page)).toHaveCount(3);
  },
);

test('a pack is searched, revised from its file, and played from its first level', LONG, async ({ page }) => {
  await openPack(page, 'ABC');
  await field(page, 'Search').fill('b');
  await expect(names(page)).toHaveText(['B']);
  await field(page, 'Search').clear();
  await field(page, 'Import').setInputFiles(upload('B.json', levelNamed('New B')));
  await button(page, 'Replace').press('Enter');
  await expect(names(page)).toHaveText(['A', 'New B', 'C']);
  await field(page, 'Import').setInputFiles(upload('game.json', packOf('CA')));
  await button(page, 'Replace the pack').press('Enter');
  await expect(names(page)).toHaveText(['C', 'A']);

  await link(page, 'Play').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('1. C');
  const dealt = await page.evaluate(() => document.querySelector('match3-level').attempt);
  for (const { action, attempt } of turnsFrom(dealt)) {
    await press(page, action);
    await expectAttempt(page, attempt);
  }
  await link(page, 'Next level').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('2. A');
});

test("a level's board fills its card, and is dragged to another place", CHROMIUM_ONLY, async ({ page }) => {
  await openPack(page, 'ABC');
  const { width } = await card(page, '1. A').locator('[part=board]').boundingBox();
  expect(width / (await link(page, 'A').boundingBox()).width).toBeCloseTo(0.95, 1);
  await link(page, 'A').dragTo(link(page, 'C'));
  await expect(names(page)).toHaveText(['B', 'C', 'A']);
});

test("the top bar's Workshop stays with its draft, and a friend's link makes no twin", async ({ page }) => {
  await openPack(page, 'AB');
  await link(page, 'A').click();
  await link(page, 'Next level').click();
  await expect(field(page, 'Name')).toHaveValue('B');
  const address = page.url();
  await link(page, 'Workshop').click();
  expect(page.url()).toBe(address);
  await toPack(page);
  await expect(link(page, 'B')).toBeFocused();

  await page.goto(`./${await sharedHash(levelNamed('Theirs'))}`);
  for (const isFirst of [true, false]) {
    if (!isFirst) await button(page, 'How to play').press('Enter');
    await page.getByRole('dialog').getByRole('link', { name: 'Open in the Workshop' }).press('Enter');
    await expect(page.getByRole('link', { name: 'The pack My levels' })).toContainText('1/1');
    await travel(page, 'back');
  }
});
