import {
  charmLines,
  charmOf,
  chooseStep,
  dailySeed,
  foeOf,
  gainText,
  openSites,
  NEWEST_EDITION,
  REALMS,
  resultText,
  ROWS_IN_REALM,
  siteName,
  startExpedition,
} from '@campus/battle';
import { expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, link, LONG, openWith, stored, test, textCopiedBy } from './app';
import { expectExpedition, optionsOf, resumeRun, takeOnPage } from './expedition-pages';
import {
  aboutToWin,
  afterReply,
  choosing,
  CHRONICLE,
  entering,
  findExpedition,
  FULL_PACK,
  offering,
  RUN_SAVE,
} from './expeditions';
import { ALL_TIPS, PREFERENCES } from './puzzles';

const heading = (page, name) => page.getByRole('heading', { name, level: 2, exact: true });
const endingsIn = async (page) => (await stored(page, CHRONICLE)).runs.map(({ ending }) => ending);

/** The positions of a run in which the player, who plays at random, is to act, and then its end. */
function playedAtRandom(seed) {
  const positions = [startExpedition({ seed })];
  for (let last = positions[0]; !last.result || last.battle; positions.push(last)) {
    last = afterReply(last, chooseStep(last, 'random'));
  }
  return positions;
}

test(
  'a seeded run is played from the map to its end, with reloads in a battle and at an offer',
  LONG,
  async ({ page }) => {
    const [positions] = Array.from({ length: 20 }, (_, seed) => playedAtRandom(seed))
      .filter((run) => run.some(({ battle, offer }) => battle && offer))
      .sort((a, b) => a.length - b.length);
    const reloads = [
      positions.find(({ battle }) => battle?.actions.length > 2),
      positions.find(({ battle, offer }) => offer && !battle),
    ];
    await openWith(
      page,
      `#/expedition?seed=${positions[0].seed}&edition=${NEWEST_EDITION.number}`,
      PREFERENCES,
      ALL_TIPS,
    );
    await button(page, 'Set out').press('Enter');
    for (const position of positions.slice(0, -1)) {
      if (reloads.includes(position)) await page.reload();
      await expectExpedition(page, position);
      await takeOnPage(page, position, chooseStep(position, 'random'));
    }
    const end = positions.at(-1);
    await expect(page.getByText(resultText(end))).toBeVisible();
    await expectExpedition(page, end);
    expect(await endingsIn(page)).toEqual([end.result]);
  },
);

test('a win opens the next rank, is recorded once, and can be copied', LONG, async ({ page, baseURL }) => {
  const before = aboutToWin({ rank: 2 });
  const step = chooseStep(before, 'greedy');
  const won = afterReply(before, step);
  await resumeRun(page, before);
  await takeOnPage(page, before, step);
  await link(page, 'Watch the replay').waitFor();
  await page.reload();
  await button(page, 'Go on').press('Enter');
  await expect(page.getByText(`Rank 3 is open. ${NEWEST_EDITION.ranks[2].text}`)).toBeVisible();
  const text = `${resultText(won)}\n${baseURL}#/expedition?seed=${won.seed}&rank=2&edition=${NEWEST_EDITION.number}`;
  expect(await textCopiedBy(page, button(page, 'Copy the result'))).toBe(text);

  await link(page, 'Chronicle').press('Enter');
  const past = page.getByRole('region', { name: 'Past runs' });
  await expect(past.locator('ol > li')).toHaveText([new RegExp(`Won, with all ${won.map.length} stops.*Rank 2`, 's')]);
  expect(await textCopiedBy(page, button(past, 'Copy the result'))).toBe(text);
  await expect(page.getByRole('region', { name: 'Charms found' }).getByRole('button')).toHaveCount(won.charms.length);
  await link(page, 'Lobby').press('Enter');
  await expect(page.locator('[type=radio]:enabled')).toHaveCount(3);
  await button(page, 'New run at rank 3').press('Enter');
  await button(page, 'Set out').press('Enter');
  await button(page, 'Go here').waitFor();
  expect([(await stored(page, RUN_SAVE)).expedition.rank, await endingsIn(page)]).toEqual([3, ['won']]);
});

