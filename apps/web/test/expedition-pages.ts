import { charmOf, foeOf, gainText, hasWon, openSites, siteName, unitOf } from '@campus/battle';
import { expect } from '@playwright/test';
import { button, openWith, stored } from './app';
import { RUN_SAVE, runSaveOf } from './expeditions';
import { ALL_TIPS, cast, clickSwap, expectOnScreen, PREFERENCES, skipAhead } from './puzzles';

export async function resumeRun(page, expedition, ...more) {
  await openWith(page, '#/expedition/run', runSaveOf(expedition), PREFERENCES, ALL_TIPS, ...more);
  await page.locator('main').waitFor();
}

export const optionsOf = (page) => page.getByRole('list', { name: 'Options' }).getByRole('button');

/** Takes a step as a player would, and skips through the computer's reply. */
export async function takeOnPage(page, { bout, battle, map, path }, step) {
  if (step.type === 'leave') return button(page, 'Go on').press('Enter');
  if (step.type === 'choose') return optionsOf(page).nth(step.option).press('Enter');
  if (step.type === 'go') {
    const name = `Stop ${path.length + 1}: ${siteName(map[path.length][step.site])}.`;
    const twins = map[path.length].slice(0, step.site).filter((site) => name.includes(`: ${siteName(site)}.`));
    await page.getByRole('radio', { name }).nth(twins.length).press('Space');
    return button(page, 'Go here').press('Enter');
  }
  if (foeOf(bout.foe).advice && battle.actions.length === 0) await button(page, 'To battle').press('Enter');
  if (step.type === 'swap') await clickSwap(page, step.move);
  else await cast(page, battle, step, (control) => control.press('Enter'));
  await skipAhead(page);
}

/** The screen and the save must both be the rules'. */
export async function expectExpedition(page, expedition) {
  const { battle, offer, party, charms, map, path, result } = expedition;
  if (battle?.turn) await expectOnScreen(page, battle);
  else if (battle) await expect(page.getByRole('dialog')).toHaveAccessibleName(hasWon(battle) ? 'Victory' : 'Defeat');
  else if (!result) {
    const read = () =>
      page.evaluate(() => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        return {
          options: all('[aria-label=Options] button').map((each) => each.ariaLabel),
          party: all('[aria-label="Your party"] .member').map((each) => {
            const { ariaValueNow, ariaValueMax } = each.querySelector('[role=meter]');
            return `${each.querySelector('button').title} ${ariaValueNow}/${ariaValueMax}`;
          }),
          charms: all('[aria-label=Charms] button').map((each) => each.ariaLabel),
          open: all('[type=radio][aria-label$="Open now."]').map((each) => each.title),
        };
      });
    await expect.poll(read, { intervals: [100] }).toEqual({
      options: offer?.options.map(({ label, gains }) => `${label}: ${gains.map(gainText).join('. ')}`) ?? [],
      party: party.map((member) => `${member.name} ${member.health}/${unitOf(member).health}`),
      charms: charms.map((id) => charmOf(id).name),
      open: offer ? [] : openSites(expedition).map((site) => siteName(map[path.length][site])),
    });
  }
  expect((await stored(page, RUN_SAVE)).expedition).toEqual(expedition);
}
