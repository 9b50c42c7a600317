import { act, chooseMove, CLASSIC, createBattle, describe, TILE_COLORS, tileName } from '@campus/battle';
import { expect } from '@playwright/test';
import { button } from './app';

export const SAVE = 'campus-battle-save';

/** The run of a seed under the greedy bot, from the engine alone: the player's moves, each with the computer's reply. */
export function runOf(seed) {
  let { battle, events } = createBattle({ encounter: CLASSIC, seed });
  const first = battle;
  const lines = events.flatMap(describe).map(({ text }) => text);
  const turns = [];
  while (battle.turn) {
    const move = chooseMove(battle, 'greedy');
    let steps;
    for (let next = move; next; next = battle.turn === 'computer' && chooseMove(battle, 'random')) {
      ({ battle, events } = act(battle, { type: 'swap', move: next }));
      steps ??= events.filter(({ event }) => event?.type === 'match').length;
      lines.push(...events.flatMap(describe).map(({ text }) => text));
    }
    turns.push({ move, steps, battle, lines: [...lines] });
  }
  return { seed, first, turns };
}

export function findRun(holds) {
  for (let seed = 0; seed < 1000; seed++) if (holds(runOf(seed))) return runOf(seed);
  throw new Error('No seed gives such a run.');
}

export const cell = (page, { row, col }) => page.getByRole('gridcell', { name: `row ${row + 1}, column ${col + 1}` });

export async function centreOf(page, place) {
  const { x, y, width, height } = await cell(page, place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function clickSwap(page, { from, to }) {
  await cell(page, from).click();
  await cell(page, to).click();
}

export async function startGame(page, seed, { isFast = true } = {}) {
  await page.goto(`./#/?seed=${seed}`);
  await button(page, 'Got it').click();
  if (isFast) await page.getByRole('button', { name: 'Speed' }).click({ clickCount: 2 });
}

export const logOf = (page) => page.getByRole('log').locator('p');

/** The labels, the gems where they are drawn, and the health bars must all be the engine's. */
export async function expectOnScreen(page, { puzzle, teams, wave }) {
  const tiles = puzzle.board.grid.flat();
  const labels = tiles.map((tile) => (tile === 'hole' ? tile : tileName(tile)));
  const gems = tiles.map((tile) =>
    tile === 'hole' ? '' : `${TILE_COLORS[tile.color] ?? ''} resting ${tile.kind}`.trim(),
  );
  const read = () =>
    page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const isOver = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 1;
      const gemsOver = (box) => all('.gem').filter((gem) => isOver(gem.getBoundingClientRect(), box));
      return {
        isBusy: document.querySelector('[role=grid]')?.ariaBusy,
        labels: all('[role=gridcell]').map((each) => each.ariaLabel.split(',')[0]),
        gems: all('[role=gridcell]').map((each) =>
          gemsOver(each.getBoundingClientRect())
            .map((gem) => gem.className.replace(/\b(gem|entering|svelte-\w+)\b/g, '').trim())
            .join(),
        ),
        health: all('[role=meter]').map((each) => Number(each.ariaValueNow)),
        wave: parseInt(document.querySelector('dd')?.textContent),
      };
    });
  const health = [...teams.player, ...teams.computer].map((fighter) => fighter.health);
  await expect.poll(read, { intervals: [100] }).toEqual({ isBusy: 'false', labels, gems, health, wave });
}
