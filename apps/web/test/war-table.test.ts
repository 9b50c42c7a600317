import { createGame, playGame, simulate, transcript } from '@campus/war-engine';
import { sweep } from '@campus/testing';
import { expect } from '@playwright/test';
import { button, expectAccessible, fileSavedBy, link, LONG, test, textCopiedBy, travel } from './app';

const WAR = { p1: 'KS 2C 3C 4C AH 9D', p2: 'KH 5D 6D 7D QS 8C' };
const ENDLESS = { p1: '5 3', p2: '2 4', pickup: 'player1-first' };

const open = (page, query) => page.goto(`#/war?${new URLSearchParams(query)}`);
const heading = (page) => page.getByRole('heading', { name: /^Round / });
const seat = (page, player) => page.getByRole('group', { name: `Player ${player}`, exact: true });
const backs = (page, player) => seat(page, player).locator('.card-row:not(.swept) .back');
const field = (page, name) => page.getByRole('textbox', { name });
const odds = (page) => page.getByRole('region', { name: 'Chances' }).getByRole('listitem');
const lengthOf = (options) => playGame(options).rounds.toLocaleString('en');

async function expectFaces(page, player, names) {
  const faces = seat(page, player).getByRole('img');
  await expect.poll(() => faces.evaluateAll((all) => all.map((face) => face.ariaLabel))).toEqual(names);
}

test('flipping and the saved file match the engine’s transcript', async ({ page }) => {
  const lines = [...transcript({ seed: '7' })];
  await open(page, { seed: '7' });
  await expect(heading(page)).toHaveText(`Round 0 of ${lengthOf({ seed: '7' })}`);
  const seen = [];
  for (let round = 1; round <= 12; round++) {
    await button(page, 'Flip').press('Enter');
    await expect(heading(page)).toContainText(`Round ${round} of`);
    seen.push(...(await page.locator('[aria-current="true"] pre').textContent()).split('\n'));
  }
  expect(seen).toEqual(lines.slice(0, seen.length));
  expect(await fileSavedBy(page, button(page, 'Save'))).toEqual({
    name: 'war-transcript-seed-7.txt',
    text: `${lines.join('\n')}\n`,
  });
});

test('a war lays three cards down and one up', async ({ page }) => {
  await open(page, WAR);
  await expect(heading(page)).toHaveText('Round 0 of 2');
  await button(page, 'Flip').click();
  await expectFaces(page, 1, ['King of Spades', 'Ace of Hearts']);
  await expectFaces(page, 2, ['King of Hearts', 'Queen of Spades']);
  await expect(backs(page, 1)).toHaveCount(3);
  await expect(page.getByRole('status')).toContainText('Player 1 takes 10 cards');
});

test('a double war of hundreds of cards is counted, and goes to the won pile', async ({ page }) => {
  const down = '2 '.repeat(200);
  await open(page, { p1: `9 ${down}8 ${down}250`, p2: `9 ${down}8 ${down}Joker`, faceDown: '200', pickup: 'won-pile' });
  await expect(heading(page)).toHaveText('Round 0 of 1');
  await button(page, 'Flip').click();
  await expectFaces(page, 2, ['9', '8', 'Joker']);
  await expect(seat(page, 1).getByText('200 down')).toHaveCount(2);
  await expect(seat(page, 2)).toContainText('Won 806');
});

