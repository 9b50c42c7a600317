// Long tasks and memory, in a page of Chromium's.

export async function watchLongTasks(page) {
  await page.waitForTimeout(1000);
  await page.evaluate(() => {
    window.longTasks = [];
    const note = (list) => window.longTasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: 'longtask' });
  });
}

/** The milliseconds of each task over 50 ms since the last call. */
export const takeLongTasks = async (page) =>
  (await page.evaluate(() => window.longTasks.splice(0))).join(', ') || 'none';

/** After a collection, which is no task of the page's. */
export async function memoryOf(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  await page.waitForTimeout(100);
  await takeLongTasks(page);
  return `heap ${(usedSize / 1e6).toFixed(2)} MB, ${nodes} nodes, ${jsEventListeners} listeners`;
}
