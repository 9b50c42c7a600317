// Measures `standalone.js` in a page of its own: its size, a long cascade on 9 × 9, and memory over 500 moves.
import { gzipSync } from 'node:zlib';
import { act, chooseAction, parseLevel, startLevel } from '@campus/match3-engine';
import { memoryOf, takeLongTasks, watchLongTasks } from './gauges.js';

const MOVES = 500;
const STEPS = 30;
const levelOf = (colors) => ({ colors, endless: true, specials: true, tiles: Array(9).fill('?????????') });

/** The first seed whose first move has at least so many steps. */
function longCascade(level, seed = 0) {
  const attempt = startLevel(level, { seed });
  const action = chooseAction(attempt);
  const { events } = act(attempt, action);
  const [steps, blasts] = ['match', 'blast'].map((wanted) => events.filter(({ type }) => type === wanted).length);
  return steps >= STEPS ? { seed, action, steps, blasts } : longCascade(level, seed + 1);
}

/** Runs in the page. Presses the cells of an action, by default the greedy bot's, and waits until it has been shown. */
async function makeMoves({ count, action }) {
  const game = document.querySelector('match3-level');
  const grid = game.shadowRoot.querySelector('match3-board').shadowRoot.querySelector('[role=grid]');
  for (let i = 0; i < count; i++) {
    const { from, to } = action ?? window.view.chooseAction(game.attempt);
    for (const { row, col } of [from, to]) grid.children[row].children[col].click();
    do await new Promise(requestAnimationFrame);
    while (grid.ariaBusy === 'true');
  }
  return game.attempt.movesPlayed;
}

export async function measureView(browser, url) {
  const script = `${url}standalone.js`;
  console.log(
    `standalone.js, gzipped: ${(gzipSync(await (await fetch(script)).arrayBuffer()).length / 1000).toFixed(1)} kB`,
  );
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const open = (properties) =>
    page.evaluate(
      async ([address, given]) => {
        window.view = await import(address);
        document.body.replaceChildren(Object.assign(document.createElement('match3-level'), given));
      },
      [script, properties],
    );
  await page.goto(`${url}blank.html`);

  const level = levelOf('RGB');
  const { seed, action, steps, blasts } = longCascade(parseLevel(level));
  await open({ level, seed });
  await watchLongTasks(page);
  await page.evaluate(makeMoves, { count: 1, action });
  console.log(
    `A cascade of ${steps} steps and ${blasts} blasts on 9 × 9, tasks over 50 ms: ${await takeLongTasks(page)}`,
  );

  await open({ level: levelOf('RGBYP'), seed: 1, speed: 30 });
  for (let made = 0; made < MOVES;) {
    made = await page.evaluate(makeMoves, { count: 100 });
    console.log(`${made} moves in the view: ${await memoryOf(page)}`);
  }
  await page.close();
}
