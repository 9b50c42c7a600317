import { comparisonOf } from '@campus/reports';
import { playGame, RULE_TABLE, simulate } from '@campus/war-engine';
import { expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, expectAccessible, fileSavedBy, link, LONG, test, travel } from './app';
import { expectFit } from './audit';
import { fixture } from './fixtures';

const field = (page, name) => page.getByLabel(name, { exact: true });
const figure = (page, name) => page.getByRole('row', { name }).getByRole('cell');

async function run(page, values) {
  for (const [name, value] of Object.entries(values)) await field(page, name).first().fill(value);
  await button(page, 'Run').click();
  await expect(page.getByRole('status')).toContainText('Done');
}

const downloaded = async (page, control) => (await fileSavedBy(page, control)).text;

test(
  'gives the bytes of the CLI for a million games, and keeps them through Back and a reload',
  LONG,
  async ({ page }) => {
    await page.goto('./');
    await link(page, 'Open the laboratory').click();

    await run(page, { Seed: '7' });
    const summary = simulate({ games: 1e6, seed: 7 });
    expect(await downloaded(page, button(page, 'JSON'))).toBe(`${JSON.stringify(summary)}\n`);
    await expect(page.getByRole('img')).toHaveCount(4);
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Open the longest game' }).click();
    await expect(page.getByText(`of ${summary.longest.rounds.toLocaleString('en')}`).first()).toBeVisible();
    await travel(page, 'back');
    await expect(figure(page, 'Games 1,000,000')).toBeVisible();
    await page.reload();
    await expect(figure(page, 'Games 1,000,000')).toBeVisible();
    await expect(field(page, 'Seed')).toHaveValue('7');
  },
);

test('a file reaches the disk under its name', CHROMIUM_ONLY, async ({ page }) => {
  await page.goto('./#/lab');
  await field(page, 'Games').fill('1T');
  await field(page, 'Seed').fill('a/b');
  await button(page, 'Run').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'CSV').click()]);
  expect([download.suggestedFilename(), await download.failure()]).toEqual(['summary-seed-a-b.csv.partial', null]);
});

test('compares two rule sets on a phone, and keeps a seed as text', LONG, async ({ page }) => {
  const seed = '<b>"=1+1';
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/lab');
  await field(page, 'Compare with other rules').check();
  await run(page, { Games: '5k', Seed: seed, 'Player 1 holds': 'A A A A' });
  const means = ['winner-first', 'won-pile'].map(
    (pickup) => simulate({ games: 5000, seed, p1Holds: 'A A A A', rules: { pickup } }).rounds.mean,
  );
  await expect(figure(page, 'Mean rounds')).toHaveText(means.map((mean) => mean.toFixed(2)));
  await expect(figure(page, 'Seed')).toHaveText([seed, seed]);
  expect(await downloaded(page, button(page, 'CSV').last())).toContain('\nB: won-pile,"<b>""=1+1",winner,player 1,');
  const names = [];
  for (const each of await button(page, 'JSON').all()) names.push((await fileSavedBy(page, each)).name);
  expect(names).toEqual(['summary-seed-b-1-1-1-winner-first.json', 'summary-seed-b-1-1-2-won-pile.json']);
  await expectAccessible(page);
});

test('nine rule sets on a phone keep their buttons apart, and their place through Back', LONG, async ({ page }) => {
  const summaries = RULE_TABLE.pickup.choices.map((pickup) => simulate({ games: 50, seed: '7 ', rules: { pickup } }));
  const buffer = Buffer.from(JSON.stringify(comparisonOf('pickup', summaries)));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/lab');
  await page.getByLabel('Open results').setInputFiles({ name: 'nine.json', mimeType: 'application/json', buffer });
  await expect(figure(page, 'Seed')).toHaveText(Array(9).fill('7[space]'));
  const overhangs = await button(page, 'JSON').evaluateAll((all) =>
    all.map((each) => each.getBoundingClientRect().right > each.closest('td').getBoundingClientRect().right),
  );
  expect(overhangs).toEqual(Array(9).fill(false));
  await expectFit(page);
  await expectAccessible(page);

  await link(page, 'Open the longest game').first().click();
  await button(page, 'Flip').waitFor();
  await travel(page, 'back');
  await expect(link(page, 'Open the longest game').first()).toBeInViewport();
});