test(
  "today's run starts with the picked team, and a link replaces it only after a question",
  LONG,
  async ({ page }) => {
    await openWith(page, '#/expedition?seed=7&rank=99');
    await expect(page.getByRole('main').getByRole('alert')).toHaveText(
      'This link leads to no expedition. Its rank is "99", and ranks go from 1 to 7.',
    );
    const today = page.getByRole('region', { name: 'Today’s run' });
    const seed = dailySeed(await page.evaluate(() => new Date().toLocaleDateString('sv')));
    const team = ['Rune Druid', 'Lantern Fox', 'Tide Oracle'];
    await link(today, 'Play today’s run').press('Enter');
    for (const name of team) await page.getByLabel('Roster').getByRole('button', { name }).press('Enter');
    await page.reload();
    await button(page, 'Set out').press('Enter');
    const daily = startExpedition({ seed, team });
    await expectExpedition(page, daily);

    for (const [answer, expedition] of [
      ['Continue that run', daily],
      ['Give up and set out', startExpedition({ seed: 7, rank: 4, edition: 1 })],
    ]) {
      await page.goto('./#/expedition?seed=7&rank=4');
      await expect(page.getByText('This link is of the first edition')).toBeVisible();
      await button(page, 'Set out').press('Enter');
      await button(page, answer).press('Enter');
      await expectExpedition(page, expedition);
    }
    await button(page, 'Exit').press('Enter');
    await button(page, 'Save and exit').press('Enter');
    await expect(today).toContainText('Given up before the first stop.');
    await expect(page.locator('[type=radio]:enabled')).toHaveCount(1);
  },
);

// A driven Firefox does not count the clicks, so there the outcome would depend on the machine's speed.
test('a double click does not choose in the next offer too', CHROMIUM_ONLY, async ({ page }) => {
  const offered = findExpedition(({ battle, offer, due }) => !battle && offer && due.length > 0);
  await resumeRun(page, offered);
  await optionsOf(page).first().dblclick({ delay: 40 });
  await expectExpedition(page, afterReply(offered, { type: 'choose', option: 0 }));
});

test('two tabs take turns through an offer and the map, into a battle, and give it up', LONG, async ({ page }) => {
  const offered = offering('spoils');
  await resumeRun(page, offered);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectExpedition(other, offered);

  for (let turn = 0, expedition = offered; !expedition.battle; turn++) {
    const [mover, follower] = turn % 2 ? [page, other] : [other, page];
    const step = chooseStep(expedition, 'greedy');
    await mover.bringToFront();
    await takeOnPage(mover, expedition, step);
    expedition = afterReply(expedition, step);
    await follower.bringToFront();
    await expectExpedition(follower, expedition);
  }

  await other.bringToFront();
  await expect(button(other, 'Start')).toHaveCount(0);
  await button(other, 'Exit').press('Enter');
  await button(other, 'Give up').press('Enter');
  await page.bringToFront();
  await expect(heading(page, 'The party turns back')).toBeVisible();
  expect(await endingsIn(page)).toEqual(['given-up']);
});

test('an offer, the charms, the lanes and the map work by keyboard, and the news is announced', async ({ page }) => {
  const offered = offering('spoils');
  const { gains } = offered.offer.options[0];
  const charm = charmOf(NEWEST_EDITION, gains[0].charm);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await resumeRun(page, offered);
  await expect(heading(page, NEWEST_EDITION.topics.spoils.name)).toBeFocused();
  await press('Tab', 'Enter');
  await expect(heading(page, REALMS[0].name)).toBeFocused();
  await expect(button(page, 'Go here')).toHaveCount(0);
  await button(page, 'Back to the choice').press('Enter');
  await expect(heading(page, NEWEST_EDITION.topics.spoils.name)).toBeFocused();
  await press('Tab', 'Tab', 'Enter');
  await expect(heading(page, REALMS[0].name)).toBeFocused();
  await expect(page.getByRole('status')).toHaveText(`Chosen: ${gainText(NEWEST_EDITION, gains[0])}.`);

  await button(page, charm.name).press('Enter');
  await expect(page.getByRole('dialog')).toContainText(charmLines(charm).join(''));
  await press('Escape');
  await expect(button(page, charm.name)).toBeFocused();
  await button(page, 'Swap lanes 1 and 2').press('Enter');
  const arranged = afterReply(afterReply(offered, { type: 'choose', option: 0 }), { type: 'arrange', lanes: [0, 1] });
  await expectExpedition(page, arranged);
  await expect(button(page, 'Swap lanes 1 and 2')).toBeFocused();

  const boss = foeOf(NEWEST_EDITION, offered.map[2 * ROWS_IN_REALM - 1][0].id);
  await button(page, REALMS[1].name).press('Enter');
  await expect(page.getByRole('region', { name: boss.name })).toContainText(boss.advice);
  await button(page, REALMS[0].name).press('Enter');
  await press(...REALMS.map(() => 'Tab'), 'ArrowDown', 'ArrowUp');
  const [site] = openSites(arranged);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(
    siteName(NEWEST_EDITION, arranged.map[arranged.path.length][site]),
  );
  await press('Tab', 'Enter');
  await expectExpedition(page, afterReply(arranged, { type: 'go', site }));
  await expect(page.locator('[data-focus]')).toBeFocused();
});

