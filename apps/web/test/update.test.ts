// A second deploy, on a server of the test's own, under tabs that run the first.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, link } from './app';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * The build as another release would have it: every script has a new name, and the page a new revision. To save time,
 * its service worker fetches no pictures.
 */
function filesOf(version) {
  const names = readdirSync('dist', { recursive: true }).filter(extname);
  const renamed = (text) =>
    text
      .replace(/(-[\w-]{7,8})\.js\b/g, `$1.${version}.js`)
      .replace(/"revision":"(?=\w+","url":"index\.html")/, `$&${version}`)
      .replace(/\{"revision":null,"url":"[^"]+\.svg"\},/g, '');
  return new Map(
    names.map((name) => {
      const bytes = readFileSync(`dist/${name}`);
      return [`/${renamed(name.replace('\\', '/'))}`, /\.(js|html)$/.test(name) ? renamed(String(bytes)) : bytes];
    }),
  );
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    let files = filesOf('first');
    const server = createServer(({ url }, response) => {
      const path = url.replace(/\/$/, '/index.html');
      response.writeHead(files.has(path) ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'text/plain' });
      response.end(files.get(path));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${server.address().port}/`, deploy: (version) => (files = filesOf(version)) });
    server.close();
    server.closeAllConnections();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const versionOf = (page) => page.evaluate(() => document.querySelector('[type=module]').src.split('.').at(-2));

const cachedVersions = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return [...new Set(requests.flatMap(({ url }) => url.match(/\w+(?=\.js$)/) ?? []))].sort();
  });

const update = (page) => Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);

test.describe('with a service worker', CHROMIUM_ONLY, () => {
  test.use({ serviceWorkers: 'allow' });

  test('Update brings the new version, and no tab loses anything', async ({ page, context, host }) => {
    const text = page.getByLabel('Your program’s output');
    await page.goto('./#/check');
    await text.fill('half a transcript');
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    const lab = await context.newPage();
    await lab.goto('./#/lab');
    // The run stays under way, and takes no core.
    await lab.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await button(lab, 'Run').click();

    const hard = await context.newPage();
    await hard.goto('./#/nowhere');
    const devtools = await context.newCDPSession(hard);
    await Promise.all([hard.waitForEvent('load'), devtools.send('Page.reload', { ignoreCache: true })]);
    expect(await hard.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
    await expect(button(page, 'Update')).toHaveCount(0);

    host.deploy('second');
    await link(hard, 'Home').click();
    await expect(hard.getByRole('heading')).toHaveText('This page could not be loaded');
    await update(hard);
    await link(hard, 'Play Classic').waitFor();
    expect(await versionOf(hard)).toBe('second');
    await expect(button(hard, 'Update')).toHaveCount(0);

    await update(page);
    await expect(text).toHaveValue('half a transcript');
    expect(await versionOf(page)).toBe('second');

    // The server has none of this tab's code any more.
    await link(lab, 'War checker').click();
    await expect(lab).toHaveTitle('War checker');
    await expect(lab.getByRole('alert')).toContainText('only this one holds the laboratory’s run');
    const [copy] = await Promise.all([context.waitForEvent('page'), button(lab, 'Update').click()]);
    await expect(copy).toHaveTitle('War checker');
    await link(lab, 'War laboratory').click();
    await expect(lab.getByRole('status')).toContainText('Running');
    expect([await versionOf(copy), await versionOf(lab)]).toEqual(['second', 'first']);

    expect(await cachedVersions(page)).toEqual(['first', 'second']);
    for (const tab of [lab, hard, copy]) await tab.close();
    await page.reload();
    await expect.poll(() => cachedVersions(page)).toEqual(['second']);
  });
});

test('a link from a newer release leads to Update, once there is one', async ({ page, host }) => {
  await page.goto('./#/levels/shared?v=2');
  await expect(page.getByRole('main')).toContainText('from a newer release');
  await expect(page.getByRole('alert')).toContainText('No newer version was found');
  host.deploy('second');
  await button(page, 'Look again').click();
  await button(page, 'Later').click();
  await link(page, 'Home').click();
  await button(page, 'Try again').waitFor();
  await update(page);
  await link(page, 'Play Classic').waitFor();
  expect(await versionOf(page)).toBe('second');
});
