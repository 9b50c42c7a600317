import { act } from '@campus/battle';
import { expect } from '@playwright/test';
import { button, expectAccessible, LONG, test } from './app';
import { expectFit, settle } from './audit';
import { runOf } from './battles';
import { abilityButton, ALL_TIPS, cell, CLASSIC_SAVE, clickSwap, expectOnScreen, startGame, takeUp } from './puzzles';
import { crowdedGame, strangeGame } from './stages';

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

const TIGHTEST = [
  { width: 320, height: 568 },
  { width: 640, height: 280 },
  { width: 700, height: 580 },
  { width: 1100, height: 560 },
];

/** Runs in the page. */
function countWholeBadges() {
  return [...document.querySelectorAll('article [role=img]')].filter((badge) => {
    const [box, face] = [badge, badge.closest('.face')].map((each) => each.getBoundingClientRect());
    const overhang = Math.max(
      face.left - box.left,
      box.right - face.right,
      face.top - box.top,
      box.bottom - face.bottom,
    );
    return overhang < 0.5 && box.width >= 11.9;
  }).length;
}

for (const rows of [5, 6, 7]) {
  test(
    `${rows} rows of nine fit, with sixteen charms and six badges a card`,
    rows < 7 ? LONG : {},
    async ({ page }) => {
      await takeUp(page, crowdedGame(rows), ALL_TIPS);
      for (const size of TIGHTEST) {
        await page.setViewportSize(size);
        await expectFit(page, `${size.width} wide`);
        expect(await page.evaluate(countWholeBadges), `${size.width} wide`).toBe(12);
      }
    },
  );
}

test('a stage with its own elements, units and charms fits, and the help has its chart', LONG, async ({ page }) => {
  await takeUp(page, strangeGame(3, 3), ALL_TIPS);
  for (const size of TIGHTEST) {
    await page.setViewportSize(size);
    await expectFit(page, `${size.width} wide`);
  }
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  await page.setViewportSize(TIGHTEST[0]);
  await page.getByRole('button', { name: /^Charms: / }).click();
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText([/Warden 4/, 'Your team']);
  await expect(page.getByRole('listitem')).toHaveCount(100);
  await page.keyboard.press('Escape');
  await button(page, 'Colours').press('Enter');
  const row = page.getByRole('row', { name: 'Overlong purple' });
  await expect(row.getByRole('cell')).toHaveText(['×0', '×1', '×1', '×1', '×1', '×3']);
  await expectFit(page);
  await expectAccessible(page);
});

test('the largest board leaves the cards their size on a phone, and can be enlarged', LONG, async ({ page }) => {
  await page.setViewportSize(TIGHTEST[0]);
  await takeUp(page, strangeGame(32, 30), ALL_TIPS);
  expect(await page.getByRole('article').first().boundingBox()).toMatchObject({ width: 102, height: 50 });
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: /enlarge/i }).click();
  await expect.poll(async () => (await page.getByRole('gridcell').first().boundingBox()).width).toBe(34);
});

test('keys choose an ability and its target, but not behind a dialog', async ({ page }) => {
  const game = crowdedGame(6);
  const [bar, targets] = [abilityButton(page, game.battle, 0), page.getByRole('button', { name: /^Aim at/ })];
  await takeUp(page, game, ALL_TIPS);
  await expect(bar).toHaveAttribute('aria-keyshortcuts', '1');
  await button(page, 'How to play').click();
  await page.getByText('1, 2 or 3 chooses').waitFor();
  for (const key of ['1', '2', 'Escape']) await page.keyboard.press(key);
  await expect(button(page, 'How to play')).toBeFocused();
  await expectOnScreen(page, game.battle);

  for (const key of ['1', 'Escape', '3']) await page.keyboard.press(key);
  await expect(page.getByRole('note')).toHaveText('Foxfire needs 24 more mana.');
  await page.keyboard.press('1');
  await expect(targets).toHaveAccessibleName('Aim at C2 Kelp Warden');
  await expect(targets).toHaveAttribute('aria-keyshortcuts', '2');
  await page.keyboard.press('2');
  await expectOnScreen(page, act(game.battle, { type: 'ability', lane: 0, target: 1 }).battle);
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
