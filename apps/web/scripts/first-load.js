import { gzipSync } from 'node:zlib';

/** Opens an address, and gives its gzipped bytes, and the responses by address, which go on being added to. */
export async function firstLoad(page, address, landmark = 'main') {
  const responses = new Map();
  page.on('response', (response) => responses.set(response.url(), response));
  await page.goto(address);
  // The network also idles while a page's code runs, before it has asked for its pictures and fonts.
  await page.locator(landmark).first().waitFor();
  for (let count = -1; count < responses.size; await page.waitForTimeout(600)) count = responses.size;
  // The body of a worker's script is gone with the worker.
  const bodies = await Promise.all([...responses.keys()].map(async (url) => (await fetch(url)).arrayBuffer()));
  return { responses, bytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) };
}
