import { act, parseLevel, startLevel } from '@campus/match3-engine';
import { FAIR, oneMoveLevel, ONLY_MOVE } from '@campus/testing';
import { expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, link, LONG, openWith, stored, test, travel } from './app';
import {
  attemptsWith,
  expectAttempt,
  firstAttempt,
  levelHash,
  press,
  progressTo,
  sharedHash,
  turnsFrom,
} from './levels';
import { cell, centreOf, PREFERENCES } from './puzzles';

const open = (page, number, attempt, ...more) =>
  openWith(page, levelHash(number), progressTo(number - 1), attemptsWith(number, attempt), ...more);

test('the first level is won from the map, through a reload, and opens the second', async ({ page }) => {
  const turns = turnsFrom(firstAttempt(1));
  await openWith(page, '', PREFERENCES, attemptsWith(1, firstAttempt(1)));
  await link(page, 'Play the levels').click();
  await expect(page.getByRole('link', { name: /Lamplighter/ })).toHaveCount(0);
  await link(page, 'Play level 1').click();
  await expect(page.getByRole('note')).toContainText('Swap two neighbours');
  await expect(page.locator('[part~=hinted]')).toHaveCount(2);
  for (const [i, { action, attempt }] of turns.entries()) {
    await press(page, action);
    if (i === 0) await page.reload();
    await expectAttempt(page, attempt);
  }
  const { stars, score } = turns.at(-1).attempt;
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Solved' }).getByRole('img')).toHaveAccessibleName(
    `${stars} of 3 stars`,
  );
  expect((await stored(page, 'campus-level-progress')).levels).toEqual({ '01-moonlit-lawn': { stars, score } });
  await link(page, 'Next level').press('Enter');
  await expect(page).toHaveTitle('2. Lamplighter · Levels');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  await link(page, 'Map').click();
  await page.getByRole('link', { name: /Moonlit Lawn/ }).click();
  await expect(page.getByRole('region', { name: 'Scoreboard' })).toContainText('15 moves');
});

test('by keyboard, with every booster, to a loss and another try', async ({ page }) => {
  let attempt = { ...firstAttempt(24), movesLeft: 1 };
  await open(page, 24, attempt, PREFERENCES);
  const made = (action) => expectAttempt(page, (attempt = act(attempt, action).attempt));
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await button(page, 'Hammer, 1 left').press('Enter');
  await expect(page.getByRole('status')).toHaveText('Press the piece to break.');
  await keys('Home', 'Enter');
  await expect(page.getByRole('status')).toHaveText('There is nothing to break there.');
  await keys(...Array(6).fill('ArrowDown'), ...Array(4).fill('ArrowRight'));
  await expect(page.locator('[role=gridcell]:focus')).toHaveAccessibleName('crate of 5 hits, row 7, column 5');
  await keys('Enter');
  await made({ type: 'hammer', cell: { row: 6, col: 4 } });
  await expect(page.getByRole('status')).toHaveText('20 points.');

  await button(page, 'Free swap, 1 left').press('Enter');
  await keys('ArrowUp', 'Space', 'ArrowUp', 'Space');
  await made({ type: 'free-swap', from: { row: 5, col: 4 }, to: { row: 4, col: 4 } });
  await button(page, 'Shuffle, 1 left').press('Enter');
  await made({ type: 'shuffle' });
  await expect(button(page, 'Shuffle, 0 left')).toBeDisabled();

  await button(page, 'Start again').press('Enter');
  await button(page, 'Keep playing').press('Enter');
  await press(page, turnsFrom(attempt)[0].action, (target) => target.press('Enter'));
  await expect(page.getByRole('dialog', { name: 'Out of moves' })).toContainText('Relics: 3 to go');
  await button(page, 'Try again').press('Enter');
  await expect(button(page, 'Hammer, 1 left')).toBeEnabled();
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
});

