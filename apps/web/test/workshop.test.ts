import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { BOTS, parseLevel, playtest } from '@campus/match3-engine';
import { sweep } from '@campus/testing';
import { expect } from '@playwright/test';
import { button, fileSavedBy, link, LONG, REAL_PACE, stored, test, textCopiedBy, travel } from './app';
import { at, field, take } from './build-level';
import { DEFINING_LEVEL, MECHANICAL_LEVEL } from './sample-levels';
import { savedIn } from './drafts';
import { fixture } from './fixtures';
import { expectAttempt, firstAttempt, openWorkshop, pathOf, press, turnsFrom } from './levels';
import { cell, centreOf, PREFERENCES } from './puzzles';

const draftOf = async (page) =>
  savedIn(await stored(page, 'campus-drafts')).toSorted((a, b) => b.changedAt - a.changedAt)[0].draft;
const menu = (page) => button(page, 'More').click();
const importFile = (page, name, content) =>
  field(page, 'Import').setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });

/** For a test that does not look at the playtest, which would take a core. */
async function openIdle(page, ...texts) {
  await page.addInitScript(() => void (Worker.prototype.postMessage = () => {}));
  await openWorkshop(page, '#/workshop', ...texts);
}

const NAME = '<img src=x onerror=alert(1)> & Co';

test('a level is built, playtested as the CLI would, shared, and won by a friend', async ({ page, context }, info) => {
  await openWorkshop(page, '#/workshop', JSON.stringify(PREFERENCES));
  for (const side of ['row at the bottom', 'column on the right']) {
    await button(page, `Remove a ${side}`).click({ clickCount: 4 });
  }
  await page.mouse.move(...Object.values(await centreOf(page, at(4, 0))));
  await page.mouse.down();
  await page.mouse.move(...Object.values(await centreOf(page, at(4, 4))));
  await page.mouse.up();
  await take(page, 'Crate of 2 hits');
  await cell(page, at(2, 2)).click();
  await button(page, 'Purple').click();
  await field(page, 'Goal 1').selectOption('Clear the jelly');
  await field(page, 'Name').fill(NAME);
  await field(page, 'Moves').fill('4');
  await field(page, 'Seed').fill('a seed');

  const exported = () => fileSavedBy(page, button(page, 'Export'));
  const simulate = async (...flags) => {
    const { name, text } = await exported();
    writeFileSync(info.outputPath(name), text);
    const options = ['--seed', 'a seed', '--attempts', '200', '--threads', '1', '--json', ...flags];
    const args = ['../cli/dist/main.js', 'level', 'sim', info.outputPath(name), ...options];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' })).levels[0];
  };
  const { fit, level } = await simulate('--win-rate', '90%');
  expect([level.name, level.colors, level.tiles[2], level.jelly[4]]).toEqual([NAME, 'RGBY', '? ? 2 ? ?', '1 1 1 1 1']);
  for (const bot of sweep(['greedy'], BOTS)) {
    const { value, low, high } = (await simulate('--bot', bot)).winRate;
    const [won, from, to] = [value, low, high].map((share) => (100 * share).toFixed(2));
    await expect(page.getByRole('row', { name: bot }).getByRole('cell')).toHaveText([
      `${won}%`,
      `${from} to ${to}%`,
      '200',
    ]);
  }
  await expect(page.getByRole('img', { name: /^What is left/ })).toBeVisible();
  await button(page, `Easy 90%: ${fit.moves} moves`).click();
  const { suggestedStars } = await simulate();
  await button(
    page,
    `Set the stars to ${suggestedStars.map((each) => each.toLocaleString('en')).join(' and ')}`,
  ).click();
  expect(await draftOf(page)).toMatchObject({ moves: String(fit.moves), stars: suggestedStars.map(String) });

  const shared = parseLevel((await exported()).text);
  await button(page, 'Share').click();
  const address = await textCopiedBy(page, button(page, 'Copy the link'));
  const friend = await context.newPage();
  await friend.addInitScript(() => (Math.random = () => 0));
  await friend.goto(address);
  await button(friend, 'Got it').click();
  await expect(friend.getByRole('heading')).toHaveText(NAME);
  const dealt = await friend.evaluate(() => JSON.parse(sessionStorage['campus-level-trials']).saved[0].attempt);
  expect(dealt.level).toEqual(shared);
  for (const { action, attempt } of turnsFrom(dealt)) {
    await press(friend, action);
    await expectAttempt(friend, attempt);
  }
  await friend.getByRole('dialog', { name: 'Solved' }).waitFor();
  expect(await stored(friend, 'campus-level-progress')).toBeNull();
});

