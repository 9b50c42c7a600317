import { readdirSync, readFileSync } from 'node:fs';

const STROKES = 20;
const OPENINGS = 9;
const LEVELS = 500;
const FOLDER = new URL('../../../examples/levels/', import.meta.url);

const spreadOf = (times) => {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, most ${sorted.at(-1)} ms`;
};

/** The game's levels, over and over, each with a name and a wanted rate of its own. */
function largePack() {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));
  const levels = Array.from({ length: LEVELS }, (_, i) => {
    const level = JSON.parse(readFileSync(new URL(files[i % files.length], FOLDER), 'utf8'));
    return {
      file: `${i + 1}.json`,
      winRate: (90 - (i % 60)) / 100,
      level: { ...level, name: `${level.name} ${i + 1}` },
    };
  });
  return Buffer.from(JSON.stringify({ format: { name: 'campus-pack', version: 1 }, levels }));
}

/** Runs in the page: the time at which every card in the window has been painted with its board and its pictures. */
async function whenDrawn() {
  const isInView = (card) => card.getBoundingClientRect().top < innerHeight;
  const isLoaded = (card) => {
    const board = card.querySelector('match3-board')?.shadowRoot;
    return board?.querySelector('svg') && [...board.querySelectorAll('img')].every(({ complete }) => complete);
  };
  for (let cards = []; cards.length === 0 || !cards.every(isLoaded);) {
    await new Promise(requestAnimationFrame);
    cards = [...document.querySelectorAll('article')].slice(0, 40).filter(isInView);
  }
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  return performance.now();
}

/** Imports the pack and measures all of it, and then opens its page by a reload, and from within the app. */
async function measurePack(page, url) {
  await page.addInitScript(`window.drawn = (${whenDrawn})()`);
  await page.goto(`${url}#/workshop/packs`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'large.json', mimeType: 'application/json', buffer: largePack() });
  await page.getByRole('button', { name: `Measure ${LEVELS}` }).click();
  const start = performance.now();
  await page.getByText(`Measured ${LEVELS} levels.`).waitFor({ timeout: 0 });
  console.log(
    `Measuring ${LEVELS} levels, with 2,000 attempts each: ${Math.round((performance.now() - start) / 1000)} s`,
  );
  const size = await page.evaluate(() => Object.values(localStorage).join('').length);
  console.log(`They take ${size.toLocaleString('en')} characters of storage`);
  const [reloads, visits] = [[], []];
  for (let i = 0; i < OPENINGS; i++) {
    await page.reload();
    reloads.push(await page.evaluate(() => window.drawn));
    await page.getByRole('link', { name: 'Packs' }).click();
    await page.getByRole('heading', { name: 'Your packs' }).waitFor();
    visits.push(
      await page.evaluate(`(async (start) => (history.back(), await (${whenDrawn})() - start))(performance.now())`),
    );
  }
  console.log(`From a reload to the pack's page, drawn: ${spreadOf(reloads)}`);
  console.log(`From another page to the same: ${spreadOf(visits)}`);
}

/** Runs in the page: the milliseconds from the next press on the board to each bot's first new figure, and the long tasks. */
function timeStroke() {
  const tasks = [];
  const longTasks = new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration)));
  longTasks.observe({ type: 'longtask' });
  window.timed = new Promise((done) => {
    addEventListener(
      'pointerup',
      async ({ timeStamp }) => {
        const times = [];
        const areReset = [];
        while (times.filter(Boolean).length < 3) {
          await new Promise(requestAnimationFrame);
          document.querySelectorAll('tbody tr').forEach((row, i) => {
            if (!row.textContent.includes('%')) areReset[i] = true;
            else if (areReset[i]) times[i] ??= performance.now() - timeStamp;
          });
        }
        setTimeout(() => done({ times, tasks }, longTasks.disconnect()), 500);
      },
      { once: true },
    );
  });
}

/** In a pack of 500, paints jelly on level 24, of 9 × 9, each time while the playtest of the last stroke still runs. */
export async function measureWorkshop(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await measurePack(page, url);
  await page.getByRole('link', { name: 'The Great Dome 24', exact: true }).click();
  await page.getByRole('img', { name: /^Win rate by moves/ }).waitFor();
  const strokes = [];
  for (let i = 0; i < STROKES; i++) {
    const { x, y } = await page
      .locator('[role=gridcell]')
      .nth(36 + i)
      .boundingBox();
    await page.evaluate(timeStroke);
    await page.mouse.click(x + 9, y + 9);
    strokes.push(await page.evaluate(() => window.timed));
  }
  ['random', 'greedy', 'lookahead'].forEach((bot, i) => {
    console.log(`From a stroke to the first estimate of ${bot}: ${spreadOf(strokes.map(({ times }) => times[i]))}`);
  });
  const tasks = strokes.flatMap((stroke) => stroke.tasks);
  console.log(`In ${STROKES} strokes, tasks over 50 ms: ${tasks.join(', ') || 'none'}`);
  await page.close();
}
