import { readdirSync, readFileSync } from 'node:fs';
import { act, chooseAction, parseLevel, startLevel } from '@campus/match3-engine';
import { queryOf, SHARED } from '../src/levels/shared/link';
import { documentOf } from './app';
import { expectDrawn } from './drawn';
import { cell } from './puzzles';

const FOLDER = '../../examples/levels';
const IDS = readdirSync(FOLDER).map((name) => name.replace('.json', ''));

export const pathOf = (number) => `${FOLDER}/${IDS[number - 1]}.json`;
export const levelHash = (number) => `#/levels?level=${IDS[number - 1]}`;
export const firstAttempt = (number, index = 0) =>
  startLevel(parseLevel(readFileSync(pathOf(number), 'utf8')), { seed: 1, index });

export const sharedHash = async (file) => `#${SHARED}?${new URLSearchParams(await queryOf(file))}`;

export const progressTo = (count) =>
  documentOf('campus-level-progress', {
    levels: Object.fromEntries(IDS.slice(0, count).map((id, i) => [id, { stars: 1 + (i % 3), score: 1000 }])),
  });

export const attemptsWith = (number, attempt) =>
  documentOf('campus-level-attempts', { saved: [{ key: IDS[number - 1], attempt }] });

/** The greedy bot's actions to the end, each with the attempt that it leads to. */
export function turnsFrom(attempt) {
  if (attempt.status !== 'playing') return [];
  const action = chooseAction(attempt);
  const next = act(attempt, action).attempt;
  return [{ action, attempt: next }, ...turnsFrom(next)];
}

export function savedAttempt(number, status) {
  for (let index = 0; ; index++) {
    const { attempt } = turnsFrom(firstAttempt(number, index)).at(-1);
    if (attempt.status === status) return JSON.stringify(attemptsWith(number, attempt));
  }
}

/** With few attempts, to spare the cores. */
export async function openWorkshop(page, hash, ...texts) {
  await page.goto('./blank.html');
  await page.evaluate(
    ([setup, ...others]) => {
      sessionStorage.setItem(JSON.parse(setup).format.name, setup);
      for (const text of others) localStorage.setItem(JSON.parse(text).format.name, text);
    },
    [JSON.stringify(documentOf('campus-playtest-setup', { bot: 'greedy', attempts: 200, seed: '1' })), ...texts],
  );
  await page.goto(`./${hash}`);
  await page.getByRole('grid').waitFor();
}

export async function press(page, action, activate = (target) => target.click()) {
  for (const place of action.cell ? [action.cell, action.cell] : [action.from, action.to]) {
    await activate(cell(page, place));
  }
}

/** The pieces, jelly and locks where they are drawn, and the scoreboard, must all be the engine's. */
export const expectAttempt = (page, attempt) => expectDrawn(page.locator('match3-level'), attempt, true);