test('four players play to the end, as the library has it', LONG, async ({ page }) => {
  const options = {
    seed: '3',
    rules: { players: 4, pickups: ['high-first', 'as-laid', 'won-pile', 'won-pile'], ranks: 5 },
  };
  const { winner, rounds } = playGame(options);
  await open(page, { seed: '3', ranks: '5' });
  await field(page, 'Players').fill('3');
  await page.getByText('More rules').click();
  await page.getByLabel('Pickup for each player').check();
  for (const seat of [0, 1, 2]) {
    await page.getByRole('combobox', { name: `Player ${seat + 1}` }).selectOption(options.rules.pickups[seat]);
  }
  await field(page, 'Players').fill('4');
  await button(page, 'Deal').click();
  await expect(heading(page)).toHaveText(`Round 0 of ${rounds}`);

  const { wins } = simulate({ games: 10_000, seed: 'odds', from: createGame(options) });
  const chances = wins.map((won, seat) => `Player ${seat + 1} ${Math.round((100 * won) / 10_000)}%`);
  await expect(odds(page)).toContainText(chances);
  await expect(seat(page, 4)).toContainText(`5 cards ${chances[3].split(' ')[2]} to win`);

  await page.getByLabel('Speed').selectOption('Fastest');
  await button(page, 'Auto-play').click();
  await expect(page.getByRole('status')).toContainText(`Player ${winner} wins after ${rounds} rounds`);
  await expect(odds(page).nth(winner - 1)).toHaveText(`Player ${winner} 100%`);
  expect((await fileSavedBy(page, button(page, 'Save'))).text).toBe(`${[...transcript(options)].join('\n')}\n`);
});

test('more players than seats are told so, and still get the result, the odds and the transcript', async ({ page }) => {
  const options = { seed: '1', rules: { players: 12 } };
  const { winner, rounds } = playGame(options);
  await open(page, { seed: '1', players: '12' });
  await expect(page.getByRole('note')).toContainText('The table seats 8');
  await expect(page.getByRole('note')).toContainText(`Player ${winner} wins after ${rounds} rounds`);
  const { wins } = simulate({ games: 10_000, seed: 'odds', from: createGame(options) });
  await expect(odds(page).nth(3)).toHaveText(`Player 4 ${Math.round((100 * wins[3]) / 10_000)}%`);
  await expect(page.locator('pre').first()).toContainText([...transcript(options)][11]);
});

test('auto-play runs, pauses, and gives way to the slider', async ({ page }) => {
  await page.clock.install();
  await open(page, { seed: '7' });
  await button(page, 'Auto-play').click();
  const slider = page.getByRole('slider');
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(2);
  await button(page, 'Pause').click();
  const paused = await slider.inputValue();
  await page.clock.runFor(10_000);
  await expect(slider).toHaveValue(paused);
  await slider.fill('20');
  await button(page, 'Step back').click();
  await expect(heading(page)).toContainText('Round 19 of');
  await slider.press('End');
  await expect(page.getByRole('status')).toContainText(`after ${lengthOf({ seed: '7' })} rounds`);
});

test(
  'the game stays at its round through the laboratory, a reload, the home screen, and Back from a new deal',
  LONG,
  async ({ page }) => {
    const atRound = () => expect(heading(page)).toHaveText(`Round 12 of ${lengthOf({ seed: '7' })}`);
    await open(page, { seed: '7' });
    await expect(heading(page)).toHaveText(`Round 0 of ${lengthOf({ seed: '7' })}`);
    await page.getByRole('slider').fill('12');
    await field(page, 'Game number').fill('3');
    await link(page, 'War laboratory').click();
    await button(page, 'Run').waitFor();
    await link(page, 'War table').click();
    await atRound();
    await link(page, 'War table').click();
    await travel(page, 'back');
    await button(page, 'Run').waitFor();
    await travel(page, 'forward');
    await page.reload();
    await atRound();
    await expect(field(page, 'Game number')).toHaveValue('3');
    await link(page, 'Home').click();
    await link(page, 'Continue War table').click();
    await atRound();
    await button(page, 'New seed').click();
    await expect(heading(page)).toContainText('Round 0 of');
    await travel(page, 'back');
    await atRound();
    await expect(field(page, 'Seed')).toHaveValue('7');
    await button(page, 'Deal').click();
    await expect(heading(page)).toContainText('Round 0 of');
  },
);

test('Copy link gives what the form shows, dealt or not, and nothing while it has a mistake', async ({ page }) => {
  await page.goto('#/war');
  await expect(page).toHaveURL(/seed=\d+/);
  await field(page, 'Player 1’s hand').fill('4S 8H');
  await field(page, 'Player 2’s hand').fill('QH ZZ');
  expect(await textCopiedBy(page, button(page, 'Copy link'))).toBeNull();
  await expect(field(page, 'Player 2’s hand')).toBeFocused();
  await field(page, 'Player 2’s hand').fill('QH 9C');
  const copied = await textCopiedBy(page, button(page, 'Copy link'));
  await page.goto('./blank.html');
  await page.goto(copied);
  await expect(heading(page)).toHaveText('Round 0 of 2');
  await button(page, 'Flip').click();
  await expectFaces(page, 2, ['Queen of Hearts']);
});

