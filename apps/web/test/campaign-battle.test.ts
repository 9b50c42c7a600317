import { act, aimOf, chooseAction, chooseMove, createBattle, describe, hasWon, stageOf, tagOf } from '@campus/battle';
import { expect } from '@playwright/test';
import { button, expectAccessible, test } from './app';
import { clickSwap, expectOnScreen, logOf, SAVE } from './puzzles';

const savedBattle = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)).battle, SAVE);

/** Skips through whatever is being shown, up to the player's turn or the end. */
const skipAhead = (page) =>
  page.waitForFunction(() => {
    [...document.querySelectorAll('button')].find((each) => each.textContent.includes('Skip')).click();
    return document.querySelector('[role=grid]').ariaBusy === 'false';
  });

async function cast(page, { teams }, { lane, target }, activate) {
  const user = teams.player[lane];
  await activate(
    page.getByRole('article', { name: tagOf('player', lane) }).getByRole('button', { name: user.unit.ability.name }),
  );
  await activate(page.getByRole('button', { name: `Aim at ${tagOf(aimOf(user), target)}` }));
}

/** Opens a battle of the last stage by way of its save, as a reload would. */
async function resume(page, battle) {
  await page.goto('./');
  await page.evaluate(
    ([name, saved]) =>
      localStorage.setItem(
        name,
        JSON.stringify({ format: { name, version: 2 }, stage: 'underwild-4', battle: saved, log: [] }),
      ),
    [SAVE, battle],
  );
  await page.reload();
}

test('the first stage is won through the interface, and the second is open after a reload', async ({ page }) => {
  // Math.random only picks the seed.
  await page.addInitScript(() => (Math.random = () => 0.25));
  await page.goto('./');
  await page.getByRole('link', { name: 'Campaign' }).click();
  await expect(page.getByRole('button', { name: /^Pearl Gardens/ })).toBeDisabled();
  await page.getByRole('button', { name: /^The Shallows/ }).click();
  await button(page, 'Begin battle').click();
  await expect(page.getByRole('note')).toContainText('Swap the two marked gems');
  await expect(page.locator('.hinted')).toHaveCount(2);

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
  await button(page, 'Map').click();
  await expect(page.getByRole('button', { name: /^Pearl Gardens/ })).toBeEnabled();
  await expect(page.getByRole('button', { name: /^The Tide Gate/ })).toBeDisabled();
});

/** The last stage, at a point where an enemy has given warning and a character can cast. */
function tenseBattle() {
  for (let seed = 0; ; seed++) {
    let { battle } = createBattle({
      seed,
      encounter: stageOf('underwild-4').encounter,
      team: ['Winter Valkyrie', 'Lantern Fox', 'Rune Druid'],
    });
    while (battle.turn) {
      if (
        chooseAction(battle, 'greedy').type === 'ability' &&
        battle.teams.computer.some((enemy) => enemy.warning !== null)
      ) {
        return battle;
      }
      battle = act(battle, { type: 'swap', move: chooseMove(battle, 'greedy') }).battle;
    }
  }
}

for (const [width, height] of [
  [1366, 768],
  [360, 640],
  [640, 360],
]) {
  test(`at ${width} × ${height} the last stage fits, warns, casts, and plays its specials back`, async ({ page }) => {
    const start = tenseBattle();
    await page.setViewportSize({ width, height });
    await resume(page, start);
    await expectOnScreen(page, start);
    await expect(page.getByText(/^Next: /).first()).toBeVisible();
    for (const each of await page.locator('button:visible, section').all()) {
      await expect(each).toBeInViewport({ ratio: 0.99 });
    }
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Speed' }).click({ clickCount: 2 });
    const casting = chooseAction(start, 'greedy');
    const outcomes = [act(start, casting)];
    await cast(page, start, casting, (control) => control.click());
    await expectOnScreen(page, outcomes[0].battle);
    const move = chooseMove(outcomes[0].battle, 'greedy');
    outcomes.push(act(outcomes[0].battle, { type: 'swap', move }));
    if (outcomes[1].battle.turn === 'computer') {
      outcomes.push(act(outcomes[1].battle, chooseAction(outcomes[1].battle, 'lookahead')));
    }
    await clickSwap(page, move);
    if (width === 640) await page.reload();
    await expectOnScreen(page, outcomes.at(-1).battle);
    await expect(logOf(page)).toHaveText(
      outcomes.flatMap(({ events }) => events.flatMap(describe)).map(({ text }) => text),
    );
  });
}