test('names the first endless game of three players, and opens it on the table', async ({ page }) => {
  const rules = { players: 3, ranks: 4, maxRounds: 500, pickup: 'player1-first' };
  const { firstEndless } = simulate({ games: 100, seed: 7, rules, cycles: true });
  const { period } = playGame({ seed: 7, gameIndex: firstEndless, rules }).cycle;
  await page.goto('./#/lab');
  await field(page, 'Pickup').selectOption(rules.pickup);
  await field(page, 'Look for endless games').check();
  await run(page, { Games: '100', Seed: '7', Players: '3', Ranks: '4', 'Round cap': '500' });
  await expect(figure(page, /^First endless game/)).toHaveText(`game ${firstEndless}`);
  await link(page, 'Open the first endless game').click();
  await expect(page.getByText(`comes back every ${period} rounds`)).toBeVisible();
  await expect(field(page, 'Game number')).toHaveValue(String(firstEndless));
});

test('shows progress, takes input meanwhile, and when cancelled gives the first games, marked', async ({ page }) => {
  await page.goto('./#/lab');
  await field(page, 'Games').fill('1T');
  await field(page, 'Seed').fill('7');
  await button(page, 'Run').click();
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/^[\d,]{7,} of 1,000,000,000,000 games/);
  await field(page, 'Seed').fill('typed meanwhile');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('status')).toContainText('Cancelled');
  await expect(figure(page, 'Mean rounds')).toHaveText(/^17\d\.\d\d$/);
  const text = await downloaded(page, button(page, 'JSON'));
  const { games } = JSON.parse(text);
  expect(text).toBe(`${JSON.stringify({ partial: true, ...simulate({ games, seed: 7 }) })}\n`);
  await expect(page.getByText(`Partial result: the first ${games.toLocaleString('en')} games`)).toBeVisible();
});

test('explains bad input beside its field', async ({ page }) => {
  await page.goto('./#/lab');
  for (const [name, value, cause] of [
    ['Player 1 holds', 'AS ZZ', 'Unknown card "ZZ"'],
    ['Suits', '81', '1,053 cards'],
    ['Games', '1.000', 'ambiguous'],
  ]) {
    await field(page, name).fill(value);
    await expect(field(page, name)).toHaveAccessibleDescription(new RegExp(cause));
  }
  await button(page, 'Run').click();
  await expect(field(page, 'Games')).toBeFocused();
  await expectAccessible(page);
});

test("opens the CLI's comparison and summary, and keeps it when the next file is bad", async ({ page }) => {
  const text = JSON.stringify(simulate({ games: 1234, seed: 1, cycles: true }));
  const open = (name, buffer) =>
    page.getByLabel('Open results').setInputFiles({ name, buffer, mimeType: 'application/json' });
  await page.goto('./#/lab');
  await open('both.json', Buffer.from(fixture('comparison-v1.json')));
  await expect(page.getByRole('columnheader')).toHaveText(['Rule set', 'pickup winner-first', 'pickup won-pile']);
  const means = JSON.parse(fixture('comparison-v1.json')).summaries.map(({ rounds }) => rounds.mean.toFixed(2));
  await expect(figure(page, 'Mean rounds')).toHaveText(means);
  await open('windows.json', Buffer.from(`\uFEFF${text}`, 'utf16le'));
  await expect(figure(page, 'Proved endless')).toHaveText('0');
  await open('cut.json', Buffer.from(text.slice(0, 99)));
  await expect(page.getByText('cut.json: The file is not whole JSON')).toBeVisible();
  await open('ansi.json', Buffer.from(text.replace('"seed":"1"', '"seed":"Zoé"'), 'latin1'));
  await expect(page.getByText('ansi.json: It is not a text file, or it needs saving as UTF-8.')).toBeVisible();
  await expect(figure(page, 'Games 1,234')).toBeVisible();
});
