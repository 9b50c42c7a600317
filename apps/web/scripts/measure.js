// Measures the production build: the first load, the Workshop, the view, long tasks in play, and memory over 500 auto-played moves.
import { chromium } from '@playwright/test';
import { findBrowser, serveBuild } from './browser.js';
import { firstLoad } from './first-load.js';
import { memoryOf, takeLongTasks, watchLongTasks } from './gauges.js';
import { measureView } from './measure-view.js';
import { measureWorkshop } from './measure-workshop.js';

const MOVES = 500;
const WATCHED_MOVES = 20;

const server = await serveBuild();
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });

const LEVEL = '#/levels?level=01-moonlit-lawn';
for (const hash of [
  '#/',
  '#/classic?seed=7',
  '#/campaign',
  '#/expedition',
  '#/levels',
  LEVEL,
  '#/workshop',
  '#/war',
  '#/lab',
  '#/check',
]) {
  const visitor = await browser.newPage({ serviceWorkers: 'block' });
  const { bytes } = await firstLoad(visitor, server.url + hash, hash === '#/workshop' ? '[role=img]' : undefined);
  console.log(`First load of ${hash}, gzipped: ${(bytes / 1000).toFixed(1)} kB`);
  await visitor.close();
}

await measureWorkshop(browser, server.url);
await measureView(browser, server.url);

await page.goto(`${server.url}#/classic?new`);
await page.getByRole('button', { name: 'Got it' }).click();
await page.getByRole('button', { name: 'Speed' }).click({ clickCount: 2 });
await watchLongTasks(page);

/** Auto-plays so many moves, over as many games as it takes. */
function autoPlay({ save, moves, isSkipping }) {
  const button = (text) => [...document.querySelectorAll('button')].find((each) => each.textContent.includes(text));
  const movesInGame = () => JSON.parse(localStorage.getItem(save)).battle.moves;
  let made = -movesInGame();
  return new Promise((done) => {
    const timer = setInterval(() => {
      if (made + movesInGame() >= moves) return done(clearInterval(timer));
      if (button('Play again')) {
        made += movesInGame();
        button('Play again').click();
      } else if (button('Auto').ariaPressed === 'false') button('Auto').click();
      else if (isSkipping) button('Skip').click();
    }, 40);
  });
}

for (let made = 0; made < MOVES; made += 100) {
  await page.evaluate(autoPlay, { save: 'campus-classic-save', moves: WATCHED_MOVES, isSkipping: false });
  const watched = await takeLongTasks(page);
  await page.evaluate(autoPlay, { save: 'campus-classic-save', moves: 100 - WATCHED_MOVES, isSkipping: true });
  const skipped = await takeLongTasks(page);
  console.log(`${made + 100} moves: ${await memoryOf(page)}, tasks over 50 ms: ${watched} watched, ${skipped} skipped`);
}

// The last stage has the busiest board, and a computer that thinks ahead.
await page.evaluate(() => {
  const stars = { 'underwild-3': 1 };
  localStorage.setItem('campus-campaign', JSON.stringify({ format: { name: 'campus-campaign', version: 1 }, stars }));
});
await page.goto('about:blank');
await page.goto(`${server.url}#/campaign?stage=underwild-4`);
await page.getByRole('button', { name: 'Begin battle' }).click();
await watchLongTasks(page);
await page.evaluate(autoPlay, { save: 'campus-campaign-save', moves: WATCHED_MOVES, isSkipping: false });
console.log(`The last stage, tasks over 50 ms: ${await takeLongTasks(page)}`);
await browser.close();
await server.close();