test(
  'a typed win rate and the chart set the moves, for a skill too, and stale stars say so',
  LONG,
  async ({ page }) => {
    await openWorkshop(page, '#/workshop');
    const goals = [{ collect: 'R', count: 30 }];
    const level = { colors: 'RGBY', moves: 9, tiles: Array(5).fill('?????'), goals, scoring: { moveLeft: 5000 } };
    await importFile(page, 'my level.json', JSON.stringify(level));
    await expect(field(page, 'Moves')).toHaveValue('9');
    for (const [name, text] of [
      ['Skill', '0,3'],
      ['Wanted win rate', '40'],
    ]) {
      await field(page, name).fill(text);
      await field(page, name).press('Enter');
    }
    const { budgets } = playtest({ level: { ...level, moves: 100 }, attempts: 200, seed: '1', skill: 0.3 });
    const enough = String(budgets.find(({ winRate }) => winRate.value >= 0.4).moves);
    await page.getByRole('row', { name: /^0.3 .* 200$/ }).waitFor();
    // The first hundred attempts may have set a move more or less.
    await expect(page.getByText(new RegExp(`^Set ${enough} moves|It has the ${enough} moves`))).toBeVisible();
    await expect(field(page, 'Moves')).not.toHaveValue('9');
    expect(await textCopiedBy(page, button(page, 'Copy the command'))).toBe(
      "campus level sim 'my level.json' --skill 0.3 --seed 1 --attempts 200 --win-rate 40%",
    );

    await field(page, 'Moves').fill('9');
    await page.getByRole('button', { name: /^Set the stars to \d/ }).click();
    const chart = page.getByRole('img', { name: /^Win rate by/ });
    await chart.scrollIntoViewIfNeeded();
    const tick = await chart.getByText('20', { exact: true }).boundingBox();
    await page.mouse.click(tick.x + tick.width / 2, tick.y - 40);
    await expect(field(page, 'Moves')).toHaveValue('20');
    await page.getByText('The stars are stale').waitFor();
  },
);

test(
  "a level's own pieces are painted, playtested and exported, and stars wait for points for moves left",
  LONG,
  async ({ page }) => {
    await openWorkshop(page, '#/workshop');
    const level = { ...DEFINING_LEVEL, goals: [{ clear: 'wardrobe' }], scoring: { moveLeft: 0 } };
    await importFile(page, 'pantry.json', JSON.stringify(level));
    await take(page, 'Teacup (t)');
    await cell(page, at(4, 5)).click();
    await expect(cell(page, at(3, 4))).toHaveAccessibleName('random gem, row 4, column 5');
    await field(page, 'Moves').fill('6');
    await field(page, 'On the heat map').selectOption('mailbox');
    await expect(page.getByRole('img', { name: /^What is left/ }).locator('text')).toHaveText(['100']);
    await expect(page.getByRole('region', { name: 'Playtest' })).toContainText('they would reward slow play');
    await page.getByRole('button', { name: /^Give .* points for a move left/ }).click();
    await page.getByRole('button', { name: /^Set the stars to/ }).waitFor();
    const { tiles, meta, pieces, scoring } = JSON.parse((await fileSavedBy(page, button(page, 'Export'))).text);
    expect([tiles[4].replaceAll(' ', ''), meta, pieces]).toEqual(['??ww?t', level.meta, level.pieces]);
    expect(scoring.moveLeft).toBe(Number(await field(page, 'A move left').inputValue()));
  },
);