test('two tabs follow one attempt, and Back returns to it', LONG, async ({ page, context }) => {
  const [first, second] = turnsFrom(firstAttempt(14));
  await open(page, 14, firstAttempt(14), PREFERENCES);
  const other = await context.newPage();
  await other.goto(page.url());
  await press(other, first.action);
  await page.bringToFront();
  await expectAttempt(page, first.attempt);
  await expect(page.getByRole('status')).toContainText('has gone on in another tab');
  await press(page, second.action);
  await link(page, 'Map').click();
  await link(page, 'Continue level 14').waitFor();
  await travel(page, 'back');
  await expectAttempt(page, second.attempt);
});

test('a win counts in the moves left, and a loss to a countdown is named, also after a reload', async ({ page }) => {
  await openWith(page, await sharedHash(oneMoveLevel({ moves: 3, goals: [{ score: 30 }], stars: [500, 2000] })));
  await button(page, 'Got it').click();
  await page.evaluate(() => {
    window.counts = new Set();
    new MutationObserver(() => {
      const [points, stars] = ['b', '.isWon'].map((selector) => all(`.ending ${selector}`));
      if (points[0]) window.counts.add(`${points[0].textContent}: ${stars.length}`);
    }).observe(all('match3-level')[0].shadowRoot, { subtree: true, childList: true, characterData: true });
  });
  await press(page, ONLY_MOVE);
  const counts = () => page.evaluate(() => [...window.counts]);
  await expect.poll(counts).toEqual(['30 points: 1', '530 points: 2', '1,030 points: 2']);
  await expect(page.getByRole('dialog')).toContainText('1,030 points. 30, plus 1,000 for 2 moves left');

  const pieces = [{ name: 'wick', mark: 'f', matches: true, countdown: 1 }];
  const tiles = ['R G R R', 'G Bf Y B'];
  await page.goto(`./${await sharedHash(oneMoveLevel({ moves: 1, pieces, tiles, goals: [{ score: 99 }] }))}`);
  await button(page, 'Got it').click();
  await expect(page.locator('[data-kind=wick] :is(.label, .count)')).toHaveText(['wick', '1']);
  await press(page, ONLY_MOVE);
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'A countdown ran out' })).toContainText('The blue wick has counted');
});

test('a shared level opens with its help once, and no time passes behind that', async ({ page }) => {
  await page.clock.install();
  const lesson = { title: 'Be quick', text: 'The sand is running.' };
  await openWith(page, await sharedHash({ ...FAIR, moves: 0, seconds: 60, finale: [], lesson }), PREFERENCES);
  const help = page.getByRole('dialog', { name: 'How to play' });
  await expect(help).toContainText(/The sand is running.*Kite\. A match in the shape of a square/s);
  await page.clock.runFor(5000);
  await button(page, 'Got it').press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  await expect(page.locator('[part~=moves] b')).toHaveText('1:00');
  await button(page, 'Start again').click();
  await expect(page.getByRole('status')).toContainText('A new board.');
  await expect(help).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('note')).toHaveText('Be quick. The sand is running.');
  await expect(page.locator('dialog')).toHaveCount(0);
});

test('at 360 × 640 the longest lesson is whole, and the board stays where it is after it', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const lesson = {
    title: 'Wide Words '.repeat(4).slice(0, 40),
    text: 'Match many gems, and mind the wall. '.repeat(6).slice(0, 200),
  };
  await openWith(page, await sharedHash({ ...FAIR, goals: [{ score: 1e6 }], lesson }), PREFERENCES);
  await button(page, 'Got it').click();
  await expect(page.getByRole('note')).toBeInViewport({ ratio: 1 });
  const box = await page.getByRole('grid').boundingBox();
  const first = await page.locator('match3-level').evaluate(({ attempt }) => attempt);
  for (const { action, attempt } of turnsFrom(first).slice(0, 3)) {
    await press(page, action);
    await expectAttempt(page, attempt);
  }
  await expect(page.getByRole('note')).toHaveCount(0);
  expect(await page.getByRole('grid').boundingBox()).toEqual(box);
});

