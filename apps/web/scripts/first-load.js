import { gzipSync } from 'node:zlib';

/** Runs in the page. By its end, the page has asked for whatever it now shows. */
async function drawAndRest() {
  await document.fonts.ready;
  for (const wait of [requestAnimationFrame, requestAnimationFrame, requestIdleCallback]) {
    await new Promise((go) => wait(go));
  }
}

/** Opens an address, and gives its gzipped bytes, and the responses by address, which go on being added to. */
export async function firstLoad(page, address, landmark = 'main') {
  const responses = new Map();
  const requests = [];
  page.on('request', (request) => requests.push(request));
  page.on('response', (response) => responses.set(response.url(), response));
  await page.goto(address);
  // The network also idles while a page's code runs, before it has asked for its pictures and fonts.
  await page.locator(landmark).first().waitFor();
  for (let count = -1; count < requests.length; await page.evaluate(drawAndRest)) {
    count = requests.length;
    await Promise.all(requests.map((request) => request.response()));
  }
  // The body of a worker's script is gone with the worker.
  const bodies = await Promise.all([...responses.keys()].map(async (url) => (await fetch(url)).arrayBuffer()));
  return { responses, bytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) };
}
