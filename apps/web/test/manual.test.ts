// The manual's examples that need a browser.
import { readFileSync } from 'node:fs';
import { CLASSIC, createBattle } from '@campus/battle';
import { expect } from '@playwright/test';
import { button, LONG, test } from './app';
import { expectOnScreen } from './puzzles';

const read = (path) => readFileSync(new URL(`../../../docs/${path}`, import.meta.url), 'utf8');

test("the player's guide leads to a victory and a backup", LONG, async ({ page }) => {
  const guide = read('guides/playing.md');
  const names = [...guide.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name);
  expect(names).toHaveLength(7);
  const [ending, backup] = names.splice(-2);
  // Math.random only picks the seed.
  await page.addInitScript(() => (Math.random = () => 0.25));
  await page.goto('./');
  for (const name of names) await page.getByRole('link', { name }).or(page.getByRole('button', { name })).click();
  await page.getByRole('dialog', { name: ending }).waitFor();
  await page.goto('./#/');
  await expect(button(page, backup)).toBeEnabled();
});

test('the first link of the page on links opens the game of its seed', async ({ page }) => {
  const [, address, seed] = /```\n(.*seed=(.*))/.exec(read('links.md'));
  await page.goto(`./${address}`);
  await button(page, 'Got it').click();
  await expectOnScreen(page, createBattle({ encounter: CLASSIC, seed }).battle);
});
