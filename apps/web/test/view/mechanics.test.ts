import { readdirSync, readFileSync } from 'node:fs';
import { act, chooseAction, parseLevel, startLevel } from '@campus/match3-engine';
import { expect } from '@playwright/test';
import { LONG, test } from '../app';
import { expectDrawn } from '../drawn';
import { openPage } from './pages';

const FOLDER = 'examples/mechanics';
/** With this set to a folder, a picture of each level is saved there, in two windows. */
const { SCREENSHOTS } = process.env;
const SAMPLE = /large|bubble|belt|curtain/;
/** A move then costs no time but that of its steps, which cost none. */
const PACE = { move: 0, step: 0 };

/** Runs in the page. The level is pressed as a player would, and the board alone is told nothing but the events. */
async function makeMove({ action, events }) {
  const [game, board] = document.body.children;
  const [grid] = all('[role=grid]', game);
  for (const { row, col } of action.cell ? [action.cell, action.cell] : [action.from, action.to]) {
    grid.children[row].children[col].click();
  }
  await board.play(events);
  return game.attempt;
}

for (const name of readdirSync(`../../${FOLDER}`)) {
  test(`${name} is drawn as it is played`, SAMPLE.test(name) ? {} : LONG, async ({ page }) => {
    let attempt = startLevel(parseLevel(readFileSync(`../../${FOLDER}/${name}`, 'utf8')), { seed: 1 });
    await openPage(
      page,
      `<match3-level src="${FOLDER}/${name}" seed="1" speed="99"></match3-level><match3-board speed="99"></match3-board>`,
    );
    const [game, board] = ['match3-level', 'body > match3-board'].map((tag) => page.locator(tag));
    await game.evaluate((element, pace) => void (element.pace = pace), PACE);
    await board.evaluate((element, state) => void (element.state = state), attempt);
    const expectBoth = () => Promise.all([expectDrawn(game, attempt, true), expectDrawn(board, attempt)]);
    await expectBoth();
    for (const [width, height] of SCREENSHOTS
      ? [
          [360, 640],
          [1366, 768],
        ]
      : []) {
      await page.setViewportSize({ width, height });
      await game.screenshot({ path: `${SCREENSHOTS}/${name} ${width}.png` });
    }
    while (attempt.status === 'playing') {
      const action = chooseAction(attempt);
      const next = act(attempt, action);
      expect(await page.evaluate(makeMove, { action, events: next.events })).toEqual((attempt = next.attempt));
      await expectBoth();
    }
    await game.getByRole('dialog').waitFor();
  });
}
