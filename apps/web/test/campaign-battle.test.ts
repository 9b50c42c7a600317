import { act, chooseAction, chooseMove, describe, hasWon } from '@campus/battle';
import { sweep } from '@campus/testing';
import { expect } from '@playwright/test';
import { button, documentOf, expectAccessible, link, LONG, stored, test } from './app';
import { canCast, findGame, tenseGame } from './battles';
import {
  abilityButton,
  ALL_TIPS,
  CAMPAIGN_SAVE,
  cast,
  clickSwap,
  expectLog,
  expectOnScreen,
  resume,
  skipAhead,
} from './puzzles';

const savedBattle = async (page) => (await stored(page, CAMPAIGN_SAVE)).battle;

test('the first stage is won through the interface, and the second is open after a reload', LONG, async ({ page }) => {
  // Math.random only picks the seed.
  await page.addInitScript(() => (Math.random = () => 0.25));
  await page.goto('./');
  await link(page, 'Play the Campaign').click();
  await expect(page.getByRole('button', { name: /^Pearl Gardens/ })).toBeDisabled();
  await page.getByRole('button', { name: /^The Shallows/ }).click();
  await button(page, 'Begin battle').click();
  await expect(page.getByRole('note')).toContainText('Swap the two marked gems');
  await expect(page.locator('[part~=hinted]')).toHaveCount(2);

  let castings = 0;
  let battle;
  while ((battle = await savedBattle(page)).turn) {
    await expectOnScreen(page, battle);
    const action = chooseAction(battle, 'lookahead');
    if (action.type === 'swap') await clickSwap(page, action.move);
    else await cast(page, battle, action, (control) => (castings % 2 ? control.press('Enter') : control.click()));
    if (action.type === 'ability') castings++;
    await skipAhead(page);
  }
  expect([hasWon(battle), castings > 1]).toEqual([true, true]);
  await expect(page.getByRole('dialog', { name: 'Victory' })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await link(page, 'Map').click();
  await expect(page.getByRole('button', { name: /^Pearl Gardens/ })).toBeEnabled();
  await expect(page.getByRole('button', { name: /^The Tide Gate/ })).toBeDisabled();
});

for (const [stars, news] of [
  [{}, ['Winter Valkyrie is unlocked.']],
  [{ 'atlantis-2': 1 }, []],
]) {
  test(`a stage that is won ${news.length > 0 ? 'for the first time unlocks its character' : 'again unlocks nobody'}`, async ({
    page,
  }) => {
    const wins = (battle, action) => action.move && hasWon(act(battle, action).battle);
    const game = findGame(
      'atlantis-2',
      (battle) => battle.turn === 'player' && wins(battle, chooseAction(battle, 'greedy')),
    );
    await resume(page, game, ALL_TIPS, documentOf('campus-campaign', { stars }));
    await clickSwap(page, chooseAction(game.battle, 'greedy').move);
    await page.getByRole('dialog', { name: 'Victory' }).waitFor();
    await expect(page.getByText('is unlocked')).toHaveText(news);
  });
}

const WINDOWS = [
  [640, 280],
  [320, 568],
  [1366, 768],
];

for (const [width, height] of WINDOWS.slice(0, sweep(1, 3))) {
  test(`at ${width} × ${height} the last stage warns, casts, and plays its specials back`, async ({ page }) => {
    const game = tenseGame();
    const start = game.battle;
    await page.setViewportSize({ width, height });
    await resume(page, game);
    await expectOnScreen(page, start);
    await expect(page.getByRole('img', { name: /^Next: / }).first()).toBeVisible();

    const casting = chooseAction(start, 'greedy');
    const outcomes = [act(start, casting)];
    await cast(page, start, casting);
    await expectOnScreen(page, outcomes[0].battle);
    const move = chooseMove(outcomes[0].battle, 'greedy');
    outcomes.push(act(outcomes[0].battle, { type: 'swap', move }));
    if (outcomes[1].battle.turn === 'computer') {
      outcomes.push(act(outcomes[1].battle, chooseAction(outcomes[1].battle, 'lookahead')));
    }
    await clickSwap(page, move);
    if (width === 640) await page.reload();
    await expectOnScreen(page, outcomes.at(-1).battle);
    const log = [...game.log, ...outcomes.flatMap(({ events }) => events.flatMap(describe))];
    await expectLog(
      page,
      log.map(({ text }) => text),
    );
  });

  test(`at ${width} × ${height} a second press cancels a heal, and the healer can still be its target`, async ({
    page,
  }) => {
    const team = ['Tide Oracle', 'Coral Lancer', 'Kelp Warden'];
    const game = findGame('atlantis-2', (battle) => canCast(battle) && chooseAction(battle, 'greedy').lane === 0, team);
    await page.setViewportSize({ width, height });
    await resume(page, game, ALL_TIPS);
    const pressBar = async (lane) => {
      const box = await abilityButton(page, game.battle, lane).boundingBox();
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    };
    const targets = page.getByRole('button', { name: /^Aim at/ });
    await pressBar(0);
    await expect(targets.first()).toHaveAccessibleName('Aim at C1 Tide Oracle');
    await pressBar(0);
    await expect(targets).toHaveCount(0);
    // Nor is another character's bar a target.
    await pressBar(0);
    await pressBar(2);
    await page.keyboard.press('Escape');
    expect(await savedBattle(page)).toEqual(game.battle);

    await cast(page, game.battle, { lane: 0, target: 0 }, (control) => control.press('Enter'));
    await expectOnScreen(page, act(game.battle, { type: 'ability', lane: 0, target: 0 }).battle);
    await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  });
}