test('a shop says why it refuses, asks before a sale, and takes no second press', async ({ page }) => {
  const shop = entering('shop', { coins: 500, charms: FULL_PACK });
  const sale = shop.offer.options.findIndex(({ label }) => label.startsWith('Sell'));
  const item = page.getByRole('list', { name: 'Charms for sale' }).getByRole('button').first();
  await resumeRun(page, shop);
  await expect(item).toContainText('Your pack is full. Sell a charm first.');
  await item.press('Enter');
  await page.getByRole('button', { name: 'Sell the' }).first().press('Enter');
  await button(page, 'Keep it').press('Enter');
  await expectExpedition(page, shop);

  await takeOnPage(page, shop, { type: 'choose', option: sale });
  await expect(page.getByRole('button', { name: 'Sold.' })).toBeFocused();
  await item.press('Enter');
  await page.keyboard.press('Enter');
  await expect(item).toBeFocused();
  const bought = choosing(choosing(shop, sale), 0);
  await expectExpedition(page, bought);
  await page.reload();
  await expectExpedition(page, bought);
  await button(page, 'Leave').press('Enter');
  await expectExpedition(page, choosing(bought, bought.offer.options.length - 1));
});

test('a risk states its odds and hides its outcome, which a reload does not change', async ({ page }) => {
  const event = entering('chasm');
  const { percent, good, bad } = event.offer.options[0].risk;
  await resumeRun(page, event);
  await expect(optionsOf(page).first()).toHaveAccessibleName(
    new RegExp(`${percent}% chance: Gain a charm.*${100 - percent}% chance`),
  );
  const html = await page.locator('main').innerHTML();
  expect(
    [good.text, bad.text, charmOf(NEWEST_EDITION, good.gains[0].charm).name].filter((secret) => html.includes(secret)),
  ).toEqual([]);
  await optionsOf(page).first().press('Enter');
  const revealed = choosing(event, 0);
  const { isGood, text } = revealed.offer.outcome;
  await expect(heading(page, isGood ? 'Luck is with you' : 'Luck is against you')).toBeFocused();
  await page.reload();
  await expect(page.getByText(text)).toBeVisible();
  await expectExpedition(page, revealed);
});

test('a tab is told whether another has played its run on, or begun a different one', LONG, async ({ page }) => {
  await resumeRun(page, entering('camp'));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await optionsOf(other).first().press('Enter');
  await expect(page.locator('footer [role=status]')).toContainText('has gone on in another tab');
  await other.goto('./#/expedition?seed=1');
  await button(other, 'Set out').press('Enter');
  await button(other, 'Give up and set out').press('Enter');
  await expect(page.locator('footer [role=status]')).toHaveText(
    'Another tab has begun a different expedition, and this is it.',
  );
});

test('the help opens between battles', async ({ page }) => {
  await resumeRun(page, entering('camp'));
  await button(page, 'How to play').press('Enter');
  const pages = page.getByRole('navigation', { name: 'Pages of the help' });
  await expect(pages.getByRole('button', { pressed: true })).toHaveText('Map');
});
