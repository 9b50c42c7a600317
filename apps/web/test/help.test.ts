import { chooseMove } from '@campus/battle';
import { expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, LONG, test } from './app';
import { expectFit } from './audit';
import { findGame, tenseGame } from './battles';
import { ALL_TIPS, cell, clickSwap, resume, skipAhead, takeUp } from './puzzles';
import { trickyGame } from './stages';

const note = (page) => page.getByRole('note');

/** The last stage in overtime, with every special tile, pair and condition in sight. */
function everything() {
  const game = structuredClone(tenseGame());
  const { puzzle, teams } = game.battle;
  const kinds = ['row-blaster', 'column-blaster', 'bomb', 'bomb', 'color-bomb', 'color-bomb', 'row-blaster', 'stone'];
  kinds.forEach((kind, col) =>
    Object.assign(puzzle.board.grid[3][col], { kind }, /color|stone/.test(kind) && { color: null }),
  );
  const source = { lane: 0, tiles: 7 };
  teams.player[1].conditions = ['shielded', 'frozen', 'exposed', 'burning'].map((kind) => ({
    kind,
    amount: 2,
    source,
  }));
  return { ...game, battle: { ...game.battle, moves: 50 } };
}

const NAMES = [
  ...['Regrowth', 'Overtime', 'Blaster', 'Bomb', 'Colour bomb', 'Two blasters', 'Blaster and bomb', 'Two bombs'],
  ...['Colour bomb and blaster', 'Colour bomb and bomb', 'Two colour bombs'],
  ...['Warning', 'Shield', 'Frozen', 'Exposed', 'Burning', 'Stone', 'Hole'],
];

for (const [width, height] of [
  [320, 568],
  [640, 280],
]) {
  test(`at ${width} × ${height} each new thing is explained once, whole and with a picture`, LONG, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await resume(page, everything());
    for (const name of NAMES) {
      await expect(note(page).locator('b')).toHaveText(`${name}.`);
      await expect(note(page).locator('img').first()).toBeVisible();
      await expectFit(page, name);
      await button(page, 'Dismiss the tip').press('Enter');
    }
    await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
    await page.reload();
    await page.getByRole('grid').waitFor();
    await expect(note(page)).toHaveCount(0);
  });

  test(`at ${width} × ${height} so is each trick, and coins, crystals, lights and scars`, LONG, async ({ page }) => {
    const tricks = ['Time bomb', 'Barrel', 'Ice', 'Chest', 'Toadstool', 'Curtain', 'Belt'];
    await page.setViewportSize({ width, height });
    await takeUp(page, trickyGame());
    for (const name of [...tricks, 'Coins', 'Crystals', 'Marked cell', 'Charms', 'Lit cell', 'Scars']) {
      await expect(note(page).locator('b')).toHaveText(`${name}.`);
      await expect(note(page).locator('img').first()).toBeVisible();
      await expectFit(page, name);
      await button(page, 'Dismiss the tip').press('Enter');
    }
    await expect(note(page)).toHaveCount(0);
  });
}

test('a tip comes when its thing first appears, and the next move puts it away', async ({ page }) => {
  const game = findGame('atlantis-3', () => true);
  await resume(page, game);
  await expect(note(page)).toContainText('High tide.');
  await clickSwap(page, chooseMove(game.battle, 'random'));
  await skipAhead(page);
  await expect(note(page).filter({ hasText: 'High tide.' })).toHaveCount(0);
});

test('a tip does not outlive its game', async ({ page }) => {
  await resume(page, everything());
  await expect(note(page)).toContainText('Regrowth.');
  await page.goto('./#/campaign/battle?stage=atlantis-1');
  await button(page, 'New game').click();
  await expect(note(page)).toContainText('Swap the two marked gems');
});

test('hovering tells of a tile, a condition and a rule, and the help has them all', async ({ page }) => {
  await resume(page, everything(), ALL_TIPS);
  await expect(cell(page, { row: 3, col: 7 })).toHaveAttribute('title', /^Stone: It cannot be swapped/);
  await expect(page.getByRole('button', { name: /^Details of C2/ })).toHaveAttribute('title', /\nFrozen 2: For so/);
  await expect(button(page, 'Overtime')).toHaveAttribute('title', /grows by 10%/);
  await cell(page, { row: 3, col: 1 }).click();
  await cell(page, { row: 3, col: 2 }).hover();
  await expect(note(page)).toContainText('Blaster and bomb.');

  await button(page, 'How to play').click();
  const found = [];
  for (const name of ['Tiles', 'Pairs', 'Abilities', 'Realms']) {
    await button(page, name).click();
    const pictured = page.getByRole('listitem').filter({ has: page.locator('img') });
    found.push(...(await pictured.locator('b').allTextContents()));
  }
  expect(found.sort()).toEqual([...NAMES, 'Mana', 'High tide', 'Fury'].sort());
});

test.describe('on a phone', CHROMIUM_ONLY, () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a tap tells the same', async ({ page }) => {
    await resume(page, everything(), ALL_TIPS);
    await cell(page, { row: 3, col: 4 }).tap();
    await expect(note(page)).toContainText('Colour bomb. Left by five');
    await page.getByRole('gridcell', { name: /^hole/ }).first().tap();
    await expect(note(page)).toContainText('Hole. It holds no gem');
    await page.getByRole('button', { name: /^Details of C2/ }).tap();
    await expect(page.getByRole('dialog', { name: 'Lantern Fox' })).toContainText(/Burns a foe.*Frozen 2For so many/s);
    await button(page, 'Close').tap();
    await button(page, 'Overtime').tap();
    await expect(page.getByRole('listitem').filter({ hasText: 'grows by 10%' })).toBeInViewport({ ratio: 1 });
  });
});
