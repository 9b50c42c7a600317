// What browsers have stored must open in every later release.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, test } from './app';
import { expectOnScreen, logOf } from './puzzles';

const read = (name) => readFileSync(new URL(`../../../compatibility/stored/${name}`, import.meta.url), 'utf8');

async function openWith(page, hash, ...names) {
  await page.goto(`./${hash}`);
  for (const name of names) {
    await page.evaluate((text) => localStorage.setItem(JSON.parse(text).format.name, text), read(name));
  }
  await page.reload();
}

for (const name of ['classic-save-v1.json', 'campaign-save-v1.json']) {
  test(`${name} opens whole, with its preferences`, async ({ page }) => {
    const { battle, log } = JSON.parse(read(name));
    await openWith(page, '', name, 'preferences-v1.json');
    await expectOnScreen(page, battle);
    await expect(logOf(page)).toHaveText(log.map(({ text }) => text));
    await expect(button(page, 'Speed 2×')).toBeVisible();
  });
}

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