test('a link gives the game number, the rules and what player 1 holds', async ({ page }) => {
  await open(page, { seed: 'x', game: '12', pickup: 'shuffled', p1Holds: 'A A A A' });
  const length = lengthOf({ seed: 'x', gameIndex: 12, rules: { pickup: 'shuffled' }, p1Holds: 'A A A A' });
  await expect(heading(page)).toHaveText(`Round 0 of ${length}`);
  await expect(seat(page, 2)).toContainText('48 cards');
});

test('a bad link is explained beside its fields, and can be put right', async ({ page }) => {
  await open(page, { p1: 'AS ZZ', p2: '2', maxRounds: '-1' });
  await expect(field(page, 'Player 1’s hand')).toHaveAccessibleDescription(/Unknown card.*ZZ/);
  await expect(field(page, 'Round cap')).toHaveAccessibleDescription(/Round cap/);
  await expectAccessible(page);
  await field(page, 'Player 1’s hand').fill('AS');
  await field(page, 'Round cap').fill('5');
  await button(page, 'Deal').click();
  await expect(heading(page)).toHaveText('Round 0 of 1');
});

test('a seed of markup stays text', async ({ page }) => {
  const seed = '<b>"=1+1';
  await open(page, { seed });
  await button(page, 'Deal').click();
  await page.reload();
  await expect(field(page, 'Seed')).toHaveValue(seed);
  await expect(heading(page)).toHaveText(`Round 0 of ${lengthOf({ seed })}`);
});

test('Deal starts a game anew, and a space counts only in the seed of a link, where it is shown', async ({ page }) => {
  const deal = async (seed) => (await field(page, 'Seed').fill(seed), button(page, 'Deal').click());
  const [plain, spaced] = ['7', '7 '].map((seed) => lengthOf({ seed }));
  await open(page, { seed: '7 ' });
  await expect(heading(page)).toHaveText(`Round 0 of ${spaced}`);
  await expect(field(page, 'Seed')).toHaveAccessibleDescription(/“7\[space\]”/);
  await deal('7');
  await button(page, 'Skip to the end').click();
  await expect(heading(page)).toHaveText(`Round ${plain} of ${plain}`);
  await field(page, 'Seed').clear();
  await field(page, 'Seed').pressSequentially('7 b ');
  await button(page, 'Deal').click();
  await expect(heading(page)).toHaveText(`Round 0 of ${lengthOf({ seed: '7 b' })}`);
  await deal('7 ');
  await expect(heading(page)).toHaveText(`Round 0 of ${plain}`);
  await expect(field(page, 'Seed')).toHaveAccessibleDescription('');
});

test('an endless deal with a huge cap says where the table stops', async ({ page }) => {
  await open(page, { ...ENDLESS, maxRounds: '1000000000' });
  await expect(page.getByText(/never ends.*comes back every/)).toBeVisible();
  await expect(page.getByText('stop at round 100,000, short of the cap of 1,000,000,000')).toBeVisible();
  await button(page, 'Skip to the end').click();
  await expect(heading(page)).toHaveText('Round 100,000 of 100,000');
});

for (const [players, width, height] of [
  [2, 1366, 768],
  [2, 360, 640],
  [6, 390, 844],
  [5, 360, 640],
  [2, 640, 280],
  [8, 360, 640],
].slice(sweep(4, 0))) {
  test(`${players} players and the controls are in view together at ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, { seed: '1', players });
    await expect(heading(page)).toHaveText(`Round 0 of ${lengthOf({ seed: '1', rules: { players } })}`);
    await button(page, 'Deal').click();
    for (const each of [seat(page, 1), seat(page, players), button(page, 'Auto-play')]) {
      await expect(each).toBeInViewport({ ratio: 1 });
    }
  });
}