test('level 12 tells its lesson once and leads to the hammer, with which a drag swaps nothing', async ({ page }) => {
  const first = firstAttempt(12);
  await open(page, 12, first, PREFERENCES);
  await expect(page.getByRole('note')).toHaveText([/^The hammer\. It hits any piece/]);
  await page.locator('[part~=pointed]').click();
  const { from, to } = turnsFrom(first)[0].action;
  await cell(page, from).dragTo(cell(page, to));
  await expectAttempt(page, first);
  await page.locator('[part~=hinted]').click();
  await expectAttempt(page, act(first, first.level.lesson.move).attempt);
});

test('a shared level with belts, seekers and a curtain is drawn as it is played', LONG, async ({ page }) => {
  await openWith(page, await sharedHash(FAIR), PREFERENCES);
  await expect(page.locator('[part~=starter]')).toHaveCount(2);
  // Its seed is new each time, so the attempt is replaced by a known one.
  const first = startLevel(parseLevel(FAIR), { seed: 25 });
  await page.evaluate((attempt) => {
    const trials = JSON.parse(sessionStorage.getItem('campus-level-trials'));
    trials.saved[0].attempt = attempt;
    sessionStorage.setItem('campus-level-trials', JSON.stringify(trials));
  }, first);
  await page.reload();
  for (const { action, attempt } of turnsFrom(first)) {
    await press(page, action);
    await expectAttempt(page, attempt);
    const [{ left, open }] = attempt.curtains;
    await expect(page.locator('.curtain p:visible')).toHaveText(open ? [] : [`${left} red gems`]);
  }
  await page.getByRole('dialog', { name: 'Solved' }).waitFor();
});

test.describe('on a phone', CHROMIUM_ONLY, () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a swipe sends gems through the portals, and with reduced motion nothing travels', async ({ page }) => {
    const [first, second] = turnsFrom(firstAttempt(19));
    await open(page, 19, firstAttempt(19), PREFERENCES);
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.ways = [];
      Element.prototype.animate = function (frames, timing) {
        window.ways.push(frames);
        return animate.call(this, frames, timing);
      };
    });
    const devtools = await page.context().newCDPSession(page);
    const [from, to] = [await centreOf(page, first.action.from), await centreOf(page, first.action.to)];
    // The times make it a quick swipe on any machine.
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.005) });
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchEnd');
    // The tap that follows a quick swipe is not lost.
    await button(page, 'Mute').tap();
    await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
    await expectAttempt(page, first.attempt);
    const { events } = act(firstAttempt(19), first.action);
    const legs = events.flatMap(({ tiles = [] }) => tiles.flatMap(({ way = [] }) => way));
    const passages = legs.filter(({ by }) => by === 'portal').length;
    const frames = await page.evaluate(() => window.ways.splice(0).flat());
    expect([passages > 0, frames.filter(({ scale }) => scale === 0).length]).toEqual([true, 2 * passages]);
    await expect(cell(page, first.attempt.level.portals[0].from)).toHaveAccessibleName(/into portal 1/);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await press(page, second.action, (target) => target.tap());
    await expectAttempt(page, second.attempt);
    expect(await page.evaluate(() => window.ways)).toEqual([]);
  });
});

test('the map opens at the current level, and Back returns to where it was left', async ({ page }) => {
  const level = (name) => page.getByRole('link', { name });
  await page.setViewportSize({ width: 360, height: 640 });
  await openWith(page, '#/levels', progressTo(24));
  for (const each of [level(/Tea Time/), link(page, 'Play level 25'), link(page, 'Level of the day')]) {
    await expect(each).toBeInViewport({ ratio: 1 });
  }
  await level(/Cellar Steps/).click();
  await expect(page).toHaveTitle('7. Cellar Steps · Levels');
  await page.goBack();
  await expect(level(/Cellar Steps/)).toBeInViewport();
  await expect(level(/Tea Time/)).not.toBeInViewport();
});
