const STROKES = 20;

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

/** Paints jelly on the last level, of 9 × 9, each time while the playtest of the last stroke still runs. */
export async function measureWorkshop(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${url}#/workshop?from=24-the-great-dome`);
  await page.waitForFunction(() => navigator.serviceWorker.controller && document.querySelector('[role=img]'));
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
    const times = strokes.map((stroke) => Math.round(stroke.times[i])).sort((a, b) => a - b);
    console.log(
      `From a stroke to the first estimate of ${bot}: median ${times[STROKES / 2]} ms, most ${times.at(-1)} ms`,
    );
  });
  const tasks = strokes.flatMap((stroke) => stroke.tasks);
  console.log(`In ${STROKES} strokes, tasks over 50 ms: ${tasks.join(', ') || 'none'}`);
  await page.close();
}
