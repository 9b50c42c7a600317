import { aimOf, chooseAction, CONDITIONS, REALM_RULES, tagOf, tileName } from '@campus/battle';
import { isTile } from '@campus/match3-engine';
import { expect } from '@playwright/test';
import { button, documentOf, openWith } from './app';
import { expectDrawn } from './drawn';

export const CLASSIC_SAVE = 'campus-classic-save';
export const CAMPAIGN_SAVE = 'campus-campaign-save';

export const PREFERENCES = documentOf('campus-preferences', {
  speed: 4,
  isMuted: true,
  hasSeenHelp: true,
  bestScore: 3,
});

const FAMILIES = ['blaster', 'bomb', 'color-bomb'];
export const ALL_TIPS = documentOf('campus-tips', {
  seen: [
    ...FAMILIES.flatMap((a) => [a, ...FAMILIES.map((b) => `${a}+${b}`)]),
    ...Object.keys({ ...CONDITIONS, ...REALM_RULES }),
    ...['stone', 'hole', 'warning', 'overtime', 'omen', 'lock', 'crate', 'moss', 'charm'],
    ...['time-bomb', 'barrel', 'ice', 'chest', 'toadstool', 'curtain', 'belt', 'coins', 'crystals', 'lit', 'scar'],
  ],
});

export const saveOf = (game) => documentOf(game.stage ? CAMPAIGN_SAVE : CLASSIC_SAVE, game, 2);

/** Opens a game by way of its save, at 4× speed. */
export async function resume(page, game, ...more) {
  await openWith(page, game.stage ? '#/campaign/battle' : '#/classic', saveOf(game), PREFERENCES, ...more);
  await page.locator('[role=grid]').waitFor();
}

/** Opens a game as one that has been taken over from a replay, at 4× speed. */
export async function takeUp(page, game, ...more) {
  await openWith(page, 'blank.html', PREFERENCES, ...more);
  const save = documentOf('campus-takeover-save', game, 2);
  await page.evaluate((entry) => sessionStorage.setItem(...entry), [save.format.name, JSON.stringify(save)]);
  await page.goto('./#/takeover');
  await page.locator('[role=grid]').waitFor();
}

export const abilityButton = (page, { teams }, lane) =>
  page
    .getByRole('article', { name: tagOf('player', lane) })
    .getByRole('button', { name: teams.player[lane].unit.ability.name });

/** Chooses an ability, and aims it if the action has a target. */
export async function cast(page, battle, action, activate = (control) => control.click()) {
  const { lane, target } = action ?? { lane: chooseAction(battle, 'greedy').lane };
  await activate(abilityButton(page, battle, lane));
  if (target === undefined) return;
  await activate(page.getByRole('button', { name: `Aim at ${tagOf(aimOf(battle.teams.player[lane]), target)}` }));
}

/** Skips through whatever is being shown, up to the player's turn or the end. */
export const skipAhead = (page) =>
  page.waitForFunction(() => {
    [...document.querySelectorAll('button')].find((each) => each.textContent.includes('Skip')).click();
    return all('[role=grid]')[0].ariaBusy === 'false';
  });

export const cell = (page, { row, col }) => page.getByRole('gridcell', { name: `row ${row + 1}, column ${col + 1}` });

export async function centreOf(page, place) {
  const { x, y, width, height } = await cell(page, place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function clickSwap(page, { from, to }) {
  await cell(page, from).click();
  await cell(page, to).click();
}

export async function startGame(page, seed, { isFast = true } = {}) {
  await page.goto(`./#/classic?seed=${seed}`);
  await button(page, 'Got it').click();
  if (isFast) await page.getByRole('button', { name: 'Speed' }).click({ clickCount: 2 });
}

export const logOf = (page) => page.getByRole('log').locator('p');

/** The status bar holds the last 40 lines. */
export const expectLog = (page, lines) => expect(logOf(page)).toHaveText(lines.slice(-40));

/** The labels, the gems where they are drawn, and the health bars must all be the engine's. */
export async function expectOnScreen(page, { puzzle, teams, wave, encounter }) {
  const tiles = puzzle.board.grid.flat();
  const labels = tiles.map((tile) => (isTile(tile) ? tileName(tile) : (tile ?? 'empty')));
  const read = () =>
    page.evaluate(() => {
      return {
        isBusy: all('[role=grid]')[0]?.ariaBusy,
        labels: all('[role=gridcell]').map((each) => each.ariaLabel.split(',')[0]),
        health: all('[role=meter]').map((each) => Number(each.ariaValueNow)),
        wave: parseInt(document.querySelector('dd')?.textContent),
      };
    });
  const health = [...teams.player, ...teams.computer].map((fighter) => fighter.health);
  // An Expedition's battle shows its stop in the place of the wave.
  const shown = { isBusy: 'false', labels, health, wave: encounter?.charms ? expect.any(Number) : wave };
  await expect.poll(read, { intervals: [50] }).toEqual(shown);
  await expectDrawn(page.locator('match3-board'), puzzle);
}
