import { createGame, formatDeal, playGame, transcript } from '@campus/war-engine';
import { expect } from '@playwright/test';
import { button, expectAccessible, link, LONG, test } from './app';
import { fixture } from './fixtures';

const GAME = { seed: 7, rules: { pickup: 'loser-first' } };
const output = (page) => page.getByLabel('Your program’s output');
const verdict = (page) => page.getByRole('region', { name: 'Verdict' }).getByRole('status');
const wrongLine = (page) => page.locator('li[aria-current=true]');
const listed = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

/** Gives a game's last plain round to the wrong player. */
function withMistake(game) {
  const lines = [...transcript(game)];
  const i = lines.findLastIndex((line) => line.endsWith('wins the round'));
  lines[i] = lines[i].replace(/\d/, (player) => 3 - player);
  return { text: lines.join('\n'), line: i + 1, written: lines[i] };
}

test('it finds a planted mistake in a pasted transcript, and passes it once that is mended by keyboard', async ({
  page,
}) => {
  const { text, line, written } = withMistake(GAME);
  await page.goto('./');
  await link(page, 'Check a transcript').click();
  await output(page).focus();
  await page.keyboard.insertText(text);
  await expect(verdict(page)).toContainText(`Line ${line}: ${written.slice(0, 8)} won the round, but the`);
  await expect(wrongLine(page)).toHaveText(`${line} ${written}`);

  await page.keyboard.press('Tab');
  await expect(button(page, `Go to line ${line}`)).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.insertText([...transcript(GAME)][line - 1]);
  await expect(verdict(page)).toContainText('A valid game');
  await expect(listed(page, 'Pickups that fit')).toHaveText(['loser-first', 'shuffled', 'won-pile']);
  await expectAccessible(page);
});

test('the rules and the deal count, and all of it outlives a reload', async ({ page }) => {
  const deal = page.getByLabel('A hand on each line');
  await page.goto('./#/check');
  await output(page).fill([...transcript(GAME)].join('\n'));
  await page.getByLabel('Pickup', { exact: true }).selectOption('winner-first');
  await expect(verdict(page)).toContainText('fits another pickup: loser-first');
  await deal.fill('AS Z\nKD 2C');
  await expect(verdict(page)).toContainText('Not checked');
  await expect(deal).toHaveAccessibleDescription(/Unknown card "Z"/);
  await deal.fill(formatDeal(createGame(GAME).dealt.toReversed()));
  await page.reload();
  await expect(verdict(page)).toContainText('Line 1: player 1 plays the');
  await expect(page.getByLabel('Pickup', { exact: true })).toHaveValue('winner-first');
});

test('a game that ends at a cap is plainly valid only once the cap is given', LONG, async ({ page }) => {
  const text = [...transcript({ hands: ['5 3', '2 4'], rules: { pickup: 'player1-first', maxRounds: 9 } })].join('\n');
  await page.goto('./#/check');
  await page.getByLabel('A hand on each line').fill('5 3\n2 4');
  await output(page).fill(text);
  await expect(verdict(page).getByRole('heading')).toHaveAccessibleName('Valid only if the round cap is 9');
  await expect(verdict(page)).toContainText('Note:');
  await expect(page.getByText('Followed 9 rounds in 1 game.')).toBeVisible();
  await expect(listed(page, 'Never came up')).toHaveCount(4);
  await expectAccessible(page);
  await page.getByLabel('Round cap').fill('9');
  await expect(verdict(page).getByRole('heading')).toHaveAccessibleName('A valid game');
  await expect(listed(page, 'Seen to be right')).toHaveText(['the round cap']);
});

test('a file opens in UTF-16, its text stays text, and one that is no text gets no verdict', async ({ page }) => {
  const open = (name, buffer) => page.getByLabel('Open a file').setInputFiles({ name, mimeType: 'text/plain', buffer });
  const written = 'player 1 plays Card is <img src=x>';
  await page.goto('./#/check');
  await open('out.log', Buffer.from(`\uFEFFHello\r\n${written}\r\n`, 'utf16le'));
  await expect(wrongLine(page)).toHaveText(`2 ${written}`);
  await expect(verdict(page)).toContainText('Unreadable This is no verdict on your program');
  await open('war.exe', Buffer.from([77, 90, 0, 0]));
  await expect(page.getByText('war.exe could not be opened. It is not a text file')).toBeVisible();
  await expect(verdict(page)).toContainText('Not checked');
  await expect(wrongLine(page)).toHaveCount(0);
  await button(page, 'Check the text in the box').click();
  await expect(wrongLine(page)).toBeVisible();
  await expect(page.getByText('could not be opened')).toHaveCount(0);
});

test('a paste of 100,000 rounds is checked whole, and never enters the box', LONG, async ({ page }) => {
  const game = { seed: 1, gameIndex: 0, rules: { pickup: 'player1-first', maxRounds: 100_000 } };
  while (!playGame(game).cycle) game.gameIndex++;
  const { text, line, written } = withMistake(game);
  await page.goto('./#/check');
  await output(page).evaluate((box, pasted) => {
    const clipboardData = { getData: () => pasted };
    box.dispatchEvent(Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData }));
  }, text);
  await expect(wrongLine(page)).toHaveText(`${line} ${written}`);
  expect(await output(page).inputValue()).toBe(`${text.slice(0, 2000)}…`);
  await expect(output(page)).toHaveAccessibleDescription(/not kept over a reload/);
  await button(page, 'Clear').click();
  await expect(output(page)).toBeEditable();
  await expect(verdict(page)).toContainText('Does your program play War?');
});

test('check-form-v1.json opens', async ({ page }) => {
  await page.goto('./blank.html');
  await page.evaluate((text) => sessionStorage.setItem('campus-check-form', text), fixture('check-form-v1.json'));
  await page.goto('./#/check');
  await expect(verdict(page)).toContainText('Line 3: player 1 won the round, but the 2 of Hearts beats the Ace');
  await expect(page.getByLabel('A hand on each line')).toHaveValue('AS\n2H');
});
