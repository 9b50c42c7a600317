// Seeded random use of the whole app, in two tabs. STORM_SEEDS=2,3,4 runs others.
import { chooseMove, STAGE_IDS } from '@campus/battle';
import { sweep } from '@campus/testing';
import { expect } from '@playwright/test';
import { button, documentOf, LONG, openWith, stored, test } from './app';
import { finishedGame, tenseGame } from './battles';
import { CAMPAIGN_SAVE, CLASSIC_SAVE, clickSwap, expectOnScreen, PREFERENCES, saveOf } from './puzzles';

const STEPS = sweep(25, 250);
const SAVES = { [CLASSIC_SAVE]: '#/classic', [CAMPAIGN_SAVE]: '#/campaign/battle' };
const KEYS = ['Enter', 'Escape', 'ArrowLeft', 'ArrowDown', 'Tab', 'Space'];

/** Runs in each page. A write that loses a game unasked, a move, a star or the record is a console error. */
function guardStorage(saves) {
  let answer = '';
  addEventListener('click', ({ target }) => (answer = target.closest('dialog button')?.textContent ?? ''), true);
  let pressed = '';
  const nameOf = (control) => control?.ariaLabel ?? control?.textContent.trim() ?? '';
  addEventListener('click', ({ target }) => (pressed = nameOf(target.closest('button'))), true);
  for (const method of ['setItem', 'removeItem']) {
    const write = Storage.prototype[method];
    Storage.prototype[method] = function (key, text = null) {
      const [before, after] = [JSON.parse(this.getItem(key)), JSON.parse(text)];
      const storyOf = (game) => JSON.stringify([game?.battle.seed, ...(game?.battle.actions ?? [])]).slice(0, -1);
      const isGameLost = saves.includes(key) && before?.battle.turn && !storyOf(after).startsWith(storyOf(before));
      const isStarLost = Object.entries(before?.stars ?? {}).some(([id, stars]) => !(after?.stars[id] >= stars));
      const countIn = (document) => document?.packs?.flatMap(({ levels }) => levels).length;
      const isDraftLost = countIn(before) > countIn(after) && !/^(Delete|Undo|Redo)/.test(pressed);
      if (
        isDraftLost ||
        (isGameLost && !/^(New|End) game$/.test(answer)) ||
        isStarLost ||
        before?.bestScore > after?.bestScore
      ) {
        console.error(`${key} was rolled back.`);
      }
      write.call(this, key, text);
    };
  }
}

/** Runs in the page. Files and the clipboard are left out, since they are outside it. */
function findTargets() {
  const root = document.querySelector('dialog[open]') ?? document;
  const isUsable = (each) =>
    each.checkVisibility() && !/^(Save|JSON|CSV|Export.*|Back up.*|Copy.*)$/.test(each.textContent.trim());
  return all('a, button:enabled, [type=range]', root)
    .filter(isUsable)
    .map((each) => each.getBoundingClientRect())
    .filter(({ top, bottom }) => top >= 0 && bottom <= innerHeight)
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
}

/** Runs in the page. Back or Forward, unless that leads nowhere or out of the app. The app may cut the way short. */
async function wander(step) {
  const entry = navigation.entries()[navigation.currentEntry.index + step];
  if (entry?.sameDocument) await Promise.allSettled(Object.values(navigation.traverseTo(entry.key)));
}

const cellCentres = (page, { from, to }) =>
  page.evaluate(
    (cells) =>
      cells.flatMap(({ row, col }) => {
        const box = all('[role=gridcell]')[9 * row + col]?.getBoundingClientRect();
        return box ? [[box.x + box.width / 2, box.y + box.height / 2]] : [];
      }),
    [from, to],
  );

for (const seed of (process.env.STORM_SEEDS ?? '1').split(',')) {
  test(`storm ${seed}: no error, no freeze and no game lost`, LONG, async ({ page, context }) => {
    test.slow();
    let state = Number(seed) * 7919;
    const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
    const anyOf = (list) => list[below(list.length)];

    const stars = documentOf('campus-campaign', { stars: Object.fromEntries(STAGE_IDS.map((id) => [id, 1])) });
    await openWith(page, '#/classic', stars, PREFERENCES, saveOf(finishedGame(null)), saveOf(tenseGame()));
    await context.addInitScript(guardStorage, Object.keys(SAVES));
    await context.addInitScript(
      (first) => (Math.random = () => (first = (first * 16807) % 65521) / 65521),
      state % 997 || 1,
    );
    await page.reload();
    const tabs = [page, await context.newPage()];
    await tabs[1].goto('./#/campaign/battle');
    let tab = tabs[1];

    const click = async () => {
      const target = anyOf([...(await tab.evaluate(findTargets)), [5, 5]]);
      await tab.mouse.click(...target, { clickCount: below(8) ? 1 : 2 });
    };
    const swap = async () => {
      const game = await stored(tab, tab.url().includes('campaign') ? CAMPAIGN_SAVE : CLASSIC_SAVE);
      const centres = game?.battle.turn ? await cellCentres(tab, chooseMove(game.battle, 'greedy')) : [];
      const isDrag = below(2);
      for (const [i, centre] of centres.entries()) {
        await tab.mouse.move(...centre);
        if (!isDrag || i === 0) await tab.mouse.down();
        if (!isDrag || i === 1) await tab.mouse.up();
      }
    };
    const ACTS = [
      ...Array(8).fill(click),
      ...Array(5).fill(swap),
      () => tab.keyboard.press(anyOf(KEYS)),
      () => tab.reload(),
      () => tab.evaluate(wander, -1),
      () => tab.evaluate(wander, 1),
      () => tab.goto(`./${anyOf([...Object.values(SAVES), '#/classic?new', '#/war', '#/levels'])}`),
      () => tab.goto(`./${anyOf(Object.values(SAVES))}`),
      ...Array(2).fill(() => (tab = tabs[1 - tabs.indexOf(tab)]).bringToFront()),
    ];
    for (let step = 0; step < STEPS; step++) await anyOf(ACTS)();

    // Whatever that has left, each mode can be played on without a reload.
    await tabs[1].close();
    await page.bringToFront();
    for (const [name, hash] of Object.entries(SAVES)) {
      await page.goto('./#/');
      await page.getByRole('region', { name: 'Classic' }).waitFor();
      const isUnderWay = (await stored(page, name))?.battle.turn;
      await page.goto(`./${hash}${isUnderWay ? '' : '?new&stage=atlantis-1'}`);
      await page.getByRole('grid').waitFor();
      if (await button(page, 'Resume').count()) await button(page, 'Resume').click();
      await expect(page.getByRole('status')).toHaveText(/Your turn|Game over/);
      const { battle } = await stored(page, name);
      await expectOnScreen(page, battle);
      if (!battle.turn) continue;
      await clickSwap(page, chooseMove(battle, 'random'));
      expect((await stored(page, name)).battle.moves).toBeGreaterThan(battle.moves);
    }
    await expect(button(page, 'Dismiss')).toHaveCount(0);
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('.kept')))).toEqual([]);
  });
}
