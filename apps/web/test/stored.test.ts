// What browsers have stored must open in every later release.
import { chooseStep, readExpedition, replay } from '@campus/battle';
import { legalMoves } from '@campus/match3-engine';
import { sweep } from '@campus/testing';
import { expect } from '@playwright/test';
import { button, link, openWith, stored, test } from './app';
import { savedIn } from './drafts';
import { expectExpedition, takeOnPage } from './expedition-pages';
import { afterReply } from './expeditions';
import { fixture } from './fixtures';
import { expectAttempt } from './levels';
import { CAMPAIGN_SAVE, clickSwap, expectOnScreen, PREFERENCES } from './puzzles';

const BATTLES = [
  ['classic-save-v1.json', 'Classic'],
  ['campus-campaign-save-v1.json', 'Campaign'],
  ['campaign-save-v1.json', 'Campaign'],
  ['campaign-save-v2.json', 'Campaign'],
  ['campus-classic-save-v1.json', 'Classic'],
];

// The unit tests read them all.
for (const [name, mode] of sweep(BATTLES.slice(0, 2), BATTLES)) {
  test(`${name} opens whole, with its preferences`, async ({ page }) => {
    const { battle, log } = JSON.parse(fixture(name));
    await openWith(page, '', fixture(name), fixture('preferences-v1.json'));
    await link(page, `Continue ${mode}`).click();
    await expectOnScreen(page, battle);
    await expect(button(page, 'Speed 2×')).toBeVisible();
    await button(page, 'Show the whole history').click();
    await expect(page.getByRole('listitem')).toHaveText(log.map(({ text }) => text));
  });
}

test('a save of version 1 is played on, and is then stored with its replay from there', async ({ page }) => {
  const old = JSON.parse(fixture('campaign-save-v1.json')).battle;
  await openWith(page, '#/campaign/battle', fixture('campaign-save-v1.json'));
  const move = legalMoves(old.puzzle.board)[0];
  await clickSwap(page, move);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Heart of the Wild' })).toBeVisible();
  const { stage, battle } = await stored(page, CAMPAIGN_SAVE);
  expect([stage, battle.origin.puzzle, battle.actions[0]]).toEqual(['underwild-4', old.puzzle, { type: 'swap', move }]);
  expect(replay(battle)).toEqual(battle);
});

test('a team, the tips seen and the War table open', async ({ page }) => {
  const names = ['campaign-v1.json', 'team-v1.json', 'tips-v1.json', 'war-table-v1.json'];
  await openWith(page, '#/campaign/battle?stage=atlantis-3', ...names.map(fixture));
  await expect(page.getByRole('article').first()).toHaveAccessibleName('C1 Winter Valkyrie');
  await expect(page.getByRole('note')).toHaveCount(0);
  await page.goto('./#/war');
  await expect(page.getByRole('heading', { name: /^Round 12 of/ })).toBeVisible();
  await expect(page.getByLabel('Speed')).toHaveValue('Fast');
});

test("a replay's link opens, and so does all that a tab keeps for itself", async ({ page }) => {
  const names = ['lab-form', 'lab-results', 'replay-place', 'takeover-source', 'takeover-save', 'pauses', 'war-form'];
  await page.goto('./blank.html');
  await page.evaluate(
    (texts) => texts.forEach((text) => sessionStorage.setItem(JSON.parse(text).format.name, text)),
    names.map((name) => fixture(`${name}-v1.json`)),
  );
  await page.goto(`./${fixture('replay-link-v1.txt').trim()}`);
  await expect(page.getByRole('slider')).toHaveAccessibleName('Replay: move 6 of 28');
  await page.goto('./#/takeover');
  await expectOnScreen(page, JSON.parse(fixture('takeover-save-v1.json')).battle);
  await button(page, 'Play on').waitFor();
  await button(page, 'Exit').click();
  await button(page, 'Save and exit').click();
  await page.getByRole('slider').waitFor();
  await page.goto('./#/war');
  await expect(page.getByLabel('Player 1’s hand')).toHaveValue('AS 10h');
  await page.goto('./#/lab');
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('kept');
  await expect(page.getByRole('row', { name: 'Games 20' })).toBeVisible();
});

test("the levels' progress and attempts open, and so do drafts, a shared level and a tab's trial of it", async ({
  page,
}) => {
  await openWith(page, '', ...['level-progress', 'level-attempts', 'drafts'].map((name) => fixture(`${name}-v1.json`)));
  await expect(page.getByRole('region', { name: 'Levels' })).toContainText('18 stars');
  await link(page, 'Continue Levels').click();
  await expectAttempt(page, JSON.parse(fixture('level-attempts-v1.json')).saved[0].attempt);

  await page.evaluate(
    (texts) => texts.forEach((text) => sessionStorage.setItem(JSON.parse(text).format.name, text)),
    ['level-trials', 'playtest-setup'].map((name) => fixture(`${name}-v1.json`)),
  );
  await page.goto(`./${fixture('level-link-v1.txt').trim()}`);
  await expectAttempt(page, JSON.parse(fixture('level-trials-v1.json')).saved[0].attempt);
  await page.goto('./#/workshop');
  await expect(page.getByLabel('Moves', { exact: true })).toHaveValue('many');
  await expect(page.getByLabel('Seed')).toHaveValue('kept');
  expect(await stored(page, 'campus-drafts')).toEqual(JSON.parse(fixture('drafts-v1.json')));

  // The first change stores them anew. Only the goals have another form since.
  await page.getByRole('link', { name: 'The pack My levels' }).click();
  await page.getByLabel('Name of the pack').fill('Old friends');
  await page.reload();
  await expect(page.getByRole('article')).toHaveText([/Potting Shed.*mistakes.*no date/s, /The Great Dome.*24 moves/s]);
  const { saved } = JSON.parse(fixture('drafts-v1.json'));
  expect(savedIn(await stored(page, 'campus-drafts'))).toMatchObject(
    saved.map(({ id, draft }) => ({ id, draft: { ...draft, goals: draft.goals.map(({ count }) => ({ count })) } })),
  );
});

for (const name of ['expedition-battle-v1.json', 'expedition-offer-v1.json']) {
  test(`${name} opens, and is played on`, async ({ page }) => {
    const { expedition: saved } = JSON.parse(fixture(name));
    const expedition = readExpedition(saved);
    await openWith(page, '', fixture(name), PREFERENCES);
    await link(page, 'Continue Expedition').click();
    await expectExpedition(page, saved);
    const step = chooseStep(expedition, 'greedy');
    await takeOnPage(page, expedition, step);
    await expectExpedition(page, afterReply(expedition, step));
  });
}

test('the stars and the chronicle open', async ({ page }) => {
  const { runs, bestRank } = JSON.parse(fixture('expedition-chronicle-v1.json'));
  await openWith(page, '#/campaign', fixture('campaign-v1.json'), fixture('expedition-chronicle-v1.json'));
  await expect(page.getByRole('button', { name: /^The Tide Gate/ })).toBeEnabled();
  await page.goto('./#/expedition');
  await expect(button(page, `New run at rank ${bestRank + 1}`)).toBeVisible();
  await page.goto('./#/expedition/chronicle');
  await expect(link(page, 'Play it again')).toHaveCount(runs.length);
});
