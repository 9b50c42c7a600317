import { generateLevel, startLevel } from '@campus/match3-engine';
import { expect } from '@playwright/test';
import { optionsOf, seedOf } from '../src/levels/daily/days';
import { button, link, LONG, openWith, test, textCopiedBy } from './app';
import { expectAttempt, press, turnsFrom } from './levels';
import { PREFERENCES } from './puzzles';

const DAY = '2026-12-29';

test(
  'the level of the day is played through midnight and a reload, and its result leads back to it',
  LONG,
  async ({ page }) => {
    // The date jumps with no timer's knowledge, as it does in sleep.
    await page.addInitScript(() => void (Date.now = () => +new Date(localStorage.now ?? '2026-12-29T23:59')));
    await openWith(page, '', PREFERENCES);
    await link(page, 'Level of the day').click();
    const first = startLevel(generateLevel(optionsOf(DAY)).level, { seed: seedOf(DAY) });
    const turns = turnsFrom(first);
    await button(page, 'Got it').click();
    await expectAttempt(page, first);
    await press(page, turns[0].action);

    await page.evaluate(() => (localStorage.now = '2026-12-30T00:01'));
    await expect(link(page, 'Today’s level')).toHaveAttribute('href', '#/levels/daily?day=2026-12-30');
    await page.reload();
    await expectAttempt(page, turns[0].attempt);
    await page.locator('match3-level').evaluate((game, attempt) => void (game.attempt = attempt), turns.at(-2).attempt);
    await press(page, turns.at(-1).action);
    await page.getByRole('dialog', { name: 'Solved' }).waitFor();
    const text = await textCopiedBy(page, page.locator('[slot=ending]').getByRole('button'));
    const [title, result, address] = text.split('\n');
    expect([title, result]).toEqual(['Level of the day, 29 Dec 2026', '★☆☆ 3,470 points, 1 move to spare, try 1']);

    await page.evaluate(() =>
      ['attempts', 'results'].forEach((name) => localStorage.removeItem(`campus-daily-${name}`)),
    );
    await page.goto('./blank.html');
    await page.goto(address);
    await button(page, 'Got it').click();
    await expectAttempt(page, first);
  },
);
