import { charmLines, charmsIn, EDITIONS, foeOf, OBSTACLES, realmAt, ROWS } from '@campus/battle';
import { expect } from '@playwright/test';
import { replayHash } from '../src/puzzles/replay/link';
import { button, expectAccessible, LONG, openWith, test } from './app';
import { expectFit } from './audit';
import { BOSSES, bossRecipe, CHARM_IDS, findFrames, playRecipe, secondRecipe } from './expeditions';
import { ALL_TIPS, cell, clickSwap, expectLog, expectOnScreen, logOf, PREFERENCES, skipAhead, takeUp } from './puzzles';

const [LOCKER, CRATER] = BOSSES;
const charmsButton = (page) => page.getByRole('button', { name: /^Charms: / });
const linesOf = ({ log }) => log.map(({ text }) => text);
const isEnraging = ({ changes }) => changes?.some(({ kind }) => kind === 'enraged');

test('a boss gives its advice first, and sixteen charms fit and are explained', LONG, async ({ page }) => {
  const [{ game }] = playRecipe(bossRecipe(LOCKER, CHARM_IDS.slice(0, 16)), 1);
  const { advice, name } = foeOf(EDITIONS[0], LOCKER.id);
  await takeUp(page, game);
  await expect(button(page, 'To battle')).toBeFocused();
  await expect(button(page, 'To battle')).toHaveAccessibleDescription(advice);
  await expect(page.getByLabel('Scoreboard')).toContainText(
    new RegExp(`${name}.*${realmAt(LOCKER.row).name}\\s*${LOCKER.row + 1}/${ROWS}`, 's'),
  );
  for (const [width, height] of [
    [320, 568],
    [640, 280],
    [900, 520],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await expectFit(page, `${width} × ${height}`);
  }
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);

  await charmsButton(page).press('Enter');
  const { charms } = game.battle.encounter;
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(
    [charms.at(-1), ...charms.slice(0, -1)].map((charm) => charm.name + charmLines(charm).join(' ')),
  );
});

