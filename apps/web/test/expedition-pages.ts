import { charmOf, editionOf, foeOf, hasWon, openSites, refusalOf, siteName, unitOf } from '@campus/battle';
import { plural } from '@campus/input';
import { expect } from '@playwright/test';
import { optionText } from '../src/puzzles/expedition/offer/option-text';
import { button, openWith, stored } from './app';
import { RUN_SAVE, runSaveOf } from './expeditions';
import { ALL_TIPS, cast, clickSwap, expectOnScreen, PREFERENCES, skipAhead } from './puzzles';

export async function resumeRun(page, expedition, ...more) {
  await openWith(page, '#/expedition/run', runSaveOf(expedition), PREFERENCES, ALL_TIPS, ...more);
  await page.locator('main').waitFor();
}

export const optionsOf = (page) => page.getByRole('list', { name: 'Options' }).getByRole('button');

/** Takes a step as a player would, and skips through the computer's reply. */
export async function takeOnPage(page, expedition, step) {
  const { bout: recipe, battle, offer, map, path } = expedition;
  const edition = editionOf(expedition);
  if (step.type === 'leave') return button(page, 'Go on').press('Enter');
  if (step.type === 'choose') {
    const option = offer.options[step.option];
    await button(page, optionText(edition, option)).press('Enter');
    if (option.label.startsWith('Sell')) await page.getByRole('button', { name: 'Sell for' }).press('Enter');
    return;
  }
  if (step.type === 'go') {
    const name = `Stop ${path.length + 1}: ${siteName(edition, map[path.length][step.site])}.`;
    const twins = map[path.length].slice(0, step.site).filter((site) => name.includes(`: ${siteName(edition, site)}.`));
    await page.getByRole('radio', { name }).nth(twins.length).press('Space');
    return button(page, 'Go here').press('Enter');
  }
  if (foeOf(edition, recipe.foe).advice && battle.actions.length === 0) await button(page, 'To battle').press('Enter');
  if (step.type === 'swap') await clickSwap(page, step.move);
  else await cast(page, battle, step, (control) => control.press('Enter'));
  await skipAhead(page);
}

/** The screen and the save must both be the rules'. */
export async function expectExpedition(page, expedition) {
  const { battle, offer, party, charms, map, path, result } = expedition;
  const edition = editionOf({ edition: 1, ...expedition });
  const nameOf = (option) =>
    [optionText(edition, option), refusalOf({ edition: 1, ...expedition }, option)].filter(Boolean).join('. ');
  if (battle?.turn) await expectOnScreen(page, battle);
  else if (battle) await expect(page.getByRole('dialog')).toHaveAccessibleName(hasWon(battle) ? 'Victory' : 'Defeat');
  else if (!result) {
    const read = () =>
      page.evaluate(() => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        return {
          options: all(
            '[aria-label=Options] button, [aria-label$="for sale"] button, [aria-label=Sell] li > button, p.actions .primary',
          )
            .map((each) => each.ariaLabel ?? each.textContent)
            .filter((name) => !/(Bought|Sold)\.$/.test(name)),
          purse: all('[aria-label="Purse and pack"] p').map((each) => each.textContent.replace(/\s+/g, ' ').trim()),
          party: all('[aria-label="Your party"] .member').map((each) => {
            const { ariaValueNow, ariaValueMax } = each.querySelector('[role=meter]');
            return `${each.querySelector('button').title} ${ariaValueNow}/${ariaValueMax}`;
          }),
          charms: all('[aria-label=Charms] button').map((each) => each.ariaLabel),
          open: all('[type=radio][aria-label$="Open now."]').map((each) => each.title),
        };
      });
    await expect.poll(read, { intervals: [100] }).toEqual({
      options: offer?.options.map(nameOf) ?? [],
      purse: edition.pack ? [plural(expedition.coins, 'coin'), `${charms.length} of ${edition.pack.size} charms`] : [],
      party: party.map((member) => `${member.name} ${member.health}/${unitOf(edition, member).health}`),
      charms: charms.map((id) => charmOf(edition, id).name),
      open: offer ? [] : openSites(expedition).map((site) => siteName(edition, map[path.length][site])),
    });
  }
  expect((await stored(page, RUN_SAVE)).expedition).toEqual(expedition);
}
