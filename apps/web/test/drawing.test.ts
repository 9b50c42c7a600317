import { readdirSync, readFileSync } from 'node:fs';
import { parseLevel } from '@campus/match3-engine';
import { sweep } from '@campus/testing';
import { expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, fileSavedBy, LONG, test } from './app';
import { at, buildLevel, drag, field, take } from './build-level';
import { openWorkshop } from './levels';
import { cell, centreOf } from './puzzles';

const mistakes = (page) => page.getByRole('list', { name: 'Mistakes' }).getByRole('listitem');

/** A row for each of the board's, with an x for each cell whose name has some words. */
const mapOf = (page, words) =>
  page.evaluate(
    (text) =>
      all('[role=grid] [role=row]').map(({ children }) =>
        [...children].map(({ ariaLabel }) => (ariaLabel.includes(text) ? 'x' : '.')).join(''),
      ),
    words,
  );

/** The playtest would take a core. */
async function openBlank(page) {
  await page.addInitScript(() => void (Worker.prototype.postMessage = () => {}));
  await openWorkshop(page, '#/workshop');
}

const exported = async (page) => parseLevel((await fileSavedBy(page, button(page, 'Export'))).text);

const COOKBOOK = '../../examples/mechanics/';
const unspaced = (level) => JSON.parse(JSON.stringify({ ...level, $schema: undefined }).replaceAll(' ', ''));

for (const name of sweep(['22-rockets.json', '27-curtain.json'], readdirSync(COOKBOOK))) {
  test(`${name} is built from a blank draft, with tools and forms alone`, LONG, async ({ page }) => {
    const level = parseLevel(readFileSync(COOKBOOK + name, 'utf8'));
    await openBlank(page);
    await buildLevel(page, level);
    expect(unspaced(await exported(page))).toEqual(unspaced(level));
  });
}

test(
  "a piece starts from the cookbook's, is painted at once, and its tiles and goal follow a new name",
  LONG,
  async ({ page }) => {
    await openBlank(page);
    const form = page.getByRole('dialog');
    await button(page, 'Define…').click();
    await button(form, 'Keg exploding blocker').press('Enter');
    await field(form, 'Name').fill('Stone');
    await field(form, 'Name').press('Enter');
    await expect(form.getByRole('status')).toHaveText('The name "stone" is taken by one of ours.');
    await field(form, 'Name').fill('Powder keg');
    await button(form, 'Row 1, column 2: taken').click();
    await button(form, 'Save and paint').click();
    await drag(page, at(8, 0), at(8, 1));
    await field(page, 'Goal 1').selectOption('Clear the powder keg');
    await button(page, 'Edit powder keg').click();
    await field(form, 'Name').fill('barrel');
    await field(form, 'Mark').selectOption('b');
    await field(form, 'Name').press('Enter');
    const { pieces, tiles, goals } = await exported(page);
    expect([pieces, tiles[8], goals]).toEqual([
      [{ name: 'barrel', mark: 'b', hits: 2, onBreak: [{ do: 'blast', takes: ['x+x', 'xxx', 'xxx'] }] }],
      'b b ? ? ? ? ? ? ?',
      [{ clear: 'barrel' }],
    ]);
  },
);

test("a special gem's pair is made in its form, and a lesson is typed and marked", LONG, async ({ page }) => {
  await openBlank(page);
  const form = page.getByRole('dialog');
  await button(page, 'Define…').click();
  await button(form, 'A blank special gem').press('Enter');
  await field(form, 'Name').fill('star');
  await button(form, 'Add a pair with another special gem').press('Enter');
  const pair = form.getByRole('group', { name: 'Pair 1' });
  await button(pair, 'Bomb').press('Enter');
  await field(pair, 'Columns').selectOption('5');
  await pair.getByLabel('Cells that the pair flies to').fill('17');
  await button(form, 'Save and paint').press('Enter');
  await expect(form.getByRole('status')).toHaveText('Seeks must be a whole number from 1 to 16, not 17.');
  // In a stock Firefox, Playwright fills a number field by adding to it.
  await pair.getByLabel('Cells that the pair flies to').clear();
  await pair.getByLabel('Cells that the pair flies to').fill('2');
  await button(form, 'Save and paint').press('Enter');
  await drag(page, at(4, 4), at(4, 5));
  await page.getByText('Lesson', { exact: true }).click();
  await field(page, 'Text of the lesson').fill('Swap the\nstars.');
  await button(page, 'Mark a swap').click();
  await drag(page, at(4, 4), at(4, 5));
  await expect(cell(page, at(4, 5))).toHaveAccessibleName(/star, first move/);
  const { specials, lesson } = await exported(page);
  expect([specials[1].pairs, lesson]).toEqual([
    [{ with: ['star', 'bomb'], effect: 'cross', takes: ['..+..', '+xxx+', '..+..'], seeks: 2 }],
    { text: 'Swap the stars.', move: { type: 'swap', from: at(4, 4), to: at(4, 5) } },
  ]);
});