test('a replay shows marks become pieces, charms light up, and the second phase begin', LONG, async ({ page }) => {
  const frames = findFrames(
    bossRecipe(CRATER),
    (battle, events) => battle.omen && events.some(isEnraging) && events.some(({ piece }) => piece === 'crate'),
  );
  const [{ game: before }, { game: after, events }] = frames;
  const { name } = foeOf(EDITIONS[0], CRATER.id);
  const portrait = page.getByRole('article', { name }).locator('.portrait img');
  const marked = page.getByRole('gridcell', { name: 'marked for a crate' });
  await openWith(page, replayHash(frames.at(-1).game), { ...PREFERENCES, speed: 2 });
  await page.getByRole('slider').fill(String(before.battle.actions.length));
  await expectOnScreen(page, before.battle);
  await expect(marked).toHaveCount(before.battle.omen.cells.length);
  await expect(portrait).toHaveAttribute('src', new RegExp(`boss-${CRATER.id}-(?!enraged)`));

  // It may come and go between two frames.
  await page.evaluate(() => {
    const note = () => (window.banner ??= document.querySelector('.boss-banner h2')?.textContent);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await button(page, 'Step').click();
  await expect.poll(() => page.evaluate(() => window.banner)).toBe('Enraged!');
  await expectLog(page, linesOf(after));
  await expectOnScreen(page, after.battle);
  await expect(marked).toHaveCount(after.battle.omen?.cells.length ?? 0);
  await expect(portrait).toHaveAttribute('src', new RegExp(`boss-${CRATER.id}-enraged`));
  await expect(page.getByRole('img', { name: 'Enraged', exact: true })).toHaveText('Enraged');
  const lit = await page.locator('[data-charm]:has(.lit)').evaluateAll((all) => all.map((each) => each.dataset.charm));
  expect(new Set(lit)).toEqual(new Set(events.flatMap(charmsIn)));

  await button(page, 'Take over').click();
  await button(page, 'Hint').waitFor();
  await page.reload();
  await expectOnScreen(page, after.battle);
  await expect(charmsButton(page)).toBeVisible();
});

test('a locked tile is named and explained, and stays where it is', async ({ page }) => {
  const lockedIn = ({ puzzle }) =>
    puzzle.locks.flatMap((line, row) => line.flatMap((locks, col) => (locks > 0 ? { row, col } : [])));
  const [{ game }] = findFrames(bossRecipe(LOCKER, []), (battle) => battle.turn === 'player' && lockedIn(battle)[0]);
  const [from] = lockedIn(game.battle);
  await takeUp(page, game, ALL_TIPS);
  await expect(page.getByRole('gridcell', { name: /, \d locks?,/ })).toHaveCount(lockedIn(game.battle).length);
  await cell(page, from).click();
  await expect(page.getByRole('note')).toContainText('Lock. Its tile cannot be swapped.');
  await page.keyboard.press('Escape');
  await clickSwap(page, { from, to: { ...from, col: from.col === 0 ? 1 : from.col - 1 } });
  await expect(logOf(page).last()).toHaveText(`${OBSTACLES.lock.help} It is still your turn.`);
  await expectOnScreen(page, game.battle);

  await button(page, 'How to play').click();
  await button(page, 'Charms').click();
  const names = ['Marked cell', 'Lock', 'Crate', 'Moss', 'Charms', 'Enraged', 'Steadfast'];
  await expect(page.getByRole('listitem').locator('b')).toHaveText(names);
  await button(page, 'Realms').click();
  await expect(page.getByRole('dialog')).toContainText(`After ${game.battle.encounter.overtime.after} moves`);
});

test('coins are previewed and counted, and a scar is on its bar and in its details', LONG, async ({ page }) => {
  const [{ game }, { game: after }] = findFrames(
    secondRecipe('pearl-siren', ['hourglass']),
    ({ turn, moves, teams }, events) =>
      turn === 'player' &&
      moves > 0 &&
      teams.player[0].scar > 0 &&
      events[0].type === 'move' &&
      events.some(({ type }) => type === 'again') &&
      events.find(({ type }) => type === 'attack').collects === 'coins',
  );
  const { move } = after.battle.actions.at(-1);
  const { scar, unit } = game.battle.teams.player[0];
  await takeUp(page, game, ALL_TIPS);
  await expect(page.getByRole('meter').first()).toHaveAttribute('aria-valuetext', new RegExp(`scars of ${scar}$`));
  await page.getByRole('button', { name: 'Details of C1' }).click();
  await expect(page.getByRole('dialog')).toContainText(`Scars of ${scar}: healing stops at ${unit.health - scar}`);
  await button(page, 'Close').click();

  await cell(page, move.from).click();
  await cell(page, move.to).hover();
  await expect(page.locator('[part=remark]')).toHaveText(/^\+\d+ coins/);
  await cell(page, move.to).click();
  await expectOnScreen(page, after.battle);
  await expect(page.getByRole('button', { name: 'from this battle' })).toHaveText(`+${after.battle.coins}`);
  await expect(page.getByRole('status')).toHaveText('Your turn again');
  await expect(page.locator('[part=remark]')).toHaveText('Hourglass: move again');
});

test('the first battle teaches a newcomer, and not someone who has played Classic', LONG, async ({ page }) => {
  const note = page.getByRole('note');
  const hinted = page.locator('[part~=hinted]');
  const [{ game }] = playRecipe(secondRecipe('reef-patrol'), 1);
  // The battle must outlast the lessons.
  const { battle } = structuredClone(game);
  for (const fighter of battle.teams.computer) fighter.conditions = [{ kind: 'shielded', amount: 1e5, source: null }];
  const prefer = (hasSeenHelp) => ({ ...PREFERENCES, hasSeenHelp });
  await takeUp(page, { ...game, battle }, prefer(false));
  for (const [i, lesson] of ['Swap the two marked', 'the lane says who', 'Blue beats red', 'mana bar'].entries()) {
    await expect(note).toContainText(new RegExp(`${lesson}|has full mana`));
    if (i > 0) await button(page, 'Hint').click();
    await expect(hinted).toHaveCount(2);
    for (const each of await hinted.elementHandles()) await each.click();
    await skipAhead(page);
  }
  await expect(note).toContainText('Coins.');
  await button(page, 'Dismiss the tip').click();
  await expect(note).toContainText('Crystals.');

  await takeUp(page, game, prefer(true));
  await expect(note).toContainText('Coins.');
  await expect(hinted).toHaveCount(0);
});