test('a timed level with every mechanic is shown, tuned over seconds and exported', LONG, async ({ page }) => {
  await openWorkshop(page, '#/workshop');
  await importFile(page, 'engine-room.json', JSON.stringify({ ...MECHANICAL_LEVEL, scoring: { secondLeft: 0 } }));
  await expect(cell(page, at(6, 4))).toHaveAccessibleName(/^crate of 1 hit, behind a curtain/);
  const { budgets } = playtest({ level: { ...MECHANICAL_LEVEL, seconds: 160 }, attempts: 200, seed: '1' });
  const { seconds } = budgets.find(({ winRate }) => winRate.value >= 0.6);
  await button(page, `Medium 60%: ${seconds} seconds`).click();
  await page.getByRole('button', { name: /^Give .* points for a second left/ }).click();
  const scoring = { secondLeft: Number(await field(page, 'A second left').inputValue()) };
  const level = parseLevel((await fileSavedBy(page, button(page, 'Export'))).text);
  const tiles = level.tiles.map((row) => row.replaceAll(' ', ''));
  expect({ ...level, tiles }).toEqual(parseLevel({ ...MECHANICAL_LEVEL, seconds, scoring }));
  expect(scoring.secondLeft).toBeGreaterThan(0);
});

// Hurried, the bot might have won before Pause is pressed.
test.describe(() => {
  test.use(REAL_PACE);

  test(
    'one of the game’s levels is opened, watched, played and changed, and undo outlasts the play',
    LONG,
    async ({ page }) => {
      await openIdle(page);
      await menu(page);
      await button(page, '1. Moonlit Lawn').click();
      await expect(field(page, 'Name')).toHaveValue('Moonlit Lawn');
      await link(page, 'Watch').click();
      await button(page, 'Pause').click();
      await page.reload();
      await button(page, 'Skip').evaluate((skip) => setInterval(() => skip.click(), 10));
      await button(page, 'Play on').click();
      await page.getByRole('dialog').waitFor();
      await expectAttempt(page, turnsFrom(firstAttempt(1)).at(-1).attempt);
      await page.locator('[slot=ending]').getByRole('link', { name: 'Workshop' }).click();

      await take(page, 'Flow right');
      await cell(page, at(1, 0)).focus();
      for (const key of ['Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
      expect((await draftOf(page)).flow.slice(1, 3).map((line) => line.join(''))).toEqual(['>>>....', '.......']);
      await button(page, 'Paths').click();
      await expect(page.locator('match3-board > svg circle')).toHaveCount(10);
      await link(page, 'Play').click();
      await button(page, 'Hint').waitFor();
      await expect(cell(page, at(1, 2))).toHaveAccessibleName('green gem, flows right, row 2, column 3');
      await travel(page, 'back');
      await button(page, 'Undo').click();
      await expect(cell(page, at(1, 2))).toHaveAccessibleName('green gem, row 2, column 3');
    },
  );
});

test('a bad file or link changes nothing and says why, and a file as people save it opens', async ({ page }) => {
  await openIdle(page, fixture('drafts-v1.json'));
  const level = readFileSync(pathOf(3), 'utf8');
  await button(page, 'Share').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Mend the mistakes first');
  for (const [content, cause] of [
    ['', 'It is empty.'],
    [level.slice(0, 200), /line \d+: Broken JSON/],
    [fixture('stage-v1.json'), 'This is not a campus-level but a "campus-stage".'],
    [level.replace('"moves"', '"moves": 3, "moves"'), '"moves" is set twice'],
    [level.replace('"colors"', '"colours"'), 'Did you mean "colors"?'],
  ]) {
    await importFile(page, 'bad.json', content);
    await expect(page.getByRole('main').getByRole('alert')).toContainText(cause);
  }
  const cut = fixture('level-link-v1.txt').slice(0, -40);
  for (const hash of [cut, cut.replace('/levels/shared', '/workshop')]) {
    await page.goto(`./${hash}`);
    await expect(page.getByRole('main')).toContainText('cut short or altered');
  }
  expect(await stored(page, 'campus-drafts')).toEqual(JSON.parse(fixture('drafts-v1.json')));

  await link(page, 'Go to the Workshop').click();
  await importFile(page, 'notepad.json', Buffer.from(`\uFEFF// Mine\n${level}`.replaceAll('\n', '\r\n'), 'utf16le'));
  await expect(field(page, 'Name')).toHaveValue('The Fountain');
  await travel(page, 'back');
  await expect(field(page, 'Moves')).toHaveValue('many');
});
