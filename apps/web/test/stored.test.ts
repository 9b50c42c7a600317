// What browsers have stored must open in every later release.
import { readFileSync } from 'node:fs';
import { replay } from '@campus/battle';
import { legalMoves } from '@campus/match3-engine';
import { expect } from '@playwright/test';
import { button, test } from './app';
import { clickSwap, expectOnScreen, logOf, SAVE } from './puzzles';

const read = (name) => readFileSync(new URL(`../../../compatibility/stored/${name}`, import.meta.url), 'utf8');

async function openWith(page, hash, ...names) {
  await page.goto(`./${hash}`);
  for (const name of names) {
    await page.evaluate((text) => localStorage.setItem(JSON.parse(text).format.name, text), read(name));
  }
  await page.reload();
}

for (const name of ['classic-save-v1.json', 'campaign-save-v1.json', 'campaign-save-v2.json']) {
  test(`${name} opens whole, with its preferences`, async ({ page }) => {
    const { battle, log } = JSON.parse(read(name));
    await openWith(page, '', name, 'preferences-v1.json');
    await expectOnScreen(page, battle);
    await expect(logOf(page)).toHaveText(log.map(({ text }) => text));
    await expect(button(page, 'Speed 2×')).toBeVisible();
  });
}

test('a save of version 1 is played on, and is then stored with its replay from there', async ({ page }) => {
  const old = JSON.parse(read('campaign-save-v1.json')).battle;
  await openWith(page, '', 'campaign-save-v1.json');
  const move = legalMoves(old.puzzle.board)[0];
  await clickSwap(page, move);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Heart of the Wild' })).toBeVisible();
  const { format, stage, battle } = await page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVE);
  expect([format.version, stage, battle.origin.puzzle, battle.actions[0]]).toEqual([
    2,
    'underwild-4',
    old.puzzle,
    { type: 'swap', move },
  ]);
  expect(replay(battle)).toEqual(battle);
});

test('campaign-v1.json opens, from storage and as an import', async ({ page }) => {
  const nextStage = page.getByRole('button', { name: /^The Tide Gate/ });
  await openWith(page, '#/campaign');
  await expect(nextStage).toBeDisabled();
  await page.locator('input[type=file]').setInputFiles({
    name: 'export.json',
    mimeType: 'application/json',
    buffer: Buffer.from(read('campaign-v1.json')),
  });
  await expect(nextStage).toBeEnabled();
  await openWith(page, '#/campaign', 'campaign-v1.json');
  await expect(nextStage).toBeEnabled();
});