test('by keyboard, cells are painted, selected, copied, pasted and flipped, and each is a step to undo', async ({
  page,
}) => {
  await openBlank(page);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const expectJelly = (...rows) => expect.poll(async () => (await mapOf(page, 'jelly')).slice(0, 2)).toEqual(rows);
  await cell(page, at(0, 0)).focus();
  await keys('Shift+ArrowRight', 'Shift+ArrowDown');
  await button(page, 'Select').press('Enter');
  await cell(page, at(0, 0)).focus();
  await keys('Shift+ArrowRight', 'Shift+ArrowDown', 'Control+c');
  await button(page, 'Paste').press('Enter');
  await expect(page.getByRole('group', { name: 'In hand' })).toContainText('its 2 × 2 cells');
  await cell(page, at(0, 4)).press('Enter');
  await expectJelly('xx..xx...', '.x...x...');
  await button(page, 'Flip the selection left to right').press('Enter');
  await expectJelly('xx..xx...', '.x..x....');
  await keys('Escape');
  await button(page, 'Flip the board left to right').press('Enter');
  await expectJelly('...xx..xx', '....x..x.');
  await keys('Control+z', 'Control+z', 'Control+z');
  await expectJelly('xx.......', '.x.......');
});

test('keys in a list or a form leave the draft alone, and Escape asks before it discards', LONG, async ({ page }) => {
  await openBlank(page);
  await cell(page, at(0, 0)).press('Enter');
  await cell(page, at(0, 0)).press('Control+a');
  await field(page, 'Goal 1').press('Backspace');
  const form = page.getByRole('dialog');
  await button(page, 'Define…').click();
  await button(form, 'A blank special gem').press('Enter');
  await field(form, 'Name').fill('star');
  await form.getByLabel('A match of four').check();
  await expect(form.getByRole('status')).toContainText('No match leaves the bomb, the row blaster or the column');
  await form.getByRole('heading').click();
  for (const key of ['Delete', 'Control+z', 'Escape']) await page.keyboard.press(key);
  await expect(form.getByRole('status')).toHaveText('This is not saved. Press Escape again to discard it.');
  await page.keyboard.press('Escape');
  await expect(form).toHaveCount(0);
  expect((await mapOf(page, 'jelly'))[0]).toBe('x........');
});

// Playwright's double click reaches a stock Firefox as two single ones.
test('a double click removes one goal, not the next as well', CHROMIUM_ONLY, async ({ page }) => {
  await openBlank(page);
  await button(page, 'Add a goal').click();
  await button(page, 'Remove goal 1').dblclick();
  await expect(page.getByRole('combobox', { name: /^Goal/ })).toHaveValue('collect G');
});

test.describe('on a phone', CHROMIUM_ONLY, () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  async function swipe(page, from, to) {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (let step = 1; step <= 8; step++) {
      await touch('touchMove', { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 });
    }
    await touch('touchEnd');
  }

  test('the board, the tool and Undo stay put while a finger paints, scrolls and makes mistakes', async ({ page }) => {
    await openBlank(page);
    const fixed = [page.getByRole('grid'), page.getByRole('group', { name: 'In hand' }), button(page, 'Playtest')];
    const places = () => Promise.all(fixed.map((each) => each.boundingBox()));
    const first = await places();
    for (const each of fixed) await expect(each).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);

    await swipe(page, await centreOf(page, at(4, 0)), await centreOf(page, at(1, 0)));
    await take(page, 'Red gem');
    for (const row of [0, 2, 4, 6]) {
      await swipe(page, await centreOf(page, at(row, 4)), await centreOf(page, at(row, 6)));
    }
    await swipe(page, { x: 180, y: 570 }, { x: 180, y: 250 });
    await expect(page.getByRole('radio', { name: 'Hole' })).not.toBeInViewport();
    expect((await mapOf(page, 'jelly')).map(([sign]) => sign).join('')).toBe('.xxxx....');
    expect((await mapOf(page, 'red')).join('').match(/x/g).length).toBe(12);

    await button(page, '4 mistakes to mend').press('Enter');
    await expect(mistakes(page)).toHaveCount(4);
    await expect(mistakes(page).first()).toBeInViewport({ ratio: 1 });
    await button(page, 'Level').press('Enter');
    for (const name of ['Moves', 'Goal 1']) await expect(field(page, name)).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(first);
  });

  test('the board makes room for a field while the keyboard is up', LONG, async ({ page }) => {
    await openBlank(page);
    await button(page, 'Level').tap();
    await field(page, 'Score for three').focus();
    await page.setViewportSize({ width: 360, height: 340 });
    await expect(field(page, 'Score for three')).toBeInViewport({ ratio: 0.9 });
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  });

  test('the largest board can be enlarged, and a swipe then scrolls it', async ({ page }) => {
    await openBlank(page);
    await button(page, 'Board').tap();
    for (const side of ['row at the bottom', 'column on the right']) {
      await button(page, `Add a ${side}`).evaluate(async (add) => {
        for (let i = 0; i < 25; i++) await add.click();
      });
    }
    await button(page, 'Enlarge the board').tap();
    const last = cell(page, at(31, 31));
    await last.tap();
    await expect(last).toHaveAttribute('aria-label', /jelly/);
    const { x, y, width } = await last.boundingBox();
    await swipe(page, { x: x - 150, y }, { x: x - 15, y });
    expect([width, (await mapOf(page, 'jelly')).join('').match(/x/g)]).toEqual([34, ['x']]);
  });
});
